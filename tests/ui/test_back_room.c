/* The back room's page. */
#include "game/rates/rates.h"
#include "game/systems/back_room.h"
#include "game/systems/gifts.h"
#include "night/shop.h"
#include "support/games.h"
#include "support/interface.h"

static Ui *open_room(int width, int height) {
    Game *game = saves_young_game();
    gift_tokens(game, 5);
    Ui *ui = interface_open(game, width, height);
    interface_key(ui, '3');
    return ui;
}

static Night *night_of(Ui *ui) {
    return &ui->game->state.back_room.night;
}

static bool shows(const Ui *ui, const char *text) {
    return strstr(interface_text(ui), text) != NULL;
}

static void make_all_stops(Ui *ui, Symbol symbol) {
    memset(night_of(ui)->stops, 0, sizeof night_of(ui)->stops);
    night_of(ui)->stops[symbol] = NIGHT_STOPS;
}

static void press_and_watch(Ui *ui, int key) {
    interface_key(ui, key);
    interface_wait(ui, 20);
}

static void reach_the_shop(Ui *ui) {
    interface_key(ui, K_ENTER);
    make_all_stops(ui, SYMBOL_SEVEN);
    press_and_watch(ui, ' ');
    press_and_watch(ui, K_ENTER);
    assert_shows(ui, "Round cleared!");
    interface_key(ui, ' ');
}

TEST(a_save_of_the_first_format_meets_it_with_its_introduction) {
    Ui *ui = interface_open(saves_load(SAMPLE_LATE), 80, 24);
    assert_true(ui_page_view(ui, PAGE_BACK_ROOM)->has_news(ui));
    interface_key(ui, '3');
    assert_shows(ui, "a machine that you may");
    interface_key(ui, K_ENTER);
    assert_shows(ui, "Reach the mark before the pulls run out.");
}

TEST(the_mouse_alone_plays_a_night_in_the_full_and_the_compact_view) {
    static const char *const IN_TURN[] = {"Enter start", "Space go on", "Space pull", "Space respin",
                                          "Space take",  "Enter take",  "n next"};
    for (int compact = 0; compact <= 1; compact++) {
        Ui *ui = open_room(compact ? 40 : 80, compact ? 10 : 24);
        int holds = 0;
        for (int click = 0; click < 2000 && ui->game->state.tallies[TALLY_NIGHTS] < 3; click++) {
            if (shows(ui, "[x hold]") && click % 2 == 0) {
                interface_click(ui, "[x hold]");
                holds += shows(ui, "x HELD");
            } else if (night_of(ui)->phase == NIGHT_SHOPPING && shows(ui, "Enter buy")) {
                interface_click(ui, "Enter buy");
            }
            int i = 0;
            while (i + 1 < COUNT_OF(IN_TURN) && !shows(ui, IN_TURN[i])) {
                i++;
            }
            interface_click(ui, IN_TURN[i]);
            interface_wait(ui, 20);
        }
        assert_exactly(ui->game->state.tallies[TALLY_NIGHTS], 3);
        assert_true(holds > 0 && ui->game->state.parlour.token_count == 0);
    }
}

TEST(a_pull_is_saved_before_it_shows_and_counted_charm_by_charm) {
    Ui *ui = open_room(80, 24);
    interface_key(ui, K_ENTER);
    make_all_stops(ui, SYMBOL_SEVEN);
    night_of(ui)->charms[night_of(ui)->charm_count++].charm =
        content_find(ui->game->content, CONTENT_CHARM, "loaded_die");
    ui->now += 1;
    ui_handle(ui, (Input){INPUT_KEY, ' ', 0, 0});
    assert_true(ui->wants_save_now);
    interface_wait(ui, 20);
    assert_hides(ui, "pays 80");
    interface_wait(ui, 20);
    interface_key(ui, K_ENTER);
    interface_wait(ui, 0.1);
    assert_shows(ui, "80 of 7 chips");
    assert_true(ui->in_suspense && ui->hidden_prize > 0);
    interface_wait(ui, 0.5);
    assert_shows(ui, "Loaded die +77");
    assert_shows(ui, "7 7 7 pays 80 +77 = 157");
    interface_wait(ui, 0.5);
    assert_shows(ui, "PAYDIRT!");
    interface_wait(ui, 20);
    assert_exactly(ui->hidden_prize, 0);
}

TEST(a_key_skips_the_show_and_less_motion_has_none) {
    for (int less_motion = 0; less_motion <= 1; less_motion++) {
        Ui *ui = open_room(80, 24);
        ui->game->state.settings.less_motion = less_motion;
        interface_keys(ui, "\n ");
        interface_wait(ui, 0.01);
        assert_int_equal(ui->in_suspense, !less_motion);
        if (!less_motion) {
            ui_handle(ui, (Input){INPUT_KEY, ' ', 0, 0});
            interface_wait(ui, 0.01);
        }
        assert_false(ui->in_suspense);
        assert_int_equal(night_of(ui)->phase, NIGHT_HOLDING);
    }
}

TEST(the_odds_on_show_are_those_of_the_hold) {
    Ui *ui = open_room(80, 24);
    interface_key(ui, K_ENTER);
    press_and_watch(ui, ' ');
    night_of(ui)->reels = (Reels){{SYMBOL_TRIPLE_BAR, SYMBOL_TRIPLE_BAR, SYMBOL_SEVEN}};
    night_of(ui)->held = 0;
    interface_key(ui, 'z');
    interface_key(ui, K_DOWN);
    /* Of 20 stops: a diamond 80, two BBB 40, eight other bars 5 and two cherries 2. */
    assert_shows(ui, "Respin: 65% to win, 15% to clear, mean 10.2");
}

TEST(space_neither_passes_a_shop_nor_stakes_tokens) {
    Ui *ui = open_room(80, 24);
    interface_keys(ui, "   ");
    assert_int_equal(ui->game->state.parlour.token_count, 5);
    reach_the_shop(ui);
    interface_keys(ui, "     ");
    assert_int_equal(night_of(ui)->phase, NIGHT_SHOPPING);
    interface_keys(ui, "\n ");
    assert_int_equal(night_of(ui)->charm_count, 1);
    assert_int_equal(night_of(ui)->phase, NIGHT_READY);
}

TEST(the_player_chooses_what_gives_way_and_can_sell) {
    Ui *ui = open_room(80, 24);
    reach_the_shop(ui);
    Night *night = night_of(ui);
    memcpy(night->stops, ui->game->content->night.cabinets[0].stops, sizeof night->stops);
    night->offers[1] = (ShopOffer){OFFER_STOPS, SYMBOL_CHERRY, PAY_BARS, NIGHT_NONE};
    interface_keys(ui, "\n");
    assert_shows(ui, "2 blanks on the reels become cherries.");
    interface_keys(ui, "l\n");
    assert_true(night->stops[SYMBOL_BAR] == 3 && night->stops[SYMBOL_CHERRY] == 4);
    const int coins = night->coins + shop_resale(&ui->game->content->night, night->charms[0].charm);
    interface_keys(ui, "jjjx");
    assert_true(night->charm_count == 0 && night->coins == coins);
}

static void give_charm(Ui *ui, const char *id) {
    night_of(ui)->charms[night_of(ui)->charm_count++] = (OwnedCharm){games_row(CONTENT_CHARM, id), 0};
}

TEST(space_does_not_take_a_trifle_that_the_machine_has_held) {
    Ui *ui = open_room(80, 24);
    Night *night = night_of(ui);
    interface_key(ui, K_ENTER);
    press_and_watch(ui, ' ');
    give_charm(ui, "assay_stamp");
    night->cleared = 3;
    night->house_rules[0] = NIGHT_NONE;
    night->reels = (Reels){{SYMBOL_TRIPLE_BAR, SYMBOL_TRIPLE_BAR, SYMBOL_BAR}};
    night->held = ALL_REELS;
    interface_wait(ui, 0);
    assert_shows(ui, "a respin is worth more");
    assert_hides(ui, "Space take");
    press_and_watch(ui, ' ');
    assert_int_equal(night->phase, NIGHT_HOLDING);
    press_and_watch(ui, K_ENTER);
    assert_exactly(night->chips, 5);
}

TEST(the_shop_judges_a_whole_round_and_offers_up_the_weakest_charm) {
    Ui *ui = open_room(80, 24);
    Night *night = night_of(ui);
    reach_the_shop(ui);
    night->offers[0].charm = games_row(CONTENT_CHARM, "last_orders");
    interface_wait(ui, 0);
    /* Sevens pay 80 on each of six pulls, and then five times that on two of them. */
    assert_shows(ui, "480→1120 chips this round");
    make_all_stops(ui, SYMBOL_BAR);
    night->cleared = 5;
    give_charm(ui, "assay_stamp");
    give_charm(ui, "bar_tab");
    give_charm(ui, "loaded_die");
    give_charm(ui, "hot_hand");
    interface_wait(ui, 0);
    assert_shows(ui, "← Loaded die");
}

TEST(a_lifted_house_rule_is_shown_as_lifted) {
    Ui *ui = open_room(80, 24);
    interface_key(ui, K_ENTER);
    night_of(ui)->house_rules[0] = games_row(CONTENT_HOUSE_RULE, "cold_start");
    interface_wait(ui, 0);
    assert_shows(ui, "Round 4: First 3 pulls pay half.");
    give_charm(ui, "fat_envelope");
    interface_wait(ui, 0);
    assert_shows(ui, "Round 4: rule lifted");
    interface_key(ui, 'i');
    assert_hides(ui, "First 3 pulls");
}

TEST(the_lobby_tells_the_luck_and_asks_before_it_is_given_up) {
    for (int compact = 0; compact <= 1; compact++) {
        Ui *ui = open_room(compact ? 40 : 80, compact ? 10 : 24);
        Game *game = ui->game;
        game->state.travels.laws[games_row(CONTENT_WORLD, "fortune")] = true;
        game->state.back_room.records[0] = (CabinetRecord){.nights = 1, .wins = 1, .levels_won = 1};
        interface_key(ui, K_ENTER);
        const double luckless = game->rates.steady.income;
        night_of(ui)->phase = NIGHT_LOST;
        night_of(ui)->cleared = 5;
        game_refresh(game);
        const double factor = game->rates.steady.income / luckless;
        interface_wait(ui, 0);
        assert_shows(ui, "Luck 5:");
        assert_shows(ui, sandbox_format("income ×%s.", ui_amount(ui, factor).text));
        interface_keys(ui, "\nn");
        assert_exactly(back_room_luck(game), 5);
        interface_keys(ui, "\ny");
        assert_true(night_is_on(night_of(ui)) && back_room_luck(game) == 0);
    }
}

static void expect_whole(Ui *ui) {
    interface_wait(ui, 0);
    if (ui->canvas.cut_texts > 0) {
        fail_msg("a text is cut in:\n%s", interface_text(ui));
    }
}

TEST(every_charm_and_rule_is_shown_whole_at_every_size) {
    static const int SIZES[][2] = {{40, 10}, {60, 16}, {80, 23}, {80, 24}, {140, 45}};
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        Ui *ui = open_room(SIZES[size][0], SIZES[size][1]);
        const NightContent *content = &ui->game->content->night;
        Night *night = night_of(ui);
        reach_the_shop(ui);
        memcpy(night->stops, content->cabinets[0].stops, sizeof night->stops);
        for (int charm = 0; charm < content->charm_count; charm++) {
            night->charm_slots = night->charm_count = 1 + charm % MAX_CHARM_SLOTS;
            for (int slot = 0; slot < night->charm_count; slot++) {
                night->charms[slot] = (OwnedCharm){(charm + slot) % content->charm_count, 3};
            }
            night->offers[0].charm = charm;
            night->cleared = 3 * (1 + charm % 2);
            night->house_rules[0] = night->house_rules[1] = charm / 2 % content->house_rule_count;
            for (night->phase = NIGHT_READY; night->phase <= NIGHT_LOST; night->phase++) {
                expect_whole(ui);
            }
        }
    }
}

TEST(so_is_every_set_of_standing_rules) {
    static const int SIZES[][2] = {{40, 10}, {60, 16}, {80, 23}, {80, 24}, {140, 45}};
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        Ui *ui = open_room(SIZES[size][0], SIZES[size][1]);
        const Content *content = ui->game->content;
        Night *night = night_of(ui);
        reach_the_shop(ui);
        ui->game->state.back_room.records[0] = (CabinetRecord){.nights = 1, .wins = 1, .levels_won = 1};
        for (BitSet laws = 2; laws < set_of(content->world_count); laws += 2) {
            for (int world = 0; world < content->world_count; world++) {
                ui->game->state.travels.laws[world] = set_has(laws, world);
            }
            night->standing = back_room_setup(ui->game).standing;
            assert_int_equal(night->standing.count, set_size(laws));
            for (night->phase = NIGHT_UNPLAYED; night->phase <= NIGHT_LOST; night->phase++) {
                expect_whole(ui);
                for (int i = 0; i < night->standing.count && !ui->compact; i++) {
                    const Entry *rule = &content->night.house_rules[night->standing.rules[i]].entry;
                    const bool in_words = night->standing.count == 1;
                    assert_shows(ui, !night_is_on(night) ? "All night:" : in_words ? rule->text : rule->name);
                }
            }
        }
    }
}

TEST(the_header_keeps_its_money_while_a_hidden_prize_is_spent) {
    Ui *ui = open_room(80, 24);
    double *money = &ui->game->state.money;
    interface_key(ui, K_ENTER);
    make_all_stops(ui, SYMBOL_SEVEN);
    press_and_watch(ui, ' ');
    *money = 7;
    interface_key(ui, K_ENTER);
    assert_true(ui->hidden_prize > 9);
    const double left[] = {*money, 9, 3};
    for (int i = 0; i < COUNT_OF(left); i++) {
        *money = left[i];
        interface_wait(ui, 0.01);
        assert_true(ui->in_suspense);
        assert_shows(ui, sandbox_format("PAYDIRT  %s ", ui_money_owned(ui, left[i] < 7 ? left[i] : 7).text));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_save_of_the_first_format_meets_it_with_its_introduction),
        SANDBOXED(the_mouse_alone_plays_a_night_in_the_full_and_the_compact_view),
        SANDBOXED(a_pull_is_saved_before_it_shows_and_counted_charm_by_charm),
        SANDBOXED(a_key_skips_the_show_and_less_motion_has_none),
        SANDBOXED(the_odds_on_show_are_those_of_the_hold),
        SANDBOXED(space_neither_passes_a_shop_nor_stakes_tokens),
        SANDBOXED(the_player_chooses_what_gives_way_and_can_sell),
        SANDBOXED(space_does_not_take_a_trifle_that_the_machine_has_held),
        SANDBOXED(the_shop_judges_a_whole_round_and_offers_up_the_weakest_charm),
        SANDBOXED(a_lifted_house_rule_is_shown_as_lifted),
        SANDBOXED(the_lobby_tells_the_luck_and_asks_before_it_is_given_up),
        SANDBOXED(every_charm_and_rule_is_shown_whole_at_every_size),
        SANDBOXED(so_is_every_set_of_standing_rules),
        SANDBOXED(the_header_keeps_its_money_while_a_hidden_prize_is_spent),
    };
    return cmocka_run_group_tests_name("back room", tests, NULL, NULL);
}
