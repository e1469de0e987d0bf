/* Bounds for away production, in seconds: never later than the pure method brings a thing, and seldom much
 * sooner, since away production stops at each. */
#ifndef PAYDIRT_GAME_SYSTEMS_BOUNDS_H
#define PAYDIRT_GAME_SYSTEMS_BOUNDS_H

#include "game/model/game.h"

/* Until the metric has grown by `missing`. Infinite where time does not help. */
double metric_earliest(const Game *game, Metric metric, double missing);
double condition_earliest(const Game *game, const Condition *condition);

#endif
