#include "dig/generate.h"

#include "base/common.h"
#include "base/rng.h"
#include "base/set.h"

#include <stdlib.h>
#include <string.h>

enum {
    TRIES = 400,
    MOTHER_LODE_ONE_IN = 6, /* sections */
    GAS_POCKETS = 5,
    FIREDAMP_POCKETS = 9,
    WATER_POCKETS = 7,
    CRYSTAL_CHAINS = 7,
    LAVA_STREAKS = 6,
    CACHES = 2,
    CITY_CACHES = 4,
    SIGNS = 14,
    /* In columns from the shaft, so that reaching a find takes about the props that it can give. */
    FINDS_FROM_SHAFT = 4
};

static const DigStep SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static int from_shaft(int block) {
    return abs(block_column(block) - SHAFT_COLUMN);
}

static bool is_blank(const DigSection *section, int block) {
    return block != NO_BLOCK && section_is_breakable(section, block) &&
           section->blocks[block].fill == FILL_NONE && section->blocks[block].ground != GROUND_WATER;
}

static bool touches(const DigSection *section, DigNeighbours among, DigGround ground) {
    for (int i = 0; i < among.count; i++) {
        if (section->blocks[among.blocks[i]].ground == ground) {
            return true;
        }
    }
    return false;
}

/* A blank block at least so far from the shaft, or NO_BLOCK. */
static int draw_blank(const DigSection *section, Rng *rng, int distance) {
    for (int i = 0; i < TRIES; i++) {
        const int block = rng_below(rng, SECTION_BLOCKS);
        if (is_blank(section, block) && from_shaft(block) >= distance) {
            return block;
        }
    }
    return NO_BLOCK;
}

/* Hardness comes in patches: a block often takes after the one to its left or above. */
static void lay_rock(DigSection *section, Rng *rng) {
    static const int USUAL[] = {1, 1, 1, 1, 1, 2, 2, 2, 3, 3};
    static const int DRESSED[] = {1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
    static const int NEW[] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 2};
    static const int SHUFFLED[] = {1, 1, 1, 2, 2, 2, 3, 3, 3, 3};
    const bool shuffled = section->rules[DIG_RULE_TRIPLES];
    /* Streets stay hard even in new rock, or their caches would give more props than they take. */
    const int *hardnesses = shuffled                           ? SHUFFLED
                            : section->rules[DIG_RULE_STREETS] ? DRESSED
                            : section->rules[DIG_RULE_RUSTING] ? NEW
                                                               : USUAL;
    const int softest = section->rules[DIG_RULE_WEIGHTLESS] ? 2 : 1;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const bool across = section->rules[DIG_RULE_LEVEL_BEDS] || rng_below(rng, 3) != 0;
        const int model = block_after(block, across ? (DigStep){-1, 0} : (DigStep){0, -1});
        section->blocks[block].hardness = model != NO_BLOCK && !shuffled && rng_below(rng, 5) < 3
                                              ? section->blocks[model].hardness
                                              : int_max(softest, hardnesses[rng_below(rng, COUNT_OF(USUAL))]);
    }
    for (int row = 0; row < SECTION_ROWS; row++) {
        section->blocks[block_at(SHAFT_COLUMN, row)] =
            (DigBlock){.ground = GROUND_SHAFT, .hardness = 1, .open = true};
    }
}

static void lay_streets(DigSection *section, Rng *rng) {
    for (int side = -1; side <= 1; side += 2) {
        const int row = 1 + rng_below(rng, SECTION_ROWS - 2);
        for (int step = 1, length = 6 + rng_below(rng, 3); step <= length; step++) {
            section->blocks[block_at(SHAFT_COLUMN + side * step, row)] =
                (DigBlock){.ground = GROUND_STREET, .hardness = 1, .open = true};
        }
    }
}

/* Straight streaks that never touch one another cannot wall anything in. */
static void lay_lava(DigSection *section, Rng *rng) {
    enum { LENGTH = 3 };
    for (int laid = 0, tries = 0; laid < LAVA_STREAKS && tries < TRIES; tries++) {
        const DigStep step = rng_below(rng, 2) == 0 ? (DigStep){1, 0} : (DigStep){0, 1};
        int streak[LENGTH];
        int length = 0;
        for (int block = rng_below(rng, SECTION_BLOCKS);
             length < LENGTH && is_blank(section, block) && from_shaft(block) > 1 &&
             !touches(section, blocks_around(block), GROUND_LAVA);
             block = block_after(block, step)) {
            streak[length++] = block;
        }
        for (int i = 0; i < LENGTH && length == LENGTH; i++) {
            section->blocks[streak[i]].ground = GROUND_LAVA;
        }
        laid += length == LENGTH;
    }
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        DigBlock *it = &section->blocks[block];
        it->hardness =
            touches(section, blocks_beside(block), GROUND_LAVA) ? 1 : int_min(HARDEST, it->hardness + 1);
    }
}

static void lay_water(DigSection *section, Rng *rng) {
    enum { LOWEST_ROW = 3 };
    bool wet[SECTION_COLUMNS] = {false};
    for (int laid = 0, tries = 0; laid < WATER_POCKETS && tries < TRIES; tries++) {
        const int block = rng_below(rng, SECTION_COLUMNS * (LOWEST_ROW + 1));
        if (is_blank(section, block) && from_shaft(block) > 1 && !wet[block_column(block)]) {
            section->blocks[block] = (DigBlock){.ground = GROUND_WATER, .hardness = 2};
            wet[block_column(block)] = true;
            laid++;
        }
    }
}

static void lay_crystal(DigSection *section, Rng *rng) {
    for (int laid = 0, tries = 0; laid < CRYSTAL_CHAINS && tries < TRIES; tries++) {
        int chain[6];
        int length = 0;
        int block = rng_below(rng, SECTION_BLOCKS);
        const int diagonal = rng_below(rng, 4);
        const DigStep ways[] = {SIDES[diagonal % 2], SIDES[2 + diagonal / 2]};
        for (const int wanted = 3 + rng_below(rng, 4);
             length < wanted && is_blank(section, block) && from_shaft(block) > 1 &&
             !touches(section, blocks_around(block), GROUND_CRYSTAL);
             block = block_after(block, ways[rng_below(rng, 2)])) {
            chain[length++] = block;
        }
        for (int i = 0; i < length && length >= 3; i++) {
            section->blocks[chain[i]] = (DigBlock){.ground = GROUND_CRYSTAL, .hardness = HARDEST};
        }
        laid += length >= 3;
    }
}

/* A vein touches no other, and its own blocks only end to end, so that it can be read and followed. */
static bool vein_fits(const DigSection *section, int block, int vein) {
    if (!is_blank(section, block)) {
        return false;
    }
    const DigNeighbours around = blocks_around(block);
    int own_sides = 0;
    for (int i = 0; i < around.count; i++) {
        const DigBlock *other = &section->blocks[around.blocks[i]];
        if (other->fill == FILL_VEIN && other->vein != vein) {
            return false;
        }
        own_sides += other->fill == FILL_VEIN && block_distance(block, around.blocks[i]) == 1;
    }
    return own_sides <= 1;
}

static DigStep draw_turn(const DigSection *section, Rng *rng, DigStep last) {
    if (section->rules[DIG_RULE_LEVEL_BEDS]) {
        return last.y == 0 && rng_below(rng, 7) == 0 ? SIDES[2 + rng_below(rng, 2)]
                                                     : SIDES[rng_below(rng, 2)];
    }
    return SIDES[rng_below(rng, COUNT_OF(SIDES))];
}

/* Takes back what it laid where the vein runs out of room. */
static bool wind_vein(DigSection *section, Rng *rng, int start, int length) {
    enum { TURNS_TRIED = 8 };
    const int vein = section->vein_count;
    int run[MOTHER_LODE + PRESSURE_LENGTHENS];
    int laid = 0;
    DigStep step = {0, 1};
    for (int block = start; laid < length && vein_fits(section, block, vein);) {
        section->blocks[block].fill = FILL_VEIN;
        section->blocks[block].vein = vein;
        run[laid++] = block;
        const DigStep last = step;
        for (int i = 0; i < TURNS_TRIED && !vein_fits(section, block, vein); i++) {
            step = draw_turn(section, rng, last);
            block = block_after(run[laid - 1], step);
        }
    }
    for (int i = 0; i < laid && laid < length; i++) {
        section->blocks[run[i]].fill = FILL_NONE;
        section->blocks[run[i]].vein = 0;
    }
    return laid == length;
}

static int draw_grade(Rng *rng) {
    static const int GRADES[] = {0, 0, 0, 1, 1, 1, 2, 2, 3, 3};
    return GRADES[rng_below(rng, COUNT_OF(GRADES))];
}

static void lay_vein(DigSection *section, Rng *rng, int length) {
    for (int tries = 0; tries < TRIES; tries++) {
        const int start = rng_below(rng, SECTION_BLOCKS);
        const bool placed_well =
            !section->rules[DIG_RULE_LAVA] || touches(section, blocks_beside(start), GROUND_LAVA);
        if (placed_well && from_shaft(start) > 1 && wind_vein(section, rng, start, length)) {
            /* Every section has some of the best ore. */
            section->grades[section->vein_count] = section->vein_count == 0 ? 0 : draw_grade(rng);
            section->vein_count++;
            return;
        }
    }
}

/* It goes straight in and then turns, so that the traces have to be read. */
static void lay_lesson_vein(DigSection *section) {
    static const DigStep RUN[] = {{0, 0}, {1, 0}, {1, 1}, {2, 1}, {3, 1}};
    for (int i = 0; i < COUNT_OF(RUN); i++) {
        section->blocks[block_after(LESSON_BLOCK, RUN[i])] = (DigBlock){.fill = FILL_VEIN, .hardness = 1};
    }
    section->vein_count = 1;
}

/* While these blocks have a fill, no other vein is laid where it would add to the lesson's traces. */
static void reserve_for_lesson(DigSection *section, DigFill from, DigFill to) {
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        if (from_shaft(block) <= 1 && section->blocks[block].fill == from) {
            section->blocks[block].fill = to;
        }
    }
}

static void lay_veins(DigSection *section, Rng *rng) {
    const int wanted = FEWEST_VEINS + rng_below(rng, SECTION_MAX_VEINS - FEWEST_VEINS + 1);
    const int longer = section->rules[DIG_RULE_PRESSURE] ? PRESSURE_LENGTHENS : 0;
    if (rng_below(rng, MOTHER_LODE_ONE_IN) == 0) {
        lay_vein(section, rng, MOTHER_LODE + longer);
    }
    for (int tries = 0; section->vein_count < wanted && tries < 2 * SECTION_MAX_VEINS; tries++) {
        lay_vein(section, rng,
                 SHORTEST_VEIN + rng_below(rng, LONGEST_USUAL_VEIN - SHORTEST_VEIN + 1) + longer);
    }
}

static void scatter(DigSection *section, Rng *rng, DigFill fill, int count, int distance) {
    for (int i = 0; i < count; i++) {
        const int block = draw_blank(section, rng, distance);
        if (block != NO_BLOCK) {
            section->blocks[block].fill = fill;
            section->blocks[block].shown = fill == FILL_CACHE || fill == FILL_GEODE;
        }
    }
}

static void bury_curio(DigSection *section, Rng *rng) {
    scatter(section, rng, FILL_CURIO, 1, FINDS_FROM_SHAFT);
    const int curio = section_nearest(section, 0, FILL_CURIO);
    if (curio == NO_BLOCK) {
        return;
    }
    /* The first sign is chalked in the shaft, and the rest lie on the curio's side of it. */
    section->blocks[block_at(SHAFT_COLUMN, rng_below(rng, 2) == 0 ? 1 : SECTION_ROWS - 2)].fill = FILL_SIGN;
    for (int laid = 0, tries = 0; laid < SIGNS && tries < TRIES; tries++) {
        const int block = rng_below(rng, SECTION_BLOCKS);
        if (is_blank(section, block) && block_distance(block, curio) <= 5) {
            section->blocks[block].fill = FILL_SIGN;
            laid++;
        }
    }
}

void section_generate(DigSection *section, SectionPlan plan) {
    static void (*const LAYERS[DIG_RULE_COUNT])(DigSection *, Rng *) = {[DIG_RULE_WATER] = lay_water,
                                                                        [DIG_RULE_CRYSTAL] = lay_crystal,
                                                                        [DIG_RULE_STREETS] = lay_streets,
                                                                        [DIG_RULE_LAVA] = lay_lava};
    Rng rng = rng_seeded(plan.seed);
    memset(section, 0, sizeof *section);
    for (int rule = 0; rule < DIG_RULE_COUNT; rule++) {
        section->rules[rule] = !plan.lesson && set_has(plan.rules, rule);
    }
    lay_rock(section, &rng);
    for (int rule = 0; rule < DIG_RULE_COUNT; rule++) {
        if (section->rules[rule] && LAYERS[rule] != NULL) {
            LAYERS[rule](section, &rng);
        }
    }
    if (plan.lesson) {
        lay_lesson_vein(section);
        reserve_for_lesson(section, FILL_NONE, FILL_SIGN);
    }
    lay_veins(section, &rng);
    if (plan.lesson) {
        reserve_for_lesson(section, FILL_SIGN, FILL_NONE);
    }
    if (plan.caches) {
        scatter(section, &rng, FILL_CACHE, section->rules[DIG_RULE_STREETS] ? CITY_CACHES : CACHES,
                FINDS_FROM_SHAFT);
        scatter(section, &rng, FILL_GEODE, 1, FINDS_FROM_SHAFT);
    }
    if (!plan.lesson) {
        scatter(section, &rng, FILL_GAS, section->rules[DIG_RULE_FIREDAMP] ? FIREDAMP_POCKETS : GAS_POCKETS,
                2);
    }
    if (plan.curio) {
        bury_curio(section, &rng);
    }
}
