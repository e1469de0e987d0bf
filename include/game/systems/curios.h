/* Curios: found as a choice of two, and carried in a few pockets until the claim is sold. */
#ifndef PAYDIRT_GAME_SYSTEMS_CURIOS_H
#define PAYDIRT_GAME_SYSTEMS_CURIOS_H

#include "game/systems/system.h"

extern const System CURIOS_SYSTEM;

int curio_pockets(const Game *game);
bool curio_pockets_are_full(const Game *game);
/* Adds a choice to those that wait, and says whether there was room. */
bool curio_find(Game *game);

#endif
