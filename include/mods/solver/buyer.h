/* One toon as the solver sees it: what it values, and which loadouts it accepts. */
#ifndef PAYDIRT_MODS_SOLVER_BUYER_H
#define PAYDIRT_MODS_SOLVER_BUYER_H

#include "mods/problem.h"
#include "mods/solver/units.h"

#include <math.h>

typedef struct {
    uint8_t stats[1 + MOD_MAX_SECONDARIES]; /* the primary first */
    double amounts[1 + MOD_MAX_SECONDARIES];
} ItemStats;

/* What restrictions ask about, besides the kind. */
typedef struct {
    double speed;
    double speed_pct;
    uint8_t pips;
    uint8_t primary;
} ItemFacts;

/* The items after some upgrades. Each array is by item. */
typedef struct {
    ItemStats *stats;
    ItemFacts *facts;
    uint8_t *kinds;
} ItemView;

/* The restrictions that are about a loadout as a whole, and not about each mod. */
typedef struct {
    bool any;
    bool impossible; /* more sets than fit */
    bool whole_sets_only;
    uint8_t filled; /* a bit for each shape that may not stay empty */
    uint8_t set_count;
    uint8_t sets[MOST_SETS];
    double min_speed, max_speed; /* that the mods add; infinite where there is no limit */
} Needs;

typedef struct {
    int toon;
    double mod_value;            /* about what one good mod is worth to it */
    double per_unit[STAT_COUNT]; /* in WORTH_UNITs */
    Worth bonus[SET_COUNT];
    bool dislikes_a_set;
    Loadout worn; /* of items, as every Loadout in the solver is */
    ItemView view;
    bool low_gear;
    Restrictions restrictions; /* `asked` holds those that are kept */
    Needs needs;               /* from those */
    double base_speed, unmodded_speed;
    double set_speed;        /* from a plain speed set */
    double last_speed_price; /* where the next search for it starts */
} Buyer;

/* By set. A doubled bonus counts twice in `bonuses`. */
typedef struct {
    int worn[SET_COUNT];
    int bonuses[SET_COUNT];
} SetTally;

void buyer_restrict(Buyer *buyer, RestrictionSet kept);
/* Whether there is any item that it may not take, or any loadout that it does not accept. */
bool buyer_is_choosy(const Buyer *buyer);
bool buyer_may_take(const Buyer *buyer, int item);
bool buyer_speed_fits(const Buyer *buyer, const Loadout *loadout);
/* Whether its gear and its restrictions allow the loadout. */
bool buyer_accepts(const Buyer *buyer, const Loadout *loadout);
SetTally buyer_tally_sets(const Buyer *buyer, const Loadout *loadout);

static inline bool needs_limit_speed(const Needs *needs) {
    return needs->min_speed > -INFINITY || needs->max_speed < INFINITY;
}

static inline double buyer_item_speed(const Buyer *buyer, int item) {
    return buyer->view.facts[item].speed + buyer->view.facts[item].speed_pct * buyer->base_speed * 0.01;
}

#endif
