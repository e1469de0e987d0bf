/* The top of every frame: the player's figures, and the tabs. */
#ifndef PAYDIRT_UI_HEADER_H
#define PAYDIRT_UI_HEADER_H

#include "ui/ui.h"

void draw_header(Ui *ui, Rect row);
void draw_tabs(Ui *ui, Rect row);
/* The next locked screen with what opens it, if that fits. Returns whether nothing is left to tell. */
bool draw_next_lock(Ui *ui, Rect row);

#endif
