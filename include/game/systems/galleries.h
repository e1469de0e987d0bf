/* The board in the game: laying it out, its growth, the pieces that come, and its foreman. The kit and the
 * haul are in game->rates. */
#ifndef PAYDIRT_GAME_SYSTEMS_GALLERIES_H
#define PAYDIRT_GAME_SYSTEMS_GALLERIES_H

#include "game/systems/system.h"

extern const System GALLERIES_SYSTEM;

/* Whether the gullet waits for a meal. */
bool galleries_are_hungry(const Game *game);

#endif
