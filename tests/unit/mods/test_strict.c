/* Strict order, trades and ranges, held to brute force. */
#include "base/alloc.h"
#include "mods/strict.h"
#include "support/problems.h"
#include "support/sandbox.h"

#include <math.h>

#define MS OPTIMISER_WORK_PER_MS
#define ROUNDING 1e-7

enum { MOST_TINY_TOONS = 8 };

/* What the brute force holds each toon to. Limits take the other toons' stats from `result`, and a stat that
 * one refers to stays as it is there. */
typedef struct {
    const Problem *problem;
    Loadout result[MOST_TINY_TOONS];
    RestrictionSet kept[MOST_TINY_TOONS];
    double least_net[MOST_TINY_TOONS];
    double least_score[MOST_TINY_TOONS];
    unsigned held_stats[MOST_TINY_TOONS];
    bool waits[MOST_TINY_TOONS]; /* for its turn, and so takes nothing */
} Oracle;

static double net_of(const Problem *problem, int toon, const Loadout *loadout) {
    return problem_toon_score(problem, toon, loadout) -
           problem->move_cost * problem_new_mods(problem, toon, loadout);
}

static bool allows(const void *context, int toon, const Loadout *loadout) {
    const Oracle *oracle = context;
    const Problem *problem = oracle->problem;
    if (oracle->waits[toon]) {
        return memcmp(loadout, &LOADOUT_EMPTY, sizeof *loadout) == 0;
    }
    Loadout loadouts[MOST_TINY_TOONS];
    memcpy(loadouts, oracle->result, sizeof loadouts);
    loadouts[toon] = *loadout;
    bool holds = true;
    for (FinalStat stat = 0; stat < FINAL_COUNT; stat++) {
        holds &= (oracle->held_stats[toon] >> stat & 1U) == 0 ||
                 fabs(problem_final_stat(problem, toon, loadout, stat) -
                      problem_final_stat(problem, toon, &oracle->result[toon], stat)) <= FINAL_TOLERANCE;
    }
    return holds && net_of(problem, toon, loadout) >= oracle->least_net[toon] - ROUNDING &&
           problem_toon_score(problem, toon, loadout) >= oracle->least_score[toon] - ROUNDING &&
           (oracle->kept[toon] == 0 ||
            (problem_unmet_among(problem, loadouts, toon) & oracle->kept[toon]) == 0);
}

static RestrictionSet enforced_of(const Problem *problem, int toon) {
    const Restrictions *restrictions = &problem->toons[toon].restrictions;
    RestrictionSet enforced = problem->toons[toon].locked ? 0 : restrictions->asked;
    for (int i = 0; i < restrictions->limit_count; i++) {
        enforced &= problem_enforces(problem, toon, &restrictions->limits[i])
                        ? ~UINT64_C(0)
                        : ~restriction_bit(RESTRICTION_LIMIT + i);
    }
    return enforced;
}

static unsigned referred_stats(const Problem *problem, int other) {
    unsigned stats = 0;
    for (int toon = 0; toon < problem->toon_count; toon++) {
        const Restrictions *restrictions = &problem->toons[toon].restrictions;
        for (int i = 0; i < restrictions->limit_count; i++) {
            const Limit *limit = &restrictions->limits[i];
            const bool refers = limit->basis != LIMIT_ABSOLUTE && limit->other == other;
            stats |= (unsigned)(refers && restriction_in(enforced_of(problem, toon), RESTRICTION_LIMIT + i))
                     << limit->stat;
        }
    }
    return stats;
}

static Oracle oracle_of(const Problem *problem, const Outfit *outfit) {
    Oracle oracle = {.problem = problem};
    for (int toon = 0; toon < problem->toon_count; toon++) {
        oracle.result[toon] = outfit->loadouts[toon];
        oracle.least_net[toon] = oracle.least_score[toon] = -INFINITY;
    }
    return oracle;
}

static double best_of(const Oracle *oracle) {
    return problems_brute_force_if(oracle->problem, allows, oracle);
}

static bool has_turn(const Toon *toon) {
    bool values = toon->restrictions.asked != 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        values |= toon->per_unit[stat] != 0;
    }
    return values && !toon->locked;
}

static void check_legal(const Problem *problem, const Outfit *outfit) {
    const char *fault = problems_find_fault_in_order(problem, outfit);
    if (fault != NULL) {
        fail_msg("seed %d: %s", (int)problem->seed, fault);
    }
}

/* Takes the turns by brute force, and checks that each toon has just what its turn gives. */
static Oracle check_turns(const Problem *problem, const Outfit *outfit) {
    Oracle oracle = oracle_of(problem, outfit);
    int *order = problem_toons_in_order(problem);
    double total = 0;
    for (int toon = 0; toon < problem->toon_count; toon++) {
        oracle.waits[toon] = !problem->toons[toon].locked;
        total += problem->toons[toon].locked ? net_of(problem, toon, &problem->toons[toon].worn) : 0;
    }
    for (int rank = 0; rank < problem->toon_count; rank++) {
        const int toon = order[rank];
        if (problem->toons[toon].locked ||
            (!has_turn(&problem->toons[toon]) && referred_stats(problem, toon) == 0)) {
            continue;
        }
        oracle.waits[toon] = false;
        for (RestrictionSet left = enforced_of(problem, toon); left != 0; left &= left - 1) {
            oracle.kept[toon] |= left & -left;
            oracle.kept[toon] &= best_of(&oracle) > -INFINITY ? ~UINT64_C(0) : ~(left & -left);
        }
        const double net = best_of(&oracle) - total;
        const RestrictionSet met =
            enforced_of(problem, toon) & ~problem_unmet_among(problem, outfit->loadouts, toon);
        if (met != oracle.kept[toon] || fabs(net - net_of(problem, toon, &outfit->loadouts[toon])) > 1e-5) {
            fail_msg("seed %d: toon %d nets %.9g of %.9g, or the wrong restrictions give way",
                     (int)problem->seed, toon, net_of(problem, toon, &outfit->loadouts[toon]), net);
        }
        total += oracle.least_net[toon] = net;
        oracle.held_stats[toon] = referred_stats(problem, toon);
    }
    free(order);
    assert_between(outfit->bound, total - ROUNDING, total + 0.01);
    return oracle;
}

static Strict *finished(const Problem *problem) {
    Strict *strict = strict_create(problem);
    while (!strict_finished(strict)) {
        strict_step(strict, MS / 100);
        const Outfit outfit = strict_best(strict);
        check_legal(problem, &outfit);
    }
    if (!strict_is_proven(strict)) {
        fail_msg("seed %d is not proven", (int)problem->seed);
    }
    return strict;
}

TEST(each_toon_keeps_the_restrictions_and_gets_the_score_that_the_earlier_ones_can_leave_it) {
    int relative = 0;
    const int count = sandbox_size(500, 20000);
    for (int seed = 0; seed < count; seed++) {
        MadeUp made_up = problems_tiny_ordered((uint64_t)seed);
        Strict *strict = finished(&made_up.problem);
        const Outfit outfit = strict_best(strict);
        const Oracle oracle = check_turns(&made_up.problem, &outfit);
        for (int toon = 0; toon < made_up.problem.toon_count; toon++) {
            relative += oracle.held_stats[toon] != 0;
        }
        strict_free(strict);
        problems_free(&made_up);
    }
    assert_true(relative > count / 20);
}

static void check_trade(Oracle oracle, Optimiser *optimiser) {
    const Problem *problem = oracle.problem;
    for (int64_t work = 2000; work < 4000 * MS; work *= 8) {
        optimiser_run(optimiser, work, 0);
        const Outfit outfit = optimiser_best(optimiser);
        check_legal(problem, &outfit);
        for (int toon = 0; toon < problem->toon_count; toon++) {
            if (!problem->toons[toon].locked && !oracle.waits[toon] &&
                !allows(&oracle, toon, &outfit.loadouts[toon])) {
                fail_msg("seed %d: toon %d gives up too much", (int)problem->seed, toon);
            }
            assert_int_equal(problem_unmet_among(problem, outfit.loadouts, toon) & oracle.kept[toon], 0);
            const bool has_floor = oracle.least_score[toon] > -INFINITY;
            oracle.kept[toon] |=
                has_floor || !optimiser_finished(optimiser)
                    ? 0
                    : enforced_of(problem, toon) & ~problem_unmet_among(problem, outfit.loadouts, toon);
        }
        const double optimum = optimiser_gap(optimiser) < INFINITY &&
                                       (optimiser_finished(optimiser) || oracle.least_score[0] > -INFINITY)
                                   ? best_of(&oracle)
                                   : outfit.net_score;
        if (optimum > outfit.bound + 1e-5 ||
            (optimiser_finished(optimiser) && fabs(optimum - outfit.net_score) > 1e-3)) {
            fail_msg("seed %d: %.9g is not from %.9g to %.9g", (int)problem->seed, optimum, outfit.net_score,
                     outfit.bound);
        }
        if (optimiser_finished(optimiser)) {
            return;
        }
    }
    fail_msg("seed %d: the trade is not proven", (int)problem->seed);
}

TEST(a_trade_gives_the_best_sum_above_every_toon_s_floor) {
    static const double SHARES[] = {0.02, 0.1, 0.5, 1};
    int gains = 0;
    const int count = sandbox_size(300, 10000);
    for (int seed = 0; seed < count; seed++) {
        MadeUp made_up = problems_tiny_ordered((uint64_t)seed + 1000000);
        const Problem *problem = &made_up.problem;
        const double share = SHARES[seed % COUNT_OF(SHARES)];
        Strict *strict = finished(problem);
        const Outfit ordered = strict_best(strict);
        Oracle oracle = check_turns(problem, &ordered);
        for (int toon = 0; toon < problem->toon_count; toon++) {
            const double score = problem_toon_score(problem, toon, &ordered.loadouts[toon]);
            oracle.least_net[toon] = -INFINITY;
            oracle.least_score[toon] = share < 1 ? score - share * fabs(score) : -INFINITY;
        }
        Optimiser *optimiser = strict_trade(strict, share);
        check_trade(oracle, optimiser);
        gains += optimiser_net_score(optimiser) > ordered.net_score + 1e-3;
        optimiser_free(optimiser);
        strict_free(strict);
        problems_free(&made_up);
    }
    assert_true(gains > count / 20);
}

static int check_thrift(const Problem *problem, double share) {
    Strict *strict = strict_create(problem);
    strict_step(strict, 500 * MS);
    const Outfit pure = strict_best(strict);
    Loadout *before = alloc_copy(pure.loadouts, (size_t)problem->toon_count, sizeof *before);
    strict_spare_moves(strict, share);
    const Outfit outfit = strict_best(strict);
    check_legal(problem, &outfit);
    for (int toon = 0; toon < problem->toon_count; toon++) {
        const double score = problem_toon_score(problem, toon, &before[toon]);
        const RestrictionSet kept = enforced_of(problem, toon) & ~problem_unmet_among(problem, before, toon);
        if (problem_toon_score(problem, toon, &outfit.loadouts[toon]) <
                score - share * fabs(score) - ROUNDING ||
            (problem_unmet_among(problem, outfit.loadouts, toon) & kept) != 0) {
            fail_msg("seed %d: toon %d gives up too much", (int)problem->seed, toon);
        }
    }
    free(before);
    strict_free(strict);
    return pure.move_count - outfit.move_count;
}

TEST(sparing_moves_costs_no_toon_more_than_its_share_or_a_restriction) {
    int spared = 0;
    for (int seed = 0; seed < sandbox_size(500, 20000); seed++) {
        MadeUp made_up = problems_tiny_ordered((uint64_t)seed + 2000000);
        made_up.problem.move_cost = 0;
        spared += check_thrift(&made_up.problem, seed % 2 == 0 ? 0.001 : 0.1);
        problems_free(&made_up);
    }
    assert_true(spared > 20);
    MadeUp made_up = problems_roster(1, 300, 30);
    assert_true(check_thrift(&made_up.problem, 0.05) > 5);
    problems_free(&made_up);
}

/* A search alone would try every way to seat the first twenty before it gave up. */
TEST(toons_who_tie_on_all_the_fast_mods_are_proven_to_need_them) {
    enum { FAST = 20, TOONS = 30 };
    Mod mods[TOONS];
    static Toon toons[TOONS];
    for (int i = 0; i < TOONS; i++) {
        mods[i] = (Mod){SHAPE_ARROW, SET_HEALTH,          5, MOD_MAX_LEVEL, {STAT_SPEED, i < FAST ? 30 : 20},
                        i == 7,      {{STAT_HEALTH, 500}}};
        toons[i] =
            (Toon){.per_unit = {[STAT_SPEED] = 1, [STAT_HEALTH] = i == FAST - 1}, .worn = LOADOUT_EMPTY};
    }
    toons[0].worn.mods[SHAPE_ARROW] = 7;
    const Problem problem = {mods, TOONS, .toons = toons, .toon_count = TOONS};
    Strict *strict = finished(&problem);
    assert_int_equal(strict_best(strict).loadouts[FAST - 1].mods[SHAPE_ARROW], 7);
    assert_exactly(strict_best(strict).score, 30 * FAST + 20 * (TOONS - FAST) + 500);
    strict_free(strict);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            each_toon_keeps_the_restrictions_and_gets_the_score_that_the_earlier_ones_can_leave_it),
        cmocka_unit_test(a_trade_gives_the_best_sum_above_every_toon_s_floor),
        cmocka_unit_test(sparing_moves_costs_no_toon_more_than_its_share_or_a_restriction),
        cmocka_unit_test(toons_who_tie_on_all_the_fast_mods_are_proven_to_need_them),
    };
    return cmocka_run_group_tests_name("strict order", tests, NULL, NULL);
}
