#include "support/problems.h"
#include "support/sandbox.h"

#include <math.h>

#define MS OPTIMISER_WORK_PER_MS
#define ROUNDING 1e-9

enum { MOST_TINY_TOONS = 8 };

static Mod mod_of(Shape shape, ModSet set, Stat primary, double speed) {
    return (Mod){shape, set, 5, MOD_MAX_LEVEL, {primary, 5}, 1, {{STAT_SPEED, speed}}};
}

TEST(each_restriction_means_what_it_says) {
    Mod mods[SHAPE_COUNT];
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        mods[shape] = mod_of(shape, shape < 4 ? SET_SPEED : SET_HEALTH, STAT_HEALTH_PCT, 10);
    }
    Toon toon = {.worn = {{0, 1, 2, 3, 4, NO_MOD}}, .stats = {.base = {105}, .unmodded = {120}}};
    const Problem problem = {.mods = mods, .mod_count = SHAPE_COUNT, .toons = &toon, .toon_count = 1};
    const struct {
        int restriction;
        bool met;
        Restrictions values;
    } cases[] = {
        {RESTRICTION_PRIMARY + SHAPE_ARROW, true, {.primaries[SHAPE_ARROW] = STAT_HEALTH_PCT}},
        {RESTRICTION_PRIMARY + SHAPE_ARROW, false, {.primaries[SHAPE_ARROW] = STAT_SPEED}},
        {RESTRICTION_PRIMARY + SHAPE_CROSS, false, {.primaries[SHAPE_CROSS] = STAT_HEALTH_PCT}},
        {restriction_of_sets(SET_SPEED, 1), true, {0}},
        {restriction_of_sets(SET_SPEED, 2), false, {0}},
        {restriction_of_sets(SET_HEALTH, 1), false, {0}},
        {RESTRICTION_NO_SET + SET_HEALTH, false, {0}},
        {RESTRICTION_NO_SET + SET_POTENCY, true, {0}},
        {RESTRICTION_WHOLE_SETS, false, {0}},
        {RESTRICTION_MIN_PIPS, true, {.min_pips = 5}},
        {RESTRICTION_MIN_PIPS, false, {.min_pips = 6}},
        {RESTRICTION_NO_BONUS + SET_HEALTH, true, {0}},
        {RESTRICTION_NO_BONUS + SET_SPEED, false, {0}},
        /* 120, five times 10, and 10% of 105 cut to 10. */
        {RESTRICTION_LIMIT, true, {.limit_count = 1, .limits = {{FINAL_SPEED, .value = 180}}}},
        {RESTRICTION_LIMIT, false, {.limit_count = 1, .limits = {{FINAL_SPEED, .value = 180.25}}}},
        {RESTRICTION_LIMIT, true, {.limit_count = 1, .limits = {{FINAL_SPEED, true, .value = 180}}}},
        {RESTRICTION_LIMIT, false, {.limit_count = 1, .limits = {{FINAL_SPEED, true, .value = 179}}}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        toon.restrictions = cases[i].values;
        toon.restrictions.asked = restriction_bit(cases[i].restriction);
        assert_int_equal(problem_unmet(&problem, 0, &toon.worn), cases[i].met ? 0 : toon.restrictions.asked);
    }
}

TEST(final_stats_are_as_the_game_shows_them) {
    const BaseStats stats = {
        .level = 80,
        .base = {[FINAL_HEALTH] = 1010, [FINAL_PROTECTION] = 2010, [FINAL_ARMOR] = 105},
        .unmodded = {
            [FINAL_HEALTH] = 1100, [FINAL_PROTECTION] = 2010, [FINAL_ARMOR] = 180, [FINAL_POTENCY] = 30}};
    const StatTotals mods = {{[STAT_HEALTH] = 7,
                              [STAT_HEALTH_PCT] = 6,
                              [STAT_PROTECTION_PCT] = 6,
                              [STAT_DEFENSE] = 10,
                              [STAT_DEFENSE_PCT] = 10,
                              [STAT_POTENCY_PCT] = 2.5}};
    assert_exactly(final_stat(&stats, FINAL_HEALTH, &mods), 1167);
    assert_exactly(final_stat(&stats, FINAL_HEALTH_AND_PROTECTION, &mods), 1167 + 2130);
    assert_exactly(final_stat(&stats, FINAL_ARMOR, &mods), 25); /* 200 points, beside 7.5 times 80 */
    assert_exactly(final_stat(&stats, FINAL_POTENCY, &mods), 32.5);
}

TEST(levelling_raises_the_primary_and_slicing_the_secondaries_too) {
    Mod mod = mod_of(SHAPE_CIRCLE, SET_HEALTH, STAT_HEALTH_PCT, 7);
    mod.level = 12;
    assert_exactly(mod_upgraded(&mod, UPGRADE_SLICE).primary.value, 5);
    assert_exactly(mod_upgraded(&mod, UPGRADE_LEVEL).primary.value, 5.88);
    const Mod both = mod_upgraded(&mod, UPGRADE_LEVEL | UPGRADE_SLICE);
    assert_true(both.level == 15 && both.pips == 6);
    assert_exactly(both.primary.value, 16);
    assert_exactly(both.secondaries[0].value, 8);
    assert_exactly(mod_upgraded(&mod, UPGRADE_LEVEL).secondaries[0].value, 7);
    const StatBonus sliced[] = {
        {STAT_OFFENSE_PCT, 302}, {STAT_DEFENSE_PCT, 234},  {STAT_HEALTH_PCT, 186},     {STAT_DEFENSE, 163},
        {STAT_POTENCY_PCT, 133}, {STAT_TENACITY_PCT, 133}, {STAT_PROTECTION_PCT, 133}, {STAT_HEALTH, 126},
        {STAT_PROTECTION, 111},  {STAT_OFFENSE, 110},      {STAT_CRIT_CHANCE_PCT, 104}};
    for (int i = 0; i < COUNT_OF(sliced); i++) {
        mod.secondaries[0] = (StatBonus){sliced[i].stat, 100};
        assert_near(mod_upgraded(&mod, UPGRADE_LEVEL | UPGRADE_SLICE).secondaries[0].value, sliced[i].value,
                    1e-9);
    }
    assert_int_equal(toon_upgrades(&(Toon){.upgrades = UPGRADE_SLICE, .low_gear = true}), 0);
}

static Outfit checked_best(Optimiser *optimiser, const Problem *problem) {
    const Outfit outfit = optimiser_best(optimiser);
    const char *fault = problems_find_fault(problem, &outfit);
    if (fault != NULL) {
        fail_msg("seed %d: %s", (int)problem->seed, fault);
    }
    return outfit;
}

/* By toon: each restriction in order of priority, where any assignment meets it and those before it. */
static void keep_by_brute_force(const Problem *problem, RestrictionSet *kept) {
    bool done[MOST_TINY_TOONS] = {false};
    for (int turn = 0; turn < problem->toon_count; turn++) {
        int next = NO_TOON;
        for (int toon = 0; toon < problem->toon_count; toon++) {
            const bool leads =
                next == NO_TOON || problem->toons[toon].priority > problem->toons[next].priority;
            next = !done[toon] && leads ? toon : next;
        }
        done[next] = true;
        for (int restriction = 0; restriction < RESTRICTION_COUNT; restriction++) {
            const RestrictionSet bit = problem->toons[next].restrictions.asked & restriction_bit(restriction);
            kept[next] |= bit;
            if (bit != 0 && problems_brute_force(problem, kept) == -INFINITY) {
                kept[next] &= ~bit;
            }
        }
    }
}

static void check_bound(const Problem *problem, const Outfit *outfit) {
    RestrictionSet met[MOST_TINY_TOONS];
    for (int toon = 0; toon < problem->toon_count; toon++) {
        met[toon] =
            problem->toons[toon].restrictions.asked & ~problem_unmet(problem, toon, &outfit->loadouts[toon]);
    }
    const double optimum = problems_brute_force(problem, met);
    if (optimum < outfit->net_score - ROUNDING || optimum > outfit->bound + ROUNDING) {
        fail_msg("seed %d: %.9g is not from %.9g to %.9g", (int)problem->seed, optimum, outfit->net_score,
                 outfit->bound);
    }
}

TEST(every_answer_is_legal_and_bounded_and_the_last_gives_way_least_and_is_optimal) {
    int given_way = 0;
    int all_met = 0;
    const int count = sandbox_size(400, 20000);
    for (int seed = 0; seed < count; seed++) {
        MadeUp made_up = problems_tiny_restricted((uint64_t)seed);
        const Problem *problem = &made_up.problem;
        Optimiser *optimiser = optimiser_create(problem);
        Outfit outfit = checked_best(optimiser, problem);
        for (int64_t work = 2000; work < 2000 * MS && !optimiser_finished(optimiser); work *= 6) {
            check_bound(problem, &outfit);
            optimiser_run(optimiser, work, 0);
            outfit = checked_best(optimiser, problem);
        }
        check_bound(problem, &outfit);
        if (!optimiser_finished(optimiser) || outfit.bound > outfit.net_score + 1e-3) {
            fail_msg("seed %d is not proven: %.9g, %.9g", seed, outfit.net_score, outfit.bound);
        }
        RestrictionSet kept[MOST_TINY_TOONS] = {0};
        RestrictionSet any_unmet = 0;
        keep_by_brute_force(problem, kept);
        for (int toon = 0; toon < problem->toon_count; toon++) {
            const RestrictionSet unmet = problem_unmet(problem, toon, &outfit.loadouts[toon]);
            if (unmet != (problem->toons[toon].restrictions.asked & ~kept[toon])) {
                fail_msg("seed %d: the wrong restrictions of toon %d give way", seed, toon);
            }
            any_unmet |= unmet;
        }
        given_way += any_unmet != 0;
        all_met += any_unmet == 0;
        optimiser_free(optimiser);
        problems_free(&made_up);
    }
    assert_true(given_way > count / 10 && all_met > count / 10);
}

TEST(a_new_move_cost_gives_the_optimum_at_that_cost) {
    for (int seed = 0; seed < sandbox_size(150, 5000); seed++) {
        MadeUp made_up = problems_tiny_restricted((uint64_t)seed + 1000000);
        Optimiser *optimiser = optimiser_create(&made_up.problem);
        optimiser_run(optimiser, seed % 2 == 0 ? 2000 * MS : 3000, 0);
        made_up.problem.move_cost = seed % 5;
        optimiser_set_move_cost(optimiser, made_up.problem.move_cost);
        optimiser_run(optimiser, 2000 * MS, 0);
        const Outfit outfit = checked_best(optimiser, &made_up.problem);
        check_bound(&made_up.problem, &outfit);
        assert_near(outfit.bound, outfit.net_score, 1e-3);
        optimiser_free(optimiser);
        problems_free(&made_up);
    }
}

/* Restrictions that describe an assignment which exists can all be met, however exact their speeds. */
TEST(restrictions_that_can_all_be_met_on_a_roster_are_met_and_come_close_to_the_bound) {
    for (int seed = 0; seed < sandbox_size(2, 20); seed++) {
        MadeUp made_up = problems_roster((uint64_t)seed, 400, 24);
        problems_restrict_like(&made_up.problem, made_up.toons);
        Optimiser *optimiser = optimiser_create(&made_up.problem);
        optimiser_run(optimiser, 2000 * MS, 0.005);
        const Outfit outfit = checked_best(optimiser, &made_up.problem);
        assert_int_equal(problems_count_unmet(&made_up.problem, outfit.loadouts), 0);
        assert_between(gap_between(outfit.net_score, outfit.bound), 0, 0.005);
        optimiser_free(optimiser);
        problems_free(&made_up);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_restriction_means_what_it_says),
        cmocka_unit_test(final_stats_are_as_the_game_shows_them),
        cmocka_unit_test(levelling_raises_the_primary_and_slicing_the_secondaries_too),
        cmocka_unit_test(every_answer_is_legal_and_bounded_and_the_last_gives_way_least_and_is_optimal),
        cmocka_unit_test(a_new_move_cost_gives_the_optimum_at_that_cost),
        cmocka_unit_test(restrictions_that_can_all_be_met_on_a_roster_are_met_and_come_close_to_the_bound),
    };
    return cmocka_run_group_tests_name("restrictions", tests, NULL, NULL);
}
