/* How a careful bot weighs a change of rules: by what it would do to the rate of progress. */
#ifndef PAYDIRT_SIM_JUDGE_H
#define PAYDIRT_SIM_JUDGE_H

#include "game/model/game.h"

/* The logarithm of how much faster `changed` would get on than `game`, for a player who swings for that share
 * of the time. `changed` is a copy with another charter, right or perk, and this derives its rates. */
double judge_change(const Game *game, Game *changed, double attention);

#endif
