#include "game/engine/away.h"
#include "support/check.h"
#include "support/games.h"

#include <stdlib.h>

static const double NOON = 1798200000;
static const double STAGES[] = {0.02, 0.3, 1.5, 2.5, 6};

static void assert_same_pay(const Game *a, const Game *b) {
    assert_int_equal(a->state.clock, b->state.clock);
    for (int ore = 0; ore < a->content->ore_count; ore++) {
        const double mined = a->state.ores[ore].mined;
        assert_near(b->state.ores[ore].mined, mined, fmax(1, mined * 1e-9));
    }
    assert_memory_equal(a->state.rigs, b->state.rigs, sizeof a->state.rigs);
    assert_int_equal(a->state.depth, b->state.depth);
    assert_int_equal(a->state.parlour.token_count, b->state.parlour.token_count);
    assert_near(b->state.money, a->state.money, fmax(60, a->state.tallies[TALLY_EARNED] * 1e-9));
}

static void assert_splits_alike(const Game *start) {
    Game *once = games_copy(start);
    Game *often = games_copy(start);
    Game *ragged = games_copy(start);
    away_advance(once, 36000);
    for (int i = 0; i < 600; i++) {
        away_advance(often, 60);
    }
    Rng rng = rng_seeded(7);
    for (int64_t left = 36000000; left > 0;) {
        const int64_t milliseconds = (int64_t)fmin(1 + rng_below(&rng, 200000), (double)left);
        away_advance(ragged, (double)milliseconds / 1000);
        left -= milliseconds;
    }
    assert_same_pay(once, often);
    assert_same_pay(once, ragged);
    free(once);
    free(often);
    free(ragged);
}

TEST(many_short_absences_pay_what_one_long_one_pays) {
    Game *slow = games_steady(1);
    assert_splits_alike(slow);
    free(slow);
    for (int i = 0; i < COUNT_OF(STAGES); i++) {
        Game *game = games_played(STAGES[i]);
        assert_splits_alike(game);
        if (game->state.features[FEATURE_FOREMEN]) {
            games_automate(game);
            assert_splits_alike(game);
        }
        free(game);
    }
}

TEST(jumps_pay_what_every_tick_would) {
    for (int i = 0; i < COUNT_OF(STAGES); i++) {
        Game *jumped = games_played(STAGES[i]);
        if (i == COUNT_OF(STAGES) - 1) {
            games_automate(jumped);
        }
        Game *ticked = games_copy(jumped);
        away_advance(jumped, 4 * 3600);
        for (int tick = 0; tick < 4 * 3600 * TICKS_PER_SECOND; tick++) {
            away_step(ticked, 1);
        }
        assert_same_pay(jumped, ticked);
        free(jumped);
        free(ticked);
    }
}

TEST(seasons_and_laws_change_none_of_that) {
    const int worlds = games_content()->world_count;
    for (int world = EARTH; world < worlds; world++) {
        Game *jumped = games_abroad(world, world == EARTH ? set_of_first(worlds) & ~set_of(EARTH) : 0);
        jumped->content = games_content_with_seasons();
        games_settle(jumped);
        /* The Moon's day is then nearly over. */
        away_advance(jumped, 7 * 3600);
        assert_splits_alike(jumped);
        Game *ticked = games_copy(jumped);
        away_advance(jumped, 4 * 3600);
        for (int second = 0; second < 4 * 3600; second++) {
            away_step(ticked, TICKS_PER_SECOND);
        }
        assert_same_pay(jumped, ticked);
        free(jumped);
        free(ticked);
    }
}

TEST(away_pays_what_a_live_run_pays_with_foremen_at_work) {
    Game *away = games_played(2.5);
    Game *live = games_copy(away);
    const double before = away->state.tallies[TALLY_EARNED];
    AwayReport report;
    games_report_away(away, 3 * 3600, &report);
    games_run_live(live, 3 * 3600);
    assert_true(report.activity.foremen_spent > 0 && report.activity.upgrades > 0);
    assert_close(report.activity.earned, live->state.tallies[TALLY_EARNED] - before, 0.005);
    assert_close(report.money_before + report.activity.sales + report.activity.winnings -
                     report.activity.foremen_spent,
                 report.money_after, 1e-9);
    free(away);
    free(live);
}

TEST(the_report_counts_each_ore_by_the_pure_method) {
    Game *game = games_steady(5);
    const double rock = game->rates.steady.rock * 36000;
    AwayReport report;
    away_stamp(game, NOON);
    games_open_at(game, NOON + 36000, &report);
    assert_exactly(report.seconds, 36000);
    assert_near(report.activity.ores[0], rock, 0.5);
    assert_near(report.activity.ores[1], rock / 10, 0.5);
    assert_near(report.activity.ores[2], rock / 100, 0.5);
    assert_exactly(report.activity.earned,
                   report.activity.ores[0] + 5 * report.activity.ores[1] + 50 * report.activity.ores[2]);
    assert_exactly(game->state.tallies[TALLY_TICKS], 0);
    games_open_at(game, NOON + 36000, &report);
    assert_exactly(report.activity.earned, 0);
    free(game);
}

TEST(a_clock_that_went_back_pays_takes_and_blocks_nothing) {
    Game *game = games_steady(5);
    AwayReport report;
    away_stamp(game, NOON);
    games_open_at(game, NOON - 8 * 3600, &report);
    assert_exactly(report.seconds, 0);
    assert_int_equal(game->state.clock, 0);
    games_open_at(game, NOON - 7 * 3600, &report);
    assert_exactly(report.seconds, 3600);
    free(game);
}

TEST(an_unset_clock_is_not_recorded_and_play_under_it_is_paid_once) {
    Game *game = games_steady(5);
    AwayReport report;
    away_stamp(game, NOON);
    games_open_at(game, 1000, &report);
    assert_exactly(report.seconds, 0);
    assert_exactly(game->state.saved_at, NOON);
    games_run_live(game, 600);
    away_stamp(game, 1600);
    games_open_at(game, NOON + 3600, &report);
    assert_int_equal(game->state.clock, 3600 * TICKS_PER_SECOND);
    free(game);
}

TEST(the_setting_turns_it_off) {
    Game *game = games_steady(5);
    game->state.settings.away_production = false;
    AwayReport report;
    away_stamp(game, NOON);
    games_open_at(game, NOON + 3600, &report);
    assert_false(report.paid);
    assert_exactly(game->state.ores[0].mined, 0);
    assert_exactly(game->state.saved_at, NOON + 3600);
    free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_short_absences_pay_what_one_long_one_pays),
        cmocka_unit_test(jumps_pay_what_every_tick_would),
        cmocka_unit_test(seasons_and_laws_change_none_of_that),
        cmocka_unit_test(away_pays_what_a_live_run_pays_with_foremen_at_work),
        cmocka_unit_test(the_report_counts_each_ore_by_the_pure_method),
        cmocka_unit_test(a_clock_that_went_back_pays_takes_and_blocks_nothing),
        cmocka_unit_test(an_unset_clock_is_not_recorded_and_play_under_it_is_paid_once),
        cmocka_unit_test(the_setting_turns_it_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
