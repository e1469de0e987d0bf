#include "base/amount.h"
#include "base/common.h"
#include "mine/mine.h"
#include "support/check.h"

static double mine_one(double count, MineMethod method, double chance) {
    double amount = NAN;
    mine(count, method, &(Ore){"tin", chance, 0}, 1, &amount);
    return amount;
}

static void assert_pure(double count, double iron, double copper, double gold) {
    double amounts[MINE_DEFAULT_ORE_COUNT];
    mine(count, mine_pure(NULL), NULL, 0, amounts);
    assert_exactly(amounts[0], iron);
    assert_exactly(amounts[1], copper);
    assert_exactly(amounts[2], gold);
}

TEST(the_defaults_are_one_swing_at_iron_copper_and_gold) {
    const Ore expected[] = {{"iron", 1, 0}, {"copper", 0.1, 1}, {"gold", 0.01, 2}};
    assert_int_equal(MINE_DEFAULT_COUNT, 1);
    assert_int_equal(MINE_DEFAULT_ORE_COUNT, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(MINE_DEFAULT_ORES[i].name, expected[i].name);
        assert_exactly(MINE_DEFAULT_ORES[i].chance, expected[i].chance);
    }
}

TEST(pure_rounds_to_the_nearest_with_halves_up) {
    assert_pure(1000, 1000, 100, 10);
    assert_pure(50, 50, 5, 1);
    assert_pure(49, 49, 5, 0);
    assert_pure(250, 250, 25, 3);
    assert_pure(1, 1, 0, 0);
    assert_pure(0, 0, 0, 0);
}

TEST(pure_agrees_with_decimal_arithmetic) {
    for (int thousandths = 0; thousandths <= 1000; thousandths++) {
        for (int count = 0; count <= 1000; count++) {
            const int expected = (thousandths * count + 500) / 1000;
            assert_exactly(mine_one(count, mine_pure(NULL), thousandths / 1000.0), expected);
        }
    }
}

TEST(with_remainders_many_short_calls_pay_what_one_long_one_pays) {
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 200; round++) {
        const double chance = pow(rng_unit(&rng), 4);
        double remainder = 0;
        double count = 0;
        double paid = 0;
        for (int call = 0; call < 600; call++) {
            const double swings = rng_between(&rng, 0, 20);
            count += swings;
            paid += mine_one(swings, mine_pure(&remainder), chance);
            assert_between(remainder, -0.5, 0.5);
        }
        assert_near(paid, mine_one(count, mine_pure(NULL), chance), 1);
        assert_near(paid + remainder, count * chance, 1e-8);
    }
}

TEST(random_pays_all_or_nothing_for_each_ore_on_its_own) {
    enum { ROLLS = 1000000, COUNT = 7 };
    Rng rng = rng_seeded(2);
    double hits[MINE_DEFAULT_ORE_COUNT] = {0};
    double both = 0;
    for (int roll = 0; roll < ROLLS; roll++) {
        double amounts[MINE_DEFAULT_ORE_COUNT];
        mine(COUNT, mine_random(&rng), NULL, 0, amounts);
        for (int i = 0; i < MINE_DEFAULT_ORE_COUNT; i++) {
            assert_true(amounts[i] == 0 || amounts[i] == COUNT);
            hits[i] += amounts[i] > 0;
        }
        both += amounts[1] > 0 && amounts[2] > 0;
    }
    assert_exactly(hits[0], ROLLS);
    assert_near(hits[1], ROLLS * 0.1, 4 * sqrt(ROLLS * 0.1 * 0.9));
    assert_near(hits[2], ROLLS * 0.01, 4 * sqrt(ROLLS * 0.01 * 0.99));
    assert_near(both, ROLLS * 0.001, 4 * sqrt(ROLLS * 0.001));
}

TEST(a_roll_equal_to_the_chance_pays_but_a_chance_of_zero_never_does) {
    Rng rng = rng_seeded(3);
    Rng ahead = rng;
    assert_exactly(mine_one(5, mine_random(&rng), rng_unit(&ahead)), 5);
    assert_exactly(mine_one(5, mine_random(&rng), nextafter(rng_unit(&ahead), 0)), 0);

    Rng rolls_zero = {{1, 0, 0, 0}};
    ahead = rolls_zero;
    assert_exactly(rng_unit(&ahead), 0);
    assert_exactly(mine_one(5, mine_random(&rolls_zero), 0), 0);
    assert_exactly(mine_one(1e300, mine_batch(&rng), 0), 0);
    assert_exactly(mine_one(1e300, mine_pure(&(double){0.5}), 0), 0);
}

/* Pearson's test against the exact masses. Outcomes too rare to count alone join their neighbours. */
static void assert_binomial(Rng *rng, int trials, double chance) {
    enum { DRAWS = 200000, MOST_TRIALS = 20000, FEWEST_EXPECTED = 20 };
    static int seen[MOST_TRIALS + 1];
    memset(seen, 0, sizeof seen);
    for (int draw = 0; draw < DRAWS; draw++) {
        const double amount = mine_one(trials, mine_batch(rng), chance);
        assert_true(amount == floor(amount) && amount <= trials);
        seen[(int)amount]++;
    }
    double statistic = 0;
    double cells = 0;
    double expected = 0;
    double observed = 0;
    double left = DRAWS;
    for (int k = 0; k <= trials; k++) {
        const double share = DRAWS * exp(lgamma(trials + 1) - lgamma(k + 1) - lgamma(trials - k + 1) +
                                         k * log(chance) + (trials - k) * log1p(-chance));
        expected += share;
        left -= share;
        observed += seen[k];
        if (k == trials || (expected >= FEWEST_EXPECTED && left >= FEWEST_EXPECTED)) {
            statistic += (observed - expected) * (observed - expected) / expected;
            cells++;
            expected = observed = 0;
        }
    }
    assert_between(statistic, 0, cells + 5 * sqrt(2 * cells));
}

TEST(batch_is_the_exact_binomial) {
    Rng rng = rng_seeded(4);
    assert_binomial(&rng, 1, 0.1);
    assert_binomial(&rng, 10, 0.01);
    assert_binomial(&rng, 99, 0.1);
    assert_binomial(&rng, 100, 0.1);
    assert_binomial(&rng, 21, 0.5);
    assert_binomial(&rng, 300, 0.93);
    assert_binomial(&rng, 20000, 0.0001);
    assert_binomial(&rng, 20000, 0.3);
}

TEST(batch_has_the_right_mean_and_spread_at_any_size) {
    enum { DRAWS = 40000 };
    const double cases[][2] = {{1e9, 0.01}, {3.9e10, 0.5}, {4.1e10, 0.5},
                               {1e18, 0.1}, {1e18, 3e-18}, {1e200, 1e-197}};
    Rng rng = rng_seeded(5);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const double mean = cases[i][0] * cases[i][1];
        double sum = 0;
        double squares = 0;
        for (int draw = 0; draw < DRAWS; draw++) {
            const double z = (mine_one(cases[i][0], mine_batch(&rng), cases[i][1]) - mean) /
                             sqrt(mean * (1 - cases[i][1]));
            sum += z;
            squares += z * z;
        }
        assert_near(sum / DRAWS, 0, 4 / sqrt(DRAWS));
        assert_near(squares / DRAWS, 1, 4 * sqrt(2.5 / DRAWS));
    }
}

TEST(no_count_makes_an_amount_negative_or_infinite) {
    const double counts[] = {-1, NAN, INFINITY, AMOUNT_MAX, 0x1p53, 0.5};
    Rng rng = rng_seeded(6);
    const MineMethod methods[] = {mine_pure(NULL), mine_random(&rng), mine_batch(&rng)};
    for (int i = 0; i < COUNT_OF(counts) * COUNT_OF(methods); i++) {
        const double count = counts[i / COUNT_OF(methods)];
        assert_between(mine_one(count, methods[i % COUNT_OF(methods)], 0.3), 0, amount_clamp(count));
    }
}

static double by_name_length(void *calls, const Ore *ore, double count) {
    return (double)strlen(ore->name) * count + (*(int *)calls)++;
}

TEST(a_caller_brings_a_method_and_ores_of_its_own) {
    const Ore ores[] = {{"mithril", 0.5, 0}, {"tin", 0.25, 1}};
    double amounts[COUNT_OF(ores)];
    int calls = 0;
    mine(10, (MineMethod){by_name_length, &calls}, ores, COUNT_OF(ores), amounts);
    assert_int_equal(calls, 2);
    assert_exactly(amounts[0], 70);
    assert_exactly(amounts[1], 31);
    mine(10, mine_pure(NULL), ores, COUNT_OF(ores), amounts);
    assert_exactly(amounts[0], 5);
    assert_exactly(amounts[1], 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_are_one_swing_at_iron_copper_and_gold),
        cmocka_unit_test(pure_rounds_to_the_nearest_with_halves_up),
        cmocka_unit_test(pure_agrees_with_decimal_arithmetic),
        cmocka_unit_test(with_remainders_many_short_calls_pay_what_one_long_one_pays),
        cmocka_unit_test(random_pays_all_or_nothing_for_each_ore_on_its_own),
        cmocka_unit_test(a_roll_equal_to_the_chance_pays_but_a_chance_of_zero_never_does),
        cmocka_unit_test(batch_is_the_exact_binomial),
        cmocka_unit_test(batch_has_the_right_mean_and_spread_at_any_size),
        cmocka_unit_test(no_count_makes_an_amount_negative_or_infinite),
        cmocka_unit_test(a_caller_brings_a_method_and_ores_of_its_own),
    };
    return cmocka_run_group_tests_name("mine", tests, NULL, NULL);
}
