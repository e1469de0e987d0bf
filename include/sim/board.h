/* How the careful and the careless bot open parcels and lay out the board. */
#ifndef PAYDIRT_SIM_BOARD_H
#define PAYDIRT_SIM_BOARD_H

#include "galleries/search.h"
#include "game/model/game.h"
#include "sim/skill.h"

typedef struct {
    uint64_t seed;
    uint64_t revision; /* of the rates, when it last looked */
    int64_t kit_seen;  /* changes with each new piece, word or berth */
    bool rebuilding;
    int pondered;    /* seconds, on the first hard claim that waits */
    BitSet given_up; /* hard claims */
    LayoutSearch search;
} BoardBot;

/* Opens one parcel, where one waits, and says whether it did. */
bool board_bot_open_parcel(Game *game, Skill skill);
/* Spends a second on the board where there is anything to do there, and says whether it did. */
bool board_bot_play(Game *game, BoardBot *bot, Skill skill);
/* Ends a rebuild with the best that it has found. */
void board_bot_leave(Game *game, BoardBot *bot);
/* Or NO_PIECE. */
int board_bot_piece_to_carry(const Game *game, Skill skill, int world);

#endif
