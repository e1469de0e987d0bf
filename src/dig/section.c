#include "dig/section.h"

BitSet section_rules(const DigSection *section) {
    BitSet rules = 0;
    for (int rule = 0; rule < DIG_RULE_COUNT; rule++) {
        rules |= section->rules[rule] ? set_of(rule) : 0;
    }
    return rules;
}

bool section_find_veins(const DigSection *section, DigLayout *layout) {
    Blocks rest = section->vein;
    for (layout->vein_count = 0; blocks_any(rest) && layout->vein_count < SECTION_MAX_VEINS;) {
        const Blocks vein = grid_take_run(&layout->grid, &rest);
        int place = layout->vein_count++;
        for (; place > 0 && blocks_count(layout->veins[place - 1]) < blocks_count(vein); place--) {
            layout->veins[place] = layout->veins[place - 1];
        }
        layout->veins[place] = vein;
    }
    return !blocks_any(rest);
}

bool section_lay_out(const DigSection *section, DigLayout *layout) {
    grid_make(&layout->grid, section_rules(section), section->grid_seed);
    return section_find_veins(section, layout);
}

int layout_vein_at(const DigLayout *layout, int block) {
    int vein = layout->vein_count - 1;
    while (vein >= 0 && !blocks_has(layout->veins[vein], block)) {
        vein--;
    }
    return vein;
}

Blocks section_rock(const DigSection *section) {
    return blocks_all() & ~section->open;
}

Blocks section_cut(const DigSection *section) {
    return section->vein & section->open;
}

Blocks section_finds(const DigSection *section) {
    return blocks_of(section->cache) | blocks_of(section->geode);
}

Blocks section_in_reach(const DigSection *section, const DigGrid *grid) {
    return grid_around(grid, section->open & ~section->lava) & ~section->open;
}

Blocks section_finished(const DigSection *section, const DigLayout *layout) {
    Blocks finished = {0};
    for (int vein = 0; vein < layout->vein_count; vein++) {
        if (!blocks_any(layout->veins[vein] & ~section->open)) {
            finished |= layout->veins[vein];
        }
    }
    return finished;
}

bool section_is_swept(const DigSection *section) {
    return section->grade > 0 && !blocks_any(section_rock(section));
}

Blocks section_area(const DigSection *section, const DigGrid *grid, int post) {
    if (post >= SECTION_BLOCKS) {
        return grid->areas[post];
    }
    if (!blocks_has(section->open & ~section->vein, post)) {
        return (Blocks){0};
    }
    return blocks_has(section->lava, post) ? grid->beside[post] : grid->areas[post];
}

Blocks section_rock_counted(const DigSection *section, const DigGrid *grid, int post) {
    return section_area(section, grid, post) & ~section->open;
}

/* A blurred sign never tells less after a cut than it did before, so no order of play can lose a clue. */
DigSign section_sign(const DigSection *section, const DigGrid *grid, int post) {
    const int count = grid_weight(grid, section_rock_counted(section, grid, post) & section->vein);
    if (count == 0) {
        return (DigSign){SIGN_NONE, 0};
    }
    if (post >= SECTION_BLOCKS || blocks_has(section->lava, post)) {
        return (DigSign){SIGN_EXACT, count};
    }
    if (grid_has(grid, DIG_RULE_FIREDAMP) && count > 1) {
        return (DigSign){SIGN_SEVERAL, 0};
    }
    if (grid_has(grid, DIG_RULE_BREATHING) && block_row(post) % 2 == 1) {
        return (DigSign){count % 2 == 1 ? SIGN_ODD : SIGN_EVEN, 0};
    }
    return (DigSign){SIGN_EXACT, count};
}

void section_open(DigSection *section, const DigLayout *layout, Blocks blocks) {
    const DigGrid *grid = &layout->grid;
    section->open |= blocks;
    section->open |= grid_beside(grid, section_finished(section, layout));
    const Blocks uncut = section->vein & ~section->open;
    for (int post = SECTION_BLOCKS; post < POST_COUNT; post++) {
        section->open |= blocks_meet(grid->areas[post], uncut) ? (Blocks){0} : grid->areas[post];
    }
    for (Blocks read = section->vein, fresh; blocks_any(fresh = section->open & ~read); read |= fresh) {
        FOR_EACH_BLOCK (post, fresh) {
            const Blocks area = section_area(section, grid, post);
            section->open |= blocks_meet(area, uncut) ? (Blocks){0} : area;
        }
    }
    /* Once the rock is all of one kind there is nothing left to work out. */
    if (!blocks_any(uncut) || !blocks_any(section_rock(section) & ~uncut)) {
        section->open = blocks_all();
    }
    if (blocks_has(section->open, section->hinted)) {
        section->hinted = NO_BLOCK;
    }
}

bool section_call(DigSection *section, const DigLayout *layout, int block, DigCall call) {
    const bool right = blocks_has(section->vein, block) == (call == CALL_CUT);
    if (!right) {
        section->missed |= blocks_of(block);
        section->lamps -= section->lamps > 0;
    }
    section_open(section, layout, blocks_of(block));
    return right;
}
