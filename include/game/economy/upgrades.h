/* Upgrades: bought once on each claim. */
#ifndef PAYDIRT_GAME_ECONOMY_UPGRADES_H
#define PAYDIRT_GAME_ECONOMY_UPGRADES_H

#include "game/command.h"

double upgrade_price(const Game *game, int upgrade);
/* Not owned, and its condition met. */
bool upgrade_is_for_sale(const Game *game, int upgrade);
/* For sale, and its price in sight. */
bool upgrade_is_offered(const Game *game, int upgrade);
/* What it would add to income: 0 for one that does something else. */
double upgrade_gain(const Game *game, int upgrade);
/* How many COMMAND_BUY_ALL_UPGRADES would buy, and for what in all (`price` may be NULL). */
int upgrades_affordable(const Game *game, double *price);
/* The cheapest upgrade that brings the cart, or NONE. */
int upgrade_with_cart(const Content *content);

Verdict upgrade_check_buy(const Game *game, Command command);
void upgrade_buy(Game *game, Command command);
Verdict upgrade_check_buy_all(const Game *game, Command command);
void upgrade_buy_all(Game *game, Command command);

#endif
