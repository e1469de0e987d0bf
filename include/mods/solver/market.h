/* A problem as the solver sees it: only the toons that may change (buyers) and the mods that they may
 * take (items), with worth in whole numbers, so that a bound is exact. */
#ifndef PAYDIRT_MODS_SOLVER_MARKET_H
#define PAYDIRT_MODS_SOLVER_MARKET_H

#include "mods/problem.h"

/* A multiple of WORTH_UNIT. No loadout is above WORTH_RANGE, so all buyers together still fit. */
typedef int64_t Worth;
/* A worth with an item in its low bits, so that one comparison finds the best and says which it is. */
typedef int64_t Offer;

#define WORTH_UNIT (INT64_C(1) << 16)
#define WORTH_RANGE (INT64_C(1) << 47)
#define WORTH_NONE (-(INT64_C(1) << 58))

/* A mod's kind is its shape, its set and whether it is at level 15: all that set bonuses depend on. */
enum { TIER_COUNT = 2, KIND_COUNT = SHAPE_COUNT * SET_COUNT * TIER_COUNT };
/* A lane is a set at one tier: 0 takes any level for the plain bonus, 1 takes level 15 for twice that. */
enum { LANE_COUNT = SET_COUNT * TIER_COUNT };

typedef struct {
    int toon;
    double mod_value;            /* about what one good mod is worth to it */
    double per_unit[STAT_COUNT]; /* in WORTH_UNITs */
    Worth bonus[SET_COUNT];
    bool dislikes_a_set;
    Loadout worn; /* of items, as every Loadout in the solver is */
} Buyer;

typedef struct {
    int mod;
    int wearer; /* a buyer, or NO_TOON */
    uint8_t stats[1 + MOD_MAX_SECONDARIES];
    double amounts[1 + MOD_MAX_SECONDARIES];
} MarketItem;

typedef struct {
    Buyer *buyers; /* in order of mod_value, the highest first */
    int buyer_count;
    MarketItem *items; /* in order of shape */
    uint8_t *kinds;
    int item_count;
    int shape_starts[SHAPE_COUNT + 1];
    Offer *offers; /* a row for each buyer, or one row for all where that would be too many */
    bool *has_row; /* by buyer; NULL where there is one row */
    Rules rules;
    Worth move_cost;
    Worth most_total; /* a first, crude bound */
    double score_per_worth;
    double locked_score;
    int64_t work; /* done so far; every part adds its own */
} Market;

Market market_create(const Problem *problem);
void market_free(Market *market);

/* Rounded up, less the cost of moving it. Staying put wins a tie. */
Worth market_item_worth(const Market *market, int buyer, int item);
/* The same for every item. Good until the next call. */
const Offer *market_offers(Market *market, int buyer);
Worth market_set_worth(const Market *market, int buyer, const Loadout *loadout);
Worth market_loadout_worth(const Market *market, int buyer, const Loadout *loadout);

/* Differences below this come from rounding. */
Worth market_noise(const Market *market);
/* The net score of a total over all buyers. */
double market_score(const Market *market, Worth total);

static inline Worth worth_max(Worth a, Worth b) {
    return a > b ? a : b;
}

static inline Worth worth_min(Worth a, Worth b) {
    return a < b ? a : b;
}

static inline Worth offer_worth(Offer offer) {
    return offer & -WORTH_UNIT;
}

static inline int offer_item(Offer offer) {
    return (int)(offer & (WORTH_UNIT - 1));
}

static inline Worth worth_from(double amount) {
    return offer_worth((Worth)amount);
}

static inline int lane_of(int set, int tier) {
    return set * TIER_COUNT + tier;
}

static inline int kind_of(int shape, int set, int tier) {
    return lane_of(set, tier) * SHAPE_COUNT + shape;
}

static inline int kind_shape(int kind) {
    return kind % SHAPE_COUNT;
}

static inline int kind_lane(int kind) {
    return kind / SHAPE_COUNT;
}

static inline int kind_set(int kind) {
    return kind / (SHAPE_COUNT * TIER_COUNT);
}

static inline int kind_tier(int kind) {
    return kind / SHAPE_COUNT % TIER_COUNT;
}

#endif
