/* All that time alone brings happens on the whole seconds of the game's clock, alike live and away. */
#ifndef PAYDIRT_GAME_ENGINE_SECONDS_H
#define PAYDIRT_GAME_ENGINE_SECONDS_H

#include "game/model/game.h"

/* On a whole second, `seconds` after the last call, and never past game_next_change. */
void game_pass_seconds(Game *game, double seconds);
/* Seconds until anything may change by itself, or infinity. It is never late, and may be early. */
double game_next_change(Game *game);

/* One live tick of 100 ms. */
void game_tick(Game *game);

#endif
