/* What would happen, found by playing it out on a copy of the game. A forecast supposes that the player goes
 * on as they have: swinging as much, and looking in as often to buy and to sink the shaft. Each takes some
 * milliseconds, so the game keeps the answers until they are stale. */
#ifndef PAYDIRT_GAME_ENGINE_FORECAST_H
#define PAYDIRT_GAME_ENGINE_FORECAST_H

#include "game/model/game.h"

/* Each makes its forecast afresh, where it is stale and could change the advice. */
void forecast_shaft(Game *game);
void forecast_sale_if_in_doubt(Game *game);

/* Seconds until the shaft can be sunk. Without a forecast, that is the wait with the mine left untouched. */
double forecast_shaft_wait(const Game *game);
/* Whether selling now would earn more than keeping the claim. Without a forecast, whether it doubles output.
 */
bool forecast_favours_sale(const Game *game);

/* The whole forecast, for a claim that would bring renown. The new claim has only what the player will really
 * have: the perks that the goal line would advise, and no charter, since none has been offered yet. */
SaleForecast forecast_sale(Game *game);

#endif
