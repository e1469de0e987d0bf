/* Contracts: three slots, each resting, on offer or being filled. */
#ifndef PAYDIRT_GAME_SYSTEMS_CONTRACTS_H
#define PAYDIRT_GAME_SYSTEMS_CONTRACTS_H

#include "game/systems/system.h"

extern const System CONTRACTS_SYSTEM;

/* An accepted contract as it stands, or an offer as it would be if accepted now. */
Contract contract_terms(const Game *game, int slot);
/* Seconds until it is filled (an offer: if accepted now), or until a resting slot has an offer. */
double contract_wait(const Game *game, int slot);

#endif
