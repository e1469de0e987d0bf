/* Charters: each new claim takes one of three, and keeps it until it is sold. */
#ifndef PAYDIRT_GAME_SYSTEMS_CHARTERS_H
#define PAYDIRT_GAME_SYSTEMS_CHARTERS_H

#include "game/systems/system.h"

extern const System CHARTERS_SYSTEM;

/* Draws a new claim's three. */
void charters_offer(Game *game);
/* Fills `order` with every charter, the claim foreman's favourite first. */
void charters_in_order(const Game *game, int *order);
/* The offer that comes first in that order. */
int charter_preferred_offer(const Game *game);

#endif
