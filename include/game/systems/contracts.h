/* Contracts: three offers that pay in different things. Taking as many as the rules allow sends the rest
 * away. */
#ifndef PAYDIRT_GAME_SYSTEMS_CONTRACTS_H
#define PAYDIRT_GAME_SYSTEMS_CONTRACTS_H

#include "game/systems/system.h"

extern const System CONTRACTS_SYSTEM;

/* An accepted contract as it stands, or an offer as it would be if accepted now. */
Contract contract_terms(const Game *game, int slot);
/* Seconds until it is filled (an offer: if accepted now), or until a resting slot has an offer. */
double contract_wait(const Game *game, int slot);
/* How many more may be accepted now. */
int contracts_room(const Game *game);
bool contract_can_pay(const Game *game, Reward reward);
/* The slot that the foreman would take: by the player's preference, or else for money. He takes a curio only
 * for an empty pocket. NONE without offers.
 */
int contract_preferred_offer(const Game *game);

#endif
