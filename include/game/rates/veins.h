/* What the veins at work do to the table of ores. */
#ifndef PAYDIRT_GAME_RATES_VEINS_H
#define PAYDIRT_GAME_RATES_VEINS_H

#include "game/model/game.h"

/* Runs after all lasting effects are stacked, and may read them. */
void veins_stack(const Game *game, int depth, Modifiers *modifiers);

#endif
