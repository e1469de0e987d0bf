/* The mine screen's table of rigs. */
#ifndef PAYDIRT_UI_MINE_RIGS_H
#define PAYDIRT_UI_MINE_RIGS_H

#include "ui/ui.h"
#include "ui/widgets/list.h"

/* The rows that a panel needs to show every kind. */
int rigs_panel_height(const Game *game, int width);
void draw_rigs_panel(Ui *ui, Rect rect, List *list);
/* Bare rows, for the compact view. */
void draw_rigs_compact(Ui *ui, Rect rect, List *list);

#endif
