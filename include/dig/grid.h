/* How a section's blocks bear on each other under its rules. All of it is in plain view of the player. */
#ifndef PAYDIRT_DIG_GRID_H
#define PAYDIRT_DIG_GRID_H

#include "dig/blocks.h"
#include "dig/rules.h"

typedef enum { DIG_UP, DIG_RIGHT, DIG_DOWN, DIG_LEFT, DIG_SIDES } DigSide;

/* A number stands at a post: in a block, at the end of a row, or at the head of a column. */
enum {
    FIRST_ROW_POST = SECTION_BLOCKS,
    FIRST_COLUMN_POST = FIRST_ROW_POST + SECTION_ROWS,
    POST_COUNT = FIRST_COLUMN_POST + SECTION_COLUMNS,
    NO_POST = -1
};

typedef struct {
    BitSet rules;
    int next[SECTION_BLOCKS][DIG_SIDES]; /* NO_BLOCK past an edge */
    Blocks beside[SECTION_BLOCKS];       /* on its four sides */
    Blocks around[SECTION_BLOCKS];       /* and at its corners too */
    Blocks areas[POST_COUNT];            /* what a number there counts; empty where none can stand */
    DigSide facing[SECTION_BLOCKS];      /* of a compass needle, or a streak of rust */
    Blocks dense, wet;
} DigGrid;

/* The seed turns the needles and wets the rock. */
void grid_make(DigGrid *grid, BitSet rules, int seed);

static inline bool grid_has(const DigGrid *grid, DigRule rule) {
    return set_has(grid->rules, (int)rule);
}

/* A bit for each DigSide of the block that has one of `blocks` on it. */
unsigned grid_links(const DigGrid *grid, int block, Blocks blocks);
/* All that lies on a side of any of the blocks, which may include some of them. */
Blocks grid_beside(const DigGrid *grid, Blocks blocks);
Blocks grid_around(const DigGrid *grid, Blocks blocks);
/* The block, and all of `among` that is joined to it side by side. */
Blocks grid_run(const DigGrid *grid, int block, Blocks among);
/* Removes the run of the lowest block from the set, and returns it. */
Blocks grid_take_run(const DigGrid *grid, Blocks *among);
/* Returns those of the blocks that have fewer than two others on their sides. */
Blocks grid_ends(const DigGrid *grid, Blocks runs);
/* What so much vein adds to a number. */
int grid_weight(const DigGrid *grid, Blocks vein);

#endif
