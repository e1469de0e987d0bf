/* The rules, the solver and the generator of the dig, over every variant and grade. */
#include "dig/generate.h"
#include "dig/grading.h"
#include "sim/dig.h"
#include "support/check.h"
#include "support/dig_oracle.h"

enum { VARIANTS = DIG_RULE_COUNT + 1, SEEDS = 1, MOST_PAIRS = DIG_RULE_COUNT * DIG_RULE_COUNT / 2 };

static DigSection sections[VARIANTS * HARDEST_GRADE * SEEDS + MOST_PAIRS];
static int single_count, section_count;

/* Each variant at each grade, and then each two rules that go together, with the grades in turn. */
static int make_sections(void **state) {
    (void)state;
    for (; section_count < VARIANTS * HARDEST_GRADE * SEEDS; section_count++) {
        const int variant = section_count % VARIANTS;
        sections[section_count] =
            section_generate((SectionPlan){.seed = (uint64_t)section_count,
                                           .rules = variant < DIG_RULE_COUNT ? set_of(variant) : 0,
                                           .grade = 1 + section_count / VARIANTS % HARDEST_GRADE,
                                           .finds = true});
    }
    single_count = section_count;
    for (int first = 0; first < DIG_RULE_COUNT; first++) {
        for (int second = 0; second < first; second++) {
            const SectionPlan plan = {(uint64_t)section_count, dig_rules_with(set_of(first), set_of(second)),
                                      1 + section_count % HARDEST_GRADE, false};
            if (set_size(plan.rules) == 2) {
                sections[section_count++] = section_generate(plan);
            }
        }
    }
    return 0;
}

static void assert_numbers_true(const DigSection *section, const DigLayout *layout) {
    for (int post = 0; post < POST_COUNT; post++) {
        const int count = oracle_count(section, &layout->grid, post);
        const DigSign sign = section_sign(section, &layout->grid, post);
        const bool holds[] = {[SIGN_NONE] = count <= 0,
                              [SIGN_EXACT] = count > 0 && count == sign.count,
                              [SIGN_SEVERAL] = count > 1,
                              [SIGN_ODD] = count % 2 == 1,
                              [SIGN_EVEN] = count > 0 && count % 2 == 0};
        assert_true(holds[sign.kind]);
        /* Where a number has reached none, its rock has fallen. */
        assert_true(count != 0 ||
                    !blocks_meet(section_area(section, &layout->grid, post), section_rock(section)));
    }
}

static Blocks rock_named_by(const DigSection *section, const DigLayout *layout, const Grounds *grounds) {
    Blocks rock = grounds->blocks;
    for (int i = 0; i < 2 && grounds->posts[i] != NO_POST; i++) {
        rock |= section_area(section, &layout->grid, grounds->posts[i]);
    }
    return rock;
}

TEST(each_step_of_the_solver_is_forced_by_what_shows_and_each_number_is_true) {
    int reasons[REASON_SUPPOSE + 1] = {0};
    for (int i = 0; i < section_count; i++) {
        DigSection section = sections[i];
        DigLayout layout;
        assert_true(section_lay_out(&section, &layout));
        assert_true(oracle_accepts_truth(&section, &layout));
        while (!section_is_swept(&section)) {
            assert_numbers_true(&section, &layout);
            const Step step = solver_step(&section, &layout, blocks_all());
            assert_true(blocks_has(section_in_reach(&section, &layout.grid), step.block));
            assert_false(oracle_allows(&section, &layout, step.block,
                                       step.call == CALL_CUT ? CALL_CLEAR : CALL_CUT,
                                       rock_named_by(&section, &layout, &step.grounds)));
            assert_true(section_call(&section, &layout, step.block, step.call));
            reasons[step.grounds.reason]++;
        }
    }
    for (Reason reason = REASON_NUMBER; reason <= REASON_SUPPOSE; reason++) {
        /* A vein that is too long is nearly always met inside a supposition. */
        assert_true(reasons[reason] > 0 || reason == REASON_TOO_LONG);
    }
}

TEST(the_exhaustive_check_does_not_call_a_guess_forced) {
    DigSection section = {.grade = 1, .shaft = block_at(5, 0), .hinted = NO_BLOCK};
    for (int row = 1; row <= 4; row++) {
        section.vein |= blocks_of(block_at(4, row));
    }
    DigLayout layout;
    section_lay_out(&section, &layout);
    section_open(&section, &layout, blocks_of(section.shaft));
    assert_int_equal(solver_step(&section, &layout, blocks_all()).block, NO_BLOCK);
    assert_true(oracle_allows(&section, &layout, block_at(4, 1), CALL_CUT, (Blocks){0}));
    assert_true(oracle_allows(&section, &layout, block_at(4, 1), CALL_CLEAR, (Blocks){0}));
}

TEST(no_order_of_play_and_no_mistake_leaves_a_guess) {
    Rng rng = rng_seeded(5);
    for (int i = 0; i < 3 * section_count; i++) {
        DigSection section = sections[i % section_count];
        DigLayout layout;
        section_lay_out(&section, &layout);
        for (int misses = 0; !section_is_swept(&section);) {
            const Step step = solver_step(&section, &layout, blocks_all());
            assert_int_not_equal(step.block, NO_BLOCK);
            assert_int_equal(step.call == CALL_CUT, blocks_has(section.vein, step.block));
            const int block = blocks_pick(section_in_reach(&section, &layout.grid), &rng);
            misses += !section_call(&section, &layout, block, (DigCall)rng_below(&rng, 2));
            assert_true(blocks_has(section.open, block));
            assert_int_equal(section.lamps, misses < DIG_LAMPS ? DIG_LAMPS - misses : 0);
        }
    }
}

TEST(a_grade_needs_no_harder_reasoning_than_its_own_and_nearly_always_needs_that) {
    static const Tier TIERS[] = {TIER_NUMBER, TIER_SHAPE, TIER_PAIR, TIER_PAIR, TIER_SUPPOSE};
    int too_easy = 0;
    for (int i = 0; i < section_count; i++) {
        DigLayout layout;
        section_lay_out(&sections[i], &layout);
        const Tier tier = TIERS[sections[i].grade - 1];
        const Grading at_grade = section_grade(&sections[i], &layout, tier);
        assert_true(section_is_swept(&at_grade.end));
        if (tier > TIER_NUMBER && i < single_count) {
            const Grading below = section_grade(&sections[i], &layout, tier - 1);
            too_easy += section_is_swept(&below.end);
        }
    }
    assert_true(too_easy * 20 <= single_count);
}

TEST(each_variant_needs_its_rule) {
    for (int rule = 0; rule < DIG_RULE_COUNT; rule++) {
        int needed = 0;
        for (int i = rule; i < single_count; i += VARIANTS) {
            DigLayout layout;
            int passes = 0;
            section_lay_out(&sections[i], &layout);
            needed += section_needs_rule(&sections[i], &layout, (DigRule)rule, &passes);
        }
        assert_true(needed * 5 >= 4 * HARDEST_GRADE * SEEDS);
    }
}

TEST(reasoning_sweeps_every_section_and_following_the_vein_hardly_any) {
    DigTrial careful = {0};
    DigTrial careless = {0};
    Rng rng = rng_seeded(1);
    for (int i = 0; i < section_count; i++) {
        const int keys_before = careful.keys;
        dig_trial_add(&careful, sections[i], SKILL_CAREFUL, &rng);
        assert_between(careful.keys - keys_before, 25, 60);
        dig_trial_add(&careless, sections[i], SKILL_CARELESS, &rng);
    }
    assert_int_equal(careful.swept, section_count);
    assert_true(careless.swept * 10 < section_count);
}

/* People compare their results for a seed or a date, so a change that moves this figure must say so in the
 * changelog. */
TEST(a_plan_gives_the_same_section_on_every_system) {
    uint64_t digest = 0;
    for (int i = 0; i < section_count; i++) {
        const DigSection *it = &sections[i];
        digest = digest * 1000003 + (it->vein[0] ^ it->vein[1] << 20 ^ it->open[0] << 9 ^ it->open[1]);
    }
    assert_int_equal(digest % 1000000007, 0x103ea8e9);
}

TEST(rules_that_change_the_same_thing_do_not_go_together) {
    const BitSet crystal = set_of(DIG_RULE_CRYSTAL);
    assert_int_equal(dig_rules_with(crystal, set_of(DIG_RULE_SHADOWS)), crystal);
    assert_int_equal(dig_rules_with(crystal, set_of(DIG_RULE_LAVA)), crystal | set_of(DIG_RULE_LAVA));
    assert_int_equal(set_size(dig_rules_with(0, set_of_first(DIG_RULE_COUNT))), MOST_DIG_RULES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_of_the_solver_is_forced_by_what_shows_and_each_number_is_true),
        cmocka_unit_test(the_exhaustive_check_does_not_call_a_guess_forced),
        cmocka_unit_test(no_order_of_play_and_no_mistake_leaves_a_guess),
        cmocka_unit_test(a_grade_needs_no_harder_reasoning_than_its_own_and_nearly_always_needs_that),
        cmocka_unit_test(each_variant_needs_its_rule),
        cmocka_unit_test(reasoning_sweeps_every_section_and_following_the_vein_hardly_any),
        cmocka_unit_test(a_plan_gives_the_same_section_on_every_system),
        cmocka_unit_test(rules_that_change_the_same_thing_do_not_go_together),
    };
    return cmocka_run_group_tests_name("section", tests, make_sections, NULL);
}
