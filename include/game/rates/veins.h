/* What the veins that have been cut in this world do to the table of ores. */
#ifndef PAYDIRT_GAME_RATES_VEINS_H
#define PAYDIRT_GAME_RATES_VEINS_H

#include "game/model/game.h"

/* Runs after all lasting effects are stacked, and may read them. */
void veins_stack(const Game *game, Modifiers *modifiers);

/* The share that one stratum's veins add to the chance of one of its ores. */
double veins_bonus_at(const Game *game, int site, int rank);
/* What all the veins multiply an ore's chance by. */
double veins_factor(const Game *game, int ore);

#endif
