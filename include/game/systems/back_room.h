/* The back room: what a night in night/ is staked with and pays, and what play opens. */
#ifndef PAYDIRT_GAME_SYSTEMS_BACK_ROOM_H
#define PAYDIRT_GAME_SYSTEMS_BACK_ROOM_H

#include "game/systems/system.h"
#include "night/play.h"

extern const System BACK_ROOM_SYSTEM;

/* With this many tokens staked, a win gives a frenzy. */
enum { TOKENS_FOR_PRIZES = 3 };
/* A night starts with a coin for every so many tokens staked. */
enum { TOKENS_A_COIN = 3, MOST_TOKEN_COINS = 5 };

/* The subject of an EVENT_NIGHT. */
typedef enum {
    NIGHT_NEWS_WON,     /* amount: the money that it paid in all */
    NIGHT_NEWS_LOST,    /* likewise */
    NIGHT_NEWS_CABINET, /* amount: the one that has opened */
    NIGHT_NEWS_LEVEL    /* likewise */
} NightNews;

static inline Command night_command(NightMove move, int argument) {
    return (Command){.kind = COMMAND_NIGHT, .subject = (int)move, .count = argument};
}

/* How the next night would be set up, but for its seed. */
NightSetup back_room_setup(const Game *game);
/* The tokens that the lobby offers to stake. */
int back_room_stake(const Game *game);
/* The sums and the bests over all cabinets. */
CabinetRecord back_room_record(const Game *game);
bool back_room_cabinet_is_open(const Game *game, int cabinet);

/* What a night that is staked now would pay in all, for this many rounds cleared. */
double back_room_quote(const Game *game, int tokens, int rounds);
/* What the night under way pays for clearing this round, counted from 0. */
double back_room_round_pay(const Game *game, int round);
/* What its rounds after the seventh have won. Going home pays it, and missing a mark loses it. */
double back_room_pot(const Game *game);

#endif
