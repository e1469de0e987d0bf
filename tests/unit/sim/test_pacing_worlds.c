#include "support/check.h"
#include "support/games.h"
#include "support/pacing.h"
#include "support/tour.h"

enum { SEEDS = 3 };

/* One stay in a world is too noisy to judge by itself, so the worlds are pooled here, and apart in the bench.
 */
TEST(a_casual_tour_keeps_to_the_table_and_the_earths_habits_are_slower) {
    double days[SEEDS];
    double stale[SEEDS];
    double habit_factors[SEEDS * MAX_WORLDS];
    double spent_shares[SEEDS * MAX_WORLDS];
    int stays = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        const Tour tour = tour_measure((uint64_t)seed + 1, true);
        assert_true(isfinite(tour.last_ending));
        assert_between(tour.rights_share, 0.1, 0.99);
        days[seed] = tour.last_ending / 86400;
        stale[seed] = tour.longest_stale;
        for (int world = EARTH + 1; world < games_content()->world_count; world++, stays++) {
            habit_factors[stays] = tour.stays[world].habit_factor;
            spent_shares[stays] = tour.stays[world].spent_share;
        }
    }
    assert_between(pacing_median(days, SEEDS), TOUR_LEAST_DAYS, TOUR_MOST_DAYS);
    assert_between(pacing_median(stale, SEEDS), 0, 86400);
    assert_between(pacing_median(habit_factors, stays), TOUR_HABIT_FACTOR, INFINITY);
    assert_between(pacing_median(spent_shares, stays), TOUR_SPENT_SHARE, INFINITY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_casual_tour_keeps_to_the_table_and_the_earths_habits_are_slower)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
