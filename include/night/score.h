/* The one function that pays a pull, explains it and gives its odds. */
#ifndef PAYDIRT_NIGHT_SCORE_H
#define PAYDIRT_NIGHT_SCORE_H

#include "night/machine.h"

enum { NIGHT_OUTCOMES = SYMBOL_COUNT * SYMBOL_COUNT * SYMBOL_COUNT, MAX_SCORE_STEPS = MAX_LIVE_CLAUSES + 2 };

typedef enum { STEP_READING, STEP_LINE, STEP_ADD, STEP_DIAMONDS, STEP_TIMES, STEP_LIMIT } ScoreStepKind;

typedef struct {
    ScoreStepKind kind;
    const Entry *source; /* NULL for the line and the diamonds */
    int slot;            /* of the charm, or NIGHT_NONE */
    double amount;
    double chips; /* after it */
} ScoreStep;

typedef struct {
    ScoreStep steps[MAX_SCORE_STEPS];
    int count;
} Explanation;

typedef struct {
    double pays;   /* the chance of any chips */
    double clears; /* and of reaching the mark */
    double mean;
    double useful; /* the mean of the chips that the mark still needs */
    double lines[PAY_LINE_COUNT];
} NightOdds;

/* `explanation` may be NULL. */
Showing night_score(const NightMachine *machine, Reels reels, int respun, Explanation *explanation);

Reels night_outcome(int outcome);
/* Of a pull's first spin, taken as it shows. */
NightOdds night_odds(const NightMachine *machine);
/* Of holding this set of the night's reels and spinning the rest. */
NightOdds night_hold_odds(const NightMachine *machine, int held);
/* The reels that a win on show depends on: spinning the others cannot lower it. None for a loss. */
int night_winning_reels(const NightMachine *machine);
/* How many times the mean of the night's hold the best hold's is. Chips past the mark do not count. */
double night_hold_shortfall(const NightMachine *machine);

#endif
