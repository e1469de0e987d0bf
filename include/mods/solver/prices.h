/* The upper bound, by Lagrangian relaxation. The rule that a mod is worn once at most gives way to a price on
 * each item, and the limit on how many sets can be made to a price on each lane. Items and lanes are the
 * goods. At any prices, the cost of all goods plus each buyer's best net worth is an upper bound, and the
 * volume algorithm (a smoothed subgradient method) lowers it. */
#ifndef PAYDIRT_MODS_SOLVER_PRICES_H
#define PAYDIRT_MODS_SOLVER_PRICES_H

#include "mods/solver/best_loadout.h"

typedef struct {
    Market *market;
    int quotas[LANE_COUNT]; /* the most sets that can be made; a doubled set counts in both its lanes */
    Worth *best;            /* by good, as the next four are */
    Worth *trial;
    int *demand;    /* at the trial prices */
    double *excess; /* demand over supply, as a running mean */
    double *scales; /* the mod_value of those who ask for it */
    Worth best_total;
    Worth trial_total;
    double stride;    /* the share of the gap that a step aims to close */
    double freshness; /* the share of the last trial in `excess` */
    int failures;     /* trials in a row that were no better */
} Prices;

/* Adds `change` to the demand for each good that the choice takes. */
void demand_add(int *demand, const Market *market, const Choice *choice, int change);

/* All are 0, until a guess or a copy sets `best` and `scales`. */
Prices prices_create(Market *market);
void prices_guess(Prices *prices);
/* Forgets its total and the way that it was going, for when the problem has changed. */
void prices_restart(Prices *prices);

/* A round opens with one of these two, counts each buyer's choice at `trial`, and ends with prices_judge. The
 * first round tries the best prices as they are, and a later one steps from them toward `target`, a total
 * that no prices go below. */
void prices_try_next(Prices *prices, Worth target);
void prices_try_these(Prices *prices, const double *trial);
void prices_count(Prices *prices, int buyer, const Choice *choice);
void prices_judge(Prices *prices);

static inline int prices_supply(const Prices *prices, int good) {
    const int lane = good - prices->market->item_count;
    return lane < 0 ? 1 : prices->quotas[lane];
}

#endif
