/* The one line that names the nearest goal. */
#ifndef PAYDIRT_GAME_WORDS_GOAL_H
#define PAYDIRT_GAME_WORDS_GOAL_H

#include "game/model/game.h"

typedef enum { GOAL_SWING, GOAL_SELL, GOAL_RIG, GOAL_UPGRADE, GOAL_FEATURE, GOAL_SHAFT, GOAL_CLAIM } GoalKind;

typedef struct {
    GoalKind kind;   /* says which key or screen does it */
    int subject;     /* the rig, upgrade or Feature */
    char text[96];   /* "sink the shaft, 150 gold" */
    double progress; /* 0 to 1; at 1 it only waits for the player */
    double seconds;  /* with the mine left untouched; infinite where unknown */
} Goal;

Goal goal_next(const Game *game);

#endif
