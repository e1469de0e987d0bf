/* Selling the claim, renown and hard claims. */
#ifndef PAYDIRT_GAME_SYSTEMS_CLAIM_H
#define PAYDIRT_GAME_SYSTEMS_CLAIM_H

#include "game/systems/system.h"

extern const System CLAIM_SYSTEM;

typedef struct {
    double renown;      /* gained by selling now */
    double factor;      /* output after, over output before */
    double good_factor; /* the factor from which selling is worth it */
    bool worth_it;
    double earnings_to_go; /* until it is */
} ClaimOffer;

ClaimOffer claim_offer(const Game *game);

bool hard_claim_is_open(const Game *game, int hard_claim);
/* Awards the one in force where its goal is reached. */
void hard_claim_judge(Game *game);

#endif
