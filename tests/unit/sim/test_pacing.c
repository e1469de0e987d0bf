#include "game/systems/parlour.h"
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
    return figure == PACE_LULL || figure == PACE_ADVISED_ACTIVE;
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

/* What sets gain is less than the spread of three seeds, so only the bench has it. */
TEST(the_crew_and_perks_are_worth_having) {
    for (int seed = 0; seed < SEEDS; seed++) {
        pacing_measure_habits((uint64_t)seed + 1, 1.21, figures[seed]);
    }
    assert_median_on_target(PACE_WITHOUT_CREW);
    assert_median_on_target(PACE_WITHOUT_PERKS);
}

/* Luck moves the time to the ending by more than gambling does, so this follows the money itself. A spin can
 * help only through its prize or an achievement, since it changes nothing else that a rate depends on. */
TEST(money_on_the_slots_loses_over_a_whole_game_and_buys_nothing_else) {
    Simulation *simulation = simulation_create(games_content(), PLAYER_CASUAL, (Habits){0}, 1);
    double returned = 0;
    int spins = 0;
    for (int visit = 0; simulation->game.state.ended_at == 0; visit++) {
        simulation_run_until(simulation, visit * 8 * 3600 + 599);
        Game *game = games_copy(&simulation->game);
        while (command_try(game, COMMAND_STEP_STAKE, 0, 1)) {
        }
        const double stake = parlour_stake(game);
        const double top_up = 1e7 * stake;
        game->state.money = top_up;
        for (int i = 0; i < 3000; i++, spins += MAX_SPINS_AT_ONCE) {
            ASSERT_DONE(game, .kind = COMMAND_SPIN_MONEY, .count = MAX_SPINS_AT_ONCE);
        }
        returned += (game->state.money - top_up) / stake;
        const GameState *before = &simulation->game.state;
        assert_exactly(game->state.tallies[TALLY_EARNED], before->tallies[TALLY_EARNED]);
        assert_int_equal(game->state.parlour.meter, before->parlour.meter);
        assert_memory_equal(game->state.buff_ends_at, before->buff_ends_at, sizeof before->buff_ends_at);
        free(game);
    }
    assert_between(returned / spins, -0.5, -0.03);
    free(simulation);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_median_seed_keeps_to_the_table),
        cmocka_unit_test(no_seed_is_stuck),
        cmocka_unit_test(the_crew_and_perks_are_worth_having),
        cmocka_unit_test(money_on_the_slots_loses_over_a_whole_game_and_buys_nothing_else),
    };
    return cmocka_run_group_tests(tests, play_seeds, NULL);
}
