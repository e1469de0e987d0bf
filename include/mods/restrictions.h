/* What a toon's mods must be like, whatever that does to the score. */
#ifndef PAYDIRT_MODS_RESTRICTIONS_H
#define PAYDIRT_MODS_RESTRICTIONS_H

#include "mods/final_stats.h"

#include <stdint.h>

enum { MOST_SETS = SHAPE_COUNT / 2, MOST_LIMITS = 15 };

/* Each is met, or gives way, by itself. Among one toon's, the later give way first. */
enum {
    RESTRICTION_PLEDGE, /* the optimiser's own, which never gives way */
    RESTRICTION_MIN_PIPS,
    RESTRICTION_PRIMARY,                                          /* one for each shape */
    RESTRICTION_SET = RESTRICTION_PRIMARY + SHAPE_COUNT,          /* see restriction_of_sets */
    RESTRICTION_NO_SET = RESTRICTION_SET + SET_COUNT * MOST_SETS, /* for each set: no mod of it */
    RESTRICTION_NO_BONUS = RESTRICTION_NO_SET + SET_COUNT,        /* for each set: no complete one */
    RESTRICTION_LIMIT = RESTRICTION_NO_BONUS + SET_COUNT,         /* one for each of `limits` */
    RESTRICTION_WHOLE_SETS = RESTRICTION_LIMIT + MOST_LIMITS,     /* every slot is part of a complete set */
    RESTRICTION_COUNT
};

/* A bit for each restriction. */
typedef uint64_t RestrictionSet;

typedef enum {
    LIMIT_ABSOLUTE,
    LIMIT_OFFSET, /* added to the other toon's stat */
    LIMIT_PERCENT /* of the other toon's stat */
} LimitBasis;

/* One end of a range of a final stat. */
typedef struct {
    FinalStat stat;
    bool is_max;
    bool is_goal; /* it is checked, and not enforced */
    LimitBasis basis;
    int other; /* a toon; where it is NO_TOON, the limit is never met */
    double value;
} Limit;

/* What strict order has settled for a toon, and later toons and trades must leave it. */
typedef struct {
    double least_score; /* may be -INFINITY */
    unsigned stats;     /* a bit for each final stat that keeps its value, since a limit refers to it */
    double values[FINAL_COUNT];
} Pledge;

/* All zero asks for nothing. A value counts only where its restriction is in `asked`. */
typedef struct {
    RestrictionSet asked;
    int min_pips;
    Stat primaries[SHAPE_COUNT];
    int limit_count;
    Limit limits[MOST_LIMITS];
    Pledge pledge;
} Restrictions;

static inline RestrictionSet restriction_bit(int restriction) {
    return UINT64_C(1) << restriction;
}

static inline bool restriction_in(RestrictionSet set, int restriction) {
    return (set & restriction_bit(restriction)) != 0;
}

/* At least `count` complete sets, from 1 to MOST_SETS. */
static inline int restriction_of_sets(int set, int count) {
    return RESTRICTION_SET + set * MOST_SETS + count - 1;
}

/* How many complete sets of this one are asked for. */
int restrictions_set_count(RestrictionSet asked, int set);
/* Those among `asked` that one more mod may break. */
RestrictionSet restrictions_fragile(RestrictionSet asked);
/* What the absolute limits and the pledge among `asked` leave of a final stat. */
Interval restrictions_interval(const Restrictions *restrictions, RestrictionSet asked, FinalStat stat);
/* All but the pledged score. It takes a limit that is not absolute as unmet, and an empty slot as no fault of
 * whole sets. */
RestrictionSet restrictions_unmet(const Restrictions *restrictions, const WornMods *worn,
                                  const BaseStats *stats, Rules rules);

static inline bool interval_holds(Interval interval, double value) {
    return value >= interval.min - FINAL_TOLERANCE && value <= interval.max + FINAL_TOLERANCE;
}

#endif
