#include "dig/breaking.h"

#include "base/common.h"

static void open_block(DigSection *section, int block, BlockList *broken) {
    if (section_is_breakable(section, block)) {
        section->blocks[block].open = true;
        section->blocks[block].cracks = 0;
        broken->blocks[broken->count++] = block;
    }
}

/* It falls through what is open already, and only the hardest rock or lava holds it. */
static void run_water(DigSection *section, int from, BlockList *broken) {
    const DigStep down = {0, 1};
    for (int block = block_after(from, down); block != NO_BLOCK; block = block_after(block, down)) {
        const DigBlock *it = &section->blocks[block];
        if (!it->open && (it->hardness == HARDEST || it->ground == GROUND_LAVA)) {
            return;
        }
        open_block(section, block, broken);
    }
}

static void shatter_crystal(DigSection *section, int from, BlockList *broken) {
    const DigNeighbours beside = blocks_beside(from);
    for (int i = 0; i < beside.count; i++) {
        if (section->blocks[beside.blocks[i]].ground == GROUND_CRYSTAL) {
            open_block(section, beside.blocks[i], broken);
        }
    }
}

static void blow_out(DigSection *section, int from, BlockList *broken) {
    const DigNeighbours around = blocks_around(from);
    for (int i = 0; i < around.count; i++) {
        open_block(section, around.blocks[i], broken);
    }
}

/* The list grows as it is walked, so one thing can set off another. */
static void set_off(DigSection *section, BlockList *broken) {
    for (int i = 0; i < broken->count; i++) {
        const int block = broken->blocks[i];
        const DigBlock *it = &section->blocks[block];
        if (it->ground == GROUND_WATER) {
            run_water(section, block, broken);
        } else if (it->ground == GROUND_CRYSTAL) {
            shatter_crystal(section, block, broken);
        }
        if (it->fill == FILL_GAS && section->rules[DIG_RULE_FIREDAMP]) {
            blow_out(section, block, broken);
        }
    }
}

static void harden(DigBlock *block) {
    if (!block->open && block->cracks == 0) {
        block->hardness = int_min(HARDEST, block->hardness + 1);
    }
}

static bool matches(const DigSection *section, int block, int hardness) {
    return block != NO_BLOCK && !section->blocks[block].open &&
           section->blocks[block].ground == GROUND_ROCK && section->blocks[block].hardness == hardness;
}

BlockList section_triples(const DigSection *section, int block) {
    static const DigStep WAYS[2][2] = {{{-1, 0}, {1, 0}}, {{0, -1}, {0, 1}}};
    const int hardness = section->blocks[block].hardness;
    BlockList others = {0};
    for (int axis = 0; axis < 2 && section->rules[DIG_RULE_TRIPLES] && matches(section, block, hardness);
         axis++) {
        const int before = others.count;
        for (int way = 0; way < 2; way++) {
            for (int next = block_after(block, WAYS[axis][way]); matches(section, next, hardness);
                 next = block_after(next, WAYS[axis][way])) {
                others.blocks[others.count++] = next;
            }
        }
        others.count = others.count - before >= 2 ? others.count : before;
    }
    return others;
}

BlockList section_strike(DigSection *section, int block) {
    BlockList broken = {0};
    DigBlock *it = &section->blocks[block];
    if (++it->cracks < it->hardness * SWINGS_PER_HARDNESS) {
        return broken;
    }
    const BlockList triples = section_triples(section, block);
    open_block(section, block, &broken);
    for (int i = 0; i < triples.count; i++) {
        open_block(section, triples.blocks[i], &broken);
    }
    set_off(section, &broken);
    const DigNeighbours beside = blocks_beside(block);
    for (int i = 0; i < beside.count && section->rules[DIG_RULE_PRESSURE] && it->fill != FILL_VEIN; i++) {
        harden(&section->blocks[beside.blocks[i]]);
    }
    return broken;
}

void section_age(DigSection *section) {
    const DigSection before = *section;
    const bool rusts = section_breaks_to_rust(&before) == 1;
    const bool slides = section_breaks_to_slide(&before) == 1;
    section->breaks = int_min(section->breaks + 1, SECTION_BLOCKS);
    for (int block = 0; block < SECTION_BLOCKS && (rusts || slides); block++) {
        DigBlock *moved = &section->blocks[slides ? section_slid(&before, block) : block];
        *moved = before.blocks[block];
        if (rusts) {
            harden(moved);
        }
    }
}

static BlockList square_around(const DigSection *section, int centre, int radius) {
    BlockList square = {0};
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            const int block = block_after(centre, (DigStep){x, y});
            if (block != NO_BLOCK && section_is_breakable(section, block)) {
                square.blocks[square.count++] = block;
            }
        }
    }
    return square;
}

static BlockList bore_from(const DigSection *section, int start) {
    const DigStep outward = {block_column(start) < SHAFT_COLUMN ? -1 : 1, 0};
    BlockList bore = {0};
    for (int block = start; block != NO_BLOCK && block_distance(start, block) < BORE_LENGTH &&
                            section->blocks[block].ground != GROUND_LAVA;
         block = block_after(block, outward)) {
        if (!section->blocks[block].open) {
            bore.blocks[bore.count++] = block;
        }
    }
    return bore;
}

BlockList tool_reach(const DigSection *section, Tool tool, int block) {
    switch (tool) {
    case TOOL_BORE:
        return section_can_dig(section, block) ? bore_from(section, block) : (BlockList){0};
    case TOOL_CHARGE:
        return section_can_dig(section, block) ? square_around(section, block, 1) : (BlockList){0};
    case TOOL_SOUNDING:
    case TOOL_WEDGES:
        return square_around(section, block, 2);
    case TOOL_STETHOSCOPE:
        return (BlockList){section_nearest_unfound(section, block) != NO_BLOCK, {block}};
    case TOOL_COUNT:
        break;
    }
    return (BlockList){0};
}

static void show_vein(DigSection *section, int vein) {
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        DigBlock *it = &section->blocks[block];
        it->shown = it->shown || (it->fill == FILL_VEIN && it->vein == vein);
    }
}

BlockList tool_use(DigSection *section, Tool tool, int block) {
    const BlockList reach = tool_reach(section, tool, block);
    BlockList broken = {0};
    for (int i = 0; i < reach.count; i++) {
        DigBlock *it = &section->blocks[reach.blocks[i]];
        if (tool == TOOL_SOUNDING) {
            it->shown = true;
        } else if (tool == TOOL_WEDGES) {
            it->hardness = 1;
        } else if (tool == TOOL_STETHOSCOPE) {
            show_vein(section, section->blocks[section_nearest_unfound(section, block)].vein);
        } else {
            open_block(section, reach.blocks[i], &broken);
        }
    }
    set_off(section, &broken);
    return broken;
}
