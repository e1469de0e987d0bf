/* A simulation with the measures of pace that only the tests and benches ask for. All times are in seconds.
 */
#ifndef PAYDIRT_TESTS_WATCH_H
#define PAYDIRT_TESTS_WATCH_H

#include "sim/simulation.h"

typedef struct {
    Simulation simulation;
    double first_deepest_after; /* how long the first claim took to reach its depth */
    double regained;            /* how long the second took to reach it; 0 if it did not */
    double longest_lull;        /* with no find and no choice, up to the first sale */
    double longest_stale;       /* with nothing new, present or not, up to the last ending */
    double longest_in_stratum;  /* with no new depth, above a centre and up to the last ending */
    int dull_visits;            /* with no real choice, up to the last ending */
    int visits, chore_keys;     /* from the third claim on, up to the ending */
    BitSet late_rigs; /* those that were not the best buy by the time that they cost ten minutes' income */
    BitSet best_buys; /* the rigs that were the best buy at some time */

    /* The game as it was at the last look. */
    uint64_t revision;
    int novelties, first_depth;
    double finds, found_at, new_at;
    double deepest, deepest_at;
    double ticks;
    bool was_finished;
    int visit_seconds, choices_before, keys_before;
} Watch;

/* Free it with free(). */
Watch *watch_create(Player player, Skill skill, uint64_t seed);

#endif
