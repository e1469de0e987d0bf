/* What a simulated game reached and when, read off the game as it goes. All times are in seconds. */
#ifndef PAYDIRT_SIM_TIMELINE_H
#define PAYDIRT_SIM_TIMELINE_H

#include "game/model/game.h"

typedef enum { STAGE_OPENING, STAGE_FIRST_CLAIM, STAGE_LATER, STAGE_COUNT } Stage;

enum { MAX_MILESTONES = 200, MAX_RUNS = 200, OPENING_SECONDS = 600 };

typedef struct {
    char key[64];
    char words[96];
    double seconds;
} Milestone;

typedef struct {
    double started, seconds;
    double income;        /* at its end */
    double deepest_after; /* how long it took to reach its depth */
    double regained;      /* how long it took to reach the depth where the last run ended; 0 if it did not */
    int world, depth;
    double haul;
    int novelties; /* strata, rigs, perks, pieces and the like, first met in it */
} ClaimRun;

typedef struct {
    int milestone_count, run_count;
    Milestone milestones[MAX_MILESTONES]; /* in order */
    ClaimRun runs[MAX_RUNS];              /* the last is under way */
    /* Until purchases have added 1% to income, or something new appears. Up to the ending. */
    double longest_waits[STAGE_COUNT];
    double longest_lull;       /* with no find and no choice, up to the first sale */
    double longest_stale;      /* with nothing new, present or not, up to the last ending */
    double longest_in_stratum; /* with no new depth, above a centre and up to the last ending */
    int dull_visits;           /* with no real choice, up to the last ending */
    int visits, chore_keys;    /* from the third claim on, up to the ending */
    BitSet late_rigs; /* those that were not the best buy by the time that they cost ten minutes' income */
    BitSet best_buys; /* the rigs that were the best buy at some time */

    /* The game as it was at the last look. */
    uint64_t revision;
    int64_t claim_started_at;
    int owned, novelties, reached;
    double income, gain, waited;
    bool perks_met[MAX_PERKS];
    double finds, found_at, new_at;
    double deepest, deepest_at;
} Timeline;

/* Looks at the game after `seconds` in which the player was there, and not at play on the board or in a
 * night. */
void timeline_observe(Timeline *timeline, const Game *game, double seconds);
/* Counts the keys with only one right answer that the player pressed on arriving. */
void timeline_note_visit(Timeline *timeline, const Game *game, int chore_keys);
/* When a milestone was reached, or infinity. */
double timeline_seconds(const Timeline *timeline, const char *key);
double timeline_longest_wait(const Timeline *timeline);

#endif
