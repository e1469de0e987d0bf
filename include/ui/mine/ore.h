/* The mine screen's stock of ore, and the dialog that says what is done with it. */
#ifndef PAYDIRT_UI_MINE_ORE_H
#define PAYDIRT_UI_MINE_ORE_H

#include "ui/ui.h"

extern const View ORE_DIALOG;

int ore_panel_height(Ui *ui);
void draw_ore_panel(Ui *ui, Rect rect);
/* The rarest ores that fit in one row, for the compact view. */
void draw_ore_line(Ui *ui, Rect row);

#endif
