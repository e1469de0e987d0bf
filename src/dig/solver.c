/* Each number is a clue: some rock, and the totals that its vein may come to. The tiers are what a person
 * tries, in order.
 *
 * One number: a block is settled when the rest of the clue's rock cannot make up a total without it, or with
 * it. Shape: see shape.c. A pair: the second number limits what the shared rock holds, and so what the first
 * has in the rest. Supposing: take a block to be one thing, follow single numbers and shapes for two rounds,
 * and meet something that cannot be. That is about as much as can be held in the head, since the screen has
 * no pencil marks.
 *
 * Opening a block never weakens any of these, so a section that the solver sweeps can be swept in any order.
 */
#include "dig/solver.h"

#include "dig/shape.h"

enum { SUPPOSED_ROUNDS = 2 };

static const BitSet EVEN_NUMBERS = 0x5555555555555555;

static BitSet sums_of(int light, int dense) {
    const BitSet all = set_of_first(light + 2 * dense + 1);
    return light > 0 ? all : all & EVEN_NUMBERS;
}

/* All the totals that this rock could come to. */
static BitSet sums_in(const DigGrid *grid, Blocks rock) {
    return sums_of(blocks_count(rock & ~grid->dense), blocks_count(rock & grid->dense));
}

/* Notes what follows if the rock must come to one of the totals. Blocks of one weight stand or fall together.
 */
static void settle(Notes *notes, Blocks rock, BitSet totals, Grounds grounds) {
    const Blocks dense = notes->sight->grid->dense;
    const Blocks kinds[] = {rock & ~dense, rock & dense};
    const int counts[] = {blocks_count(kinds[0]), blocks_count(kinds[1])};
    if ((sums_of(counts[0], counts[1]) & totals) == 0) {
        notes->broken = grounds;
        return;
    }
    for (int kind = 0; kind < 2; kind++) {
        if (counts[kind] == 0) {
            continue;
        }
        const BitSet others = sums_of(counts[0] - (kind == 0), counts[1] - (kind == 1));
        if ((others & totals) == 0) {
            notes_conclude(notes, kinds[kind], CALL_CUT, grounds);
        } else if ((others << (kind + 1) & totals) == 0) {
            notes_conclude(notes, kinds[kind], CALL_CLEAR, grounds);
        }
    }
}

static void read_numbers(Notes *notes) {
    const Sight *sight = notes->sight;
    for (const Clue *clue = sight->clues; clue < sight->clues + sight->clue_count; clue++) {
        const int taken = grid_weight(sight->grid, clue->rock & notes->vein);
        settle(notes, clue->rock & notes->rock, clue->totals >> taken,
               (Grounds){.reason = REASON_NUMBER, .posts = {clue->post, NO_POST}});
    }
}

static void read_pair(Notes *notes, const Clue *first, const Clue *second) {
    const DigGrid *grid = notes->sight->grid;
    const Blocks own = first->rock & ~second->rock;
    const BitSet own_sums = sums_in(grid, own);
    const BitSet other_sums = sums_in(grid, second->rock & ~first->rock);
    Grounds grounds = {REASON_PAIR, {first->post, second->post}, first->rock & second->rock, 0};
    BitSet own_totals = 0;
    BitSet shared_totals = 0;
    const BitSet shared_sums = sums_in(grid, grounds.blocks);
    FOR_EACH_IN_SET (shared, shared_sums) {
        if ((second->totals >> shared & other_sums) != 0) {
            grounds.shared |= set_of(shared);
            own_totals |= first->totals >> shared;
            shared_totals |= (first->totals >> shared & own_sums) != 0 ? set_of(shared) : 0;
        }
    }
    settle(notes, own, own_totals, grounds);
    settle(notes, grounds.blocks, shared_totals, grounds);
}

static void read_pairs(Notes *notes) {
    const Clue *clues = notes->sight->clues;
    for (int first = 0; first < notes->sight->clue_count; first++) {
        for (int second = 0; second < notes->sight->clue_count; second++) {
            if (first != second && blocks_meet(clues[first].rock, clues[second].rock)) {
                read_pair(notes, &clues[first], &clues[second]);
            }
        }
    }
}

static Notes notes_on(const Sight *sight, Blocks wanted) {
    return (Notes){.sight = sight,
                   .rock = sight->rock,
                   .vein = sight->cut,
                   .wanted = wanted,
                   .step = {.block = NO_BLOCK}};
}

/* Follows the opposite of a call for so many rounds. If something then breaks, the call becomes the step. */
static bool refute(Notes *notes, int block, DigCall call, int rounds) {
    Notes trial = notes_on(notes->sight, (Blocks){0});
    trial.found[call == CALL_CUT ? CALL_CLEAR : CALL_CUT] = blocks_of(block);
    for (int round = 0; round <= rounds && trial.broken.reason == REASON_NONE; round++) {
        const Blocks found = (trial.found[CALL_CUT] | trial.found[CALL_CLEAR]) & trial.rock;
        if (!blocks_any(found)) {
            break;
        }
        /* A block that is found to be both is taken for vein, and so breaks what called it barren. */
        trial.vein |= found & trial.found[CALL_CUT];
        trial.rock &= ~found;
        shape_deduce(&trial);
        read_numbers(&trial);
        notes->passes += 2;
    }
    if (trial.broken.reason == REASON_NONE) {
        return false;
    }
    const Blocks taken = notes->rock & ~trial.rock;
    trial.broken.reason = REASON_SUPPOSE;
    notes->step = (Step){block, call, trial.broken, {taken & ~trial.vein, taken & trial.vein}, TIER_SUPPOSE};
    notes->found[call] = blocks_of(block);
    return true;
}

/* The shortest chain is found first, since it is the easiest to follow in a hint. */
static void suppose(Notes *notes) {
    for (int rounds = 1; rounds <= SUPPOSED_ROUNDS; rounds++) {
        FOR_EACH_BLOCK (block, notes->wanted) {
            if (refute(notes, block, CALL_CLEAR, rounds) || refute(notes, block, CALL_CUT, rounds)) {
                return;
            }
        }
    }
}

Notes solver_find(const Sight *sight, Blocks wanted, Tier hardest) {
    static void (*const READINGS[TIER_COUNT])(Notes *) = {read_numbers, shape_deduce, read_pairs, suppose};
    Notes notes = notes_on(sight, wanted & sight->in_reach);
    for (Tier tier = TIER_NUMBER; tier <= hardest && notes.step.block == NO_BLOCK; tier++) {
        notes.passes += tier == TIER_PAIR ? 4 : 1;
        READINGS[tier](&notes);
        notes.step.tier = tier;
    }
    return notes;
}

Step solver_step(const DigSection *section, const DigLayout *layout, Blocks wanted) {
    Sight sight;
    sight_take(&sight, section, layout, &layout->grid);
    return solver_find(&sight, wanted, TIER_SUPPOSE).step;
}
