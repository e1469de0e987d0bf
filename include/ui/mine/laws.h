/* The laws in force, in one row of the mine's screen. */
#ifndef PAYDIRT_UI_MINE_LAWS_H
#define PAYDIRT_UI_MINE_LAWS_H

#include "ui/claim/laws.h"

bool has_laws(Ui *ui);
/* Off the left of `*row`, as fully as there is room for. A click on it presses `i`. */
void draw_laws_line(Ui *ui, Rect *row);

#define LAWS_ACTION \
    { .key = 'i', .help = "Read the laws in force", .run = laws_open_in_force, .applies = has_laws }

#endif
