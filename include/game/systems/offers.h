/* Drawing charters and curios. */
#ifndef PAYDIRT_GAME_SYSTEMS_OFFERS_H
#define PAYDIRT_GAME_SYSTEMS_OFFERS_H

#include "game/model/game.h"

typedef struct {
    const BoonInfo *rows;
    int count;
    const bool *met; /* by row: those that the player has had before come up less often */
    const int *barred;
    int barred_count;
} Deck;

/* Draws different rows whose condition holds, and returns how many there were, up to `wanted`. */
int offers_draw(const Game *game, Rng *rng, Deck deck, int *offers, int wanted);
/* Drops NONE and repeats from a list that a save holds, and returns its new length. */
int offers_mend(int *rows, int count);

#endif
