#include "dig/shape.h"

enum { UPRIGHT = 1 << DIG_UP | 1 << DIG_DOWN, LEVEL = 1 << DIG_LEFT | 1 << DIG_RIGHT };

static bool is_bend(unsigned links) {
    return (links & UPRIGHT) != 0 && (links & LEVEL) != 0;
}

static int bends_in(const DigGrid *grid, Blocks run) {
    int bends = 0;
    FOR_EACH_BLOCK (block, run) {
        bends += is_bend(grid_links(grid, block, run));
    }
    return bends;
}

/* Judges those blocks of a run that are among `joints`. */
static Reason fault_in(const DigGrid *grid, Blocks run, Blocks lava, Blocks joints) {
    FOR_EACH_BLOCK (joint, run & joints) {
        const unsigned links = grid_links(grid, joint, run);
        const int count = set_size(links);
        if (count > 2) {
            return REASON_BRANCH;
        }
        if (count == 2 && (grid_has(grid, is_bend(links) ? DIG_RULE_LEVEL_BEDS : DIG_RULE_TRIPLES) ||
                           blocks_meet(grid->beside[joint], lava))) {
            return REASON_RULE;
        }
    }
    return grid_has(grid, DIG_RULE_STREETS) && bends_in(grid, run) > 1 ? REASON_RULE : REASON_NONE;
}

Reason shape_forbids(const DigGrid *grid, Blocks run, Blocks lava, int block) {
    return fault_in(grid, run | blocks_of(block), lava, blocks_of(block) | grid->beside[block]);
}

bool shape_may_end(const DigGrid *grid, Blocks run) {
    return !grid_has(grid, DIG_RULE_STREETS) || bends_in(grid, run) == 1;
}

static bool is_too_long(const Sight *sight, int length) {
    return length >= BITSET_END || sight->lengths >> length == 0;
}

/* Returns the rock next to the veins that cannot be vein itself. */
static Blocks rule_out_neighbours(Notes *notes) {
    const DigGrid *grid = notes->sight->grid;
    Blocks barren = {0};
    FOR_EACH_BLOCK (block, grid_beside(grid, notes->vein) & notes->rock) {
        const Blocks joined = grid_run(grid, block, notes->vein);
        Reason reason = shape_forbids(grid, joined, notes->sight->lava, block);
        if (reason == REASON_NONE && is_too_long(notes->sight, blocks_count(joined))) {
            reason = REASON_TOO_LONG;
        } else if (reason == REASON_NONE && !blocks_any(grid_ends(grid, joined))) {
            reason = REASON_BRANCH;
        }
        if (reason != REASON_NONE) {
            barren |= blocks_of(block);
            notes_conclude(notes, blocks_of(block), CALL_CLEAR,
                           grounds_in(reason, joined & ~blocks_of(block)));
        }
    }
    return barren;
}

/* A run must go on if it has been cut all along without finishing, or if no vein may end as it is. */
static void follow_run(Notes *notes, Blocks run, Blocks possible) {
    const Sight *sight = notes->sight;
    const Blocks ends = grid_ends(sight->grid, run);
    const int length = blocks_count(run);
    const Reason fault = fault_in(sight->grid, run, sight->lava, run);
    if (fault != REASON_NONE) {
        notes->broken = grounds_in(fault, run);
    } else if (is_too_long(sight, length) || !blocks_any(ends)) {
        notes->broken = grounds_in(blocks_any(ends) ? REASON_TOO_LONG : REASON_BRANCH, run);
    } else if (!blocks_any(run & ~sight->cut) || !set_has(sight->lengths, length) ||
               !shape_may_end(sight->grid, run)) {
        const Blocks ways = grid_beside(sight->grid, ends) & possible;
        if (!blocks_any(ways)) {
            notes->broken = grounds_in(REASON_GOES_ON, run);
        } else if (blocks_count(ways) == 1) {
            notes_conclude(notes, ways, CALL_CUT, grounds_in(REASON_GOES_ON, run));
        }
    }
}

static void rule_out_pockets(Notes *notes) {
    const int shortest = set_next(notes->sight->lengths, 0);
    for (Blocks rest = notes->rock | notes->vein; blocks_any(rest);) {
        const Blocks pocket = grid_take_run(notes->sight->grid, &rest);
        if (blocks_count(pocket) < shortest && blocks_meet(pocket, notes->vein)) {
            notes->broken = grounds_in(REASON_NO_ROOM, pocket);
        } else if (blocks_count(pocket) < shortest) {
            notes_conclude(notes, pocket, CALL_CLEAR, grounds_in(REASON_NO_ROOM, pocket));
        }
    }
}

void shape_deduce(Notes *notes) {
    const Blocks possible = notes->rock & ~rule_out_neighbours(notes);
    for (Blocks rest = notes->vein; blocks_any(rest);) {
        follow_run(notes, grid_take_run(notes->sight->grid, &rest), possible);
    }
    rule_out_pockets(notes);
}
