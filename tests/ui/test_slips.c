/* The guard against slips: double clicks, quick keys, and what moves under them. */
#include "game/model/queries.h"
#include "game/systems/gifts.h"
#include "game/systems/upgrades.h"
#include "support/games.h"
#include "support/interface.h"

static const Input ENTER = {INPUT_KEY, K_ENTER, 0, 0};

static void give_after(Ui *ui, double seconds, Input input) {
    interface_wait(ui, seconds);
    ui_handle(ui, input);
}

static int count_true(const bool *flags, int count) {
    int found = 0;
    for (int i = 0; i < count; i++) {
        found += flags[i];
    }
    return found;
}

static int things_owned(const Game *game) {
    return count_true(game->state.perks, MAX_PERKS) + count_true(game->state.upgrades, MAX_UPGRADES);
}

static Ui *open_rich(PageId page) {
    Game *game = interface_game_ripe();
    game->state.tallies[TALLY_EARNED] *= 1e6;
    games_settle(game);
    if (page == PAGE_FOR_SALE) {
        memset(game->state.upgrades, 0, sizeof game->state.upgrades);
    } else {
        ASSERT_DONE(game, .kind = COMMAND_SELL_CLAIM, .subject = NONE);
    }
    while (command_try(game, COMMAND_READ_LETTER, 0, 0)) {
    }
    game->state.money = 1e30;
    Ui *ui = interface_open(game, 80, 24);
    interface_show(ui, page);
    interface_wait(ui, 1);
    return ui;
}

static const PageId SHOPS[] = {PAGE_PERKS, PAGE_FOR_SALE};

TEST(tapping_enter_buys_one_thing_until_the_player_pauses_or_chooses) {
    static const double GAPS[] = {0, 0.03, 0.2, 0.4, 0.6};
    for (int shop = 0; shop < COUNT_OF(SHOPS); shop++) {
        for (int gap = 0; gap < COUNT_OF(GAPS); gap++) {
            Ui *ui = open_rich(SHOPS[shop]);
            const int owned = things_owned(ui->game);
            for (int tap = 0; tap < 6; tap++) {
                give_after(ui, GAPS[gap], ENTER);
            }
            assert_int_equal(things_owned(ui->game), owned + 1);
            assert_contains(ui->message.text, "Let go");
            give_after(ui, 0.8, ENTER);
            assert_int_equal(things_owned(ui->game), owned + 2);
            give_after(ui, 0.05, (Input){INPUT_KEY, K_DOWN, 0, 0});
            give_after(ui, 0.05, (Input){INPUT_KEY, K_UP, 0, 0});
            give_after(ui, 0.05, ENTER);
            assert_int_equal(things_owned(ui->game), owned + 3);
        }
    }
}

TEST(a_burst_of_clicks_on_one_spot_buys_at_most_one_thing) {
    for (int shop = 0; shop < COUNT_OF(SHOPS); shop++) {
        Ui *ui = open_rich(SHOPS[shop]);
        const GameState start = ui->game->state;
        const int owned = things_owned(ui->game);
        int purchases = 0;
        for (int spot = 0; spot < 3 * 17; spot++) {
            ui->game->state = start;
            games_settle(ui->game);
            interface_show(ui, SHOPS[shop]);
            interface_wait(ui, 1);
            for (int click = 0; click < 4; click++) {
                give_after(ui, 0.15, (Input){INPUT_CLICK, K_NONE, 10 + 17 * (spot % 3), 3 + spot / 3});
            }
            assert_in_range(things_owned(ui->game) - owned, 0, 1);
            purchases += things_owned(ui->game) - owned;
        }
        assert_true(purchases > 5);
    }
}

TEST(tapping_still_buys_more_of_the_same_and_keys_can_be_typed_ahead) {
    Game *game = saves_young_game();
    game->state.money = 1e9;
    Ui *ui = interface_open(game, 80, 24);
    const int rigs = game->state.rigs[0];
    for (int tap = 0; tap < 5; tap++) {
        give_after(ui, 0.05, ENTER);
    }
    assert_int_equal(game->state.rigs[0], rigs + 5);
    const int owned = things_owned(game);
    give_after(ui, 1, (Input){INPUT_KEY, '2', 0, 0});
    give_after(ui, 0, ENTER);
    assert_int_equal(things_owned(game), owned + 1);
}

TEST(a_first_press_spends_nothing_just_after_the_view_changed_by_itself) {
    Ui *ui = open_rich(PAGE_PERKS);
    const int owned = things_owned(ui->game);
    ui_drop_held_keys(ui);
    give_after(ui, 0.45, ENTER);
    assert_int_equal(things_owned(ui->game), owned);
    give_after(ui, 0.8, ENTER);
    assert_int_equal(things_owned(ui->game), owned + 1);
}

TEST(a_click_spends_nothing_on_a_row_that_has_just_moved_under_it) {
    Ui *ui = open_rich(PAGE_FOR_SALE);
    const Input click = {INPUT_CLICK, K_NONE, 44, 6};
    give_after(ui, 0, (Input){INPUT_KEY, K_DOWN, 0, 0});
    int first = 0;
    while (!upgrade_is_offered(ui->game, first)) {
        first++;
    }
    ASSERT_DONE(ui->game, .kind = COMMAND_BUY_UPGRADE, .subject = first);
    const int owned = things_owned(ui->game);
    interface_wait(ui, 0);
    give_after(ui, 0.3, click);
    assert_int_equal(things_owned(ui->game), owned);
    give_after(ui, 1, click);
    assert_int_equal(things_owned(ui->game), owned + 1);
}

static bool is_poorer(const Game *before, const Game *after) {
    return after->state.money < before->state.money || renown_unspent(after) < renown_unspent(before) ||
           after->state.crew.crystals < before->state.crew.crystals ||
           after->state.travels.deeds < before->state.travels.deeds ||
           after->state.parlour.token_count < before->state.parlour.token_count;
}

TEST(every_key_of_every_page_that_costs_something_is_guarded) {
    Game *start = interface_game_with_all_open();
    start->state.money *= 1e3;
    start->state.crew.crystals = 1e6;
    start->state.travels.deeds = 20;
    gift_tokens(start, 3);
    games_settle(start);
    Game *game = sandbox_keep(games_copy(start));
    Ui *ui = interface_open(game, 80, 24);
    int costly = 0;
    for (PageId page = PAGE_MINE; page < PAGE_COUNT; page++) {
        ui_show(ui, page);
        const ActionList actions = actions_of(ui, ui_top_view(ui));
        for (int i = 0; i < actions.own_count && ui_page_is_open(ui, page); i++) {
            const Action *action = &actions.rows[i];
            interface_show(ui, page);
            interface_key(ui, action->key);
            if (is_poorer(start, game) && !action->spends) {
                fail_msg("%s: '%s' costs something, and lacks `spends`", ui_page_view(ui, page)->name,
                         action->help);
            }
            costly += is_poorer(start, game);
            *game = *start;
            ui_forget_game(ui);
        }
    }
    assert_true(costly > 5);
}

TEST(left_and_right_move_among_cards_and_stop_at_the_ends) {
    static const struct {
        const char *keys;
        int offer;
    } CASES[] = {{"l\n", 1}, {"llll\n", 2}, {"llh\n", 1}, {"h\n", 0}, {"j\n", 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Ui *ui = open_rich(PAGE_CHARTER);
        const int charter = ui->game->state.build.charter_offers[CASES[i].offer];
        interface_keys(ui, CASES[i].keys);
        assert_int_equal(ui->game->state.build.charter, charter);
    }
}

TEST(any_number_of_views_keep_a_state_of_their_own) {
    static View views[300];
    Ui *ui = interface_open(interface_game(0), 80, 24);
    for (int i = 0; i < COUNT_OF(views); i++) {
        views[i].state_size = sizeof(int);
        *(int *)ui_state(ui, &views[i]) = i;
    }
    for (int i = 0; i < COUNT_OF(views); i++) {
        assert_int_equal(*(int *)ui_state(ui, &views[i]), i);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(tapping_enter_buys_one_thing_until_the_player_pauses_or_chooses),
        SANDBOXED(a_burst_of_clicks_on_one_spot_buys_at_most_one_thing),
        SANDBOXED(tapping_still_buys_more_of_the_same_and_keys_can_be_typed_ahead),
        SANDBOXED(a_first_press_spends_nothing_just_after_the_view_changed_by_itself),
        SANDBOXED(a_click_spends_nothing_on_a_row_that_has_just_moved_under_it),
        SANDBOXED(every_key_of_every_page_that_costs_something_is_guarded),
        SANDBOXED(left_and_right_move_among_cards_and_stop_at_the_ends),
        SANDBOXED(any_number_of_views_keep_a_state_of_their_own),
    };
    return cmocka_run_group_tests_name("slips", tests, NULL, NULL);
}
