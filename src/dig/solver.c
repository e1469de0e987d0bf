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
    return sums_of(blocks_count(blocks_but(rock, grid->dense)), blocks_count(blocks_and(rock, grid->dense)));
}

/* Notes what follows if the rock must come to one of the totals. Blocks of one weight stand or fall together.
 */
static void settle(Notes *notes, Blocks rock, BitSet totals, Grounds grounds) {
    const Blocks dense = notes->sight->grid->dense;
    const Blocks kinds[] = {blocks_but(rock, dense), blocks_and(rock, dense)};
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
        const int taken = grid_weight(sight->grid, blocks_and(clue->rock, notes->vein));
        settle(notes, blocks_and(clue->rock, notes->rock), clue->totals >> taken,
               (Grounds){.reason = REASON_NUMBER, .posts = {clue->post, NO_POST}});
    }
}

static void read_pair(Notes *notes, const Clue *first, const Clue *second) {
    const DigGrid *grid = notes->sight->grid;
    const Blocks own = blocks_but(first->rock, second->rock);
    const BitSet own_sums = sums_in(grid, own);
    const BitSet other_sums = sums_in(grid, blocks_but(second->rock, first->rock));
    Grounds grounds = {REASON_PAIR, {first->post, second->post}, blocks_and(first->rock, second->rock), 0};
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

/* Follows the opposite of a call for so many rounds. Returns the call as a step if something then breaks. */
static Step refute(const Sight *sight, int block, DigCall call, int rounds, int *passes) {
    Notes notes = notes_on(sight, (Blocks){0});
    notes.found[call == CALL_CUT ? CALL_CLEAR : CALL_CUT] = blocks_of(block);
    for (int round = 0; round <= rounds && notes.broken.reason == REASON_NONE; round++) {
        const Blocks found =
            blocks_and(blocks_or(notes.found[CALL_CUT], notes.found[CALL_CLEAR]), notes.rock);
        if (!blocks_any(found)) {
            break;
        }
        /* A block that is found to be both is taken for vein, and so breaks what called it barren. */
        blocks_add(&notes.vein, blocks_and(found, notes.found[CALL_CUT]));
        notes.rock = blocks_but(notes.rock, found);
        shape_deduce(&notes);
        read_numbers(&notes);
        *passes += 2;
    }
    const Blocks taken = blocks_but(sight->rock, notes.rock);
    Step step = {notes.broken.reason != REASON_NONE ? block : NO_BLOCK,
                 call,
                 notes.broken,
                 {[CALL_CLEAR] = blocks_but(taken, notes.vein), [CALL_CUT] = blocks_and(taken, notes.vein)}};
    step.grounds.reason = REASON_SUPPOSE;
    return step;
}

/* The shortest chain is found first, since it is the easiest to follow in a hint. */
static void suppose(Notes *notes, int *passes) {
    for (int rounds = 1; rounds <= SUPPOSED_ROUNDS; rounds++) {
        FOR_EACH_BLOCK (block, notes->wanted) {
            for (DigCall call = CALL_CLEAR; call <= CALL_CUT; call++) {
                const Step step = refute(notes->sight, block, call, rounds, passes);
                if (step.block != NO_BLOCK) {
                    notes->step = step;
                    notes->found[call] = blocks_of(block);
                    return;
                }
            }
        }
    }
}

Finding solver_find(const Sight *sight, Blocks wanted, Tier hardest) {
    static void (*const READINGS[])(Notes *) = {
        [TIER_NUMBER] = read_numbers, [TIER_SHAPE] = shape_deduce, [TIER_PAIR] = read_pairs};
    wanted = blocks_and(wanted, sight->in_reach);
    Notes notes = notes_on(sight, wanted);
    Finding finding = {0};
    for (Tier tier = TIER_NUMBER; tier <= hardest && notes.step.block == NO_BLOCK; tier++) {
        finding.tier = tier;
        finding.passes += tier == TIER_PAIR ? 4 : 1;
        if (tier == TIER_SUPPOSE) {
            suppose(&notes, &finding.passes);
        } else {
            READINGS[tier](&notes);
        }
    }
    finding.step = notes.step;
    finding.found[CALL_CLEAR] = blocks_and(notes.found[CALL_CLEAR], wanted);
    finding.found[CALL_CUT] = blocks_and(notes.found[CALL_CUT], wanted);
    return finding;
}

Step solver_step(const DigSection *section, const DigLayout *layout, Blocks wanted) {
    Sight sight;
    sight_take(&sight, section, layout, &layout->grid);
    return solver_find(&sight, wanted, TIER_SUPPOSE).step;
}
