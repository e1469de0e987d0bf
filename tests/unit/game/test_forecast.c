/* A forecast is what then happens, and the goal line goes by it. */
#include "game/engine/automation.h"
#include "game/engine/away.h"
#include "game/engine/forecast.h"
#include "game/engine/seconds.h"
#include "game/systems/perks.h"
#include "game/systems/shaft.h"
#include "game/systems/waits.h"
#include "game/words/goal.h"
#include "io/content.h"
#include "support/check.h"
#include "support/games.h"

#include <stdlib.h>

/* As the forecast supposes: five swings and a look each second. */
static void play_a_second(Game *game) {
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        if (tick % 2 == 0) {
            command_do(game, (Command){.kind = COMMAND_SWING});
        }
        game_tick(game);
    }
    command_try(game, COMMAND_SINK_SHAFT, 0, 0);
    policy_spend(game, 0);
}

TEST(the_wait_for_the_shaft_counts_on_buying_and_swinging) {
    Game *game = games_steady(12);
    games_run_live(game, 1);
    while (!game->state.features[FEATURE_SHAFT]) {
        play_a_second(game);
    }
    for (int depth = 1; depth <= 2; depth++) {
        game->recent_swings = 5;
        forecast_shaft(game);
        const double forecast = forecast_shaft_wait(game);
        assert_true(price_wait(game, shaft_price(game)) > 3 * forecast);
        int seconds = 0;
        for (; game->state.depth == depth; seconds++) {
            play_a_second(game);
        }
        assert_close(seconds, forecast, 0.3);
    }
    free(game);
}

TEST(the_forecast_of_a_sale_is_what_the_next_claim_then_takes_and_earns) {
    Game *game = games_ripe();
    game->state.play = (PlayStats){5 * game_seconds_since(game, 0), game->state.clock, 0};
    game->state.foreman_on[FOREMAN_BOARD] = false;
    games_settle(game);
    const int depth = game->state.depth;
    const SaleForecast sale = forecast_sale(game);
    ASSERT_DONE(game, .kind = COMMAND_SELL_CLAIM, .subject = NONE);
    while (command_try(game, COMMAND_BUY_PERK, perk_advised(game), 0)) {
    }
    games_settle(game);
    double back_after = 0;
    double earned = 0;
    for (int second = 1; second <= sale.seconds || back_after == 0; second++) {
        play_a_second(game);
        back_after = back_after == 0 && game->state.depth >= depth ? second : back_after;
        earned = second <= sale.seconds ? game->state.claim_earned : earned;
    }
    assert_close(back_after, sale.back_after, 0.1);
    assert_close(earned, sale.sold, 0.3);
    free(game);
}

TEST(a_forecast_changes_nothing_in_the_game) {
    Game *game = games_ripe();
    Game *before = games_copy(game);
    forecast_shaft(game);
    forecast_sale(game);
    assert_memory_equal(&game->state, &before->state, sizeof game->state);
    assert_memory_equal(&game->rates, &before->rates, sizeof game->rates);
    free(game);
    free(before);
}

TEST(a_very_dear_and_very_rare_ore_does_not_hold_up_away_production) {
    static const char ORES[] = "{\"ores\": [{\"id\": \"heartstone\", \"price\": 1e15}]}";
    Error error;
    Content *content = games_content_with("ores.json", ORES, strlen(ORES), &error);
    for (int stratum = 0; stratum < content->worlds[EARTH].stratum_count - 1; stratum++) {
        content->strata[stratum].chances[games_row(CONTENT_ORE, "heartstone")] = 1e-15;
    }
    Game *game = games_played(0.5);
    game->content = content;
    games_settle(game);
    int steps = 0;
    for (double left = SECONDS_PER_YEAR; left > 0; steps++) {
        const double seconds = fmin(left, fmax(1, ceil(game_next_change(game))));
        away_step(game, (int64_t)seconds * TICKS_PER_SECOND);
        left -= seconds;
        assert_true(steps < 20000);
    }
    free(game);
    content_free(content);
}

static double earned_overnight(Game *game) {
    const double before = game->state.tallies[TALLY_EARNED];
    while (command_try(game, COMMAND_BUY_PERK, perk_advised(game), 0)) {
    }
    play_a_second(game);
    away_advance(game, 12 * 3600);
    return game->state.tallies[TALLY_EARNED] - before;
}

TEST(after_a_night_away_the_advice_is_whichever_earns_more_by_the_next_morning) {
    static const double RENOWNS[] = {3.5, 25.5};
    for (int i = 0; i < COUNT_OF(RENOWNS); i++) {
        Game *kept = games_played(0.3);
        const Tuning *tuning = &kept->content->tuning;
        kept->state.features[FEATURE_CLAIM] = true;
        away_advance(kept, 12 * 3600);
        play_a_second(kept);
        kept->state.tallies[TALLY_EARNED] = tuning->renown_unit * pow(RENOWNS[i], tuning->renown_root);
        goal_prepare(kept);
        const bool advised = forecast_favours_sale(kept);
        Game *sold = games_copy(kept);
        ASSERT_DONE(sold, .kind = COMMAND_SELL_CLAIM, .subject = NONE);
        assert_int_equal(advised, earned_overnight(sold) > earned_overnight(kept));
        assert_int_equal(advised, i == 1);
        free(kept);
        free(sold);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wait_for_the_shaft_counts_on_buying_and_swinging),
        cmocka_unit_test(the_forecast_of_a_sale_is_what_the_next_claim_then_takes_and_earns),
        cmocka_unit_test(a_forecast_changes_nothing_in_the_game),
        cmocka_unit_test(a_very_dear_and_very_rare_ore_does_not_hold_up_away_production),
        cmocka_unit_test(after_a_night_away_the_advice_is_whichever_earns_more_by_the_next_morning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
