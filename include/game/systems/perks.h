/* Perks: bought with renown, for good. */
#ifndef PAYDIRT_GAME_SYSTEMS_PERKS_H
#define PAYDIRT_GAME_SYSTEMS_PERKS_H

#include "game/systems/system.h"

extern const System PERKS_SYSTEM;
/* The player owns the other of its pair. */
bool perk_is_displaced(const Game *game, int perk);
/* Of those that would be new, or NONE. */
int perk_cheapest_affordable(const Game *game);
/* In renown. */
double perk_price(const Game *game, int perk);

#endif
