/* One buyer's choice with its gauges relaxed: a price on each (a Lagrange multiplier) stands in for its
 * limits. That gives a bound, and often the best loadout too. `restricted` searches for it where it does not.
 */
#ifndef PAYDIRT_MODS_SOLVER_RELAXATION_H
#define PAYDIRT_MODS_SOLVER_RELAXATION_H

#include "mods/solver/patterns.h"

/* Net worths are multiples of WORTH_UNIT, so this much is rounding. */
#define NET_TOLERANCE ((double)WORTH_UNIT / 2)

extern const Candidate EMPTY_SLOT;

/* A loadout with the sets that it claims. */
typedef struct {
    Pattern pattern;
    Loadout loadout;
    double net;
    double points[MOST_GAUGES];
} Filling;

typedef struct {
    Market *market;
    const Request *request;
    const Buyer *buyer;
    Needs needs;
    int candidate_count;                /* in the market's `candidates` */
    double lane_nets[LANE_COUNT];       /* a set's bonus less its price */
    unsigned closed_lanes;              /* a bit for each that it cannot claim */
    bool has_whole_points[MOST_GAUGES]; /* on every candidate */
    Patterns patterns;
    const Candidate *tops[ROLE_COUNT][SHAPE_COUNT];
    double prices[MOST_GAUGES]; /* a value is a net worth, plus these for each point */
    double offset;              /* a net worth within the limits is at most its value plus this */
    Filling best;               /* of those that meet the needs; its net is -INFINITY until there is one */
} Relaxation;

/* Sets every member, and leaves the patterns and the candidates' values at the best prices. Returns a
 * bound on the net worth, or -INFINITY where no loadout meets the needs. */
double relaxation_solve(Relaxation *relaxed, Market *market, const Request *request);

/* A loadout that nets no more than this is not worth a search. */
double relaxation_least_of_interest(const Relaxation *relaxed);
/* With the pattern's sets, and no item yet. */
Filling relaxation_begin_filling(const Relaxation *relaxed, const Pattern *pattern);
/* Keeps the filling as the best, and says so, if it is that and within the limits. */
bool relaxation_consider(Relaxation *relaxed, const Filling *filling);
/* The gauge's price for the points at that end of `limits` which it presses on. */
double relaxation_charge(const Relaxation *relaxed, int gauge, Interval limits);

#endif
