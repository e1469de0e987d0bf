/* Settlers come to a world once a day, for a time, and each wagon multiplies output until it is left.
 *
 * All else that raises output must be earned, so without them a mine that is ten times weaker takes ten times
 * as long. With them it is a few days behind, and no build meets a wall. They follow from the clock alone. */
#ifndef PAYDIRT_GAME_MODEL_SETTLERS_H
#define PAYDIRT_GAME_MODEL_SETTLERS_H

#include "game/model/game.h"

double settlers_factor(const Game *game);
/* The seconds until the next wagon, or infinity after the last. */
double settlers_wait(const Game *game);

#endif
