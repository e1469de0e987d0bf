/* The back room's machine while a round is played. */
#ifndef PAYDIRT_UI_PARLOUR_TABLE_H
#define PAYDIRT_UI_PARLOUR_TABLE_H

#include "ui/parlour/show.h"

/* The keys that hold the reels, from the left. */
extern const int HOLD_KEYS[REEL_COUNT];

/* Whether all three reels are held for a win that is far less than a respin would bring. */
bool table_holds_a_trifle(const NightMachine *machine);
void draw_table(Ui *ui, Rect body, const NightShow *show);

#endif
