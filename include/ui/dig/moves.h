/* Makes the player's calls in the dig, and shows what came of them. */
#ifndef PAYDIRT_UI_DIG_MOVES_H
#define PAYDIRT_UI_DIG_MOVES_H

#include "ui/dig/picture.h"

/* What one key did. */
typedef struct {
    DigSection before;
    int block;       /* the last that was struck */
    double earned;   /* money */
    uint64_t events; /* how many the game had had */
} DigMoveMade;

/* Calls the aimed block. A cut at an open one cuts what that makes plain, and follows a vein for as long as
 * it has one way to go. In a swept section it swings as the mine screen does. Returns false where nothing was
 * done. */
bool move_make(Ui *ui, DigMoveMade *move, int aim, DigCall call);
void move_show(Ui *ui, DigEffects *effects, const DigMoveMade *move);

#endif
