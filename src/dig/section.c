#include "dig/section.h"

#include "base/common.h"

#include <stdlib.h>

const char *const DIG_RULE_IDS[DIG_RULE_COUNT] = {
    [DIG_RULE_LEVEL_BEDS] = "level_beds", [DIG_RULE_WATER] = "water",
    [DIG_RULE_FIREDAMP] = "firedamp",     [DIG_RULE_CRYSTAL] = "crystal",
    [DIG_RULE_STREETS] = "streets",       [DIG_RULE_LAVA] = "lava",
    [DIG_RULE_COMPASS] = "compass",       [DIG_RULE_PRESSURE] = "pressure",
    [DIG_RULE_WEIGHTLESS] = "weightless", [DIG_RULE_SHADOWS] = "shadows",
    [DIG_RULE_RUSTING] = "rusting",       [DIG_RULE_BREATHING] = "breathing",
    [DIG_RULE_TRIPLES] = "triples",
};

static const DigStep AROUND[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
static const DigStep IN_LINE[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-2, 0}, {2, 0}, {0, -2}, {0, 2}};

static DigNeighbours neighbours(int block, const DigStep *steps, int directions) {
    const int column = block_column(block);
    const int row = block_row(block);
    DigNeighbours found = {0};
    for (int i = 0; i < directions; i++) {
        const int other = block_at(column + steps[i].x, row + steps[i].y);
        if (other != NO_BLOCK) {
            found.blocks[found.count++] = other;
        }
    }
    return found;
}

DigNeighbours blocks_beside(int block) {
    return neighbours(block, AROUND, 4);
}

DigNeighbours blocks_around(int block) {
    return neighbours(block, AROUND, 8);
}

DigNeighbours section_traced(const DigSection *section, int block) {
    return neighbours(block, section->rules[DIG_RULE_SHADOWS] ? IN_LINE : AROUND, 8);
}

static int sign_of(int value) {
    return (value > 0) - (value < 0);
}

int section_breaks_to_rust(const DigSection *section) {
    const bool rusts = section->rules[DIG_RULE_RUSTING] && section->breaks < RUSTINGS * BREAKS_TO_RUST;
    return rusts ? BREAKS_TO_RUST - section->breaks % BREAKS_TO_RUST : 0;
}

int section_breaks_to_slide(const DigSection *section) {
    return section->rules[DIG_RULE_BREATHING] ? BREAKS_TO_BREATHE - section->breaks % BREAKS_TO_BREATHE : 0;
}

int section_rusts_within(const DigSection *section, int breaks) {
    const int then = int_min(RUSTINGS, (section->breaks + breaks) / BREAKS_TO_RUST);
    return section_breaks_to_rust(section) > 0 ? then - section->breaks / BREAKS_TO_RUST : 0;
}

bool section_is_askew(const DigSection *section) {
    return section->rules[DIG_RULE_BREATHING] && section->breaks / BREAKS_TO_BREATHE % 2 == 1;
}

/* Lava stays put, or two streaks could meet and wall something in. */
int section_drift(const DigSection *section, int block) {
    if (!section->rules[DIG_RULE_BREATHING] || block_row(block) % 2 == 0 ||
        section->blocks[block].ground == GROUND_LAVA) {
        return 0;
    }
    const int outward = sign_of(block_column(block) - SHAFT_COLUMN);
    return section_is_askew(section) ? -outward : outward;
}

/* What passes one end of its half of the row comes in at the other. */
int section_slid(const DigSection *section, int block) {
    const int drift = section_drift(section, block);
    if (drift == 0) {
        return block;
    }
    const int first = block_at(block_column(block) < SHAFT_COLUMN ? 0 : SHAFT_COLUMN + 1, block_row(block));
    do {
        block = first + (block - first + drift + SHAFT_COLUMN) % SHAFT_COLUMN;
    } while (section->blocks[block].ground == GROUND_LAVA);
    return block;
}

int block_distance(int from, int to) {
    return abs(block_column(to) - block_column(from)) + abs(block_row(to) - block_row(from));
}

bool section_is_breakable(const DigSection *section, int block) {
    return !section->blocks[block].open && section->blocks[block].ground != GROUND_LAVA;
}

bool section_can_dig(const DigSection *section, int block) {
    if (!section_is_breakable(section, block)) {
        return false;
    }
    const DigNeighbours beside = blocks_beside(block);
    for (int i = 0; i < beside.count; i++) {
        if (section->blocks[beside.blocks[i]].open) {
            return true;
        }
    }
    return section->rules[DIG_RULE_WEIGHTLESS];
}

int section_price(const DigSection *section, int block) {
    return section->blocks[block].cracks > 0 ? 0 : section->blocks[block].hardness;
}

static bool hides(const DigSection *section, int block, DigFill fill) {
    return !section->blocks[block].open && section->blocks[block].fill == fill;
}

static int count_hiding(const DigSection *section, DigNeighbours among, DigFill fill) {
    int count = 0;
    for (int i = 0; i < among.count; i++) {
        count += hides(section, among.blocks[i], fill);
    }
    return count;
}

int section_nearest(const DigSection *section, int from, DigFill fill) {
    int nearest = NO_BLOCK;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        if (hides(section, block, fill) &&
            (nearest == NO_BLOCK || block_distance(from, block) < block_distance(from, nearest))) {
            nearest = block;
        }
    }
    return nearest;
}

int section_nearest_unfound(const DigSection *section, int from) {
    bool found[SECTION_MAX_VEINS] = {false};
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const DigBlock *it = &section->blocks[block];
        found[it->vein] = found[it->vein] || (it->fill == FILL_VEIN && (it->open || it->shown));
    }
    int nearest = NO_BLOCK;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        if (hides(section, block, FILL_VEIN) && !found[section->blocks[block].vein] &&
            (nearest == NO_BLOCK || block_distance(from, block) < block_distance(from, nearest))) {
            nearest = block;
        }
    }
    return nearest;
}

/* Straight only for what lies exactly in this row or column, so that an arrow can be trusted. */
static DigStep toward(int from, int to) {
    return to == NO_BLOCK ? (DigStep){0, 0}
                          : (DigStep){sign_of(block_column(to) - block_column(from)),
                                      sign_of(block_row(to) - block_row(from))};
}

DigSight section_look(const DigSection *section, int block) {
    const DigBlock *it = &section->blocks[block];
    DigSight sight = {.ground = it->ground,
                      .hardness = it->hardness,
                      .cracks = it->cracks,
                      .open = it->open,
                      .known = it->open || it->shown};
    if (sight.known) {
        sight.fill = it->fill;
        sight.vein = it->vein;
    }
    if (!it->open) {
        return sight;
    }
    sight.trace = count_hiding(section, section_traced(section, block), FILL_VEIN);
    sight.hisses = count_hiding(section, blocks_beside(block), FILL_GAS) > 0;
    if (it->fill == FILL_SIGN) {
        sight.points = toward(block, section_nearest(section, block, FILL_CURIO));
    } else if (section->rules[DIG_RULE_COMPASS] && sight.trace == 0 && it->fill != FILL_VEIN &&
               it->ground != GROUND_SHAFT) {
        sight.points = toward(block, section_nearest_unfound(section, block));
    }
    return sight;
}

static int count_vein(const DigSection *section, int vein, bool open) {
    int count = 0;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const DigBlock *it = &section->blocks[block];
        count += it->fill == FILL_VEIN && it->vein == vein && it->open == open;
    }
    return count;
}

int section_vein_opened(const DigSection *section, int vein) {
    return count_vein(section, vein, true);
}

int section_vein_length(const DigSection *section, int vein) {
    return count_vein(section, vein, true) + count_vein(section, vein, false);
}

int section_veins_left(const DigSection *section) {
    int left = 0;
    for (int vein = 0; vein < section->vein_count; vein++) {
        left += count_vein(section, vein, false) > 0;
    }
    return left;
}

bool section_is_cleared(const DigSection *section) {
    return section->vein_count > 0 && section_veins_left(section) == 0;
}
