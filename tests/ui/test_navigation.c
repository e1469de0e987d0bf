/* Tabs, pages, the header, and what leads from one page to another. */
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "support/games.h"
#include "support/interface.h"
#include "ui/navigation.h"

static const char *row_text(const Ui *ui, int row) {
    const char *text = interface_text(ui);
    for (; row > 0; row--) {
        text = strchr(text, '\n') + 1;
    }
    return sandbox_format("%.*s", (int)strcspn(text, "\n"), text);
}

TEST(a_tabs_digit_alone_reaches_each_of_its_pages) {
    for (PageId page = PAGE_MINE; page < PAGE_COUNT; page++) {
        Ui *ui = interface_open(interface_game_with_all_open(), 80, 24);
        for (int presses = 0; presses < PAGE_COUNT && ui->page != page; presses++) {
            interface_key(ui, SCREEN_KEYS[screen_of(ui, page)]);
        }
        assert_int_equal(ui->page, page);
    }
}

TEST(so_does_the_mouse_alone_at_either_size) {
    Ui *ui = interface_open(interface_game_with_all_open(), 80, 24);
    interface_click(ui, "5 Crew");
    interface_click(ui, "Ladder");
    assert_int_equal(ui->page, PAGE_LADDER);
    ui_resize(ui, LEAST_WIDTH, LEAST_HEIGHT);
    interface_wait(ui, 0);
    interface_click(ui, "←");
    assert_int_equal(ui->page, PAGE_BAG);
}

TEST(pages_open_in_any_order_and_a_new_one_is_shown_first) {
    Game *game = interface_game_with_all_open();
    game->state.features[FEATURE_MODS] = game->state.features[FEATURE_LADDER] = false;
    Ui *ui = interface_open(game, 80, 24);
    interface_keys(ui, "551");
    game->state.features[FEATURE_LADDER] = true;
    interface_wait(ui, 0);
    assert_shows(ui, "5 Crew•");
    interface_key(ui, '5');
    assert_int_equal(ui->page, PAGE_LADDER);
    assert_hides(ui, "Mods");
    interface_key(ui, K_LEFT);
    assert_int_equal(ui->page, PAGE_CREW);
}

static Game *with_long_figures(Game *game) {
    game->state.money = 1.23e45;
    game->state.crew.crystals = 1.23e45;
    game->state.tallies[TALLY_RENOWN] = 3.45e45;
    game->state.settings.notation = NOTATION_SCIENTIFIC;
    game_refresh(game);
    return game;
}

TEST(tabs_never_touch_and_the_header_keeps_every_currency) {
    for (PageId shown = PAGE_MINE; shown < PAGE_SETTINGS; shown++) {
        Ui *ui = interface_open(with_long_figures(interface_game_with_all_open()), 80, 24);
        for (PageId page = PAGE_MINE; page < PAGE_COUNT; page++) {
            ui->page_known[page] = false;
        }
        interface_show(ui, shown);
        for (PageId page = PAGE_MINE; page < PAGE_SETTINGS; page++) {
            const ScreenId screen = screen_of(ui, page);
            const bool active = screen == screen_of(ui, shown);
            assert_contains(row_text(ui, 1), sandbox_format(active ? " [%c %s] " : " %c %s• ",
                                                            SCREEN_KEYS[screen], SCREEN_NAMES[screen]));
        }
        const char *const figures[] = {"$1.23e45 ", "◎ ", "◆ 1.23e45 ", "★ 3.45e45 ", "≡ "};
        for (int i = 0; i < COUNT_OF(figures); i++) {
            assert_contains(row_text(ui, 0), figures[i]);
        }
    }
}

TEST(the_header_never_shows_a_key_that_could_be_read_as_an_amount) {
    for (int figures = 0; figures < 2; figures++) {
        Game *game = interface_game_with_all_open();
        Ui *ui = interface_open(figures == 0 ? game : with_long_figures(game), 80, 24);
        for (int width = 80; width < 160; width++) {
            ui_resize(ui, width, 24);
            interface_wait(ui, 0);
            const char *links = strstr(row_text(ui, 0), "│");
            assert_non_null(links);
            assert_true(strchr(links, '0') == NULL || strstr(links, "0 Settings") != NULL);
        }
        assert_contains(row_text(ui, 0), " tokens ");
    }
}

TEST(tabs_stand_in_order_whichever_are_open) {
    static const Feature OPENERS[] = {FEATURE_UPGRADES, FEATURE_PARLOUR, FEATURE_DIG,
                                      FEATURE_CREW,     FEATURE_CLAIM,   FEATURE_LEDGER};
    Game *game = saves_young_game();
    for (unsigned open = 0; open < 1U << COUNT_OF(OPENERS); open++) {
        for (int i = 0; i < COUNT_OF(OPENERS); i++) {
            game->state.features[OPENERS[i]] = (open >> i & 1U) != 0;
        }
        Ui *ui = interface_open(game, 80, 24);
        const char *row = row_text(ui, 1);
        const char *last = row;
        for (ScreenId screen = 0; screen < SCREEN_SETTINGS; screen++) {
            const char *place =
                strstr(row, sandbox_format("%c %s", SCREEN_KEYS[screen], SCREEN_NAMES[screen]));
            assert_true(place != NULL ? place > last : open_pages_of(ui, screen) == 0);
            last = place != NULL ? place : last;
        }
    }
}

TEST(the_arrows_turn_every_page_of_the_claim) {
    Ui *ui = interface_open(interface_game_ripe(), 80, 24);
    const BitSet pages = open_pages_of(ui, SCREEN_CLAIM);
    assert_true(set_size(pages) > 1);
    interface_show(ui, PAGE_SALE);
    FOR_EACH_IN_SET (page, pages) {
        assert_int_equal(ui->page, page);
        interface_key(ui, K_RIGHT);
    }
    assert_int_equal(ui->page, PAGE_SALE);
}

TEST(crystals_are_named_when_they_come_and_always_in_the_help) {
    Game *game = interface_game_with_all_open();
    game->state.features[FEATURE_FOREMEN] = game->state.features[FEATURE_DEEDS] = false;
    game->state.features[FEATURE_DIG] = false;
    Ui *ui = interface_open(game, 80, 24);
    assert_contains(row_text(ui, 0), " crystals ");
    assert_contains(row_text(ui, 0), " crystals ");
    game->state.features[FEATURE_FOREMEN] = game->state.features[FEATURE_DEEDS] = true;
    interface_show(ui, PAGE_BAG);
    assert_contains(row_text(ui, 0), " crystals ");
    interface_show(ui, PAGE_INCOME);
    interface_key(ui, '?');
    assert_shows(ui, "◆\u00A0crystals");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_tabs_digit_alone_reaches_each_of_its_pages),
        SANDBOXED(so_does_the_mouse_alone_at_either_size),
        SANDBOXED(pages_open_in_any_order_and_a_new_one_is_shown_first),
        SANDBOXED(tabs_never_touch_and_the_header_keeps_every_currency),
        SANDBOXED(the_header_never_shows_a_key_that_could_be_read_as_an_amount),
        SANDBOXED(tabs_stand_in_order_whichever_are_open),
        SANDBOXED(the_arrows_turn_every_page_of_the_claim),
        SANDBOXED(crystals_are_named_when_they_come_and_always_in_the_help),
    };
    return cmocka_run_group_tests_name("navigation", tests, NULL, NULL);
}
