#include "dig/grading.h"

enum { CLUES_TO_A_PASS = 4 };

static Grading play_through(const DigSection *section, const DigLayout *layout, const DigGrid *believed,
                            Tier hardest) {
    Grading grading = {.end = *section};
    DigSection *now = &grading.end;
    Tier last = TIER_NUMBER;
    for (bool first = true; !section_is_swept(now); first = false) {
        Sight sight;
        sight_take(&sight, now, layout, believed);
        const Notes notes = solver_find(&sight, blocks_all(), hardest);
        const Step *step = &notes.step;
        grading.passes += notes.passes + 1 + sight.clue_count / CLUES_TO_A_PASS;
        const Blocks wrong = (notes.found[CALL_CLEAR] & now->vein) | (notes.found[CALL_CUT] & ~now->vein);
        if (step->block == NO_BLOCK || blocks_meet(wrong, sight.in_reach)) {
            break;
        }
        const int cut = blocks_count(section_cut(now));
        /* Steps of one tier in a row are one knot, since one insight often settles several blocks. Following
         * a vein that has one way to go takes none. */
        const Tier tier = step->grounds.reason == REASON_GOES_ON ? TIER_NUMBER : step->tier;
        grading.knots[tier][THIRDS * cut / blocks_count(now->vein)] += tier != last;
        grading.first_tier = first ? step->tier : grading.first_tier;
        last = tier;
        section_open(now, layout, notes.found[step->call] & sight.in_reach);
        grading.last_cut = blocks_count(section_cut(now)) - cut;
    }
    return grading;
}

Grading section_grade(const DigSection *section, const DigLayout *layout, Tier hardest) {
    return play_through(section, layout, &layout->grid, hardest);
}

bool section_needs_rule(const DigSection *section, const DigLayout *layout, DigRule rule, int *passes) {
    DigGrid believed;
    grid_make(&believed, layout->grid.rules & ~set_of((int)rule), section->grid_seed);
    const Grading grading = play_through(section, layout, &believed, TIER_SUPPOSE);
    *passes += grading.passes;
    return !section_is_swept(&grading.end);
}
