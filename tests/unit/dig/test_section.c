/* A section under any set of rules: how it is laid, what it shows, and what breaking it does. */
#include "base/common.h"
#include "base/rng.h"
#include "dig/breaking.h"
#include "dig/generate.h"
#include "dig/route.h"
#include "support/sandbox.h"

#include <stdlib.h>

/* Each rule alone, then none, and then sets at random. */
static DigSection any_section(int number) {
    Rng rng = rng_seeded((uint64_t)number);
    const int rule = number % (2 * DIG_RULE_COUNT);
    const uint32_t rules = rule <= DIG_RULE_COUNT ? UINT32_C(1) << rule : (uint32_t)rng_next(&rng);
    DigSection section;
    section_generate(&section,
                     (SectionPlan){.seed = rng_next(&rng), .rules = rules, .caches = true, .curio = true});
    return section;
}

static DigSection plain_rock(DigRule rule) {
    DigSection section = {0};
    section.rules[rule] = true;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        section.blocks[block] = (DigBlock){.hardness = 1, .open = block_column(block) == SHAFT_COLUMN};
    }
    return section;
}

static BlockList dig_out(DigSection *section, int block) {
    BlockList broken = {0};
    while (broken.count == 0) {
        broken = section_strike(section, block);
    }
    return broken;
}

static int count_near(const DigSection *section, int centre, DigFill fill, bool diagonals) {
    int count = 0;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const int across = abs(block_column(block) - block_column(centre));
        const int down = abs(block_row(block) - block_row(centre));
        count += (diagonals ? int_max(across, down) : across + down) == 1 && !section->blocks[block].open &&
                 section->blocks[block].fill == fill;
    }
    return count;
}

static int count_in_line(const DigSection *section, int centre) {
    int count = 0;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const int across = abs(block_column(block) - block_column(centre));
        const int down = abs(block_row(block) - block_row(centre));
        count += across * down == 0 && across + down <= 2 && !section->blocks[block].open &&
                 section->blocks[block].fill == FILL_VEIN;
    }
    return count;
}

static void assert_all_true(const DigSection *section) {
    const int curio = section_nearest(section, 0, FILL_CURIO);
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const DigSight sight = section_look(section, block);
        if (!sight.open) {
            assert_true(sight.trace == 0 && !sight.hisses && (sight.known || sight.fill == FILL_NONE));
            continue;
        }
        assert_int_equal(sight.trace, section->rules[DIG_RULE_SHADOWS]
                                          ? count_in_line(section, block)
                                          : count_near(section, block, FILL_VEIN, true));
        assert_int_equal(sight.hisses, count_near(section, block, FILL_GAS, false) > 0);
        if (sight.fill == FILL_SIGN && curio != NO_BLOCK) {
            assert_int_equal(sight.points.x, int_clamp(block_column(curio) - block_column(block), -1, 1));
            assert_int_equal(sight.points.y, int_clamp(block_row(curio) - block_row(block), -1, 1));
        }
    }
}

/* How many blocks there are of each sort, which no digging may change. */
typedef struct {
    int of[GROUND_COUNT][FILL_COUNT][SECTION_MAX_VEINS];
} Census;

static Census census_of(const DigSection *section) {
    Census census = {0};
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const DigBlock *it = &section->blocks[block];
        census.of[it->ground][it->fill][it->vein]++;
        assert_in_range(it->hardness, 1, HARDEST);
        assert_in_range(it->cracks, 0, it->open ? 0 : HARDEST * SWINGS_PER_HARDNESS - 1);
        assert_int_equal(it->ground == GROUND_SHAFT, block_column(block) == SHAFT_COLUMN);
    }
    return census;
}

static int count_open(const DigSection *section) {
    int count = 0;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        count += section->blocks[block].open;
    }
    return count;
}

/* A tool, or a few swings, which may leave the block cracked. Returns how many blocks broke. */
static int move_at_random(DigSection *section, Rng *rng, int block) {
    if (rng_below(rng, 20) == 0) {
        return tool_use(section, (Tool)rng_below(rng, TOOL_COUNT), block).count;
    }
    const BlockList broken =
        rng_below(rng, 5) == 0 ? section_strike(section, block) : dig_out(section, block);
    if (broken.count > 0) {
        section_age(section);
    }
    return broken.count;
}

static void assert_all_can_be_dug(DigSection section, uint64_t seed) {
    const Census census = census_of(&section);
    Rng rng = rng_seeded(seed);
    int open = count_open(&section);
    for (int digs = 0;; digs++) {
        int reachable[SECTION_BLOCKS];
        int count = 0;
        for (int block = 0; block < SECTION_BLOCKS; block++) {
            reachable[count] = block;
            count += section_can_dig(&section, block);
        }
        if (count == 0) {
            break;
        }
        open += move_at_random(&section, &rng, reachable[rng_below(&rng, count)]);
        assert_int_equal(count_open(&section), open);
        /* Seven shares no factor with the rock's periods, so every part of them is seen. */
        if (digs % 7 == 0) {
            const Census now = census_of(&section);
            assert_memory_equal(&now, &census, sizeof census);
            assert_all_true(&section);
        }
    }
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        assert_int_equal(section.blocks[block].open, section.blocks[block].ground != GROUND_LAVA);
    }
}

TEST(every_mark_is_true_and_all_but_lava_can_be_dug_in_any_order) {
    for (int number = 0; number < sandbox_size(54, 900); number++) {
        assert_all_can_be_dug(any_section(number), (uint64_t)number);
    }
}

TEST(so_it_is_under_every_set_of_laws_with_each_stratums_rule) {
    enum { FIRST_LAW = DIG_RULE_SHADOWS, STACKS = 1 << (DIG_RULE_COUNT - FIRST_LAW) };
    for (int number = 0; number < sandbox_size(1, 10) * STACKS * FIRST_LAW; number++) {
        const BitSet rules = (BitSet)(number % STACKS) << FIRST_LAW | set_of(number / STACKS % FIRST_LAW);
        DigSection section;
        section_generate(
            &section, (SectionPlan){.seed = (uint64_t)number, .rules = rules, .caches = true, .curio = true});
        assert_in_range(section.vein_count, FEWEST_VEINS, SECTION_MAX_VEINS);
        assert_all_can_be_dug(section, (uint64_t)number);
    }
}

TEST(a_slide_walls_nothing_in_and_the_next_undoes_it) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        DigSection section;
        section_generate(
            &section,
            (SectionPlan){.seed = seed, .rules = set_of(DIG_RULE_BREATHING) | set_of(DIG_RULE_LAVA)});
        const DigSection before = section;
        for (int breaks = 1; breaks <= 2 * BREAKS_TO_BREATHE; breaks++) {
            section_age(&section);
            Routes routes;
            routes_find(&routes, &section, NULL);
            for (int block = 0; block < SECTION_BLOCKS; block++) {
                const DigBlock *it =
                    &section.blocks[section_is_askew(&section) ? section_slid(&before, block) : block];
                assert_true(it->fill == before.blocks[block].fill &&
                            it->hardness == before.blocks[block].hardness);
                assert_int_equal(routes.props[block] != NO_ROUTE, section_is_breakable(&section, block));
            }
        }
    }
}

static void assert_is_one_run(const DigSection *section, int vein) {
    int ends = 0;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        if (section->blocks[block].fill != FILL_VEIN || section->blocks[block].vein != vein) {
            continue;
        }
        const int sides = count_near(section, block, FILL_VEIN, false);
        assert_in_range(sides, 1, 2);
        ends += sides == 1;
        const DigNeighbours around = blocks_around(block);
        for (int i = 0; i < around.count; i++) {
            const DigBlock *other = &section->blocks[around.blocks[i]];
            assert_true(other->fill != FILL_VEIN || other->vein == vein);
        }
    }
    assert_int_equal(ends, 2);
}

TEST(a_section_has_its_veins_apart_a_curio_and_a_route_to_everything) {
    for (int number = 0; number < sandbox_size(900, 20000); number++) {
        const DigSection section = any_section(number);
        const bool mixed = number % (2 * DIG_RULE_COUNT) > DIG_RULE_COUNT;
        assert_in_range(section.vein_count, mixed ? 2 : FEWEST_VEINS, SECTION_MAX_VEINS);
        assert_int_equal(section.grades[0], 0);
        for (int vein = 0; vein < section.vein_count; vein++) {
            assert_in_range(section_vein_length(&section, vein), SHORTEST_VEIN,
                            MOTHER_LODE + PRESSURE_LENGTHENS);
            assert_is_one_run(&section, vein);
        }
        assert_int_not_equal(section_nearest(&section, 0, FILL_CURIO), NO_BLOCK);
        Routes routes;
        routes_find(&routes, &section, NULL);
        for (int block = 0; block < SECTION_BLOCKS; block++) {
            assert_int_equal(routes.props[block] != NO_ROUTE, section_is_breakable(&section, block));
            assert_true(routes.props[block] == NO_ROUTE ||
                        section_can_dig(&section, routes_first(&routes, block)));
        }
    }
}

TEST(the_lesson_has_one_vein_at_the_shaft_and_no_gas_or_rule) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        DigSection section;
        section_generate(&section,
                         (SectionPlan){.seed = seed, .rules = UINT32_MAX, .lesson = true, .caches = true});
        assert_int_equal(section_nearest(&section, 0, FILL_GAS), NO_BLOCK);
        assert_int_equal(section_nearest(&section, 0, FILL_SIGN), NO_BLOCK);
        assert_false(section.rules[DIG_RULE_LAVA]);
        assert_true(section.blocks[LESSON_BLOCK].fill == FILL_VEIN &&
                    section_can_dig(&section, LESSON_BLOCK));
        for (int row = 0; row < SECTION_ROWS; row++) {
            assert_int_equal(section_look(&section, block_at(SHAFT_COLUMN, row)).trace,
                             abs(row - block_row(LESSON_BLOCK)) <= 1);
        }
    }
}

TEST(a_block_is_paid_for_once_and_takes_two_swings_for_each_prop) {
    for (int hardness = 1; hardness <= HARDEST; hardness++) {
        DigSection section = plain_rock(DIG_RULE_LEVEL_BEDS);
        section.blocks[LESSON_BLOCK].hardness = hardness;
        for (int swing = 0; swing < 2 * hardness; swing++) {
            assert_int_equal(section_price(&section, LESSON_BLOCK), swing == 0 ? hardness : 0);
            assert_int_equal(section_strike(&section, LESSON_BLOCK).count, swing == 2 * hardness - 1);
        }
    }
}

TEST(water_runs_down_to_the_hardest_rock) {
    DigSection section = plain_rock(DIG_RULE_WATER);
    section.blocks[block_at(10, 1)].ground = GROUND_WATER;
    section.blocks[block_at(10, 5)].hardness = HARDEST;
    assert_int_equal(dig_out(&section, block_at(10, 1)).count, 4);
    assert_true(section.blocks[block_at(10, 4)].open && !section.blocks[block_at(10, 5)].open);
}

TEST(crystal_shatters_along_its_sides_and_firedamp_all_around) {
    DigSection section = plain_rock(DIG_RULE_FIREDAMP);
    const int crystals[] = {block_at(10, 0), block_at(11, 0), block_at(11, 1), block_at(12, 2)};
    for (int i = 0; i < COUNT_OF(crystals); i++) {
        section.blocks[crystals[i]].ground = GROUND_CRYSTAL;
    }
    assert_int_equal(dig_out(&section, crystals[0]).count, 3);
    section.blocks[block_at(3, 3)].fill = section.blocks[block_at(3, 6)].fill = FILL_GAS;
    assert_int_equal(dig_out(&section, block_at(3, 3)).count, 9);
    section.rules[DIG_RULE_FIREDAMP] = false;
    assert_int_equal(dig_out(&section, block_at(3, 6)).count, 1);
}

TEST(pressure_packs_the_rock_beside_a_miss_only) {
    DigSection section = plain_rock(DIG_RULE_PRESSURE);
    section.blocks[block_at(8, 3)].fill = FILL_VEIN;
    dig_out(&section, block_at(8, 3));
    dig_out(&section, block_at(10, 3));
    assert_int_equal(section.blocks[block_at(7, 3)].hardness, 1);
    assert_int_equal(section.blocks[block_at(11, 3)].hardness, 2);
}

TEST(a_needle_points_to_the_nearest_vein_and_weightless_rock_needs_no_tunnel) {
    DigSection section = plain_rock(DIG_RULE_COMPASS);
    section.blocks[block_at(14, 1)].fill = section.blocks[block_at(0, 7)].fill = FILL_VEIN;
    dig_out(&section, block_at(10, 3));
    const DigStep needle = section_look(&section, block_at(10, 3)).points;
    assert_true(needle.x == 1 && needle.y == -1);
    assert_false(section_can_dig(&section, 0));
    section.rules[DIG_RULE_WEIGHTLESS] = true;
    assert_true(section_can_dig(&section, 0));
}

TEST(every_other_row_slides_out_after_four_blocks_and_wraps_round) {
    DigSection section = plain_rock(DIG_RULE_BREATHING);
    section.blocks[block_at(18, 1)].fill = section.blocks[block_at(18, 2)].fill = FILL_CACHE;
    section.blocks[block_at(5, 3)].fill = FILL_GEODE;
    section.blocks[block_at(4, 3)].ground = GROUND_LAVA;
    for (int left = BREAKS_TO_BREATHE; left > 0; left--) {
        assert_int_equal(section_breaks_to_slide(&section), left);
        assert_int_equal(section_drift(&section, block_at(5, 3)), -1);
        section_age(&section);
    }
    assert_int_equal(section.blocks[block_at(10, 1)].fill, FILL_CACHE);
    assert_int_equal(section.blocks[block_at(18, 2)].fill, FILL_CACHE);
    assert_int_equal(section.blocks[block_at(3, 3)].fill, FILL_GEODE);
    assert_int_equal(section_drift(&section, block_at(5, 3)), 1);
}

TEST(rock_rusts_twice_when_it_was_said_to_unless_it_is_cracked) {
    DigSection section = plain_rock(DIG_RULE_RUSTING);
    section_strike(&section, LESSON_BLOCK);
    const DigSection before = section;
    for (int breaks = 0; breaks < 4 * BREAKS_TO_RUST; breaks++) {
        assert_int_equal(section_breaks_to_rust(&section), breaks < 20 ? 10 - breaks % 10 : 0);
        assert_int_equal(section.blocks[0].hardness, 1 + (breaks >= 10) + (breaks >= 20));
        assert_int_equal(section.blocks[0].hardness, 1 + section_rusts_within(&before, breaks));
        section_age(&section);
    }
    assert_int_equal(section.blocks[LESSON_BLOCK].hardness, 1);
}

TEST(three_of_one_hardness_in_a_line_break_together_and_two_do_not) {
    DigSection section = plain_rock(DIG_RULE_TRIPLES);
    const int firm[] = {block_at(10, 3), block_at(11, 3), block_at(12, 3), block_at(10, 4), block_at(14, 3)};
    for (int i = 0; i < COUNT_OF(firm); i++) {
        section.blocks[firm[i]].hardness = 2;
    }
    assert_int_equal(section_triples(&section, firm[3]).count, 0);
    assert_int_equal(section_triples(&section, firm[0]).count, 2);
    assert_int_equal(dig_out(&section, firm[0]).count, 3);
    assert_true(section.blocks[firm[2]].open && !section.blocks[firm[3]].open &&
                !section.blocks[firm[4]].open);
    /* A row of nine and a column of eight, which share a block. */
    assert_int_equal(dig_out(&section, block_at(8, 0)).count, 9 + 8 - 1);
}

TEST(each_tool_does_what_its_words_say) {
    DigSection section = plain_rock(DIG_RULE_LEVEL_BEDS);
    assert_int_equal(tool_use(&section, TOOL_BORE, block_at(8, 2)).count, BORE_LENGTH);
    assert_int_equal(tool_use(&section, TOOL_CHARGE, block_at(4, 3)).count, 6);
    assert_int_equal(tool_reach(&section, TOOL_CHARGE, block_at(16, 3)).count, 0);
    section.blocks[block_at(18, 5)] = (DigBlock){.fill = FILL_GAS, .hardness = HARDEST};
    section.blocks[block_at(11, 7)].fill = section.blocks[block_at(12, 7)].fill = FILL_VEIN;
    assert_int_equal(tool_use(&section, TOOL_SOUNDING, block_at(16, 3)).count, 0);
    assert_int_equal(section_look(&section, block_at(18, 5)).fill, FILL_GAS);
    tool_use(&section, TOOL_WEDGES, block_at(16, 3));
    assert_int_equal(section_price(&section, block_at(18, 5)), 1);
    tool_use(&section, TOOL_STETHOSCOPE, 0);
    assert_int_equal(section_look(&section, block_at(12, 7)).fill, FILL_VEIN);
    assert_int_equal(tool_reach(&section, TOOL_STETHOSCOPE, 0).count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mark_is_true_and_all_but_lava_can_be_dug_in_any_order),
        cmocka_unit_test(so_it_is_under_every_set_of_laws_with_each_stratums_rule),
        cmocka_unit_test(a_slide_walls_nothing_in_and_the_next_undoes_it),
        cmocka_unit_test(a_section_has_its_veins_apart_a_curio_and_a_route_to_everything),
        cmocka_unit_test(the_lesson_has_one_vein_at_the_shaft_and_no_gas_or_rule),
        cmocka_unit_test(a_block_is_paid_for_once_and_takes_two_swings_for_each_prop),
        cmocka_unit_test(water_runs_down_to_the_hardest_rock),
        cmocka_unit_test(crystal_shatters_along_its_sides_and_firedamp_all_around),
        cmocka_unit_test(pressure_packs_the_rock_beside_a_miss_only),
        cmocka_unit_test(a_needle_points_to_the_nearest_vein_and_weightless_rock_needs_no_tunnel),
        cmocka_unit_test(every_other_row_slides_out_after_four_blocks_and_wraps_round),
        cmocka_unit_test(rock_rusts_twice_when_it_was_said_to_unless_it_is_cracked),
        cmocka_unit_test(three_of_one_hardness_in_a_line_break_together_and_two_do_not),
        cmocka_unit_test(each_tool_does_what_its_words_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
