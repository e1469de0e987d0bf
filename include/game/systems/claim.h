/* Selling the claim for renown. */
#ifndef PAYDIRT_GAME_SYSTEMS_CLAIM_H
#define PAYDIRT_GAME_SYSTEMS_CLAIM_H

#include "game/systems/system.h"

extern const System CLAIM_SYSTEM;

typedef struct {
    double renown;         /* gained by selling now */
    double factor;         /* output after, over output before */
    bool doubles;          /* the factor is 2 or more */
    double earnings_to_go; /* until it does */
    double progress;       /* the share of the earnings for that which this claim has made */
} ClaimOffer;

ClaimOffer claim_offer(const Game *game);
/* What is still to be earned before a sale multiplies output by this factor: 0 once it does. */
double claim_earnings_to_go(const Game *game, double factor);

/* The two halves of a sale, for whatever else ends a claim. One that `counts` is added to the tally. */
void claim_close(Game *game, double renown, bool counts, FieldReset reset);
void claim_begin(Game *game);

#endif
