/* The mine's keys that buy, or say how long the wait is. */
#include "game/engine/forecast.h"
#include "game/engine/policy.h"
#include "game/systems/shaft.h"
#include "game/systems/waits.h"
#include "support/games.h"
#include "support/interface.h"

static Ui *open_mine(double money) {
    Game *game = sandbox_keep(games_steady(20));
    game->state.money = money;
    game->state.features[FEATURE_SELLING] = game->state.features[FEATURE_RIGS] = true;
    games_settle(game);
    return interface_open(game, 80, 24);
}

TEST(buy_all_buys_until_the_best_is_too_dear_and_then_says_what_it_saves_for) {
    Ui *ui = open_mine(1e5);
    Game *game = ui->game;
    const double income = game->rates.steady.income;
    interface_key(ui, 'a');
    assert_shows(ui, sandbox_format("best buys for %s", ui_money(ui, 1e5 - game->state.money).text));
    assert_true(game->rates.steady.income > income);
    const double money = game->state.money;
    const Purchase best = policy_choose(game, (Buyer){true, true, 0});
    assert_true(best.price > money);
    assert_shows(ui, "a buy all");
    interface_key(ui, 'a');
    assert_exactly(game->state.money, money);
    assert_shows(ui, "Saving for the best buy: ");
    assert_shows(ui, sandbox_format("%s, in ", ui_money_price(ui, best.price).text));
}

TEST(a_refused_shaft_gives_both_times_and_its_button_neither) {
    Game *game = interface_game(8 * MINUTE);
    game->state.ores[shaft_price(game).ore].stock = 0;
    Ui *ui = interface_open(game, 80, 24);
    assert_true(forecast_shaft_wait(game) < price_wait(game, shaft_price(game)) / 1.2);
    interface_key(ui, 'd');
    assert_shows(ui, "gold]");
    assert_shows(ui, ui_wait(price_wait(game, shaft_price(game))).text);
    assert_shows(ui, sandbox_format("about %s as the mine grows", ui_wait(forecast_shaft_wait(game)).text));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(buy_all_buys_until_the_best_is_too_dear_and_then_says_what_it_saves_for),
        SANDBOXED(a_refused_shaft_gives_both_times_and_its_button_neither),
    };
    return cmocka_run_group_tests_name("mine buying", tests, NULL, NULL);
}
