/* Prices in any currency, and the verdicts that the commands' checks are made of. */
#ifndef PAYDIRT_GAME_MODEL_PRICE_H
#define PAYDIRT_GAME_MODEL_PRICE_H

#include "game/model/command.h"

Price price_in_money(double amount);
/* How much of the price's currency the player has. */
double price_balance(const Game *game, Price price);
void price_pay(Game *game, Price price);

Verdict verdict_allow(void);
Verdict verdict_refuse(const char *reason);
Verdict verdict_require(bool holds, const char *reason);
/* Allowed where the objection is NULL. */
Verdict verdict_unless(const char *objection);
/* Allowed if the player can pay. */
Verdict verdict_at_price(const Game *game, Price price);
/* Allowed if the recruit is in the crew. */
Verdict verdict_for_member(const Game *game, int recruit);

#endif
