/* The story's pages, each shown once as it is reached. A centre's has the player's figures. */
#ifndef PAYDIRT_UI_DIALOGS_STORY_H
#define PAYDIRT_UI_DIALOGS_STORY_H

#include "game/model/depth.h"
#include "ui/ui.h"

/* Closing it marks the page as read, if it is story_unread_page. */
void story_open(Ui *ui, Place page);
/* Opens that page, and returns whether there is one. */
bool story_open_unread(Ui *ui);
void story_illustrate(Ui *ui, Rect rect, Place page);

#endif
