/* The generator climbs. It lays veins at random and has the solver play the section. Then it lays one or two
 * of them afresh, and keeps the change unless the section has more faults: rock that the solver cannot open,
 * hard steps that the grade wants and does not get, or a rule that was not needed.
 *
 * It uses whole numbers only, and stops after a fixed amount of work, so that no machine or clock changes the
 * result. If the best section then still needs a guess, old workings are opened in it until it needs none. */
#include "dig/generate.h"

#include "base/common.h"
#include "dig/grading.h"
#include "dig/shape.h"

enum {
    MOST_PASSES = 50000,
    PASSES_TO_LAY = 6,
    TRIES_TO_LAY = 40,
    PATIENCE = 60, /* changes in a row that gain nothing, before a fresh start */
    MOST_OPEN_AT_FIRST = 16,
    LONGEST_LAST_CUT = 4, /* or the section would finish itself with much still to do */
    FEWEST_CALLS = 25,
    PASSES_TO_CALL = 4,
    MOST_SUPPOSITIONS = 5,
    FAULT = 8, /* a fault weighs as much as so many blocks that the solver cannot open */
    UNSWEPT = 8 * FAULT
};

/* A grade wants knots of at least `knot_tier` in each third of the work, so that they are spread through it.
 * Its first step is no harder than `first_tier`, so that there is a way in. */
static const struct {
    Tier hardest, first_tier, knot_tier;
    int knots[THIRDS];
    int suppositions;
} GRADES[HARDEST_GRADE] = {
    {TIER_NUMBER, TIER_NUMBER, TIER_NUMBER, {0, 0, 0}, 0},
    {TIER_SHAPE, TIER_NUMBER, TIER_SHAPE, {1, 1, 1}, 0},
    {TIER_PAIR, TIER_NUMBER, TIER_PAIR, {1, 1, 1}, 0},
    {TIER_PAIR, TIER_PAIR, TIER_PAIR, {2, 2, 2}, 0},
    {TIER_SUPPOSE, TIER_PAIR, TIER_PAIR, {3, 3, 2}, 3},
};

/* Each comes to 31 blocks. The last has a mother lode, for which a rule about shapes leaves no room. */
static const int LENGTHS[][SECTION_MAX_VEINS] = {{7, 6, 5, 5, 4, 4}, {7, 7, 6, 4, 4, 3},
                                                 {8, 6, 5, 5, 4, 3}, {7, 6, 6, 5, 4, 3},
                                                 {6, 6, 5, 5, 5, 4}, {MOTHER_LODE, 6, 6, 5, 4}};

typedef struct {
    DigSection section;
    Blocks veins[SECTION_MAX_VEINS], pools[SECTION_MAX_VEINS];
    Blocks unsolved;
    int faults;
} Draft;

typedef struct {
    Rng rng;
    const int *lengths;
    DigLayout layout;
    int passes;
} Workshop;

static Blocks shaft_of(const DigSection *section) {
    Blocks shaft = {0};
    for (int block = section->shaft; block >= 0; block -= SECTION_COLUMNS) {
        shaft |= blocks_of(block);
    }
    return shaft;
}

/* Returns a run that may be short, where it has walked into a corner. `*tip` is its last block. */
static Blocks walk(Workshop *shop, Blocks room, int length, int *tip) {
    const DigGrid *grid = &shop->layout.grid;
    Blocks run = {0};
    for (Blocks ways = room; blocks_any(ways) && blocks_count(run) < length;) {
        *tip = blocks_pick(ways, &shop->rng);
        const Blocks behind = grid_beside(grid, run);
        run |= blocks_of(*tip);
        ways = (Blocks){0};
        FOR_EACH_BLOCK (way, grid->beside[*tip] & room & ~(run | behind)) {
            if (shape_forbids(grid, run, (Blocks){0}, way) == REASON_NONE) {
                ways |= blocks_of(way);
            }
        }
    }
    return run;
}

static bool lay_vein(Workshop *shop, Draft *draft, int vein) {
    const DigGrid *grid = &shop->layout.grid;
    DigSection *section = &draft->section;
    const Blocks taken = section->vein | section->lava;
    const Blocks room = blocks_all() & ~(shaft_of(section) | taken | grid_beside(grid, taken));
    for (int tries = 0; tries < TRIES_TO_LAY; tries++) {
        int tip = NO_BLOCK;
        const Blocks run = walk(shop, room, shop->lengths[vein], &tip);
        shop->passes++;
        if (blocks_count(run) < shop->lengths[vein] || !shape_may_end(grid, run)) {
            continue;
        }
        const Blocks shores = grid->beside[tip] & room & ~(run | grid_beside(grid, run & ~blocks_of(tip)));
        draft->veins[vein] = run;
        draft->pools[vein] =
            blocks_of(grid_has(grid, DIG_RULE_LAVA) ? blocks_pick(shores, &shop->rng) : NO_BLOCK);
        section->vein |= run;
        section->lava |= draft->pools[vein];
        return true;
    }
    return false;
}

/* Lays the chosen veins afresh, and returns false if there was no room for one. */
static bool lay_veins(Workshop *shop, Draft *draft, BitSet chosen) {
    DigSection *section = &draft->section;
    shop->passes += PASSES_TO_LAY;
    FOR_EACH_IN_SET (vein, chosen) {
        section->vein &= ~draft->veins[vein];
        section->lava &= ~draft->pools[vein];
    }
    FOR_EACH_IN_SET (vein, chosen) {
        if (shop->lengths[vein] > 0 && !lay_vein(shop, draft, vein)) {
            return false;
        }
    }
    section_find_veins(section, &shop->layout);
    section->open = section->lava;
    section_open(section, &shop->layout, shaft_of(section));
    return true;
}

static int count_faults(const DigSection *section, const Grading *grading) {
    const int grade = section->grade - 1;
    int faults = 0;
    int suppositions = 0;
    for (int third = 0; third < THIRDS; third++) {
        int knots = 0;
        for (Tier tier = GRADES[grade].knot_tier; tier < TIER_COUNT; tier++) {
            knots += grading->knots[tier][third];
        }
        /* A late third with no knot at all is mere mopping up, and counts for more. */
        const int missing = int_max(0, GRADES[grade].knots[third] - knots);
        faults += missing + (missing > 0 && knots == 0 ? third : 0);
        suppositions += grading->knots[TIER_SUPPOSE][third];
    }
    faults += int_max(0, GRADES[grade].suppositions - suppositions);
    faults += int_max(0, suppositions - MOST_SUPPOSITIONS);
    faults += grading->first_tier > GRADES[grade].first_tier;
    return faults + (blocks_count(section->open & ~section->lava) > MOST_OPEN_AT_FIRST) +
           int_max(0, grading->last_cut - LONGEST_LAST_CUT);
}

/* Grading makes many calls at once, so they are counted apart, one at a time as a player makes them. */
static bool ends_too_soon(Workshop *shop, DigSection section) {
    for (int calls = 1; calls < FEWEST_CALLS && !section_is_swept(&section); calls++) {
        section_open(&section, &shop->layout,
                     blocks_of(solver_step(&section, &shop->layout, blocks_all()).block));
        shop->passes += PASSES_TO_CALL;
    }
    return section_is_swept(&section);
}

/* Whether the rules are needed, and the calls, are dear to learn, so they are asked only of a draft that may
 * win. */
static void judge(Workshop *shop, Draft *draft, int faults_to_match) {
    const DigSection *section = &draft->section;
    const Grading grading = section_grade(section, &shop->layout, GRADES[section->grade - 1].hardest);
    shop->passes += grading.passes;
    draft->unsolved = section_rock(&grading.end);
    draft->faults = FAULT * count_faults(section, &grading);
    if (blocks_any(draft->unsolved)) {
        draft->faults += UNSWEPT + blocks_count(draft->unsolved);
        return;
    }
    FOR_EACH_IN_SET (rule, shop->layout.grid.rules) {
        if (draft->faults <= faults_to_match &&
            !section_needs_rule(section, &shop->layout, (DigRule)rule, &shop->passes)) {
            draft->faults += UNSWEPT + FAULT;
        }
    }
    draft->faults += draft->faults < faults_to_match && ends_too_soon(shop, *section) ? UNSWEPT : 0;
}

static Draft fresh_draft(Workshop *shop, DigSection section) {
    for (;;) {
        const int column = 2 + rng_below(&shop->rng, SECTION_COLUMNS - 4);
        section.shaft = block_at(column, 2 + rng_below(&shop->rng, 3));
        Draft draft = {.section = section};
        if (lay_veins(shop, &draft, set_of_first(SECTION_MAX_VEINS))) {
            judge(shop, &draft, INT32_MAX);
            return draft;
        }
    }
}

/* Moving a vein that the solver did not finish keeps most of what it did. */
static BitSet choose_veins(Workshop *shop, const Draft *draft) {
    int vein = rng_below(&shop->rng, SECTION_MAX_VEINS);
    for (int tries = 0; tries < 3 && !blocks_meet(draft->veins[vein], draft->unsolved); tries++) {
        vein = rng_below(&shop->rng, SECTION_MAX_VEINS);
    }
    return (set_of(vein) | set_of(rng_below(&shop->rng, 2 * SECTION_MAX_VEINS))) &
           set_of_first(SECTION_MAX_VEINS);
}

static Draft climb(Workshop *shop, DigSection bare) {
    Draft draft = fresh_draft(shop, bare);
    Draft best = draft;
    for (int stale = 0; best.faults > 0 && shop->passes < MOST_PASSES; stale++) {
        Draft next = draft;
        if (stale >= PATIENCE) {
            draft = fresh_draft(shop, bare);
            stale = 0;
        } else if (lay_veins(shop, &next, choose_veins(shop, &draft)) &&
                   blocks_any(next.section.vein & ~draft.section.vein)) {
            judge(shop, &next, draft.faults);
            stale = next.faults < draft.faults ? 0 : stale;
            draft = next.faults <= draft.faults ? next : draft;
        }
        best = draft.faults < best.faults ? draft : best;
    }
    return best;
}

/* This ends, since a section sweeps itself once it has no barren rock. */
static void open_old_workings(Workshop *shop, DigSection *section) {
    section_find_veins(section, &shop->layout);
    for (;;) {
        const DigSection end = section_grade(section, &shop->layout, GRADES[section->grade - 1].hardest).end;
        if (section_is_swept(&end)) {
            return;
        }
        const Blocks barren = section_rock(&end) & ~end.vein;
        const Blocks near = barren & section_in_reach(&end, &shop->layout.grid);
        section_open(section, &shop->layout,
                     blocks_of(blocks_pick(blocks_any(near) ? near : barren, &shop->rng)));
    }
}

DigSection section_generate(SectionPlan plan) {
    Workshop shop = {.rng = rng_seeded(plan.seed)};
    DigSection section = {.grade = int_max(plan.grade, dig_rules_least_grade(plan.rules)),
                          .grid_seed = rng_below(&shop.rng, LAST_GRID_SEED),
                          .cache = NO_BLOCK,
                          .geode = NO_BLOCK,
                          .lamps = DIG_LAMPS,
                          .hinted = NO_BLOCK};
    FOR_EACH_IN_SET (rule, plan.rules) {
        section.rules[rule] = true;
    }
    shop.lengths = LENGTHS[rng_below(&shop.rng, COUNT_OF(LENGTHS) - dig_rules_shape_veins(plan.rules))];
    section_lay_out(&section, &shop.layout);
    section = climb(&shop, section).section;
    open_old_workings(&shop, &section);
    if (plan.finds) {
        const Blocks far = section_rock(&section) & ~section_in_reach(&section, &shop.layout.grid);
        section.cache = blocks_pick(far, &shop.rng);
        section.geode = blocks_pick(far & ~blocks_of(section.cache), &shop.rng);
    }
    return section;
}
