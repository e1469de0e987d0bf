/* What a toon's mods must be like, whatever that does to the score. */
#ifndef PAYDIRT_MODS_RESTRICTIONS_H
#define PAYDIRT_MODS_RESTRICTIONS_H

#include "mods/rules.h"

#include <stdint.h>

enum { MOST_SETS = SHAPE_COUNT / 2 };

/* Each is met, or gives way, by itself. Among one toon's, the later give way first. */
enum {
    RESTRICTION_MIN_PIPS,
    RESTRICTION_PRIMARY,                                          /* one for each shape */
    RESTRICTION_SET = RESTRICTION_PRIMARY + SHAPE_COUNT,          /* see restriction_of_sets */
    RESTRICTION_NO_SET = RESTRICTION_SET + SET_COUNT * MOST_SETS, /* for each set: no mod of it */
    RESTRICTION_MIN_SPEED = RESTRICTION_NO_SET + SET_COUNT,
    RESTRICTION_MAX_SPEED,
    RESTRICTION_WHOLE_SETS, /* no mod outside a complete set */
    RESTRICTION_COUNT
};

/* A bit for each restriction. */
typedef uint64_t RestrictionSet;

/* Sums of speeds that differ by less are the same speed. */
#define SPEED_TOLERANCE 1e-6

/* All zero asks for nothing. A value counts only where its restriction is in `asked`. */
typedef struct {
    RestrictionSet asked;
    int min_pips;
    Stat primaries[SHAPE_COUNT];
    double min_speed;
    double max_speed;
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
/* Those among `asked` that one more mod can break. */
RestrictionSet restrictions_limits(RestrictionSet asked);
/* `speed` is the toon's final speed in these mods. */
RestrictionSet restrictions_unmet(const Restrictions *restrictions, const WornMods *worn, double speed);

#endif
