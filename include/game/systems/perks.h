/* Perks: bought with renown, for good. */
#ifndef PAYDIRT_GAME_SYSTEMS_PERKS_H
#define PAYDIRT_GAME_SYSTEMS_PERKS_H

#include "game/systems/system.h"

extern const System PERKS_SYSTEM;
/* The player owns the other of its pair. */
bool perk_is_displaced(const Game *game, int perk);
/* Such a perk goes with the player through the door. */
bool perk_is_automation(const PerkInfo *perk);
/* Of those that can be bought now: the shaft foreman, who is worth many others, or else the cheapest. NONE
 * where there is none. */
int perk_advised(const Game *game);
/* In renown. */
double perk_price(const Game *game, int perk);

#endif
