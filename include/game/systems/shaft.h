/* Sinking the shaft to the next depth. */
#ifndef PAYDIRT_GAME_SYSTEMS_SHAFT_H
#define PAYDIRT_GAME_SYSTEMS_SHAFT_H

#include "game/systems/system.h"

extern const System SHAFT_SYSTEM;

Price shaft_price(const Game *game);
/* Its cost has reached the limit of all amounts. */
bool shaft_is_at_end(const Game *game);

#endif
