/* Every view at every stage of a game: whole texts, ASCII stand-ins, and any size of window. */
#include "game/rates/rates.h"
#include "game/systems/story.h"
#include "support/games.h"
#include "support/interface.h"
#include "ui/dialogs/away.h"
#include "ui/dialogs/story.h"
#include "ui/scene/rock.h"
#include "ui/scene/surface.h"
#include "ui/term/glyph.h"

#include <stdio.h>

typedef void Visitor(Ui *ui);

static void visit_views(Ui *ui, Visitor *visit) {
    for (PageId page = PAGE_MINE; page < PAGE_COUNT; page++) {
        if (ui_page_is_open(ui, page)) {
            interface_show(ui, page);
            visit(ui);
            interface_key(ui, '?');
            visit(ui);
            interface_key(ui, K_ESCAPE);
        }
    }
    interface_keys(ui, "1o");
    visit(ui);
    ui_show(ui, PAGE_MINE);
}

static uint32_t fingerprint(const Ui *ui) {
    uint32_t sum = 0;
    for (int i = 0; i < ui->canvas.width * ui->canvas.height; i++) {
        const Cell cell = ui->canvas.cells[i];
        sum = cell.style & STYLE_HAS_PAPER ? sum : sum * 31 + cell.glyph;
    }
    return sum;
}

static void expect_every_row_whole(Ui *ui) {
    uint32_t before = 0;
    for (int row = 0; row < MAX_UPGRADES && fingerprint(ui) != before; row++) {
        interface_expect_whole(ui);
        before = fingerprint(ui);
        interface_key(ui, K_DOWN);
    }
    interface_key(ui, K_HOME);
}

static void expect_whole_at_each_size(Game *game) {
    static const int SIZES[][2] = {{80, 24}, {80, 23}, {120, 40}, {200, 60}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        visit_views(interface_open(game, SIZES[i][0], SIZES[i][1]),
                    i < 3 ? expect_every_row_whole : interface_expect_whole);
    }
    visit_views(interface_open(game, LEAST_WIDTH, LEAST_HEIGHT), expect_every_row_whole);
}

TEST(no_text_is_cut_at_any_stage) {
    const double stages[] = {0, 5, 30, 10 * MINUTE, HOUR, 3 * HOUR};
    for (int i = 0; i < COUNT_OF(stages); i++) {
        expect_whole_at_each_size(interface_game(stages[i]));
    }
    expect_whole_at_each_size(saves_load(SAMPLE_LATE));
}

TEST(nor_with_everything_owned_and_the_longest_numbers) {
    Game *game = saves_load(SAMPLE_LATE);
    game->state.money = 1.23e45;
    game->state.settings.notation = NOTATION_ENGINEERING;
    game->state.settings.lot = LOT_MOST;
    for (int i = 0; i < game->content->upgrade_count; i++) {
        game->state.upgrades[i] = true;
    }
    game_refresh(game);
    expect_whole_at_each_size(game);
}

static void draw_at_every_size(Ui *ui) {
    const int step = sandbox_size(7, 1);
    for (int width = 1; width <= 130; width += width < 4 ? 1 : step) {
        for (int height = 1 + width % step; height <= 44; height += step) {
            ui_resize(ui, width, height);
            ui_draw(ui);
            if (width >= LEAST_WIDTH && height >= LEAST_HEIGHT) {
                assert_shows(ui, ui->compact ? "? help" : "q quit");
            } else if (width >= 10) {
                assert_shows(ui, "Too small");
            }
        }
    }
    ui_resize(ui, 80, 24);
}

static void expect_pages_fit(Ui *ui) {
    for (int page = 1; page <= world_here(ui->game)->stratum_count + 1; page++) {
        story_open(ui, place_at(ui->game, page));
        interface_wait(ui, 1);
        interface_wait(ui, 1);
        interface_expect_whole(ui);
        assert_hides(ui, "↑↓ scroll");
        ui_resize(ui, LEAST_WIDTH, LEAST_HEIGHT);
        ui_draw(ui);
        expect_every_row_whole(ui);
        ui_resize(ui, 80, 24);
        interface_key(ui, K_ENTER);
    }
}

TEST(every_story_page_fits_80_by_24_without_scrolling_and_scrolls_in_the_least_window) {
    Game *game = saves_load(SAMPLE_LATE);
    for (int world = EARTH; world < game->content->world_count; world++) {
        if (world != EARTH) {
            games_travel(game, world);
        }
        games_sink_to(game, world_here(game)->stratum_count + 1);
        expect_pages_fit(interface_open(game, 80, 24));
    }
    Ui *ui = interface_open(game, 120, 40);
    story_open(ui, (Place){EARTH, LAST_ENDING});
    ui_draw(ui);
    interface_expect_whole(ui);
    assert_hides(ui, "↑↓ scroll");
    draw_at_every_size(ui);
    ui_resize(ui, LEAST_WIDTH, LEAST_HEIGHT);
    ui_draw(ui);
    expect_every_row_whole(ui);
}

TEST(the_fullest_away_report_fits_80_by_24_without_scrolling) {
    Game *game = saves_load(SAMPLE_LATE);
    Ui *ui = interface_open(game, 80, 24);
    AwayReport report;
    games_report_away(game, DAY, &report);
    ui_report_away(ui, &report);
    interface_wait(ui, 1);
    interface_expect_whole(ui);
    assert_hides(ui, "↑↓ scroll");
}

TEST(every_view_draws_at_every_size) {
    visit_views(interface_open(saves_load(SAMPLE_LATE), 80, 24), draw_at_every_size);
    visit_views(interface_open(interface_game(0), 80, 24), draw_at_every_size);
}

/* Which ASCII characters the canvas shows. */
static const char *ascii_kinds(const Canvas *canvas) {
    bool used[128] = {false};
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        used[(int)glyph_ascii(canvas->cells[i].glyph)] = true;
    }
    char kinds[128] = "";
    for (int letter = '!'; letter <= '~'; letter++) {
        kinds[strlen(kinds)] = used[letter] ? (char)letter : '\0';
    }
    return sandbox_format("%s", kinds);
}

static void expect_all_differ(const char *const *pictures, int count) {
    for (int i = 0; i < count; i++) {
        for (int other = 0; other < i; other++) {
            assert_string_not_equal(pictures[other], pictures[i]);
        }
    }
}

TEST(each_stratum_looks_different_even_without_colour) {
    Ui *ui = interface_open(interface_game(0), 80, 24);
    const Content *content = ui->game->content;
    const Rect all = canvas_rect(&ui->canvas);
    const char *pictures[MAX_STRATA];
    int count = 0;
    for (int world = 0; world < content->world_count; world++) {
        for (int depth = 1; depth <= content->worlds[world].stratum_count; depth++) {
            const Place place = {world, depth};
            rock_draw(&ui->canvas, all, all, content, place, 0);
            pictures[count++] = ascii_kinds(&ui->canvas);
            const Dressing dressing = rock_dressing(content, place);
            const uint32_t glyphs[] = {dressing.hanging, dressing.lying, dressing.mote};
            for (int i = 0; i < COUNT_OF(glyphs); i++) {
                assert_true(glyphs[i] > ' ');
                canvas_put(&ui->canvas, i, 0, glyphs[i], INK_TEXT);
            }
            interface_expect_whole(ui);
        }
    }
    assert_int_equal(count, content->stratum_count);
    expect_all_differ(pictures, count);
}

TEST(so_does_each_surface) {
    Ui *ui = interface_open(interface_game(0), 120, 10);
    const Content *content = ui->game->content;
    const char *pictures[MAX_WORLDS];
    for (int world = 0; world < content->world_count; world++) {
        for (int beat = 0; beat < 12; beat++) {
            surface_draw(&ui->canvas, canvas_rect(&ui->canvas),
                         (Landscape){.world = &content->worlds[world], .shaft_x = 4}, beat);
            interface_expect_whole(ui);
        }
        pictures[world] = ascii_kinds(&ui->canvas);
    }
    expect_all_differ(pictures, content->world_count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(no_text_is_cut_at_any_stage),
        SANDBOXED(nor_with_everything_owned_and_the_longest_numbers),
        SANDBOXED(every_story_page_fits_80_by_24_without_scrolling_and_scrolls_in_the_least_window),
        SANDBOXED(the_fullest_away_report_fits_80_by_24_without_scrolling),
        SANDBOXED(every_view_draws_at_every_size),
        SANDBOXED(each_stratum_looks_different_even_without_colour),
        SANDBOXED(so_does_each_surface),
    };
    return cmocka_run_group_tests_name("layout", tests, NULL, NULL);
}
