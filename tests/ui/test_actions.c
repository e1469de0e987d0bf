/* What keys and clicks do. */
#include "game/model/depth.h"
#include "game/rates/rates.h"
#include "game/systems/claim.h"
#include "game/systems/gifts.h"
#include "game/systems/rigs.h"
#include "game/systems/shaft.h"
#include "game/systems/story.h"
#include "support/games.h"
#include "support/interface.h"
#include "ui/keys.h"

#include <stdlib.h>

static void repeat_key(Ui *ui, int key, int times) {
    for (int i = 0; i < times; i++) {
        ui_handle(ui, (Input){INPUT_KEY, key, 0, 0});
        interface_wait(ui, 1.0 / 30);
    }
}

TEST(a_new_game_unfolds_one_thing_at_a_time) {
    Game *game = interface_game(0);
    Ui *ui = interface_open(game, 80, 24);
    assert_shows(ui, "Press Space, or click the rock");
    assert_hides(ui, "sell");
    assert_hides(ui, "Rigs");
    interface_keys(ui, "                              ");
    assert_shows(ui, game->content->features[FEATURE_SELLING].entry.text);
    assert_hides(ui, "Rigs");
    interface_key(ui, 's');
    assert_shows(ui, "▸Hired hand");
    assert_hides(ui, "Upgrades");
    interface_key(ui, '2');
    assert_shows(ui, "Not open yet");
    interface_key(ui, K_ENTER);
    assert_int_equal(game->state.rigs[0], 1);
}

TEST(the_first_minutes_name_nothing_that_comes_later) {
    static const char *const LATER[] = {"→ output", "◂",           "repays", "To come",
                                        "Parlour",  "Achievement", "town",   "chance"};
    Game *game = interface_game(60);
    Ui *ui = interface_open(game, 120, 40);
    assert_false(game->state.features[FEATURE_GALLERIES]);
    for (int i = 0; i < COUNT_OF(LATER); i++) {
        assert_hides(ui, LATER[i]);
    }
}

TEST(the_mouse_alone_plays_the_opening) {
    Game *game = interface_game(0);
    Ui *ui = interface_open(game, 80, 24);
    for (int i = 0; i < 400; i++) {
        interface_input(ui, (Input){INPUT_CLICK, K_NONE, 60, 10});
    }
    interface_click(ui, "[s sell");
    interface_click(ui, "[buy]");
    interface_click(ui, "[buy]");
    assert_int_equal(game->state.rigs[0], 2);
    interface_click(ui, "2 Upgrades");
    interface_click(ui, "[a buy all");
    assert_true(game_allows(game, TARGET_CART));
    interface_click(ui, "q quit");
    assert_true(ui->wants_quit);
}

TEST(the_compact_view_mines_sells_and_buys) {
    Game *game = interface_game(0);
    Ui *ui = interface_open(game, LEAST_WIDTH, LEAST_HEIGHT);
    interface_keys(ui, "                              s\n");
    assert_int_equal(game->state.rigs[0], 1);
    for (int i = 0; i < 30; i++) {
        interface_click(ui, "[Space swing]");
    }
    interface_click(ui, "[s sell]");
    interface_click(ui, "[buy]");
    assert_int_equal(game->state.rigs[0], 2);
}

static bool help_has_a_click_for(Ui *ui, int key) {
    bool found = false;
    interface_key(ui, '?');
    for (int page = 0; page < 20 && !found; page++) {
        for (int i = 0; i < ui->canvas.hotspot_count; i++) {
            found = found || (ui->canvas.hotspots[i].choice != NULL && ui->canvas.hotspots[i].value == key);
        }
        interface_key(ui, K_PAGE_DOWN);
    }
    interface_key(ui, K_ESCAPE);
    return found;
}

TEST(every_action_of_every_page_is_in_the_help_and_can_be_clicked_there) {
    for (int size = 0; size < 2; size++) {
        for (PageId page = PAGE_MINE; page < PAGE_COUNT; page++) {
            Ui *ui = interface_open(interface_game_with_all_open(), size == 0 ? 80 : 40, size == 0 ? 24 : 10);
            interface_show(ui, page);
            assert_non_null(ui_top_view(ui)->about);
            const ActionList actions = actions_of(ui, ui_top_view(ui));
            for (int i = 0; i < actions.own_count; i++) {
                assert_true(help_has_a_click_for(ui, actions.rows[i].key));
                assert_true(actions.rows[i].twin == K_NONE || help_has_a_click_for(ui, actions.rows[i].twin));
            }
        }
    }
}

TEST(a_click_in_the_help_does_what_its_row_says) {
    Game *game = saves_young_game();
    Ui *ui = interface_open(game, 80, 24);
    interface_click(ui, "Help");
    interface_click(ui, "Swing the pick");
    assert_exactly(game->state.tallies[TALLY_CLICKS], 1);
    interface_keys(ui, "?\n");
    assert_int_equal(ui->dialog_count, 0);
    assert_exactly(game->state.tallies[TALLY_CLICKS], 1);
    assert_exactly(game->state.money, 1000);
}

TEST(a_refused_key_is_answered_with_the_cause) {
    Game *game = saves_young_game();
    game->state.money = 0;
    Ui *ui = interface_open(game, 80, 24);
    interface_key(ui, K_ENTER);
    assert_shows(ui, "That costs $");
    interface_key(ui, 'z');
    assert_shows(ui, "z does nothing here");
    interface_key(ui, 'S');
    assert_shows(ui, "Caps Lock");
    interface_keys(ui, "0 ");
    assert_shows(ui, "Space swings in the mine");
}

TEST(a_rig_costs_what_its_row_says_in_each_amount) {
    Game *game = saves_young_game();
    Ui *ui = interface_open(game, 80, 24);
    interface_key(ui, K_HOME);
    for (Lot lot = 0; lot < LOT_COUNT; lot++, interface_key(ui, 'b')) {
        game->state.money = 1e6;
        interface_wait(ui, 0);
        const RigQuote quote = rig_quote(game, 0, lot);
        const int owned = game->state.rigs[0];
        assert_shows(ui, ui_money_price(ui, quote.price).text);
        interface_key(ui, K_ENTER);
        assert_int_equal(game->state.rigs[0], owned + quote.count);
        assert_near(game->state.money, 1e6 - quote.price, 1e-6);
    }
}

TEST(a_key_held_across_a_change_of_screen_spends_nothing) {
    Game *game = saves_young_game();
    gift_tokens(game, 1);
    Ui *ui = interface_open(game, 80, 24);
    interface_keys(ui, "331");
    repeat_key(ui, ' ', 10);
    repeat_key(ui, '3', 1);
    repeat_key(ui, ' ', 100);
    assert_exactly(game->state.tallies[TALLY_SPINS], 0);
    interface_key(ui, ' ');
    assert_exactly(game->state.tallies[TALLY_SPINS], 1);
}

TEST(nor_does_the_key_that_closed_a_dialog_once_it_starts_to_repeat) {
    Game *game = saves_young_game();
    Ui *ui = interface_open(game, 80, 24);
    interface_keys(ui, "?\n");
    interface_wait(ui, 0.5);
    repeat_key(ui, K_ENTER, 100);
    assert_exactly(game->state.money, 1000);
}

TEST(what_cannot_be_undone_takes_a_different_key) {
    Game *game = interface_game_ripe();
    Ui *ui = interface_open(game, 80, 24);
    const double claims = game->state.tallies[TALLY_CLAIMS];
    assert_true(claim_offer(game).renown >= 1);
    interface_keys(ui, "6\n\n\n ");
    assert_shows(ui, "Sell the claim?");
    interface_key(ui, 'n');
    assert_exactly(game->state.tallies[TALLY_CLAIMS], claims);
    interface_keys(ui, "\ny");
    assert_exactly(game->state.tallies[TALLY_CLAIMS], claims + 1);
    interface_key(ui, K_ESCAPE);

    game->state.settings.bell = true;
    interface_key(ui, '0');
    interface_key(ui, K_END);
    interface_keys(ui, "\n\n");
    assert_true(game->state.clock > 0);
    interface_key(ui, 'y');
    assert_int_equal(game->state.clock, 0);
    assert_true(game->state.settings.bell);
    assert_shows(ui, "Press Space");
}

TEST(digging_through_the_core_shows_the_ending_once_with_the_players_figures) {
    Game *game = interface_game(10 * MINUTE);
    games_sink_to(game, world_here(game)->stratum_count);
    game->state.ores[shaft_price(game).ore].stock = shaft_price(game).amount;
    Ui *ui = interface_open(game, 80, 24);
    interface_key(ui, 'd');
    assert_shows(ui, world_here(game)->centre.name);
    assert_shows(ui,
                 sandbox_format("%s swings", ui_amount_owned(ui, game->state.tallies[TALLY_CLICKS]).text));
    assert_shows(ui, "The door is on the Claim tab");
    interface_key(ui, K_ENTER);
    assert_int_equal(ui->dialog_count, 0);
    assert_int_equal(story_unread_page(game), 0);
}

TEST(looking_and_animation_never_change_the_game) {
    Game *game = saves_load(SAMPLE_LATE);
    Ui *ui = interface_open(game, 120, 40);
    const GameState *before = memcpy(sandbox_keep(malloc(sizeof *before)), &game->state, sizeof *before);
    interface_keys(ui, "1jjk2jljljlj35j5j5j5j6jljlj7ljljl0j?j?1");
    assert_memory_equal(before, &game->state, sizeof *before);
}

TEST(a_click_that_may_be_for_the_focus_chooses_and_spends_nothing) {
    Game *game = saves_load(SAMPLE_LATE);
    Ui *ui = interface_open(game, 120, 40);
    interface_keys(ui, "1");
    const GameState *before = memcpy(sandbox_keep(malloc(sizeof *before)), &game->state, sizeof *before);
    int chosen = 0;
    for (int cell = 0; cell < 120 * 40; cell++) {
        const Input click = {INPUT_CLICK, K_NONE, cell % 120, cell / 120};
        const Hotspot *hotspot = canvas_hotspot_at(&ui->canvas, click.x, click.y);
        chosen += keys_hold_back(ui, click) && hotspot->choice != NULL && *hotspot->choice == hotspot->value;
    }
    assert_true(chosen > 1);
    assert_memory_equal(before, &game->state, sizeof *before);
}

/* Wherever a click asks the question, a second click there does not answer yes. */
static void assert_second_clicks_are_safe(const Game *start, const char *keys, int width, int height) {
    Game *game = sandbox_keep(malloc(sizeof *game));
    int asked = 0;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x += 3) {
            *game = *start;
            Ui *ui = ui_create(game, &SITEMAP, (UiOptions){0}, 0);
            ui_resize(ui, width, height);
            interface_keys(ui, keys);
            interface_input(ui, (Input){INPUT_CLICK, K_NONE, x, y});
            if (strstr(interface_text(ui), "not now") != NULL) {
                asked++;
                interface_input(ui, (Input){INPUT_CLICK, K_NONE, x, y});
                assert_int_equal(game->state.depth, start->state.depth);
            }
            ui_destroy(ui);
        }
    }
    assert_true(asked > 0);
}

TEST(a_second_click_never_agrees_to_what_cannot_be_undone) {
    const Game *game = interface_game_ripe();
    assert_second_clicks_are_safe(game, "6", 80, 24);
    assert_second_clicks_are_safe(game, "6", 40, 10);
    assert_second_clicks_are_safe(game, "0jjjjjj", 80, 24);
    assert_second_clicks_are_safe(game, "0jjjjjj", 40, 10);
}

TEST(a_new_claim_starts_at_one_of_the_first_rig) {
    Game *game = interface_game_ripe();
    Ui *ui = interface_open(game, 80, 24);
    interface_keys(ui, "jjjb6\ny");
    assert_int_equal(game->state.depth, 1);
    assert_int_equal(game->state.settings.lot, LOT_ONE);
    assert_shows(ui, "A letter");
    interface_key(ui, K_ENTER);
    assert_shows(ui, "[Perks]");
    interface_keys(ui, "cj\n");
    assert_int_equal(game->state.build.charter, game->state.build.charter_offers[1]);
    assert_shows(ui, "parcel from Odile");
    interface_key(ui, K_ESCAPE);
    assert_shows(ui, "▸Hired hand");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_second_click_never_agrees_to_what_cannot_be_undone),
        SANDBOXED(a_new_claim_starts_at_one_of_the_first_rig),
        SANDBOXED(a_new_game_unfolds_one_thing_at_a_time),
        SANDBOXED(the_first_minutes_name_nothing_that_comes_later),
        SANDBOXED(the_mouse_alone_plays_the_opening),
        SANDBOXED(the_compact_view_mines_sells_and_buys),
        SANDBOXED(every_action_of_every_page_is_in_the_help_and_can_be_clicked_there),
        SANDBOXED(a_click_in_the_help_does_what_its_row_says),
        SANDBOXED(a_refused_key_is_answered_with_the_cause),
        SANDBOXED(a_rig_costs_what_its_row_says_in_each_amount),
        SANDBOXED(a_key_held_across_a_change_of_screen_spends_nothing),
        SANDBOXED(nor_does_the_key_that_closed_a_dialog_once_it_starts_to_repeat),
        SANDBOXED(what_cannot_be_undone_takes_a_different_key),
        SANDBOXED(digging_through_the_core_shows_the_ending_once_with_the_players_figures),
        SANDBOXED(looking_and_animation_never_change_the_game),
        SANDBOXED(a_click_that_may_be_for_the_focus_chooses_and_spends_nothing),
    };
    return cmocka_run_group_tests_name("actions", tests, NULL, NULL);
}
