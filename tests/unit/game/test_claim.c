#include "game/engine/away.h"
#include "game/engine/forecast.h"
#include "game/model/depth.h"
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "game/systems/claim.h"
#include "game/words/goal.h"
#include "sim/simulation.h"
#include "support/check.h"
#include "support/games.h"

#include <stdlib.h>

/* A first claim that is worth selling. */
static Game *ripe(void) {
    Game *game = games_played(1.4);
    while (!claim_offer(game).worth_it) {
        away_advance(game, 3600, NULL);
    }
    return game;
}

TEST(selling_resets_the_mine_and_keeps_the_rest) {
    Game *game = ripe();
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
    assert_int_equal(after->past_claims[0].depth, before.depth);
    assert_int_equal(after->parlour.token_count, before.parlour.token_count);
    ASSERT_REFUSED(game, .kind = COMMAND_SELL_CLAIM, .subject = NONE);
    free(game);
}

TEST(spending_renown_never_lowers_output) {
    Game *game = ripe();
    game->state.tallies[TALLY_RENOWN] = 1e7;
    games_settle(game);
    ASSERT_REFUSED(game, .kind = COMMAND_BUY_PERK, .subject = games_row(CONTENT_PERK, "claim_foreman"));
    for (int perk = 0; perk < game->content->perk_count; perk++) {
        const double income = game->rates.steady.income;
        const double renown = renown_unspent(game);
        ASSERT_DONE(game, .kind = COMMAND_BUY_PERK, .subject = perk);
        assert_true(game->rates.steady.income >= income);
        assert_exactly(renown_unspent(game), renown - game->content->perks[perk].price);
    }
    free(game);
}

TEST(the_forecast_is_what_the_next_claim_then_takes) {
    Game *game = ripe();
    const int depth = game->state.depth;
    const double forecast = claim_forecast(game);
    assert_contains(goal_next(game).text,
                    game->state.ores[game->rates.shaft_ore].stock >= game->rates.shaft_cost ? "sink the shaft"
                                                                                            : "back here in");
    ASSERT_DONE(game, .kind = COMMAND_SELL_CLAIM, .subject = NONE);
    int seconds = 0;
    for (; game->state.depth < depth; seconds++) {
        games_run_live(game, 1);
        command_do(game, (Command){.kind = COMMAND_SINK_SHAFT});
    }
    assert_close(seconds, forecast, 0.1);
    free(game);
}

TEST(a_hard_claim_has_its_rule_until_the_goal_and_its_reward_after) {
    Game *game = ripe();
    const int hard = games_row(CONTENT_HARD_CLAIM, "no_hands");
    ASSERT_REFUSED(game, .kind = COMMAND_SELL_CLAIM, .subject = hard);
    game->state.tallies[TALLY_CLAIMS] = 2;
    games_run_live(game, 1);
    ASSERT_DONE(game, .kind = COMMAND_SELL_CLAIM, .subject = hard);
    ASSERT_REFUSED(game, .kind = COMMAND_SELL_CLAIM, .subject = hard);
    game->state.money = 1e6;
    ASSERT_REFUSED(game, COMMAND_BUY_RIG, 0, 1, NULL);
    assert_true(game->rates.steady.income > 0);
    assert_true(command_check(game, (Command){.kind = COMMAND_SELL_CLAIM, .subject = NONE}).allowed);
    while (game->state.depth < game->content->hard_claims[hard].goal_depth) {
        assert_int_equal(hard_claim_in_force(game), hard);
        game->state.ores[game->rates.shaft_ore].stock = game->rates.shaft_cost;
        ASSERT_DONE(game, .kind = COMMAND_SINK_SHAFT);
    }
    assert_int_equal(hard_claim_in_force(game), NONE);
    assert_int_equal(game->rates.basis.milestone_lead, 1);
    ASSERT_DONE(game, COMMAND_BUY_RIG, 0, 1, NULL);
    ASSERT_REFUSED(game, .kind = COMMAND_SELL_CLAIM, .subject = hard);
    free(game);
}

TEST(a_foreman_who_is_switched_off_buys_nothing) {
    Game *game = ripe();
    ASSERT_REFUSED(game, COMMAND_SET_FOREMAN, FOREMAN_RIGS, false, NULL);
    ASSERT_DONE(game, .kind = COMMAND_SELL_CLAIM, .subject = NONE);
    ASSERT_DONE(game, COMMAND_SET_FOREMAN, FOREMAN_UPGRADES, false, NULL);
    AwayReport report;
    away_advance(game, 3600, &report);
    assert_exactly(report.activity.rigs[0] + 1, game->state.rigs[0]);
    assert_true(game->state.rigs[0] > 25);
    assert_exactly(report.activity.upgrades + report.activity.shafts, 0);
    free(game);
}

TEST(sinking_the_shaft_never_lowers_income_and_there_is_always_a_goal) {
    Simulation *simulation = simulation_create(games_content(), PLAYER_IDLE, (Habits){0}, 3);
    const Game *game = &simulation->game;
    for (int minute = 1; game->state.tallies[TALLY_BEST_DEPTH] < 14 && minute < 60 * 24 * 60; minute += 10) {
        simulation_run_until(simulation, minute * 60);
        const Goal goal = goal_next(game);
        assert_true(goal.text[0] != '\0' && goal.seconds >= 0);
        assert_between(goal.progress, 0, 1);
        if (game->state.ores[game->rates.shaft_ore].stock > game->rates.shaft_cost / 4) {
            const double gain =
                production_at_depth(game, game->state.depth + 1).income / game->rates.steady.income;
            if (gain < 1) {
                fail_msg("from %s, income falls to %.2f", depth_name(game->content, game->state.depth).text,
                         gain);
            }
        }
    }
    assert_true(game->state.tallies[TALLY_BEST_DEPTH] >= 14);
    free(simulation);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(selling_resets_the_mine_and_keeps_the_rest),
        cmocka_unit_test(spending_renown_never_lowers_output),
        cmocka_unit_test(the_forecast_is_what_the_next_claim_then_takes),
        cmocka_unit_test(a_hard_claim_has_its_rule_until_the_goal_and_its_reward_after),
        cmocka_unit_test(a_foreman_who_is_switched_off_buys_nothing),
        cmocka_unit_test(sinking_the_shaft_never_lowers_income_and_there_is_always_a_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
