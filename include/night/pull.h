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
    Spins most;  /* what is left at its start */
    Spins apart; /* the highest of each that clauses tell apart, which is 0 for what none reads */
    int most_held;
    StopClasses classes[MOST_NUDGES + 1]; /* by the nudges left */
    PullYield *yields;                    /* each different one, once */
    int yield_count;
    int *endings; /* an index into `yields` for each Spins and each three classes of stops */
} PullTable;

/* Scores every ending with up to this many respins and nudges left. */
PullTable pull_table_of(const NightMachine *machine, int respins, int nudges);
void pull_table_free(PullTable *table);

/* What the pull is worth before its first spin. `worths` has an entry for each of the table's yields. */
Worth pull_worth(const PullTable *table, const Worth *worths);
/* The best move for reels that stand at these places. NIGHT_HOLD stands for the hold and its respin. */
NightChoice pull_best_move(const PullTable *table, const Worth *worths, const int *places, Spins spins);

#endif
