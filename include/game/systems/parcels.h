/* Odile's parcels. Each is earned by a condition, once in a world, so none can be farmed. */
#ifndef PAYDIRT_GAME_SYSTEMS_PARCELS_H
#define PAYDIRT_GAME_SYSTEMS_PARCELS_H

#include "game/systems/system.h"

extern const System PARCELS_SYSTEM;

/* How many can be opened now. The offers are in game->state.galleries.parcels. */
int parcels_waiting(const Game *game);

#endif
