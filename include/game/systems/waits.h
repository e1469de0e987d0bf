/* How long things take with the mine left untouched, in seconds: infinity where time does not help. */
#ifndef PAYDIRT_GAME_SYSTEMS_WAITS_H
#define PAYDIRT_GAME_SYSTEMS_WAITS_H

#include "game/model/command.h"

/* Seconds until money or ore covers it, with the mine left untouched: 0 if it does now, or infinity. */
double price_wait(const Game *game, Price price);
/* Seconds, at the present rate. Infinite where time does not help. */
double condition_wait(const Game *game, const Condition *condition);

#endif
