/* What deeds buy: changes of rule that last through every world. */
#ifndef PAYDIRT_GAME_SYSTEMS_RIGHTS_H
#define PAYDIRT_GAME_SYSTEMS_RIGHTS_H

#include "game/systems/system.h"

extern const System RIGHTS_SYSTEM;

/* Returns NONE where the deeds in hand pay for none. */
int right_cheapest_affordable(const Game *game);

#endif
