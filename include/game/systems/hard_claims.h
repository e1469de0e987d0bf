/* Hard claims: set boards that leave the mine alone, each won once for a lasting reward. */
#ifndef PAYDIRT_GAME_SYSTEMS_HARD_CLAIMS_H
#define PAYDIRT_GAME_SYSTEMS_HARD_CLAIMS_H

#include "game/systems/system.h"

extern const System HARD_CLAIMS_SYSTEM;

bool hard_claim_is_open(const Game *game, int hard_claim);
/* The first that is open and has never been won, or NONE. */
int hard_claim_waiting(const Game *game);

#endif
