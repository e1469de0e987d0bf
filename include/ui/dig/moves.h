/* Makes the player's calls in the dig, and shows what came of them. */
#ifndef PAYDIRT_UI_DIG_MOVES_H
#define PAYDIRT_UI_DIG_MOVES_H

#include "ui/dig/effects.h"

/* Returns false, and says why, where the call is refused. A wrong call is made all the same. */
bool move_call(Ui *ui, DigEffects *effects, int block, DigCall call);
/* A swing that breaks no block, and mines as one on the mine screen does. */
void move_swing_idly(Ui *ui, DigEffects *effects);

#endif
