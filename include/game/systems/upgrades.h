/* Upgrades: bought once on each claim. */
#ifndef PAYDIRT_GAME_SYSTEMS_UPGRADES_H
#define PAYDIRT_GAME_SYSTEMS_UPGRADES_H

#include "game/systems/system.h"

extern const System UPGRADES_SYSTEM;

double upgrade_price(const Game *game, int upgrade);
/* An upgrade is for sale while it is not owned and its condition holds. */
bool upgrade_is_for_sale(const Game *game, int upgrade);
/* An upgrade for sale is offered, and so listed, once the claim has earned a share of its price. */
bool upgrade_is_offered(const Game *game, int upgrade);
/* What it would add to income: 0 for one that does something else. */
double upgrade_gain(const Game *game, int upgrade);
/* How many COMMAND_BUY_ALL_UPGRADES would buy, and for what in all (`price` may be NULL). */
int upgrades_affordable(const Game *game, double *price);
/* The cheapest upgrade that brings the cart, or NONE. */
int upgrade_with_cart(const Content *content);

#endif
