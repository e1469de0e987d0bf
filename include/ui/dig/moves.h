/* Makes the player's calls in the dig, and shows what came of them. */
#ifndef PAYDIRT_UI_DIG_MOVES_H
#define PAYDIRT_UI_DIG_MOVES_H

#include "ui/dig/effects.h"

/* What one key did. */
typedef struct {
    DigSection before;
    int block;       /* the last that was struck */
    double earned;   /* money */
    uint64_t events; /* how many the game had had */
} DigMoveMade;

/* Calls each of the blocks. With none it swings at `aim`, and mines as the mine screen does. Returns false,
 * and says why, where that is refused. A wrong call is made all the same. */
bool move_make(Ui *ui, DigMoveMade *move, int aim, Blocks blocks, DigCall call);
void move_show(Ui *ui, DigEffects *effects, const DigMoveMade *move);

#endif
