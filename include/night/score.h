/* The one function that pays a pull, explains it and gives the odds of a spin.
 *
 * A pull starts from the prize of its best line, and what the house adds. Then each charm acts in its turn,
 * from the top, so one that multiplies does not reach what a lower one adds. Wanted symbols,
 * diamonds and gilded stops multiply the result, and the house's factors and limit come last. Only the end is
 * rounded to whole chips, so that the sum on the screen comes out as it reads. */
#ifndef PAYDIRT_NIGHT_SCORE_H
#define PAYDIRT_NIGHT_SCORE_H

#include "night/machine.h"

enum { MAX_SCORE_STEPS = MAX_LIVE_CLAUSES + 4, FIRST_SPIN = -1 };

typedef enum { STEP_LINE, STEP_ADD, STEP_TIMES, STEP_LIMIT } ScoreStepKind;

typedef struct {
    ScoreStepKind kind;
    const char *name; /* of the line, or of what acted */
    int slot;         /* of the charm, or NIGHT_NONE */
    double amount;
    double chips; /* after it */
} ScoreStep;

typedef struct {
    ScoreStep steps[MAX_SCORE_STEPS];
    int count;
} Explanation;

/* All that a pull brings. */
typedef struct {
    double chips;
    int coins;
    int growth[MAX_CHARM_SLOTS];
} PullYield;

typedef struct {
    double pays;   /* the chance of any chips */
    double clears; /* and of reaching the mark */
    double mean;
    double lines[PAY_NOTHING + 1];
} NightOdds;

/* Rounds to whole chips, halves up. */
static inline double whole_chips(double chips) {
    return chips > 0 ? (double)(int64_t)(chips + 0.5 + 1e-9) : 0;
}

/* Scores the reels at these places on the strip. It adds its steps to `explanation`, which may be NULL. */
Showing night_score(const NightMachine *machine, const int *places, Spins spins, Explanation *explanation);
/* Scores the night's reels as they stand. */
Showing night_showing(const NightMachine *machine, Explanation *explanation);
/* Scores them as they would stand after this reel was nudged. */
Showing night_nudged(const NightMachine *machine, int reel);
PullYield night_yield(const NightMachine *machine, const Showing *showing);

/* The odds of holding this set of the night's reels and respinning the rest, or else of a FIRST_SPIN. */
NightOdds night_odds(const NightMachine *machine, int held);

#endif
