/* Prices in any currency, and the verdicts that the commands' checks are made of. */
#ifndef PAYDIRT_GAME_PRICE_H
#define PAYDIRT_GAME_PRICE_H

#include "game/command.h"

Price price_in_money(double amount);
/* How much of the price's currency the player has. */
double price_balance(const Game *game, Price price);
/* Seconds until money or ore covers it, with the mine left untouched: 0 if it does now, or infinity. */
double price_wait(const Game *game, Price price);
void price_pay(Game *game, Price price);
/* "$1.20K", "150 gold", "3 renown". */
void price_describe(const Game *game, Price price, char *text, size_t size);

Verdict verdict_allow(void);
Verdict verdict_refuse(const char *reason);
/* Allowed if the player can pay. */
Verdict verdict_at_price(const Game *game, Price price);

#endif
