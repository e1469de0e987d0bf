/* What the veins at work do to the table of ores. */
#ifndef PAYDIRT_GAME_RATES_VEINS_H
#define PAYDIRT_GAME_RATES_VEINS_H

#include "game/model/game.h"

/* Runs after all lasting effects are stacked, and may read them. */
void veins_stack(const Game *game, Modifiers *modifiers);

/* How many the rigs work: the first so many of the list. */
int veins_at_work(const Game *game);
/* The share that a vein of so many blocks adds to its ore's chance. */
double vein_bonus(const Game *game, int blocks);
/* What those at work multiply an ore's chance by. */
double veins_factor(const Game *game, int ore);

#endif
