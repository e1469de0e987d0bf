#include "base/amount.h"
#include "game/engine/away.h"
#include "game/engine/forecast.h"
#include "game/model/depth.h"
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "game/systems/claim.h"
#include "game/systems/foremen.h"
#include "game/systems/perks.h"
#include "game/systems/shaft.h"
#include "game/words/goal.h"
#include "sim/simulation.h"
#include "support/check.h"
#include "support/games.h"

#include <stdlib.h>

TEST(selling_resets_the_mine_and_keeps_the_rest) {
    Game *game = games_ripe();
    const GameState before = game->state;
    const ClaimOffer offer = claim_offer(game);
    ASSERT_DONE(game, .kind = COMMAND_SELL_CLAIM, .subject = NONE);
    const GameState *after = &game->state;
    assert_exactly(after->money, 0);
    assert_int_equal(after->depth, 1);
    assert_exactly(metric_value(game, (Metric){METRIC_RIGS, set_of_first(MAX_RIGS)}), 1);
    assert_exactly(metric_value(game, (Metric){METRIC_UPGRADES, 0}), 1);
    assert_true(game_allows(game, TARGET_CART));
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        assert_exactly(after->ores[ore].stock, 0);
        assert_exactly(after->ores[ore].mined, before.ores[ore].mined);
    }
    assert_exactly(renown_unspent(game), offer.renown);
    assert_close(game->rates.factors.renown, offer.factor, 1e-12);
    assert_memory_equal(after->achievements, before.achievements, sizeof before.achievements);
    assert_int_equal(after->crew.item_count, before.crew.item_count);
    assert_exactly(after->crew.crystals, before.crew.crystals);
    assert_int_equal(after->history[0].depth, before.depth);
    assert_int_equal(after->parlour.token_count, before.parlour.token_count);
    ASSERT_REFUSED(game, .kind = COMMAND_SELL_CLAIM, .subject = NONE);
    free(game);
}

TEST(spending_renown_never_lowers_output) {
    Game *game = games_ripe();
    game->state.tallies[TALLY_RENOWN] = 1e7;
    games_settle(game);
    ASSERT_REFUSED(game, .kind = COMMAND_BUY_PERK, .subject = games_row(CONTENT_PERK, "claim_foreman"));
    for (int perk = 0; perk < game->content->perk_count; perk++) {
        if (perk_is_displaced(game, perk)) {
            continue;
        }
        const double income = game->rates.steady.income;
        const double renown = renown_unspent(game);
        ASSERT_DONE(game, .kind = COMMAND_BUY_PERK, .subject = perk);
        assert_true(game->rates.steady.income >= income);
        assert_exactly(renown_unspent(game), renown - game->content->perks[perk].price);
    }
    free(game);
}

TEST(a_foreman_who_is_switched_off_buys_nothing) {
    Game *game = games_ripe();
    ASSERT_REFUSED(game, COMMAND_SET_FOREMAN, FOREMAN_UPGRADES, false, NULL);
    ASSERT_DONE(game, .kind = COMMAND_SELL_CLAIM, .subject = NONE);
    ASSERT_DONE(game, COMMAND_SET_FOREMAN, FOREMAN_UPGRADES, false, NULL);
    AwayReport report;
    games_report_away(game, 3600, &report);
    assert_exactly(report.activity.rigs + 1,
                   metric_value(game, (Metric){METRIC_RIGS, set_of_first(MAX_RIGS)}));
    assert_true(game->state.rigs[0] > 25);
    assert_exactly(report.activity.upgrades + report.activity.shafts, 0);
    free(game);
}

TEST(sinking_the_shaft_never_lowers_income_and_there_is_always_a_goal) {
    Simulation *simulation = simulation_create(games_content(), PLAYER_IDLE, (Habits){.stays = true}, 3);
    const Game *game = &simulation->game;
    for (int minute = 1; game->state.tallies[TALLY_BEST_DEPTH] < 14 && minute < 60 * 24 * 60; minute += 10) {
        simulation_run_until(simulation, minute * 60);
        const Goal goal = goal_next(game);
        assert_true(goal.text[0] != '\0' && goal.seconds >= 0);
        assert_between(goal.progress, 0, 1);
        if (game->state.ores[game->rates.shaft_ore].stock > game->rates.shaft_cost / 4) {
            const double gain = games_income_below(game) / game->rates.steady.income;
            if (gain < 1) {
                fail_msg("from %s, income falls to %.2f", depth_name(game, game->state.depth).text, gain);
            }
        }
    }
    assert_true(game->state.tallies[TALLY_BEST_DEPTH] >= 14);
    free(simulation);
}

TEST(hiring_the_claim_foreman_sells_nothing_until_he_is_set_to_work) {
    Game *game = games_ripe();
    game->state.perks[games_row(CONTENT_PERK, "claim_foreman")] = true;
    game->state.sale_factor = 2;
    games_settle(game);
    away_advance(game, CLAIM_FOREMAN_SHIFT_SECONDS);
    assert_exactly(game->state.tallies[TALLY_CLAIMS], 0);
    ASSERT_DONE(game, COMMAND_SET_FOREMAN, FOREMAN_CLAIM, true, NULL);
    games_run_live(game, 1);
    assert_exactly(game->state.tallies[TALLY_CLAIMS], 1);
    free(game);
}

TEST(the_claim_foreman_sells_once_in_a_shift_however_good_the_offer) {
    Game *game = games_ripe();
    games_automate(game);
    for (int sales = 0; sales < 3; sales++) {
        game->state.tallies[TALLY_EARNED] *= 1e6;
        const double age = game_seconds_since(game, game->state.claim_started_at);
        away_advance(game, CLAIM_FOREMAN_SHIFT_SECONDS - age - 2);
        assert_exactly(game->state.tallies[TALLY_CLAIMS], sales);
        away_advance(game, 4);
        assert_exactly(game->state.tallies[TALLY_CLAIMS], sales + 1);
    }
    free(game);
}

TEST(head_start_perks_give_the_same_bought_just_after_a_sale_as_just_before) {
    Game *games[] = {games_ripe(), games_ripe()};
    for (int i = 0; i < COUNT_OF(games); i++) {
        games[i]->state.tallies[TALLY_RENOWN] = 1e5;
        games[i]->state.tallies[TALLY_EARNED] = 1e40;
        for (int turn = 0; turn < 2; turn++) {
            if (turn == i) {
                ASSERT_DONE(games[i], .kind = COMMAND_SELL_CLAIM, .subject = NONE);
            }
            while (turn != i && command_try(games[i], COMMAND_BUY_PERK, perk_advised(games[i]), 0)) {
            }
        }
    }
    const GameState *late = &games[0]->state;
    const GameState *early = &games[1]->state;
    assert_true(early->money > 0 && early->depth > 1 && early->rigs[1] > 0);
    assert_exactly(late->money, early->money);
    assert_int_equal(late->depth, early->depth);
    assert_memory_equal(late->rigs, early->rigs, sizeof late->rigs);
    assert_memory_equal(late->upgrades, early->upgrades, sizeof late->upgrades);
    free(games[0]);
    free(games[1]);
}

TEST(the_claim_foreman_sells_at_the_gain_that_the_player_sets) {
    Game *game = games_ripe();
    ASSERT_REFUSED(game, .kind = COMMAND_STEP_SALE_FACTOR, .count = 1);
    games_automate(game);
    ASSERT_DONE(game, .kind = COMMAND_STEP_SALE_FACTOR, .count = 1);
    assert_exactly(game->state.sale_factor, 5);
    game->state.claim_started_at -= (int64_t)CLAIM_FOREMAN_SHIFT_SECONDS * TICKS_PER_SECOND;
    int64_t ticks = away_begin(game, 30 * 86400);
    while (game->state.tallies[TALLY_CLAIMS] < 1 && away_to_next_change(game, &ticks)) {
    }
    assert_between(game->rates.factors.renown, 5, 5.5);
    free(game);
}

TEST(no_perk_is_bought_by_hand_a_second_time) {
    Game *game = games_ripe();
    const int chosen = games_row(CONTENT_PERK, "well_oiled");
    game->state.tallies[TALLY_RENOWN] = 100;
    ASSERT_DONE(game, .kind = COMMAND_BUY_PERK, .subject = game->content->perks[chosen].parent);
    ASSERT_DONE(game, .kind = COMMAND_BUY_PERK, .subject = chosen);
    games_travel(game, EARTH + 1);
    games_run_live(game, 2);
    assert_exactly(metric_value(game, (Metric){METRIC_PERKS, 0}), 0);
    games_travel(game, EARTH + 2);
    game->state.tallies[TALLY_RENOWN] = 100;
    away_advance(game, 60);
    assert_exactly(metric_value(game, (Metric){METRIC_PERKS, 0}), 2);
    assert_true(game->state.perks[chosen]);
    free(game);
}

TEST(the_way_to_a_doubling_sale_is_measured_in_earnings) {
    Game *game = games_played(0.5);
    assert_false(claim_offer(game).doubles);
    const double whole = game->state.claim_earned + claim_offer(game).earnings_to_go;
    game->state.claim_earned = game->state.tallies[TALLY_EARNED] = 0.09 * whole;
    assert_close(claim_offer(game).progress, 0.09, 1e-6);
    free(game);
}

TEST(the_shaft_ends_at_the_depth_that_the_manual_gives) {
    Game *game = games_ripe();
    while (!shaft_is_at_end(game)) {
        game->state.ores[game->rates.shaft_ore].stock = AMOUNT_MAX;
        ASSERT_DONE(game, .kind = COMMAND_SINK_SHAFT);
    }
    assert_between(game->state.depth, 95, 105);
    assert_contains(command_check(game, (Command){.kind = COMMAND_SINK_SHAFT}).reason, "no deeper");
    assert_int_not_equal(goal_next(game).kind, GOAL_SHAFT);
    free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(selling_resets_the_mine_and_keeps_the_rest),
        cmocka_unit_test(spending_renown_never_lowers_output),
        cmocka_unit_test(a_foreman_who_is_switched_off_buys_nothing),
        cmocka_unit_test(sinking_the_shaft_never_lowers_income_and_there_is_always_a_goal),
        cmocka_unit_test(hiring_the_claim_foreman_sells_nothing_until_he_is_set_to_work),
        cmocka_unit_test(head_start_perks_give_the_same_bought_just_after_a_sale_as_just_before),
        cmocka_unit_test(the_claim_foreman_sells_once_in_a_shift_however_good_the_offer),
        cmocka_unit_test(the_claim_foreman_sells_at_the_gain_that_the_player_sets),
        cmocka_unit_test(no_perk_is_bought_by_hand_a_second_time),
        cmocka_unit_test(the_way_to_a_doubling_sale_is_measured_in_earnings),
        cmocka_unit_test(the_shaft_ends_at_the_depth_that_the_manual_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
