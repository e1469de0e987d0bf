/* The back room between nights: how the last one went, and the terms of the next. */
#ifndef PAYDIRT_UI_PARLOUR_LOBBY_H
#define PAYDIRT_UI_PARLOUR_LOBBY_H

#include "ui/ui.h"
#include "ui/widgets/list.h"

/* Changes the chosen term by a step up or down. */
void lobby_step(Ui *ui, List *terms, int step);
void draw_lobby(Ui *ui, Rect body, List *terms);
/* These show how the latest night ended. The words take five rows. */
void draw_last_night(Ui *ui, Rect area);
void draw_last_reels(Ui *ui, Rect area);
/* What it takes to open a cabinet: "win 3 more nights". */
void describe_cabinet_lock(const Game *game, int cabinet, char *text, size_t size);

#endif
