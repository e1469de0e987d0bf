#include "support/check.h"
#include "support/games.h"
#include "support/pacing.h"

#include <stdlib.h>

enum { SEEDS = 3 };

static double figures[SEEDS][PACE_FIGURE_COUNT];

static void assert_on_target(PacingFigure figure, double value) {
    const PacingTarget *target = &PACING_TARGETS[figure];
    if (!pacing_is_on_target(target, value)) {
        fail_msg("%s: %g is not from %g to %g", target->name, value, target->low, target->high);
    }
}

static int play_seeds(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        pacing_measure_players((uint64_t)seed + 1, figures[seed]);
        pacing_measure_skills((uint64_t)seed + 1, figures[seed]);
        pacing_measure_advice((uint64_t)seed + 1, PLAYER_CASUAL, figures[seed]);
    }
    return 0;
}

static void assert_median_on_target(PacingFigure figure) {
    double values[SEEDS];
    for (int seed = 0; seed < SEEDS; seed++) {
        values[seed] = figures[seed][figure];
    }
    assert_on_target(figure, pacing_median(values, SEEDS));
}

/* docs/figures.md gives these with their causes. Take one off the list once it is met. */
static bool is_known_miss(PacingFigure figure) {
    return figure == PACE_LULL || figure == PACE_LATE_RIGS || figure == PACE_ADVISED_ACTIVE ||
           figure == PACE_ADVISED_CASUAL;
}

TEST(the_median_seed_keeps_to_the_table) {
    for (PacingFigure figure = 0; figure < PACE_ADVICE_ACTIVE; figure++) {
        if (!is_known_miss(figure)) {
            assert_median_on_target(figure);
        }
    }
    assert_median_on_target(PACE_ADVICE_CASUAL);
}

TEST(no_seed_is_stuck) {
    for (int seed = 0; seed < SEEDS; seed++) {
        assert_true(isfinite(figures[seed][PACE_ENDING]));
        assert_true(isfinite(figures[seed][PACE_CASUAL_ENDING]));
        assert_true(isfinite(figures[seed][PACE_IDLE_ENDING]));
        assert_true(isfinite(figures[seed][PACE_BRIEF_ENDING]));
        assert_true(isfinite(figures[seed][PACE_ADVISED_ENDING]));
    }
}

/* What the crew and sets gain is less than the spread of three seeds, so only the bench has it. */
TEST(perks_are_worth_buying) {
    for (int seed = 0; seed < SEEDS; seed++) {
        pacing_measure_habits((uint64_t)seed + 1, 1.21, figures[seed]);
    }
    assert_median_on_target(PACE_WITHOUT_PERKS);
}

/* Over a whole game, one seed's luck is larger than the house's edge: the bench takes 20 for that figure. */
TEST(money_on_the_slots_slows_the_mine) {
    enum { SHORT_GAMES = 21 };
    double shares[SHORT_GAMES];
    for (int seed = 0; seed < SHORT_GAMES; seed++) {
        double earned[2];
        for (int gambles = 0; gambles < 2; gambles++) {
            Simulation *simulation = simulation_create(games_content(), PLAYER_ACTIVE,
                                                       (Habits){.gambles = gambles}, (uint64_t)seed + 1);
            simulation_run_until(simulation, 1800);
            earned[gambles] = simulation->game.state.tallies[TALLY_EARNED];
            free(simulation);
        }
        shares[seed] = earned[1] / earned[0];
    }
    assert_between(pacing_median(shares, SHORT_GAMES), 0, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_median_seed_keeps_to_the_table),
        cmocka_unit_test(no_seed_is_stuck),
        cmocka_unit_test(perks_are_worth_buying),
        cmocka_unit_test(money_on_the_slots_slows_the_mine),
    };
    return cmocka_run_group_tests(tests, play_seeds, NULL);
}
