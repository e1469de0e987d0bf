/* All that a player can see of a section. The solver and the bots are given this and nothing else. */
#ifndef PAYDIRT_DIG_SIGHT_H
#define PAYDIRT_DIG_SIGHT_H

#include "dig/section.h"

/* What one number says. */
typedef struct {
    int post;
    Blocks rock;   /* that it counts */
    BitSet totals; /* that the vein in that rock may come to */
} Clue;

typedef struct {
    const DigGrid *grid;
    Blocks rock, in_reach, lava;
    Blocks cut;     /* of the veins that are not finished */
    BitSet lengths; /* of those veins */
    int clue_count;
    Clue clues[POST_COUNT];
} Sight;

/* `believed` is the layout's own grid, or one that lacks a rule, to learn whether that rule is needed. */
void sight_take(Sight *sight, const DigSection *section, const DigLayout *layout, const DigGrid *believed);

#endif
