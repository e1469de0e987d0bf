/* What would happen, found by playing it out on a copy of the game. */
#ifndef PAYDIRT_GAME_ENGINE_FORECAST_H
#define PAYDIRT_GAME_ENGINE_FORECAST_H

#include "game/model/game.h"

/* Seconds that a new claim would take to get back to this depth, untouched but for its foremen and with each
 * shaft sunk when it is ready. It plays that claim out (some milliseconds), so it keeps its answer until the
 * offer has grown by a tenth, and the goal line quotes that answer. */
double claim_forecast(Game *game);

#endif
