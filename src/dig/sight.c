#include "dig/sight.h"

static const BitSet EVEN_TOTALS = 0x55555554;

/* Returns none for a sign that the believed rules do not explain. */
static BitSet totals_of(DigSign sign, const DigGrid *believed) {
    const BitSet totals[] = {[SIGN_EXACT] = set_of(sign.count),
                             [SIGN_SEVERAL] = EVEN_TOTALS | EVEN_TOTALS << 1,
                             [SIGN_ODD] = EVEN_TOTALS >> 1,
                             [SIGN_EVEN] = EVEN_TOTALS};
    const DigRule rule = sign.kind == SIGN_SEVERAL ? DIG_RULE_FIREDAMP : DIG_RULE_BREATHING;
    return sign.kind == SIGN_EXACT || grid_has(believed, rule) ? totals[sign.kind] : 0;
}

void sight_take(Sight *sight, const DigSection *section, const DigLayout *layout, const DigGrid *believed) {
    const Blocks finished = section_finished(section, layout);
    sight->grid = believed;
    sight->rock = section_rock(section);
    sight->in_reach = section_in_reach(section, &layout->grid);
    sight->lava = grid_has(believed, DIG_RULE_LAVA) ? section->lava : (Blocks){0};
    sight->cut = section_cut(section) & ~finished;
    sight->lengths = 0;
    for (int vein = 0; vein < layout->vein_count; vein++) {
        if (!blocks_meet(layout->veins[vein], finished)) {
            sight->lengths |= set_of(blocks_count(layout->veins[vein]));
        }
    }
    sight->clue_count = 0;
    const Blocks unread = section->lava & ~sight->lava;
    for (int post = 0; post < POST_COUNT; post++) {
        const Blocks rock = section_rock_counted(section, believed, post);
        if (blocks_any(rock) && !blocks_has(unread, post)) {
            const BitSet totals = totals_of(section_sign(section, &layout->grid, post), believed);
            sight->clues[sight->clue_count] = (Clue){post, rock, totals};
            sight->clue_count += totals != 0;
        }
    }
}
