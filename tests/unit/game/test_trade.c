/* The parlour. */
#include "game/engine/away.h"
#include "game/systems/gifts.h"
#include "game/systems/parlour.h"
#include "game/systems/waits.h"
#include "support/check.h"
#include "support/games.h"

#include <stdlib.h>

static Game *with_parlour(void) {
    Game *game = games_steady(60);
    away_advance(game, 2 + condition_wait(game, &game->content->features[FEATURE_PARLOUR].needs));
    assert_true(game->state.features[FEATURE_PARLOUR]);
    return game;
}

TEST(tokens_come_with_time_up_to_the_cap_and_are_valued_when_they_are_spent) {
    Game *game = with_parlour();
    const ParlourState *parlour = &game->state.parlour;
    const int opening = parlour->token_count;
    assert_between(opening, 3, 6);
    away_advance(game, parlour_next_token(game) - 1);
    assert_int_equal(parlour->token_count, opening);
    game->state.rigs[0] = 120;
    games_settle(game);
    away_advance(game, 1);
    assert_int_equal(parlour->token_count, opening + 1);
    const double income = game->rates.steady.income;
    ASSERT_DONE(game, .kind = COMMAND_SPIN_TOKENS, .count = 1);
    assert_near(game->last.spins[0].stake, 30 * income, 1);
    away_advance(game, 86400);
    assert_int_equal(parlour->token_count, parlour_token_cap(game));
    free(game);
}

TEST(a_token_spin_is_free_and_fills_the_meter) {
    Game *game = with_parlour();
    int filled = 0;
    for (int i = 0; i < 200; i++) {
        gift_tokens(game, 1);
        const double money = game->state.money;
        ASSERT_DONE(game, .kind = COMMAND_SPIN_TOKENS, .count = 1);
        const Spin spin = game->last.spins[0];
        assert_exactly(spin.prize, spin.stake * slots_score(spin.reels, MACHINE_PLAIN).prize);
        assert_exactly(game->state.money, money + spin.prize);
        filled += spin.prize > 0 ? METER_PER_WIN : METER_PER_SPIN;
    }
    assert_exactly(game->state.tallies[TALLY_METERS] * parlour_meter_size(game) + game->state.parlour.meter,
                   filled);
    assert_true(game->rates.now.income > game->rates.steady.income);
    ASSERT_REFUSED(game, .kind = COMMAND_SPIN_TOKENS, .count = game->state.parlour.token_count + 1);
    free(game);
}

TEST(stakes_go_from_a_dollar_to_a_minute_of_income) {
    Game *game = with_parlour();
    const double expected[] = {1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000, 50000};
    int step = 0;
    ASSERT_REFUSED(game, .kind = COMMAND_STEP_STAKE, .count = -1);
    while (command_do(game, (Command){.kind = COMMAND_STEP_STAKE, .count = 1}).allowed) {
        assert_exactly(parlour_stake(game), expected[++step]);
    }
    assert_between(parlour_stake(game), game->rates.steady.income * 24, game->rates.steady.income * 60);
    while (step > 0) {
        ASSERT_DONE(game, .kind = COMMAND_STEP_STAKE, .count = -1);
        assert_exactly(parlour_stake(game), expected[--step]);
    }
    free(game);
}

TEST(with_everything_bought_money_spins_lose_and_earn_no_renown) {
    Game *game = with_parlour();
    memset(game->state.upgrades, true, (size_t)game->content->upgrade_count);
    games_automate(game);
    const double earned = game->state.tallies[TALLY_EARNED];
    const double spins = 99 * 30000;
    game->state.money = spins;
    for (int i = 0; i < 30000; i++) {
        ASSERT_DONE(game, .kind = COMMAND_SPIN_MONEY, .count = 99);
    }
    assert_near(game->state.money / spins, 0.934356, 0.025);
    assert_close(parlour_return(game), game->state.money / spins, 1e-12);
    assert_exactly(game->state.tallies[TALLY_EARNED], earned);
    assert_exactly(game->state.tallies[TALLY_METERS], 0);
    free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tokens_come_with_time_up_to_the_cap_and_are_valued_when_they_are_spent),
        cmocka_unit_test(a_token_spin_is_free_and_fills_the_meter),
        cmocka_unit_test(stakes_go_from_a_dollar_to_a_minute_of_income),
        cmocka_unit_test(with_everything_bought_money_spins_lose_and_earn_no_renown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
