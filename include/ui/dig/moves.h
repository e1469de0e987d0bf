/* Makes the player's moves in the dig, and shows what came of them. */
#ifndef PAYDIRT_UI_DIG_MOVES_H
#define PAYDIRT_UI_DIG_MOVES_H

#include "ui/dig/effects.h"

/* A swing at a block that can be dug, or the partner's tool. Says why not where it is refused. Where the rows
 * slide, `*aim` goes with its block. */
bool move_at_block(Ui *ui, DigEffects *effects, DigMove move, int block, int *aim);
/* A swing that breaks no block, and mines as one on the mine screen does. */
void move_swing_idly(Ui *ui, DigEffects *effects);

#endif
