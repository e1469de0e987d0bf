/* What the veins that have been cut in this world do to the table of ores. */
#ifndef PAYDIRT_GAME_RATES_VEINS_H
#define PAYDIRT_GAME_RATES_VEINS_H

#include "game/model/game.h"

/* Runs after all lasting effects are stacked, and may read them. */
void veins_stack(const Game *game, Modifiers *modifiers);

/* Adds to `bonuses`, for each ore, the share that these strata's veins add to its chance. */
void veins_add_bonuses(const Game *game, int first_site, int last_site, double *bonuses);
/* What all the veins multiply an ore's chance by. */
double veins_factor(const Game *game, int ore);

#endif
