/* The classic machine's page. */
#include "game/systems/gifts.h"
#include "game/systems/parlour.h"
#include "support/interface.h"

TEST(space_held_or_tapped_stops_at_the_last_token) {
    Game *game = saves_young_game();
    gift_tokens(game, 3);
    Ui *ui = interface_open(game, 80, 24);
    interface_keys(ui, "33");
    for (int i = 0; i < 300; i++) {
        ui_handle(ui, (Input){INPUT_KEY, ' ', 0, 0});
        interface_wait(ui, 1.0 / 30);
    }
    interface_keys(ui, "     ");
    assert_shows(ui, "No tokens left. Enter bets $1.");
    assert_int_equal(game->state.parlour.token_count, 0);
    assert_exactly(game->state.parlour.staked, 0);
}

TEST(a_spin_is_saved_before_the_reels_move_and_its_prize_shows_when_they_stop) {
    Game *game = saves_young_game();
    Ui *ui = interface_open(game, 80, 24);
    interface_keys(ui, "33");
    do {
        interface_wait(ui, 5);
        ui_handle(ui, (Input){INPUT_KEY, K_ENTER, 0, 0});
        assert_true(ui->wants_save_now);
        interface_wait(ui, 5);
        assert_true(ui->in_suspense);
    } while (game->state.parlour.last_prize == 0);
    assert_exactly(ui->hidden_prize, game->state.parlour.last_prize);
    assert_hides(ui, "You win");
    const double spins = game->state.tallies[TALLY_SPINS];
    interface_key(ui, ' ');
    assert_exactly(game->state.tallies[TALLY_SPINS], spins);
    assert_shows(ui, sandbox_format("You win %s", ui_money(ui, game->state.parlour.last_prize).text));
    assert_shows(
        ui, sandbox_format("▸%s",
                           PAY_TABLE[slots_score(game->state.parlour.last_reels, MACHINE_PLAIN).line].label));
    assert_shows(ui, "$0.538014");
    assert_shows(ui, "9.8676%");
}

TEST(the_classic_record_gives_no_return_that_its_money_denies) {
    Game *game = saves_young_game();
    game->state.tallies[TALLY_SPINS] = 16;
    game->state.parlour.prizes = 10;
    game->state.parlour.won = 206e3;
    game->state.parlour.staked = 11;
    Ui *ui = interface_open(game, 80, 24);
    interface_keys(ui, "33");
    assert_shows(ui, "Mean prize");
    assert_shows(ui, "×0.625");
    assert_shows(ui, "All prizes");
    assert_shows(ui, "Money bet");
    assert_hides(ui, "62.5%");
}

TEST(one_key_stakes_the_most_and_then_the_least) {
    Game *game = interface_game(0.5 * HOUR);
    Ui *ui = interface_open(game, 80, 24);
    interface_keys(ui, "33m");
    assert_true(parlour_stake(game) > 1000 && parlour_stake(game) == parlour_top_stake(game));
    interface_key(ui, 'm');
    assert_exactly(parlour_stake(game), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(space_held_or_tapped_stops_at_the_last_token),
        SANDBOXED(a_spin_is_saved_before_the_reels_move_and_its_prize_shows_when_they_stop),
        SANDBOXED(the_classic_record_gives_no_return_that_its_money_denies),
        SANDBOXED(one_key_stakes_the_most_and_then_the_least),
    };
    return cmocka_run_group_tests_name("classic machine", tests, NULL, NULL);
}
