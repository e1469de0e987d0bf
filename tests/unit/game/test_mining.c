#include "game/engine/away.h"
#include "game/engine/seconds.h"
#include "game/model/queries.h"
#include "game/systems/ore.h"
#include "game/systems/shaft.h"
#include "game/systems/waits.h"
#include "support/check.h"
#include "support/games.h"

#include <stdlib.h>

enum { IRON, COPPER, GOLD };

TEST(the_first_stratum_has_exactly_the_default_ores) {
    Game *game = games_new(1);
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        const bool is_default = ore < MINE_DEFAULT_ORE_COUNT;
        assert_exactly(game->rates.now.chances[ore], is_default ? MINE_DEFAULT_ORES[ore].chance : 0);
        if (is_default) {
            assert_string_equal(game->content->ores[ore].entry.name, MINE_DEFAULT_ORES[ore].name);
        }
    }
    free(game);
}

TEST(every_click_mines_however_bunched) {
    Game *game = games_new(1);
    for (int i = 0; i < 20000; i++) {
        ASSERT_DONE(game, .kind = COMMAND_SWING);
    }
    assert_exactly(game->state.tallies[TALLY_CLICKS], 20000);
    assert_exactly(game->state.ores[IRON].stock, 20000);
    assert_between(game->state.ores[COPPER].stock, 1800, 2200);
    assert_between(game->state.ores[GOLD].stock, 140, 260);
    assert_exactly(game->state.money, 0);
    free(game);
}

static double iron_from_clicks(int per_tick) {
    Game *game = games_steady(200);
    const Production rates = game->rates.now;
    for (int tick = 0; tick < 1000; tick++) {
        for (int click = 0; click < per_tick; click++) {
            ASSERT_DONE(game, .kind = COMMAND_SWING);
        }
        game_tick(game);
    }
    const double shares =
        (game->state.ores[IRON].mined - 100 * rates.rock - 1000 * per_tick * rates.click_rock) /
        rates.click_bonus_rock;
    free(game);
    return shares;
}

TEST(the_share_of_rig_output_is_paid_five_times_a_second) {
    assert_between(iron_from_clicks(1), 499, 506);
    assert_between(iron_from_clicks(3), 499, 506);
}

TEST(a_fraction_of_a_swing_carries_over) {
    Game *game = games_steady(1);
    const double rock = game->rates.now.rock;
    assert_true(rock < 1);
    games_run_live(game, 1000);
    assert_near(game->state.ores[IRON].mined + game->state.swing_carry, rock * 1000, 1e-6);
    assert_exactly(game->state.tallies[TALLY_TICKS], 10000);
    free(game);
}

TEST(a_shown_rate_is_what_a_long_run_pays) {
    const double hours[] = {0.05, 0.6, 3};
    for (int i = 0; i < COUNT_OF(hours); i++) {
        Game *game = games_played(hours[i]);
        games_dismiss_foremen(game);
        const GameState before = game->state;
        double shown[MAX_ORES] = {0};
        double shown_cash = -game->activity.winnings;
        for (int second = 0; second < 4 * 3600; second++) {
            for (int ore = 0; ore < game->content->ore_count; ore++) {
                shown[ore] += ore_rate(game, ore);
            }
            shown_cash += ore_cash_rate(game);
            games_run_live(game, 1);
        }
        for (int ore = 0; ore < game->content->ore_count; ore++) {
            assert_near(game->state.ores[ore].mined - before.ores[ore].mined, shown[ore],
                        5 * sqrt(shown[ore]) + 2);
        }
        assert_close(game->state.money - before.money, shown_cash + game->activity.winnings, 0.01);
        free(game);
    }
}

TEST(selling_leaves_what_is_kept_or_held_for_the_shaft) {
    Game *game = games_new(1);
    const double held = shaft_price(game).amount;
    game->state.features[FEATURE_SHAFT] = true;
    game->state.ores[IRON].stock = 30;
    game->state.ores[COPPER].stock = 4;
    game->state.ores[GOLD].stock = held + 2;
    ASSERT_DONE(game, COMMAND_SET_KEEP, COPPER, true, NULL);
    assert_exactly(ore_sale_value(game), 130);
    ASSERT_DONE(game, .kind = COMMAND_SELL);
    assert_exactly(game->state.money, 130);
    assert_exactly(game->state.ores[GOLD].stock, held);
    ASSERT_REFUSED(game, .kind = COMMAND_SELL);
    ASSERT_DONE(game, COMMAND_SET_KEEP, COPPER, false, NULL);
    ASSERT_DONE(game, .kind = COMMAND_SELL);
    assert_exactly(game->state.money, 150);
    free(game);
}

TEST(the_cart_holds_its_share_until_the_shaft_is_covered) {
    Game *game = games_steady(20);
    game->state.features[FEATURE_SHAFT] = true;
    ASSERT_DONE(game, .kind = COMMAND_SET_HOLD, .count = 30);
    ASSERT_REFUSED(game, .kind = COMMAND_SET_HOLD, .count = 100);
    const double wait = price_wait(game, shaft_price(game));
    away_advance(game, wait / 2);
    assert_near(game->state.ores[GOLD].stock, 0.3 * game->state.ores[GOLD].mined, 1);
    assert_close(game->state.ores[GOLD].stock, shaft_price(game).amount / 2, 0.01);
    away_advance(game, wait);
    assert_exactly(game->state.ores[GOLD].stock, shaft_price(game).amount);
    assert_exactly(game->state.money + 50 * game->state.ores[GOLD].stock, game->state.tallies[TALLY_EARNED]);
    ASSERT_DONE(game, .kind = COMMAND_SINK_SHAFT);
    assert_int_equal(game->state.depth, 2);
    assert_exactly(game->state.ores[GOLD].stock, 0);
    free(game);
}

TEST(the_wait_for_money_allows_for_holding_back_and_timed_effects) {
    Game *game = games_steady(120);
    game->state.features[FEATURE_SHAFT] = true;
    game->state.buff_ends_at[games_row(CONTENT_GLINT, "frenzy")] = 300;
    games_settle(game);
    const Price price = price_in_money(game->rates.steady.income * 1000);
    const double wait = price_wait(game, price);
    away_advance(game, wait);
    assert_close(game->state.money, price.amount, 0.001);
    free(game);
}

TEST(three_glints_wait_and_a_timed_effect_runs_out_at_its_time) {
    Game *game = games_steady(20);
    ASSERT_REFUSED(game, .kind = COMMAND_TAKE_GLINT);
    game->state.tallies[TALLY_EARNED] = game->content->features[FEATURE_GLINTS].needs.at_least;
    away_advance(game, 86400);
    assert_int_equal(game->state.glints, MAX_GLINTS);
    ASSERT_DONE(game, .kind = COMMAND_TAKE_GLINT);
    const double lasts = buffs_seconds_left(game);
    const Rates rates = game->rates;
    assert_true(lasts > 0 && rates.now.income > 2 * rates.steady.income);
    AwayReport report;
    games_report_away(game, 1000, &report);
    assert_near(report.activity.earned, rates.now.income * lasts + rates.steady.income * (1000 - lasts), 60);
    assert_exactly(game->rates.now.income, rates.steady.income);
    free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_stratum_has_exactly_the_default_ores),
        cmocka_unit_test(every_click_mines_however_bunched),
        cmocka_unit_test(the_share_of_rig_output_is_paid_five_times_a_second),
        cmocka_unit_test(a_fraction_of_a_swing_carries_over),
        cmocka_unit_test(a_shown_rate_is_what_a_long_run_pays),
        cmocka_unit_test(selling_leaves_what_is_kept_or_held_for_the_shaft),
        cmocka_unit_test(the_cart_holds_its_share_until_the_shaft_is_covered),
        cmocka_unit_test(the_wait_for_money_allows_for_holding_back_and_timed_effects),
        cmocka_unit_test(three_glints_wait_and_a_timed_effect_runs_out_at_its_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
