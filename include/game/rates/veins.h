/* What the veins that have been cut in this world do to the table of ores. */
#ifndef PAYDIRT_GAME_RATES_VEINS_H
#define PAYDIRT_GAME_RATES_VEINS_H

#include "game/model/game.h"

/* Runs after all lasting effects are stacked, and may read them. */
void veins_stack(const Game *game, Modifiers *modifiers);

enum { ALL_SITES = NONE };

/* For each ore, the share that veins add to its chance. */
typedef struct {
    double of[MAX_ORES];
} VeinBonuses;

VeinBonuses veins_bonuses(const Game *game, int site);

#endif
