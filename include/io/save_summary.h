/* The figures by which a player tells one save from another. */
#ifndef PAYDIRT_IO_SAVE_SUMMARY_H
#define PAYDIRT_IO_SAVE_SUMMARY_H

#include "base/format.h"
#include "game/model/game.h"

typedef struct {
    double saved_at; /* in seconds since 1970, or 0 */
    double seconds;  /* on the game's clock, time away included */
    double earned, money;
    double claim; /* 1 for the first */
    char stratum[64];
} SaveSummary;

SaveSummary save_summary(const Game *game);

#endif
