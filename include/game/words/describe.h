/* Effects, conditions and prices in words, made from the same rows that the rules read. */
#ifndef PAYDIRT_GAME_WORDS_DESCRIBE_H
#define PAYDIRT_GAME_WORDS_DESCRIBE_H

#include "game/model/command.h"

/* "Mule team output ×2; shaft cost -20%". */
void describe_effects(const Game *game, EffectList effects, char *text, size_t size);
/* As an order, without a capital or a stop: "own 10 Mule teams", "reach Slate Beds". */
void describe_condition(const Game *game, const Condition *condition, char *text, size_t size);
/* "$1.20K", "150 gold", "3 renown". */
void price_describe(const Game *game, Price price, char *text, size_t size);

#endif
