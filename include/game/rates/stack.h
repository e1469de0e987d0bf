/* Gathers the lasting effects in force, in the one order that seeded games depend on. */
#ifndef PAYDIRT_GAME_RATES_STACK_H
#define PAYDIRT_GAME_RATES_STACK_H

#include "game/model/game.h"

/* What the worlds add, in the order of stacking. */
typedef enum { TRAVEL_LAWS, TRAVEL_RIGHTS, TRAVEL_PART_COUNT } TravelPart;

/* Fills `modifiers` with them all, as they would be at this depth. */
void stack_lasting(const Game *game, int depth, Modifiers *modifiers);
/* The same without the veins, and with only those parts of the worlds that come before `end`. */
void stack_all_but_veins(const Game *game, int depth, TravelPart end, Modifiers *modifiers);

#endif
