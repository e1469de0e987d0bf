/* Foremen act once a second, live and away, through the same commands as the player. */
#ifndef PAYDIRT_GAME_ENGINE_AUTOMATION_H
#define PAYDIRT_GAME_ENGINE_AUTOMATION_H

#include "game/model/game.h"

/* What the buying foremen are saving for. */
Purchase foremen_plan(Game *game);
void foremen_act(Game *game);
double foremen_next_change(Game *game);

#endif
