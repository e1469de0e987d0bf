/* One toon as the solver sees it: what it values, and which loadouts it accepts. */
#ifndef PAYDIRT_MODS_SOLVER_BUYER_H
#define PAYDIRT_MODS_SOLVER_BUYER_H

#include "mods/problem.h"
#include "mods/solver/units.h"

#include <math.h>

typedef struct {
    uint8_t stats[1 + MOD_MAX_SECONDARIES]; /* the primary first */
    uint8_t pips;
    double amounts[1 + MOD_MAX_SECONDARIES];
} ItemStats;

/* The items after some upgrades. Each array is by item. */
typedef struct {
    ItemStats *stats;
    uint8_t *kinds;
} ItemView;

/* A sum over a loadout that must stay within limits: its points toward a final stat, or its score. */
typedef struct {
    FinalStat stat; /* GAUGE_SCORE for the score, in WORTH_UNITs */
    Interval shown; /* of a final stat */
    Interval points;
    StatTotals rates;          /* points for a unit of each stat */
    double per_set[SET_COUNT]; /* points from a plain bonus */
    double last_price;         /* where the next search for its price starts */
} Gauge;

#define GAUGE_SCORE FINAL_COUNT
enum { MOST_GAUGES = FINAL_COUNT + 1 };

/* The restrictions that are about a loadout as a whole, and not about each mod. */
typedef struct {
    bool any;        /* or it dislikes a set, which takes the same search */
    bool impossible; /* more sets than fit, or an empty range */
    bool whole_sets_only;
    uint8_t filled; /* a bit for each shape that may not stay empty */
    uint8_t set_count;
    uint8_t sets[MOST_SETS];
    uint8_t barred; /* a bit for each set that it may not complete */
    uint8_t risky;  /* a bit for each set whose bonus can break a restriction, or is disliked */
    int gauge_count;
} Needs;

typedef struct {
    int toon;
    int rank; /* in order of priority */
    const Toon *wearer;
    double range; /* no loadout scores more for it, or less than minus this */
    Rules rules;
    double score_per_worth;
    Worth move_cost;
    double mod_value;            /* about what one good mod is worth to it */
    double per_unit[STAT_COUNT]; /* in WORTH_UNITs */
    Worth bonus[SET_COUNT];
    bool dislikes_a_set;
    Loadout worn; /* of items, as every Loadout in the solver is */
    ItemView view;
    bool has_row; /* the market's row of its offers is up to date */
    RestrictionSet kept;
    Needs needs;   /* from those, as the next is */
    Gauge *gauges; /* with room for all that it may need */
} Buyer;

/* By set. A doubled bonus counts twice in `bonuses`. */
typedef struct {
    int worn[SET_COUNT];
    int maxed[SET_COUNT]; /* those at level 15 */
    int bonuses[SET_COUNT];
} SetTally;

/* The limits among `kept` must be absolute. */
void buyer_restrict(Buyer *buyer, const Problem *problem, RestrictionSet kept);
/* Whether there is any item that it may not take, or any loadout that it does not accept. */
bool buyer_is_choosy(const Buyer *buyer);
bool buyer_may_take(const Buyer *buyer, int item);
/* Whether it is within the gauges, and completes no barred set. */
bool buyer_keeps_limits(const Buyer *buyer, const Loadout *loadout);
/* Whether its gear and its restrictions allow the loadout. */
bool buyer_accepts(const Buyer *buyer, const Loadout *loadout);
SetTally buyer_tally_sets(const Buyer *buyer, const Loadout *loadout);

static inline double item_sum(const ItemStats *item, const double rates[STAT_COUNT]) {
    const uint8_t *stats = item->stats;
    const double *amounts = item->amounts;
    return rates[stats[0]] * amounts[0] + rates[stats[1]] * amounts[1] + rates[stats[2]] * amounts[2] +
           rates[stats[3]] * amounts[3] + rates[stats[4]] * amounts[4];
}

#endif
