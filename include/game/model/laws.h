/* What a world does to its mine: the laws in force, and the seasons and settlers, which follow the clock. */
#ifndef PAYDIRT_GAME_MODEL_LAWS_H
#define PAYDIRT_GAME_MODEL_LAWS_H

#include "game/model/game.h"

typedef struct {
    int season;          /* NONE for a law that has none */
    double seconds_left; /* infinite for one that lasts */
} SeasonNow;

/* How many of them hold. */
int conditions_held(const Game *game, const ConditionList *conditions);
/* How many more would hold with this much more renown. */
int conditions_met_by_renown(const Game *game, const ConditionList *conditions, double renown);

/* The worlds whose laws are in force. */
BitSet laws_in_force(const Game *game);
/* What they do to the board. */
BoardLaws laws_of_board(const Game *game);
SeasonNow law_season(const Game *game, int world);
/* Until any of them changes its season, or infinity. */
double laws_next_season(const Game *game);
/* Whether a sale would start the seasons of one of them afresh. */
bool laws_age_the_claim(const Game *game);

/* Settlers come to a world once a day, for a time, and each wagon multiplies output until it is left. All
 * else that raises output must be earned, so without them a mine that is ten times weaker takes ten times as
 * long. With them it is a few days behind, and no build meets a wall. */
double settlers_factor(const Game *game);
/* The seconds until the next wagon, or infinity after the last. */
double settlers_wait(const Game *game);

#endif
