/* The back room's machine while a round is played. */
#ifndef PAYDIRT_UI_PARLOUR_TABLE_H
#define PAYDIRT_UI_PARLOUR_TABLE_H

#include "ui/parlour/show.h"

/* The keys that hold the reels, from the left. */
extern const int HOLD_KEYS[REEL_COUNT];

/* With `nudging`, the player is choosing a reel to nudge. */
void draw_table(Ui *ui, Rect body, const NightShow *show, bool nudging);

#endif
