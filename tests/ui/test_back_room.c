/* The back room's page. */
#include "game/systems/back_room.h"
#include "game/systems/gifts.h"
#include "night/shop.h"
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
    static const char *const IN_TURN[] = {"Enter start",  "Space go on", "Space pull",
                                          "Space respin", "Space take",  "n next"};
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
    assert_shows(ui, "Respin pays 65%, mean 10.2, clears 15%");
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
    interface_keys(ui, "\nj");
    assert_shows(ui, "2 blanks on the reels become cherries.");
    interface_keys(ui, "l\n");
    assert_true(night->stops[SYMBOL_BAR] == 3 && night->stops[SYMBOL_CHERRY] == 4);
    const int coins = night->coins + shop_resale(&ui->game->content->night, night->charms[0].charm);
    interface_keys(ui, "jjjjx");
    assert_true(night->charm_count == 0 && night->coins == coins);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_save_of_the_first_format_meets_it_with_its_introduction),
        SANDBOXED(the_mouse_alone_plays_a_night_in_the_full_and_the_compact_view),
        SANDBOXED(a_pull_is_saved_before_it_shows_and_counted_charm_by_charm),
        SANDBOXED(a_key_skips_the_show_and_less_motion_has_none),
        SANDBOXED(the_odds_on_show_are_those_of_the_hold),
        SANDBOXED(space_neither_passes_a_shop_nor_stakes_tokens),
        SANDBOXED(the_player_chooses_what_gives_way_and_can_sell),
        SANDBOXED(every_charm_and_rule_is_shown_whole_at_every_size),
    };
    return cmocka_run_group_tests_name("back room", tests, NULL, NULL);
}
