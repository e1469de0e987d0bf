/* What the solver counts in. Worth is in whole numbers, so that a bound is exact. */
#ifndef PAYDIRT_MODS_SOLVER_UNITS_H
#define PAYDIRT_MODS_SOLVER_UNITS_H

#include "mods/mod.h"

#include <stdbool.h>
#include <stdint.h>

/* A multiple of WORTH_UNIT. No loadout is above WORTH_RANGE, so all buyers together still fit. */
typedef int64_t Worth;
/* A worth with an item in its low bits, so that one comparison finds the best and says which it is. */
typedef int64_t Offer;

#define WORTH_UNIT (INT64_C(1) << 16)
#define WORTH_RANGE (INT64_C(1) << 47)
#define WORTH_NONE (-(INT64_C(1) << 58))
/* So large that no loadout makes up for it: the price of an item that is not to be had. */
#define FORFEIT (16 * WORTH_RANGE)

/* A mod's kind is its shape, its set and whether it is at level 15: all that set bonuses depend on. */
enum { TIER_COUNT = 2, KIND_COUNT = SHAPE_COUNT * SET_COUNT * TIER_COUNT };
/* A lane is a set at one tier: 0 takes any level for the plain bonus, 1 takes level 15 for twice that. */
enum { LANE_COUNT = SET_COUNT * TIER_COUNT };

enum { ALL_SLOTS = (1 << SHAPE_COUNT) - 1 };

static inline Worth worth_max(Worth a, Worth b) {
    return a > b ? a : b;
}

static inline Worth worth_min(Worth a, Worth b) {
    return a < b ? a : b;
}

/* These two are much quicker than fmax and fmin, which must look for NaN. */
static inline double larger(double a, double b) {
    return a > b ? a : b;
}

static inline double smaller(double a, double b) {
    return a < b ? a : b;
}

static inline Worth offer_worth(Offer offer) {
    return offer & -WORTH_UNIT;
}

static inline int offer_item(Offer offer) {
    return (int)(offer & (WORTH_UNIT - 1));
}

/* An item that a buyer may not take is offered at -FORFEIT. */
static inline bool offer_is_allowed(Offer offer) {
    return offer_worth(offer) != -FORFEIT;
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
