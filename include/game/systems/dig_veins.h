/* The veins that have been struck, and which of them the rigs work. */
#ifndef PAYDIRT_GAME_SYSTEMS_DIG_VEINS_H
#define PAYDIRT_GAME_SYSTEMS_DIG_VEINS_H

#include "game/model/game.h"

/* Adds a vein, or brings one of the present section's up to date. A full list loses its last. */
void veins_record(Game *game, Vein vein);
/* Pinned ones first, and then by what each adds to income. It refreshes the rates. */
void veins_put_in_order(Game *game);

/* What all those at work multiply income by. */
double veins_ore_factor(const Game *game);
/* The same, with what a law makes of their blocks. */
double veins_income_factor(const Game *game);
/* What this one alone adds to the income of a mine with no veins, as a share of it. */
double vein_income_share(const Game *game, Vein vein);

#endif
