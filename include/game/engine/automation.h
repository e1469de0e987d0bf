/* Foremen act once a second, live and away, through the same commands as the player. */
#ifndef PAYDIRT_GAME_ENGINE_AUTOMATION_H
#define PAYDIRT_GAME_ENGINE_AUTOMATION_H

#include "game/model/game.h"

/* What the buying foremen are saving for. */
Purchase foremen_plan(Game *game);
void foremen_act(Game *game);
double foremen_next_change(Game *game);

/* Buys by the foremen's policy while the money lasts. */
void policy_spend(Game *game, double clicks_per_second);

#endif
