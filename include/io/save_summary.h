/* The figures by which a player tells one save from another. */
#ifndef PAYDIRT_IO_SAVE_SUMMARY_H
#define PAYDIRT_IO_SAVE_SUMMARY_H

#include "base/format.h"
#include "game/model/game.h"

/* Each figure only grows as a game goes on, but for `earned`, which starts again in each world. The earnings
 * of all worlds together would not do: the Earth's swamp the others'. */
typedef struct {
    double worlds_left, earned;
    double ticks_played; /* with the game open */
} Progress;

typedef struct {
    double saved_at; /* in seconds since 1970, or 0 */
    Progress progress;
    double money;
    double claim; /* 1 for the first */
    char world[64], stratum[64];
} SaveSummary;

Progress save_progress(const Game *game);
SaveSummary save_summary(const Game *game);

/* By worlds left, and then by that world's earnings. */
bool progress_is_further(Progress progress, Progress than);
/* Whether it is less far or was played less, so that it cannot be a later moment of the other game. */
bool progress_falls_short(Progress progress, Progress of);

#endif
