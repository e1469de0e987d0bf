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
    double income; /* at its end */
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

    /* The game as it was at the last look. */
    uint64_t revision;
    int64_t claim_started_at;
    int owned, novelties, reached;
    double income, gain, waited;
    bool perks_met[MAX_PERKS];
} Timeline;

/* Looks at the game after `seconds` in which the player was there, and not at play on the board or in a
 * night. */
void timeline_observe(Timeline *timeline, const Game *game, double seconds);
/* When a milestone was reached, or infinity. */
double timeline_seconds(const Timeline *timeline, const char *key);
double timeline_longest_wait(const Timeline *timeline);

#endif
