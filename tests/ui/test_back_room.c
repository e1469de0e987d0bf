/* The back room's page. */
#include "game/rates/rates.h"
#include "game/systems/back_room.h"
#include "game/systems/gifts.h"
#include "night/shop.h"
#include "support/games.h"
#include "support/interface.h"
#include "support/nights.h"
#include "ui/pages.h"
#include "ui/parlour/solo.h"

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

static void press_and_watch(Ui *ui, int key) {
    interface_key(ui, key);
    interface_wait(ui, 20);
}

/* With no first charm and no house rule, and every stop the one symbol. */
static void start_night(Ui *ui, Symbol symbol) {
    interface_key(ui, K_ENTER);
    night_of(ui)->phase = NIGHT_READY;
    night_of(ui)->house_rules[0] = night_of(ui)->house_rules[1] = NIGHT_NONE;
    nights_fill_strip(night_of(ui), symbol);
}

static void reach_the_shop(Ui *ui) {
    start_night(ui, SYMBOL_SEVEN);
    press_and_watch(ui, ' ');
    press_and_watch(ui, K_ENTER);
    assert_shows(ui, "Round cleared!");
    interface_key(ui, ' ');
}

/* As fast as the interface will take it, `seconds` after the last frame. */
static void tap(Ui *ui, int key, double seconds) {
    interface_wait(ui, seconds);
    ui_handle(ui, (Input){INPUT_KEY, key, 0, 0});
    interface_wait(ui, 0);
}

TEST(a_save_of_the_first_format_meets_it_with_its_introduction) {
    Ui *ui = interface_open(saves_load(SAMPLE_LATE), 80, 24);
    assert_true(ui_page_view(ui, PAGE_BACK_ROOM)->has_news(ui));
    interface_key(ui, '3');
    assert_shows(ui, "a machine that you may");
    interface_key(ui, K_ENTER);
    interface_key(ui, K_ENTER);
    assert_shows(ui, "Each pull wants another symbol.");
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
    start_night(ui, SYMBOL_SEVEN);
    nights_give_charm(night_of(ui), "loaded_die");
    ui->now += 1;
    ui_handle(ui, (Input){INPUT_KEY, ' ', 0, 0});
    assert_true(ui->wants_save_now);
    interface_wait(ui, 20);
    assert_hides(ui, "pays 80");
    interface_wait(ui, 20);
    interface_key(ui, K_ENTER);
    interface_wait(ui, 0.1);
    assert_shows(ui, "80 of 15 chips");
    assert_true(ui->in_suspense && ui->hidden_prize > 0);
    interface_wait(ui, 0.4);
    assert_shows(ui, "Loaded die +47");
    assert_shows(ui, "7 7 7 pays 80 +47 = 127");
    interface_wait(ui, 0.4);
    assert_shows(ui, "Wanted ×8");
    interface_wait(ui, 0.5);
    assert_shows(ui, "PAYDIRT!");
    interface_wait(ui, 20);
    assert_exactly(ui->hidden_prize, 0);
}

TEST(a_key_skips_the_show_and_less_motion_has_none) {
    for (int less_motion = 0; less_motion <= 1; less_motion++) {
        Ui *ui = open_room(80, 24);
        ui->game->state.settings.less_motion = less_motion;
        interface_keys(ui, "\n\n ");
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

/* Sets the reels at rest on BBB BBB 7, with a diamond next after the seven. */
static Ui *open_on_a_near_miss(void) {
    Ui *ui = open_room(80, 24);
    Night *night = night_of(ui);
    start_night(ui, SYMBOL_BLANK);
    for (int symbol = 0, stop = NIGHT_STOPS; symbol < SYMBOL_COUNT; symbol++) {
        for (int i = 0; i < ui->game->content->night.cabinets[0].stops[symbol]; i++) {
            night->strip[--stop].symbol = (Symbol)symbol;
        }
    }
    memcpy(night->places, (int[]){16, 16, 18}, sizeof night->places);
    night->phase = NIGHT_HOLDING;
    interface_wait(ui, 0);
    return ui;
}

TEST(the_odds_on_show_are_those_of_the_hold) {
    Ui *ui = open_on_a_near_miss();
    interface_key(ui, 'z');
    interface_key(ui, K_DOWN);
    /* Of 20 stops: a diamond 80, two BBB 40, three BB 5, five B that are wanted 10, and two cherries 2. */
    assert_shows(ui, "WANTED B ");
    assert_shows(ui, "Respin: 15% to clear, mean 11.4");
}

TEST(a_nudge_shows_what_it_brings_and_can_be_kept) {
    Ui *ui = open_on_a_near_miss();
    assert_shows(ui, "↓DD");
    ui_resize(ui, 80, 28);
    interface_key(ui, 'n');
    assert_shows(ui, "[c ↓ 80]");
    assert_shows(ui, "[Esc keep the nudge]");
    assert_hides(ui, "[n nudge]");
    interface_keys(ui, "nc");
    assert_true(night_of(ui)->nudges_used == 0 && night_of(ui)->held == 1 << 2);
    interface_click(ui, "n nudge");
    interface_click(ui, "[c ↓ 80]");
    interface_wait(ui, 20);
    assert_shows(ui, "0 nudges");
    press_and_watch(ui, ' ');
    assert_exactly(night_of(ui)->total_chips, 80);
}

TEST(a_space_that_comes_just_too_late_for_the_show_spends_no_respin) {
    for (int late = 0; late <= 250; late += 50) {
        Ui *ui = open_room(80, 24);
        start_night(ui, SYMBOL_BLANK);
        interface_key(ui, ' ');
        while (ui->in_suspense) {
            interface_wait(ui, 0.01);
        }
        tap(ui, ' ', late / 1000.0);
        assert_int_equal(night_of(ui)->respins_used, 0);
        tap(ui, ' ', 0.4);
        assert_int_equal(night_of(ui)->respins_used, 1);
    }
}

TEST(tapping_one_key_through_the_end_of_a_round_buys_sells_and_stakes_nothing) {
    for (int trial = 0; trial < 8; trial++) {
        Ui *ui = open_room(80, 24);
        const bool loses = trial & 1;
        start_night(ui, loses ? SYMBOL_BLANK : SYMBOL_SEVEN);
        gift_tokens(ui->game, 5);
        for (int taps = 0; taps < 200; taps++) {
            tap(ui, trial & 2 ? ' ' : K_ENTER, trial & 4 ? 0.15 : 0.9);
        }
        assert_int_equal(night_of(ui)->phase, loses ? NIGHT_LOST : NIGHT_SHOPPING);
        assert_true(night_of(ui)->charm_count == 0 && ui->game->state.parlour.token_count == 5);
    }
}

TEST(right_moves_among_the_first_charms) {
    Ui *ui = open_room(80, 24);
    interface_key(ui, K_ENTER);
    const int middle = night_of(ui)->shelf[1].charm;
    interface_key(ui, K_RIGHT);
    interface_key(ui, K_ENTER);
    assert_true(night_owns(night_of(ui), middle));
}

TEST(the_mouse_alone_turns_to_another_first_charm_in_the_compact_view) {
    Ui *ui = open_room(40, 10);
    interface_key(ui, K_ENTER);
    const int middle = night_of(ui)->shelf[1].charm;
    interface_click(ui, "→ choose");
    interface_click(ui, "[Enter take]");
    assert_true(night_owns(night_of(ui), middle));
}

TEST(the_lobby_counts_the_stops_and_tells_nothing_that_the_seed_has_yet_to_decide) {
    static const char COUNTS[] = "1×DD 1×7 2×BBB 3×BB 5×B 2×C 6×0";
    Ui *ui = open_room(80, 60);
    assert_shows(ui, sandbox_format("Strip, shuffled each night: %s", COUNTS));
    interface_key(ui, 'i');
    assert_shows(ui, "Shuffled each night.");
    assert_hides(ui, "mean");
    interface_keys(ui, "i\ni");
    assert_shows(ui, COUNTS);
    assert_shows(ui, "mean");
    assert_hides(ui, "huffled");
}

TEST(the_shop_marks_a_charm_that_grows_but_not_one_that_wears_away) {
    Ui *ui = open_room(80, 24);
    reach_the_shop(ui);
    for (int grows = 0; grows <= 1; grows++) {
        const int charm = games_row(CONTENT_CHARM, grows ? "ingot_mould" : "candle");
        for (int i = 0; i < SHOP_OFFERS; i++) {
            night_of(ui)->shelf[i] = (ShopOffer){.kind = OFFER_CHARM, .charm = charm};
        }
        interface_wait(ui, 0);
        assert_int_equal(shows(ui, "grows"), grows);
    }
}

TEST(the_lobby_remembers_the_stake) {
    Ui *ui = open_room(80, 24);
    interface_keys(ui, "hh\ney");
    gift_tokens(ui->game, 7);
    ui_forget_game(ui);
    interface_show(ui, PAGE_BACK_ROOM);
    assert_shows(ui, "3 of 9");
}

TEST(the_player_chooses_what_gives_way_and_is_asked_before_a_charm_goes) {
    static const char *const CHARMS[] = {"assay_stamp", "bar_tab", "loaded_die", "hot_hand"};
    Ui *ui = open_room(80, 24);
    Night *night = night_of(ui);
    reach_the_shop(ui);
    night->coins = 50;
    night->strip[5].symbol = night->strip[6].symbol = SYMBOL_BLANK;
    night->shelf[0] = (ShopOffer){.kind = OFFER_STOPS, .symbol = SYMBOL_CHERRY};
    night->shelf[1] = (ShopOffer){.kind = OFFER_CHARM, .charm = games_row(CONTENT_CHARM, "loupe")};
    interface_keys(ui, "l\n");
    assert_true(night->strip[5].symbol == SYMBOL_BLANK && night->strip[7].symbol == SYMBOL_CHERRY);
    for (int i = 0; i < COUNT_OF(CHARMS); i++) {
        nights_give_charm(night, CHARMS[i]);
    }
    interface_keys(ui, "jl\n");
    assert_shows(ui, "Bar tab is sold");
    interface_keys(ui, "\n\nn");
    assert_true(night_owns(night, games_row(CONTENT_CHARM, "bar_tab")));
    interface_keys(ui, "\ny");
    assert_true(night_owns(night, games_row(CONTENT_CHARM, "loupe")) &&
                !night_owns(night, games_row(CONTENT_CHARM, "bar_tab")));
    interface_keys(ui, "jjjjj");
    assert_hides(ui, "Enter buy");
    const int coins = night->coins + shop_resale(night_charm(&ui->game->content->night, night, 0));
    interface_keys(ui, "xy");
    assert_true(night->charm_count == 3 && night->coins == coins);
}

TEST(the_shop_shows_the_chance_of_the_build_as_it_is_and_any_order_can_be_tried) {
    Ui *ui = open_room(80, 24);
    Night *night = night_of(ui);
    reach_the_shop(ui);
    nights_fill_strip(night, SYMBOL_BAR);
    nights_give_charm(night, "assay_stamp");
    nights_give_charm(night, "bar_tab");
    night->cleared = 4;
    /* Four pulls of 360 fall short of that, and four of 600 do not. */
    night->chips = night_mark(&ui->game->content->night, night, night->cleared) - 2000;
    night->shelf[0] = (ShopOffer){.kind = OFFER_CHARM, .charm = games_row(CONTENT_CHARM, "candle")};
    interface_wait(ui, 0);
    assert_hides(ui, "perfectly");
    interface_key(ui, 'o');
    assert_shows(ui, "perfectly: 0%");
    interface_keys(ui, "jjjjjj");
    assert_shows(ui, "B B B would pay 360");
    interface_key(ui, 'd');
    assert_shows(ui, "B B B would pay 600");
    assert_shows(ui, "perfectly: 100%");
}

TEST(an_offer_for_the_strip_is_bought_only_once_its_place_has_been_shown) {
    Ui *ui = open_room(80, 24);
    Night *night = night_of(ui);
    reach_the_shop(ui);
    night->shelf[0] = (ShopOffer){.kind = OFFER_GILDING};
    interface_key(ui, K_ENTER);
    assert_shows(ui, "Where?");
    assert_false(night->strip[0].gilded);
    interface_key(ui, K_ENTER);
    assert_true(night->strip[0].gilded);
}

TEST(after_round_seven_space_does_not_stake_the_pot_and_going_home_takes_it) {
    Ui *ui = open_room(80, 24);
    reach_the_shop(ui);
    night_of(ui)->cleared = NIGHT_ROUNDS + 1;
    const double money = ui->game->state.money + back_room_pot(ui->game);
    interface_keys(ui, "\n  ");
    assert_shows(ui, "risks only the pot");
    interface_keys(ui, "ey");
    assert_shows(ui, "You cleared 8 rounds");
    assert_exactly(ui->game->state.money, money);
}

TEST(a_lifted_house_rule_is_shown_as_lifted) {
    Ui *ui = open_room(80, 24);
    start_night(ui, SYMBOL_BLANK);
    night_of(ui)->house_rules[0] = games_row(CONTENT_HOUSE_RULE, "cold_start");
    interface_wait(ui, 0);
    assert_shows(ui, "Round 4: The first pull pays 0.");
    nights_give_charm(night_of(ui), "fat_envelope");
    interface_wait(ui, 0);
    assert_shows(ui, "Round 4: rule lifted");
    interface_key(ui, 'i');
    assert_hides(ui, "The first pull pays");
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
        night->strip[0] = (Stop){SYMBOL_TRIPLE_BAR, true};
        for (int charm = 0; charm < content->charm_count; charm++) {
            night->charm_slots = night->charm_count = 1 + charm % MAX_CHARM_SLOTS;
            for (int slot = 0; slot < night->charm_count; slot++) {
                night->charms[slot] = (OwnedCharm){(charm + slot) % content->charm_count, 3};
            }
            for (int i = 0; i < STARTER_OFFERS; i++) {
                night->shelf[i] = (ShopOffer){.kind = OFFER_CHARM, .charm = charm};
            }
            night->cleared = 3 * (1 + charm % 3);
            night->house_rules[0] = night->house_rules[1] = charm / 2 % content->house_rule_count;
            for (night->phase = NIGHT_CHOOSING; night->phase <= NIGHT_LOST; night->phase++) {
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

TEST(on_its_own_it_plays_night_after_night_at_every_size_and_notes_each) {
    static const int SIZES[][2] = {{40, 10}, {60, 16}, {80, 24}, {140, 45}};
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        Game *game = sandbox_keep(games_new(1));
        SoloNights nights = {.seed = 6};
        const Sitemap sitemap = solo_sitemap(&BACK_ROOM_PAGE, &nights);
        solo_night_begin(game, &nights, 0, 0);
        Ui *ui = ui_create(game, &sitemap, (UiOptions){0}, 0);
        ui_resize(ui, SIZES[size][0], SIZES[size][1]);
        for (int keys = 0; keys < 2000 && nights.result_count < 3; keys++) {
            const NightPhase phase = night_of(ui)->phase;
            expect_whole(ui);
            press_and_watch(ui, shows(ui, "Space go on") ? ' ' : phase == NIGHT_SHOPPING ? 'n' : K_ENTER);
        }
        assert_contains(nights.results[2], "seed 18, Old Faithful");
        ui_destroy(ui);
    }
}

TEST(on_its_own_a_win_opens_stakes_and_cabinets_for_the_nights_that_follow) {
    Game *game = sandbox_keep(games_new(1));
    SoloNights nights = {.seed = 6};
    const Sitemap sitemap = solo_sitemap(&BACK_ROOM_PAGE, &nights);
    solo_night_begin(game, &nights, 0, 0);
    Ui *ui = ui_create(game, &sitemap, (UiOptions){0}, 0);
    ui_resize(ui, 80, 24);
    interface_key(ui, K_ENTER);
    night_of(ui)->cleared = NIGHT_ROUNDS - 1;
    night_of(ui)->chips = CHIP_LIMIT;
    press_and_watch(ui, ' ');
    press_and_watch(ui, K_ENTER);
    interface_keys(ui, " ey");
    assert_shows(ui, "★ new one");
    interface_keys(ui, "ljl\n");
    assert_shows(ui, "seed 14, Ghost Town, level 2");
    ui_destroy(ui);
}

TEST(the_header_keeps_its_money_while_a_hidden_prize_is_spent) {
    Ui *ui = open_room(80, 24);
    double *money = &ui->game->state.money;
    start_night(ui, SYMBOL_SEVEN);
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
        SANDBOXED(a_nudge_shows_what_it_brings_and_can_be_kept),
        SANDBOXED(a_space_that_comes_just_too_late_for_the_show_spends_no_respin),
        SANDBOXED(tapping_one_key_through_the_end_of_a_round_buys_sells_and_stakes_nothing),
        SANDBOXED(right_moves_among_the_first_charms),
        SANDBOXED(the_mouse_alone_turns_to_another_first_charm_in_the_compact_view),
        SANDBOXED(the_lobby_counts_the_stops_and_tells_nothing_that_the_seed_has_yet_to_decide),
        SANDBOXED(the_shop_marks_a_charm_that_grows_but_not_one_that_wears_away),
        SANDBOXED(the_lobby_remembers_the_stake),
        SANDBOXED(the_player_chooses_what_gives_way_and_is_asked_before_a_charm_goes),
        SANDBOXED(the_shop_shows_the_chance_of_the_build_as_it_is_and_any_order_can_be_tried),
        SANDBOXED(an_offer_for_the_strip_is_bought_only_once_its_place_has_been_shown),
        SANDBOXED(after_round_seven_space_does_not_stake_the_pot_and_going_home_takes_it),
        SANDBOXED(a_lifted_house_rule_is_shown_as_lifted),
        SANDBOXED(every_charm_and_rule_is_shown_whole_at_every_size),
        SANDBOXED(so_is_every_set_of_standing_rules),
        SANDBOXED(on_its_own_it_plays_night_after_night_at_every_size_and_notes_each),
        SANDBOXED(on_its_own_a_win_opens_stakes_and_cabinets_for_the_nights_that_follow),
        SANDBOXED(the_header_keeps_its_money_while_a_hidden_prize_is_spent),
    };
    return cmocka_run_group_tests_name("back room", tests, NULL, NULL);
}
