/* A pattern splits the six slots into complete sets and single mods. Given a pattern, each slot can be filled
 * by itself. This finds the best patterns that hold the sets which a buyer needs, by dynamic programming. */
#ifndef PAYDIRT_MODS_SOLVER_PATTERNS_H
#define PAYDIRT_MODS_SOLVER_PATTERNS_H

#include "mods/solver/best_loadout.h"

/* A slot's role is the lane of the set that it is part of, or this. */
enum { ROLE_SINGLE = LANE_COUNT, ROLE_COUNT };
enum { SLOT_MASKS = 1 << SHAPE_COUNT, NEED_MASKS = 1 << MOST_SETS };

typedef struct {
    uint8_t roles[SHAPE_COUNT];
    Claims claims;
    double value; /* with the best filling of each slot */
} Pattern;

typedef struct {
    uint8_t role;
    uint8_t slots; /* a bit for each */
} Block;

/* The caller sets the first four members, then calls patterns_reset. -INFINITY stands for none. */
typedef struct {
    double tops[ROLE_COUNT][SHAPE_COUNT]; /* the best filling of a slot in a role */
    double bonuses[ROLE_COUNT];           /* 0 for a single */
    unsigned optional_lanes;              /* a bit for each that is worth trying where it is not needed */
    const Needs *needs;

    uint64_t known[NEED_MASKS]; /* by the needed sets that are still to place: a bit for each mask of slots */
    double best[NEED_MASKS][SLOT_MASKS];
    Block first[NEED_MASKS][SLOT_MASKS]; /* of the best way */
    int64_t work;
} Patterns;

/* It is shown each pattern whose value is above `*floor`, which it may raise. */
typedef struct {
    const double *floor;
    void (*visit)(void *context, const Pattern *pattern);
    void *context;
} Visitor;

void patterns_reset(Patterns *patterns);
/* Its value is -INFINITY where there is none. */
Pattern patterns_best(Patterns *patterns);
void patterns_visit(Patterns *patterns, const Visitor *visitor);
/* By kind: the most that the bonuses and the other slots add to an item of that kind. */
void patterns_find_rests(Patterns *patterns, double rests[KIND_COUNT]);

#endif
