#include "dig/grid.h"

enum { FARTHEST_COUNTED = 3, WET_IN_TEN = 4 };

static const int ACROSS[DIG_SIDES] = {0, 1, 0, -1};
static const int DOWN[DIG_SIDES] = {-1, 0, 1, 0};

static int block_from(const DigGrid *grid, int block, int across, int down) {
    const int column = block_column(block) + across;
    const int row = block_row(block) + down;
    return grid_has(grid, DIG_RULE_WEIGHTLESS)
               ? block_at((column + SECTION_COLUMNS) % SECTION_COLUMNS, (row + SECTION_ROWS) % SECTION_ROWS)
               : block_at(column, row);
}

/* Whether a number counts the block that lies so far ahead of it and so far to one side. */
static bool counts(const DigGrid *grid, int ahead, int aside) {
    if (grid_has(grid, DIG_RULE_CRYSTAL)) {
        return abs(ahead) * aside == 2;
    }
    if (grid_has(grid, DIG_RULE_COMPASS)) {
        return (ahead == 1 || ahead == 2) && aside <= 1;
    }
    if (grid_has(grid, DIG_RULE_SHADOWS)) {
        return abs(ahead) == aside && aside <= 2;
    }
    if (grid_has(grid, DIG_RULE_RUSTING)) {
        return aside == 0;
    }
    return abs(ahead) <= 1 && aside <= 1;
}

static Blocks area_of(const DigGrid *grid, int block) {
    const DigSide facing = grid->facing[block];
    Blocks area = {0};
    for (int down = -FARTHEST_COUNTED; down <= FARTHEST_COUNTED; down++) {
        for (int across = -FARTHEST_COUNTED; across <= FARTHEST_COUNTED; across++) {
            if (counts(grid, across * ACROSS[facing] + down * DOWN[facing],
                       abs(across * DOWN[facing] + down * ACROSS[facing]))) {
                area |= blocks_of(block_from(grid, block, across, down));
            }
        }
    }
    return area & ~blocks_of(block);
}

void grid_make(DigGrid *grid, BitSet rules, int seed) {
    Rng rng = rng_seeded((uint64_t)seed);
    *grid = (DigGrid){.rules = rules};
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        for (int side = 0; side < DIG_SIDES; side++) {
            const int turn = (side + 1) % DIG_SIDES;
            grid->next[block][side] = block_from(grid, block, ACROSS[side], DOWN[side]);
            grid->beside[block] |= blocks_of(grid->next[block][side]);
            grid->around[block] |=
                blocks_of(block_from(grid, block, ACROSS[side] + ACROSS[turn], DOWN[side] + DOWN[turn]));
        }
        grid->around[block] |= grid->beside[block];
        /* A needle at an edge turns round, so that it points at some rock. */
        const int facing = rng_below(&rng, DIG_SIDES);
        grid->facing[block] = (DigSide)(grid->next[block][facing] != NO_BLOCK ? facing : facing ^ 2);
        if (rng_below(&rng, 10) < WET_IN_TEN && grid_has(grid, DIG_RULE_WATER)) {
            grid->wet |= blocks_of(block);
        } else {
            grid->areas[block] = area_of(grid, block);
        }
        if (grid_has(grid, DIG_RULE_WATER)) {
            grid->areas[FIRST_ROW_POST + block_row(block)] |= blocks_of(block);
            grid->areas[FIRST_COLUMN_POST + block_column(block)] |= blocks_of(block);
        }
        if (grid_has(grid, DIG_RULE_PRESSURE) && (block_column(block) + block_row(block)) % 2 == 1) {
            grid->dense |= blocks_of(block);
        }
    }
}

unsigned grid_links(const DigGrid *grid, int block, Blocks blocks) {
    unsigned links = 0;
    for (int side = 0; side < DIG_SIDES; side++) {
        links |= (unsigned)blocks_has(blocks, grid->next[block][side]) << side;
    }
    return links;
}

static Blocks spread(const Blocks *neighbours, Blocks blocks) {
    Blocks reached = {0};
    FOR_EACH_BLOCK (block, blocks) {
        reached |= neighbours[block];
    }
    return reached;
}

Blocks grid_beside(const DigGrid *grid, Blocks blocks) {
    return spread(grid->beside, blocks);
}

Blocks grid_around(const DigGrid *grid, Blocks blocks) {
    return spread(grid->around, blocks);
}

Blocks grid_run(const DigGrid *grid, int block, Blocks among) {
    Blocks run = {0};
    for (Blocks fresh = blocks_of(block); blocks_any(fresh);) {
        run |= fresh;
        fresh = grid_beside(grid, fresh) & among & ~run;
    }
    return run;
}

Blocks grid_take_run(const DigGrid *grid, Blocks *among) {
    const Blocks run = grid_run(grid, blocks_first(*among), *among);
    *among &= ~run;
    return run;
}

Blocks grid_ends(const DigGrid *grid, Blocks runs) {
    Blocks ends = {0};
    FOR_EACH_BLOCK (block, runs) {
        ends |= blocks_of(blocks_count(grid->beside[block] & runs) < 2 ? block : NO_BLOCK);
    }
    return ends;
}

int grid_weight(const DigGrid *grid, Blocks vein) {
    return blocks_count(vein) + blocks_count(vein & grid->dense);
}
