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
        const Finding finding = solver_find(&sight, blocks_all(), hardest);
        grading.passes += finding.passes + 1 + sight.clue_count / CLUES_TO_A_PASS;
        if (finding.step.block == NO_BLOCK || blocks_meet(finding.found[CALL_CLEAR], now->vein) ||
            blocks_any(blocks_but(finding.found[CALL_CUT], now->vein))) {
            break;
        }
        const int cut = blocks_count(section_cut(now));
        /* Steps of one tier in a row are one knot, since one insight often settles several blocks. Following
         * a vein that has one way to go takes none. */
        const Tier tier = finding.step.grounds.reason == REASON_GOES_ON ? TIER_NUMBER : finding.tier;
        grading.knots[tier][THIRDS * cut / blocks_count(now->vein)] += tier != last;
        grading.first_tier = first ? finding.tier : grading.first_tier;
        last = tier;
        section_open(now, layout, finding.found[finding.step.call]);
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
