/* The back room between nights: how the last one went, and the terms of the next. */
#ifndef PAYDIRT_UI_PARLOUR_LOBBY_H
#define PAYDIRT_UI_PARLOUR_LOBBY_H

#include "base/text.h"
#include "ui/ui.h"
#include "ui/widgets/list.h"

/* The night that would start now. Its seed is not drawn yet, so the order of its strip and its wanted symbols
 * mean nothing. */
Night lobby_next_night(const Game *game);
/* Changes the term in this row by a step up or down. */
void lobby_step(Ui *ui, int row, int step);
void draw_lobby(Ui *ui, Rect body, List *terms);
/* What it takes to open a cabinet: "win 3 more nights". */
Text describe_cabinet_lock(const Game *game, int cabinet);

#endif
