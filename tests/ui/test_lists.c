/* The choice in a list follows the thing, and the figures beside it never mislead. */
#include "game/engine/forecast.h"
#include "game/rates/rates.h"
#include "game/systems/shaft.h"
#include "game/systems/upgrades.h"
#include "support/crew.h"
#include "support/interface.h"
#include "ui/widgets/list.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

static Listing *listing_of(Ui *ui) {
    return ui_state(ui, ui_top_view(ui));
}

static Ui *open_upgrades(void) {
    Game *game = interface_game(HOUR);
    memset(game->state.upgrades, 0, sizeof game->state.upgrades);
    game->state.money = 1e30;
    game_refresh(game);
    Ui *ui = interface_open(game, 80, 24);
    interface_show(ui, PAGE_FOR_SALE);
    interface_keys(ui, "jjj");
    return ui;
}

static void buy_as_a_foreman(Ui *ui, int upgrade) {
    assert_true(command_do(ui->game, (Command){.kind = COMMAND_BUY_UPGRADE, .subject = upgrade}).allowed);
}

TEST(enter_buys_the_chosen_upgrade_while_foremen_buy_others) {
    Ui *ui = open_upgrades();
    const int chosen = listing_chosen(listing_of(ui));
    buy_as_a_foreman(ui, listing_of(ui)->ids[0]);
    interface_wait(ui, 1);
    buy_as_a_foreman(ui, listing_of(ui)->ids[0]);
    interface_key(ui, K_ENTER);
    assert_true(ui->game->state.upgrades[chosen]);
    assert_exactly(metric_value(ui->game, (Metric){METRIC_UPGRADES, 0}), 3);
}

TEST(and_nothing_where_a_foreman_was_first) {
    Ui *ui = open_upgrades();
    buy_as_a_foreman(ui, listing_chosen(listing_of(ui)));
    interface_wait(ui, 1);
    assert_shows(ui, "✓ bought");
    interface_key(ui, K_ENTER);
    assert_shows(ui, "A foreman has bought");
    assert_exactly(metric_value(ui->game, (Metric){METRIC_UPGRADES, 0}), 1);
    interface_key(ui, K_ENTER);
    assert_exactly(metric_value(ui->game, (Metric){METRIC_UPGRADES, 0}), 2);
}

TEST(the_ladder_keeps_its_choice_when_might_changes_the_order) {
    Game *game = sandbox_keep(crew_game((CrewSetup){2, 10, 30, 100, false, 0}));
    Ui *ui = interface_open(game, 80, 24);
    interface_show(ui, PAGE_LADDER);
    interface_keys(ui, "jjjj");
    const int chosen = listing_chosen(listing_of(ui));
    game->crew.of[chosen].attributes = game->crew.of[listing_of(ui)->ids[0]].attributes;
    interface_wait(ui, 1);
    assert_true(listing_of(ui)->list.chosen < 4);
    assert_int_equal(listing_chosen(listing_of(ui)), chosen);
}

TEST(the_ore_dialog_keeps_its_choice_when_a_rarer_ore_appears) {
    Game *game = interface_game(10 * MINUTE);
    Ui *ui = interface_open(game, 80, 24);
    interface_keys(ui, "oj");
    const int chosen = listing_chosen(listing_of(ui));
    game->state.depth += 2;
    game_refresh(game);
    interface_wait(ui, 1);
    assert_true(listing_of(ui)->list.chosen > 1);
    interface_key(ui, K_ENTER);
    assert_true(game->state.ores[chosen].keep);
}

TEST(the_ore_dialog_says_what_held_ore_still_pays) {
    Game *game = interface_game(10 * MINUTE);
    Ui *ui = interface_open(game, 80, 24);
    interface_key(ui, 'o');
    assert_shows(ui, "of ore that is needed");
    game->state.upgrades[games_row(CONTENT_UPGRADE, "pawn_ticket")] = true;
    game_refresh(game);
    interface_wait(ui, 1);
    assert_shows(ui, "and still gets 25% for it");
}

TEST(plus_and_minus_give_the_claim_foreman_his_orders) {
    Game *game = interface_game_with_all_open();
    game->state.perks[games_row(CONTENT_PERK, "claim_foreman")] = true;
    game_refresh(game);
    Ui *ui = interface_open(game, 80, 24);
    interface_show(ui, PAGE_CHARTER);
    interface_key(ui, K_HOME);
    const int first = listing_chosen(listing_of(ui));
    interface_keys(ui, "--+");
    assert_int_equal(game->state.build.ranked[1], first);

    const double factor = game->state.sale_factor;
    interface_show(ui, PAGE_FOREMEN);
    for (int row = 0; row < FOREMAN_CLAIM; row++) {
        interface_key(ui, K_DOWN);
    }
    interface_key(ui, '+');
    assert_true(game->state.sale_factor > factor);
    interface_key(ui, '-');
    assert_exactly(game->state.sale_factor, factor);
}

TEST(the_cursor_rests_on_the_chosen_row) {
    Ui *ui = interface_open(interface_game_with_all_open(), 80, 24);
    const PageId pages[] = {PAGE_MINE,  PAGE_OWNED, PAGE_CREW,  PAGE_LADDER,
                            PAGE_PERKS, PAGE_DOOR,  PAGE_DEEDS, PAGE_SETTINGS};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        interface_show(ui, pages[i]);
        interface_key(ui, K_DOWN);
        assert_int_equal(canvas_cell(&ui->canvas, ui->canvas.cursor_x - 1, ui->canvas.cursor_y)->glyph, U'▸');
    }
}

TEST(money_that_falls_short_never_reads_as_enough) {
    Game *game = interface_game(HOUR);
    game->state.money = 3.996e9;
    Ui *ui = interface_open(game, 80, 24);
    assert_shows(ui, " $3.99B ");
}

static Game *with_a_huge_mine(Game *game) {
    game->state.depth = 40;
    for (int rig = 0; rig < game->content->rig_count; rig++) {
        game->state.rigs[rig] = 1200;
    }
    game_refresh(game);
    return game;
}

TEST(late_columns_never_touch) {
    for (PageId page = PAGE_MINE; page < PAGE_COUNT; page++) {
        Ui *ui = interface_open(with_a_huge_mine(interface_game_with_all_open()), 80, 24);
        interface_show(ui, page);
        for (const char *sign = interface_text(ui); (sign = strchr(sign + 1, '$')) != NULL;) {
            if (isalnum((unsigned char)sign[-1])) {
                fail_msg("columns touch in:\n%s", interface_text(ui));
            }
        }
    }
}

static uint32_t bar_beside(Ui *ui, const char *text) {
    const char *row = strstr(interface_text(ui), text);
    assert_non_null(row);
    uint32_t sum = 0;
    for (; *row != '\n'; row++) {
        sum = sum * 31 + (unsigned char)*row;
    }
    return sum;
}

TEST(the_bar_toward_a_depth_follows_the_ore_for_the_shaft) {
    Game *game = interface_game(20 * MINUTE);
    game->state.settings.less_motion = true;
    const Price price = shaft_price(game);
    game->state.ores[price.ore].stock = 0;
    Ui *ui = interface_open(game, 120, 40);
    interface_show(ui, PAGE_FOR_SALE);
    const uint32_t empty = bar_beside(ui, "│ reach");
    game->state.ores[price.ore].stock = price.amount * 0.9;
    interface_wait(ui, 0);
    assert_int_not_equal(bar_beside(ui, "│ reach"), empty);
}

TEST(one_of_a_thing_is_singular) {
    Ui *ui = interface_open(interface_game(0), 80, 24);
    assert_string_equal(ui_count(ui, 1, "upgrade").text, "1 upgrade");
    assert_string_equal(ui_count(ui, 0, "upgrade").text, "0 upgrades");
}

TEST(starting_over_replays_no_message) {
    Game *game = interface_game(HOUR);
    Ui *ui = interface_open(game, 80, 24);
    event_emit(game, EVENT_ACHIEVEMENT, 0, 0);
    interface_keys(ui, "0jjjjjj\ny");
    interface_wait(ui, 10);
    assert_int_equal(game->state.clock, 0);
    assert_null(feed_line(&ui->feed, 0));
    assert_hides(ui, "•");
}

TEST(the_perks_page_opens_on_one_that_can_be_bought) {
    Game *game = interface_game_with_all_open();
    const int last = game->content->perk_count - 1;
    for (int perk = 0; perk < game->content->perk_count; perk++) {
        game->state.perks[perk] = perk != last && game->content->perks[perk].rival < perk &&
                                  perk != game->content->perks[last].rival;
    }
    game->state.tallies[TALLY_RENOWN] = 1e30;
    Ui *ui = interface_open(game, 80, 24);
    interface_show(ui, PAGE_PERKS);
    const double spent = game->state.renown_spent;
    interface_key(ui, K_ENTER);
    assert_true(game->state.renown_spent > spent);
}

TEST(the_smallest_window_gives_every_charters_terms_in_full) {
    Game *game = interface_game_with_all_open();
    Ui *ui = interface_open(game, LEAST_WIDTH, LEAST_HEIGHT);
    interface_show(ui, PAGE_CHARTER);
    for (int charter = 0; charter < game->content->charter_count; charter++) {
        game->state.build.charter = NONE;
        game->state.build.charter_offers[0] = charter;
        game->state.build.charter_offer_count = 1;
        interface_wait(ui, 0);
        assert_shows(ui, game->content->charters[charter].entry.name);
        assert_hides(ui, "…");
    }
}

TEST(buying_all_upgrades_names_them) {
    Game *game = saves_young_game();
    Ui *ui = interface_open(game, 80, 24);
    interface_keys(ui, "2a");
    int first = 0;
    while (!game->state.upgrades[first]) {
        first++;
    }
    assert_shows(ui, sandbox_format("Bought %s", game->content->upgrades[first].entry.name));
}

TEST(the_sale_says_when_its_forecast_turns_on_the_shaft_foreman) {
    const struct {
        double renown;
        const char *reason;
    } cases[] = {{5, "sink by hand, every 8"},
                 {6, "counts on the shaft foreman"},
                 {18, "counts on the shaft foreman"},
                 {27, "counts on the shaft foreman"}};
    double back_after[COUNT_OF(cases)];
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = interface_game_ripe();
        const Tuning *tuning = &game->content->tuning;
        game->state.tallies[TALLY_EARNED] =
            tuning->renown_unit * pow(cases[i].renown + 0.5, tuning->renown_root);
        game->state.play.longest_gap = 8 * HOUR;
        Ui *ui = interface_open(game, 80, 24);
        interface_show(ui, PAGE_SALE);
        assert_shows(ui, cases[i].reason);
        assert_int_equal(ui->canvas.cut_texts, 0);
        back_after[i] = forecast_sale(game).back_after;
    }
    assert_true(back_after[0] > 4 * back_after[3]);
    /* Once he can be had, the forecast counts on him, so more renown changes it only by degrees. */
    assert_between(back_after[2] / back_after[3], 0.9, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(enter_buys_the_chosen_upgrade_while_foremen_buy_others),
        SANDBOXED(and_nothing_where_a_foreman_was_first),
        SANDBOXED(the_ladder_keeps_its_choice_when_might_changes_the_order),
        SANDBOXED(the_ore_dialog_keeps_its_choice_when_a_rarer_ore_appears),
        SANDBOXED(the_ore_dialog_says_what_held_ore_still_pays),
        SANDBOXED(plus_and_minus_give_the_claim_foreman_his_orders),
        SANDBOXED(the_cursor_rests_on_the_chosen_row),
        SANDBOXED(money_that_falls_short_never_reads_as_enough),
        SANDBOXED(late_columns_never_touch),
        SANDBOXED(the_bar_toward_a_depth_follows_the_ore_for_the_shaft),
        SANDBOXED(one_of_a_thing_is_singular),
        SANDBOXED(starting_over_replays_no_message),
        SANDBOXED(the_perks_page_opens_on_one_that_can_be_bought),
        SANDBOXED(the_smallest_window_gives_every_charters_terms_in_full),
        SANDBOXED(buying_all_upgrades_names_them),
        SANDBOXED(the_sale_says_when_its_forecast_turns_on_the_shaft_foreman),
    };
    return cmocka_run_group_tests_name("lists", tests, NULL, NULL);
}
