/* One pull as a game against chance. Whoever asks says what each way to end the pull is worth, and this works
 * out what the pull is worth where every hold, respin and nudge is chosen for the best. */
#ifndef PAYDIRT_NIGHT_PULL_H
#define PAYDIRT_NIGHT_PULL_H

#include "night/play.h"

/* A figure for each number of respins, and of nudges, that the round has left. */
typedef struct {
    double left[MOST_RESPINS + 1][MOST_NUDGES + 1];
} Worth;

/* Every way that the pull can end. */
typedef struct {
    Spins most; /* what is left at its start, and 0 or 3 for `respun`: whether any clause reads that */
    int most_held;
    StopClasses classes[MOST_NUDGES + 1]; /* by the nudges left */
    PullYield *yields;                    /* each different one, once */
    int yield_count;
    int *endings; /* an index into `yields` for each Spins and each three classes of stops */
    int respun_stride, respin_stride, nudge_stride; /* into `endings`; 0 for what no clause reads */
} PullTable;

/* Scores every ending with up to this many respins and nudges left. */
void pull_table_build(PullTable *table, const NightMachine *machine, int respins, int nudges);
void pull_table_free(PullTable *table);

/* What the pull is worth before its first spin. `worths` has an entry for each of the table's yields. */
Worth pull_worth(const PullTable *table, const Worth *worths);
/* The best move for the night's reels, where the table was built with what the night has left. NIGHT_HOLD
 * stands for the hold and its respin. */
NightChoice pull_best_move(const PullTable *table, const Worth *worths, const Night *night);

#endif
