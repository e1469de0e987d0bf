#include "mods/solver/branch_bound.h"
#include "support/problems.h"
#include "support/sandbox.h"

#include <stdlib.h>

#define MS OPTIMISER_WORK_PER_MS
#define ROUNDING 1e-9

static Outfit checked_best(Optimiser *optimiser, const Problem *problem) {
    const Outfit outfit = optimiser_best(optimiser);
    const char *fault = problems_find_fault(problem, &outfit);
    if (fault != NULL) {
        fail_msg("seed %d: %s", (int)problem->seed, fault);
    }
    return outfit;
}

static void check_against_brute_force(int seed) {
    MadeUp made_up = problems_tiny((uint64_t)seed);
    const double optimum = problems_brute_force(&made_up.problem, NULL);
    Optimiser *optimiser = optimiser_create(&made_up.problem);
    Outfit outfit = checked_best(optimiser, &made_up.problem);
    for (int64_t work = 1000; work < 1000 * MS && !optimiser_finished(optimiser); work *= 3) {
        assert_between(optimum, outfit.net_score - ROUNDING, outfit.bound + ROUNDING);
        optimiser_run(optimiser, work, 0);
        outfit = checked_best(optimiser, &made_up.problem);
    }
    if (!optimiser_finished(optimiser)) {
        fail_msg("seed %d is not proven: %.9g, %.9g, %.9g", seed, outfit.net_score, optimum, outfit.bound);
    }
    assert_between(optimum, outfit.net_score - ROUNDING, outfit.bound + ROUNDING);
    assert_near(outfit.bound, outfit.net_score, 1e-3);
    optimiser_free(optimiser);
    problems_free(&made_up);
}

TEST(every_answer_is_legal_and_bounded_and_the_last_is_optimal) {
    enum { ALL_AVOID_A_SET = 9531 };
    check_against_brute_force(ALL_AVOID_A_SET);
    for (int seed = 0; seed < sandbox_size(800, 30000); seed++) {
        check_against_brute_force(seed);
    }
}

/* With the optimum already in hand, a proof that cut off too much would never be caught. */
static double prove_from_what_is_worn(const Problem *problem, double *bound) {
    enum { ROUNDS = 8 };
    Market *market = market_create(problem, SCALE_SHARED);
    Incumbent incumbent = incumbent_create(market);
    Prices prices = prices_create(market);
    if (market->buyer_count > 0) {
        prices_guess(&prices);
    }
    for (int round = 0; round < ROUNDS; round++) {
        prices_try_next(&prices, incumbent.total);
        for (int buyer = 0; buyer < market->buyer_count; buyer++) {
            const Choice choice = best_loadout_of_all(market, buyer, prices.trial, NULL);
            prices_count(&prices, buyer, &choice);
        }
        prices_judge(&prices);
    }
    Worth upper = market->buyer_count > 0 ? prices.best_total : 0;
    BranchBound *tree = branch_bound_create(&incumbent);
    branch_bound_start(tree, &prices);
    while (upper > incumbent.total + market_noise(market) && branch_bound_progress(tree) < 1) {
        upper = branch_bound_step(tree);
    }
    *bound = market_score(market, upper);
    const double score = market_score(market, incumbent.total);
    market_free(market);
    return score;
}

TEST(the_proof_alone_finds_the_optimum) {
    for (int seed = 0; seed < sandbox_size(800, 30000); seed++) {
        MadeUp made_up = problems_tiny((uint64_t)seed + 1000000);
        const double optimum = problems_brute_force(&made_up.problem, NULL);
        double bound;
        assert_near(prove_from_what_is_worn(&made_up.problem, &bound), optimum, 1e-3);
        assert_between(bound, optimum - ROUNDING, optimum + 1e-3);
        problems_free(&made_up);
    }
}

TEST(the_proof_alone_agrees_with_the_whole_search_beyond_brute_force) {
    for (int seed = 0; seed < sandbox_size(5, 300); seed++) {
        MadeUp made_up = problems_roster((uint64_t)seed, 48, 7);
        Optimiser *optimiser = optimiser_create(&made_up.problem);
        optimiser_run(optimiser, 10000 * MS, 0);
        assert_true(optimiser_finished(optimiser));
        double bound;
        assert_near(prove_from_what_is_worn(&made_up.problem, &bound), optimiser_best(optimiser).score, 1e-2);
        optimiser_free(optimiser);
        problems_free(&made_up);
    }
}

/* The net score when all moves but one are made, each from wherever its mod then is. */
static double net_score_without(const Problem *problem, const Outfit *outfit, int skipped) {
    double net = 0;
    for (int toon = 0; toon < problem->toon_count; toon++) {
        Loadout loadout = problem->toons[toon].worn;
        for (int i = 0; i < outfit->move_count; i++) {
            const ModMove *move = &outfit->moves[i];
            int *slot = &loadout.mods[problem->mods[move->mod].shape];
            if (i != skipped && (move->to == toon || *slot == move->mod)) {
                *slot = move->to == toon ? move->mod : NO_MOD;
            }
        }
        net += problem_toon_score(problem, toon, &loadout) -
               problem->move_cost * problem_new_mods(problem, toon, &loadout);
    }
    return net;
}

TEST(no_move_can_be_dropped_at_no_loss) {
    for (int seed = 0; seed < sandbox_size(800, 30000); seed++) {
        MadeUp made_up = problems_tiny((uint64_t)seed);
        for (int mod = 1; seed % 2 == 0 && mod < made_up.problem.mod_count; mod++) { /* twins make ties */
            const Shape shape = made_up.mods[mod].shape;
            made_up.mods[mod] = made_up.mods[mod % 2];
            made_up.mods[mod].shape = shape;
        }
        Optimiser *optimiser = optimiser_create(&made_up.problem);
        optimiser_run(optimiser, MS / 5, 0);
        const Outfit outfit = checked_best(optimiser, &made_up.problem);
        for (int i = 0; i < outfit.move_count; i++) {
            if (net_score_without(&made_up.problem, &outfit, i) > outfit.net_score - ROUNDING) {
                fail_msg("seed %d: move %d is needless", seed, i);
            }
        }
        optimiser_free(optimiser);
        problems_free(&made_up);
    }
}

TEST(the_same_work_gives_the_same_answer_however_it_is_split) {
    MadeUp made_up = problems_roster(1, 300, 40);
    Optimiser *at_once = optimiser_create(&made_up.problem);
    Optimiser *in_steps = optimiser_create(&made_up.problem);
    optimiser_run(at_once, 40 * MS, 0);
    for (int step = 0; step < 400; step++) {
        optimiser_run(in_steps, MS / 10, 0);
        optimiser_best(in_steps);
    }
    assert_memory_equal(optimiser_best(at_once).loadouts, optimiser_best(in_steps).loadouts,
                        40 * sizeof(Loadout));
    assert_exactly(optimiser_best(at_once).bound, optimiser_best(in_steps).bound);
    optimiser_free(at_once);
    optimiser_free(in_steps);
    problems_free(&made_up);
}

static double gap_after(const Problem *problem, int64_t work, double enough) {
    Optimiser *optimiser = optimiser_create(problem);
    optimiser_run(optimiser, work, enough);
    const Outfit outfit = checked_best(optimiser, problem);
    optimiser_free(optimiser);
    return gap_between(outfit.net_score, outfit.bound);
}

TEST(a_crew_and_a_roster_come_close_to_their_bounds) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        MadeUp crew = problems_roster(seed, 1000, 24);
        MadeUp roster = problems_roster(seed, 1000, 150);
        assert_between(gap_after(&crew.problem, 2 * MS, 0), 0, 0.05);
        assert_between(gap_after(&crew.problem, 100 * MS, 0.002), 0, 0.002);
        assert_between(gap_after(&roster.problem, 400 * MS, 0.002), 0, 0.002);
        problems_free(&crew);
        problems_free(&roster);
    }
}

static MadeUp roster_with_tastes(uint64_t seed, int tastes) {
    MadeUp made_up = problems_roster(seed, 600, 90);
    for (int toon = tastes; toon < made_up.problem.toon_count; toon++) {
        memcpy(made_up.toons[toon].per_unit, made_up.toons[toon % tastes].per_unit,
               sizeof made_up.toons->per_unit);
    }
    return made_up;
}

/* Such toons all want the same mods at once, which can leave prices stuck. */
TEST(toons_with_the_same_weights_come_close_too) {
    /* By seed: what the HiGHS solver reaches on an integer programme of the same roster, rounded down. */
    const double reached[] = {10604, 13034, 3108, 13810, 13629, 9222, 4031, 9794, 16656, 9546};
    for (int seed = 0; seed < COUNT_OF(reached); seed++) {
        MadeUp made_up = roster_with_tastes((uint64_t)seed, 1);
        Optimiser *optimiser = optimiser_create(&made_up.problem);
        optimiser_run(optimiser, 400 * MS, 0.001);
        const Outfit outfit = checked_best(optimiser, &made_up.problem);
        assert_between(gap_between(outfit.net_score, outfit.bound), 0, 0.004);
        assert_between(outfit.bound, reached[seed], 1.002 * reached[seed]);
        optimiser_free(optimiser);
        problems_free(&made_up);
    }
}

TEST(toons_with_a_few_tastes_come_close_too) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        MadeUp made_up = roster_with_tastes(seed, 4);
        assert_between(gap_after(&made_up.problem, 400 * MS, 0.005), 0, 0.005);
        problems_free(&made_up);
    }
}

TEST(the_size_of_the_weights_does_not_matter) {
    const double factors[] = {1e-200, 1e-9, 1e18};
    for (int i = 0; i < COUNT_OF(factors); i++) {
        MadeUp made_up = problems_roster(3, 120, 10);
        for (int toon = 0; toon < made_up.problem.toon_count; toon++) {
            for (int stat = 0; stat < STAT_COUNT; stat++) {
                made_up.toons[toon].per_unit[stat] *= factors[i];
            }
        }
        assert_between(gap_after(&made_up.problem, 100 * MS, 0.001), 0, 0.001);
        problems_free(&made_up);
    }
}

TEST(real_inventories_reach_the_reference_results) {
    if (!problems_have_references()) {
        skip();
    }
    for (int i = 0; i < REFERENCE_COUNT; i++) {
        const Reference *reference = &REFERENCES[i];
        Job job;
        problems_load_reference(reference, &job);
        Optimiser *optimiser = optimiser_create(&job.problem);
        optimiser_run(optimiser, 200 * MS, 0);
        const Outfit outfit = checked_best(optimiser, &job.problem);
        assert_near(outfit.score_before, reference->score_before, 0.005);
        assert_between(outfit.score, 0.999 * reference->best_known, reference->known_bound);
        assert_between(outfit.bound, reference->best_known, 1.001 * reference->known_bound);
        if (i == 0) {
            assert_true(optimiser_finished(optimiser));
            assert_near(outfit.score, reference->best_known, 0.0005);
        }
        optimiser_free(optimiser);
        job_free(&job);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_answer_is_legal_and_bounded_and_the_last_is_optimal),
        cmocka_unit_test(the_proof_alone_finds_the_optimum),
        cmocka_unit_test(the_proof_alone_agrees_with_the_whole_search_beyond_brute_force),
        cmocka_unit_test(no_move_can_be_dropped_at_no_loss),
        cmocka_unit_test(the_same_work_gives_the_same_answer_however_it_is_split),
        cmocka_unit_test(a_crew_and_a_roster_come_close_to_their_bounds),
        cmocka_unit_test(toons_with_the_same_weights_come_close_too),
        cmocka_unit_test(toons_with_a_few_tastes_come_close_too),
        cmocka_unit_test(the_size_of_the_weights_does_not_matter),
        cmocka_unit_test(real_inventories_reach_the_reference_results),
    };
    return cmocka_run_group_tests_name("optimiser", tests, NULL, NULL);
}
