/* What the accepted contracts want of the ore that is mined. */
#ifndef PAYDIRT_GAME_SYSTEMS_DELIVERY_H
#define PAYDIRT_GAME_SYSTEMS_DELIVERY_H

#include "game/model/game.h"

/* How much more of the ore the accepted contracts need. */
double contracts_need(const Game *game, int ore);
/* The same for the first `slots` of them, which are served first. */
double contracts_need_before(const Game *game, int ore, int slots);
/* The set of ores that they are for. */
BitSet contracts_ores(const Game *game);
/* Returns what they did not take. */
double contracts_deliver(Game *game, int ore, double amount);

#endif
