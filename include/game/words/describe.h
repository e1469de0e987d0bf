/* Effects, conditions and prices in words, made from the same rows that the rules read. */
#ifndef PAYDIRT_GAME_WORDS_DESCRIBE_H
#define PAYDIRT_GAME_WORDS_DESCRIBE_H

#include "base/text.h"
#include "game/model/command.h"

/* "Mule team output ×2; shaft cost -20%". */
Text describe_effects(const Game *game, EffectList effects);
/* As an order, without a capital or a stop: "own 10 Mule teams", "reach Slate Beds". */
Text describe_condition(const Game *game, const Condition *condition);
/* "$1.20K", "150 gold", "3 renown". */
Text describe_price(const Game *game, Price price);

#endif
