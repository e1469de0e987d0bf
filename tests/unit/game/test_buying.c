#include "base/amount.h"
#include "game/engine/away.h"
#include "game/systems/rigs.h"
#include "game/systems/upgrades.h"
#include "support/check.h"
#include "support/games.h"

#include <stdlib.h>

static Game *shop(void) {
    Game *game = games_steady(0);
    game->state.rigs_seen = game->content->rig_count;
    game->state.features[FEATURE_UPGRADES] = true;
    return game;
}

TEST(a_lot_costs_what_its_rigs_cost_one_by_one) {
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 60; round++) {
        Game *game = shop();
        const int rig = rng_below(&rng, game->content->rig_count);
        const int count = 1 + rng_below(&rng, 500);
        game->state.rigs[rig] = rng_below(&rng, 3000);
        games_settle(game);
        const double lot = rig_price(game, rig, count);
        double singly = 0;
        for (int i = 0; i < count; i++) {
            singly += game->state.money = rig_price(game, rig, 1);
            ASSERT_DONE(game, COMMAND_BUY_RIG, rig, 1, NULL);
            assert_exactly(game->state.money, 0);
        }
        assert_close(lot, singly, 1e-9);
        free(game);
    }
}

TEST(the_most_affordable_is_right_at_the_exact_edge) {
    Rng rng = rng_seeded(2);
    Game *game = shop();
    for (int round = 0; round < 20000; round++) {
        const int rig = rng_below(&rng, game->content->rig_count);
        const int count = 1 + rng_below(&rng, round % 2 == 0 ? 5 : 2000);
        game->state.rigs[rig] = rng_below(&rng, round % 3 == 0 ? 5 : 2000);
        const double price = rig_price(game, rig, count);
        assert_int_equal(rig_most_for(game, rig, price), count);
        assert_int_equal(rig_most_for(game, rig, nextafter(price, 0)), count - 1);
    }
    free(game);
}

TEST(a_saturated_price_cannot_be_paid) {
    Game *game = shop();
    for (int round = 0; round < 3; round++) {
        for (int rig = 0; rig < game->content->rig_count; rig++) {
            game->state.money = AMOUNT_MAX;
            command_do(game, (Command){COMMAND_BUY_RIG, rig, rig_lot_size(game, rig, LOT_MOST), NULL});
        }
    }
    for (int round = 0; round < 40; round++) {
        game->state.money = AMOUNT_MAX;
        command_do(game, (Command){COMMAND_BUY_RIG, 0, 1, NULL});
    }
    assert_exactly(rig_price(game, 0, 1), AMOUNT_MAX);
    assert_int_equal(rig_most_for(game, 0, AMOUNT_MAX), 0);
    ASSERT_REFUSED(game, COMMAND_BUY_RIG, 0, 1, NULL);
    assert_between(game->rates.steady.income, 1, AMOUNT_MAX);
    games_settle(game);
    free(game);
}

TEST(output_doubles_at_ten_twenty_five_and_every_fifty) {
    Game *game = games_steady(1);
    for (int owned = 2; owned <= 260; owned++) {
        const double each = game->rates.steady.rock / (owned - 1);
        const bool is_milestone = owned == 10 || owned == 25 || owned % 50 == 0;
        assert_true((rig_next_milestone(game, 0) == owned) == is_milestone);
        game->state.money = rig_price(game, 0, 1);
        ASSERT_DONE(game, COMMAND_BUY_RIG, 0, 1, NULL);
        assert_close(game->rates.steady.rock / owned, each * (is_milestone ? 2 : 1), 1e-12);
    }
    free(game);
}

TEST(a_quote_is_what_the_purchase_then_brings) {
    Game *played = games_played(1.5);
    played->state.money = 1e30;
    for (int rig = 0; rig < played->state.rigs_seen; rig++) {
        for (Lot lot = 0; lot < LOT_COUNT; lot++) {
            Game *game = games_copy(played);
            const RigQuote quote = rig_quote(game, rig, lot);
            const Verdict verdict = command_do(game, (Command){COMMAND_BUY_RIG, rig, quote.count, NULL});
            assert_exactly(verdict.price.amount, quote.price);
            assert_close(game->rates.steady.income - played->rates.steady.income, quote.gain, 1e-6);
            free(game);
        }
    }
    for (int upgrade = 0; upgrade < played->content->upgrade_count; upgrade++) {
        Game *game = games_copy(played);
        if (command_do(game, (Command){.kind = COMMAND_BUY_UPGRADE, .subject = upgrade}).allowed) {
            assert_close(played->rates.steady.income + upgrade_gain(played, upgrade),
                         game->rates.steady.income, 1e-12);
        }
        free(game);
    }
    free(played);
}

TEST(buy_all_takes_the_cheapest_that_the_money_covers) {
    Game *game = shop();
    ASSERT_REFUSED(game, .kind = COMMAND_BUY_ALL_UPGRADES);
    game->state.money = 1e6;
    double price = 0;
    const int count = upgrades_affordable(game, &price);
    assert_true(count > 3);
    ASSERT_DONE(game, .kind = COMMAND_BUY_ALL_UPGRADES);
    assert_exactly(metric_value(game, (Metric){METRIC_UPGRADES, 0}), count + 1);
    assert_exactly(game->state.money, 1e6 - price);
    assert_int_equal(upgrades_affordable(game, NULL), 0);
    free(game);
}

TEST(a_new_cart_sells_what_was_lying_about) {
    Game *game = games_new(1);
    const int cart = upgrade_with_cart(game->content);
    game->state.features[FEATURE_UPGRADES] = true;
    game->state.money = upgrade_price(game, cart);
    game->state.ores[0].stock = 11;
    ASSERT_DONE(game, .kind = COMMAND_BUY_UPGRADE, .subject = cart);
    assert_exactly(game->state.money, 11);
    assert_exactly(game->state.ores[0].stock, 0);
    free(game);
}

TEST(foremen_leave_no_kind_of_rig_at_a_petty_price) {
    Game *game = games_played(6);
    away_advance(game, 600);
    for (int rig = 0; rig < game->state.rigs_seen; rig++) {
        assert_true(rig_price(game, rig, 1) >= 1e-6 * game->rates.steady.income);
    }
    free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lot_costs_what_its_rigs_cost_one_by_one),
        cmocka_unit_test(the_most_affordable_is_right_at_the_exact_edge),
        cmocka_unit_test(a_saturated_price_cannot_be_paid),
        cmocka_unit_test(output_doubles_at_ten_twenty_five_and_every_fifty),
        cmocka_unit_test(a_quote_is_what_the_purchase_then_brings),
        cmocka_unit_test(a_new_cart_sells_what_was_lying_about),
        cmocka_unit_test(buy_all_takes_the_cheapest_that_the_money_covers),
        cmocka_unit_test(foremen_leave_no_kind_of_rig_at_a_petty_price),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
