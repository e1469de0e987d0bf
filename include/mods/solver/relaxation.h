/* One buyer's choice with its limits on speed relaxed: a price on speed (a Lagrange multiplier) stands in for
 * them. That gives a bound, and often the best loadout too. `restricted` searches for it where it does not.
 */
#ifndef PAYDIRT_MODS_SOLVER_RELAXATION_H
#define PAYDIRT_MODS_SOLVER_RELAXATION_H

#include "mods/solver/choice.h"
#include "mods/solver/patterns.h"

/* Net worths are multiples of WORTH_UNIT, so this much is rounding. */
#define NET_TOLERANCE ((double)WORTH_UNIT / 2)

/* A loadout with the sets that it claims. */
typedef struct {
    Pattern pattern;
    Loadout loadout;
    double net;
    double speed;
} Filling;

typedef struct {
    Market *market;
    const Request *request;
    const Buyer *buyer;
    Needs needs;
    int candidate_count;          /* in the market's `candidates` */
    double lane_nets[LANE_COUNT]; /* a set's bonus less its price */
    double lane_speeds[LANE_COUNT];
    Patterns patterns;
    const Candidate *tops[ROLE_COUNT][SHAPE_COUNT];
    double speed_price; /* a value is a net worth, plus this for each point of speed */
    double offset;      /* a net worth within the limits on speed is at most its value plus this */
    Filling best;       /* of those that meet the needs; its net is -INFINITY until there is one */
} Relaxation;

/* Sets every member, and leaves the patterns and the candidates' values at the best price on speed. Returns a
 * bound on the net worth, or -INFINITY where no loadout meets the needs. */
double relaxation_solve(Relaxation *relaxed, Market *market, const Request *request);

/* With the pattern's sets, and no item yet. */
Filling relaxation_begin_filling(const Relaxation *relaxed, const Pattern *pattern);
/* Keeps the filling as the best, and says so, if it is that and within the limits on speed. */
bool relaxation_consider(Relaxation *relaxed, Filling filling);

#endif
