/* Gathers the lasting effects in force, in the one order that seeded games depend on. */
#ifndef PAYDIRT_GAME_RATES_STACK_H
#define PAYDIRT_GAME_RATES_STACK_H

#include "game/model/game.h"

/* Fills `modifiers` with them all. */
void stack_lasting(const Game *game, Modifiers *modifiers);

#endif
