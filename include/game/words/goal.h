/* The one line that names the nearest goal. Following it is never bad advice. */
#ifndef PAYDIRT_GAME_WORDS_GOAL_H
#define PAYDIRT_GAME_WORDS_GOAL_H

#include "game/model/command.h"

typedef enum {
    GOAL_SWING,
    GOAL_SELL,
    GOAL_RIG,
    GOAL_UPGRADE,
    GOAL_SPEND, /* on many best buys, of which `command` is the first */
    GOAL_FEATURE,
    GOAL_SHAFT,
    GOAL_CLAIM,
    GOAL_PERK,
    GOAL_CHARTER,
    GOAL_PARCEL,
    GOAL_BOARD, /* a spare to place, or a board that holds the mine back */
    GOAL_CREW,  /* a hire, a promotion, or a round of chores of which `command` is the first */
    GOAL_DOOR,
    GOAL_RIGHT,
    GOAL_DIG,
    GOAL_GLINT,
    GOAL_TOKENS,
    GOAL_KIND_COUNT
} GoalKind;

typedef struct {
    GoalKind kind;   /* says which key or screen does it */
    Command command; /* that does it. Where there is a choice, it takes the first on offer */
    char text[96];   /* "sink the shaft, 150 gold" */
    double progress; /* 0 to 1; at 1 it only waits for the player */
    double seconds;  /* infinite where unknown */
    bool by_buying;  /* those seconds suppose that somebody keeps buying */
} Goal;

/* Brings up to date the slow answers that decide the goal. Without it, a sale is advised once it doubles
 * output. */
void goal_prepare(Game *game);
Goal goal_next(const Game *game);
/* For one who is digging or playing a night: no small purchases, and no other pastime. */
Goal goal_at_play(const Game *game);

/* How much of the advice to give. Each topic includes those before it. */
typedef enum { TOPIC_MINE, TOPIC_SALE, TOPIC_GAMES } Topic;

/* The same for one who heeds only some of the advice. */
Goal goal_for(const Game *game, Topic topic);
/* What the line says once a sale is due. */
Goal goal_of_sale(const Game *game);
/* Whether this world has little left to give, and another has never been seen. */
bool goal_is_the_door(const Game *game);

#endif
