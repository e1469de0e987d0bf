/* What a pull is worth to a careful player, who makes the best of every hold. */
#ifndef PAYDIRT_SIM_NIGHT_HOLDS_H
#define PAYDIRT_SIM_NIGHT_HOLDS_H

#include "night/machine.h"

/* Chips beyond `enough` are worth nothing. */
double holds_mean_pull(const NightMachine *machine, double enough);

typedef struct {
    double mean;
    double pays; /* the chance of any chips */
} PullOdds;

/* Of a pull that is held for its highest mean. */
PullOdds holds_pull_odds(const NightMachine *machine);
/* For the reels on show, playing to the mark. ALL_REELS takes them. */
int holds_best(const NightMachine *machine);

#endif
