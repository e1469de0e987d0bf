/* The section's rules on the screen: their names, and when and how the rock will next change. */
#ifndef PAYDIRT_UI_DIG_RULES_H
#define PAYDIRT_UI_DIG_RULES_H

#include "ui/dig/board.h"

/* The text of the rule that is newest to the player, which is a law's before a stratum's. NULL for none. */
const char *rules_news(const Game *game);
/* The columns that rules_draw takes to name them all. */
int rules_width(const Game *game);
/* At the right of `edge`, as many as fit. Those that count down come first, with their counts. */
void rules_draw(Ui *ui, Rect edge);
/* Only the nearest count, where it fits. */
void rules_draw_brief(Ui *ui, Rect row);
/* Arrows beside the rows that will slide. */
void rules_draw_drift(Ui *ui, const Board *board);

#endif
