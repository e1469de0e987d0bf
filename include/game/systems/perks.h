/* Perks: bought with renown, for good. */
#ifndef PAYDIRT_GAME_SYSTEMS_PERKS_H
#define PAYDIRT_GAME_SYSTEMS_PERKS_H

#include "game/systems/system.h"

extern const System PERKS_SYSTEM;

/* Says whether the player owns the other perk of its either-or pair. */
bool perk_is_displaced(const Game *game, int perk);
/* Says whether a perk automates something. Those go with the player through the door. */
bool perk_is_automation(const PerkInfo *perk);
/* Returns the shaft foreman, who is worth many others, or else the cheapest perk that can be bought, or NONE.
 */
int perk_advised(const Game *game);
double perk_price(const Game *game, int perk);

#endif
