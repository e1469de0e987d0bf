/* Starting a game: new, again, or from a save. */
#ifndef PAYDIRT_GAME_ENGINE_START_H
#define PAYDIRT_GAME_ENGINE_START_H

#include "game/model/game.h"

/* A Game is large: keep it on the heap. */
void game_start(Game *game, const Content *content, uint64_t seed);
/* A new game with the same settings and timestamp. */
void game_start_over(Game *game);
/* For a loader: after game_start and filling in the state, this mends what changed content left dangling,
 * checks the whole state and derives the rates. */
bool game_settle(Game *game, Error *error);

#endif
