#include "support/interface.h"
#include "game/systems/story.h"
#include "support/games.h"

#include "base/text.h"
#include "game/engine/start.h"
#include "ui/term/glyph.h"

#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

static void release_ui(void *ui) {
    ui_destroy(ui);
}

Game *interface_game_ripe(void) {
    Game *game = sandbox_keep(games_ripe());
    games_read_story(game);
    return game;
}

Game *interface_game(double seconds) {
    if (seconds == 0) {
        Game *game = saves_young_game();
        game_start(game, game->content, 1);
        return game;
    }
    const char *path = sandbox_format("after-%.0f.json", seconds);
    assert_run(PAYDIRT("simulate", "--seed", "1", "--hours", sandbox_format("%f", seconds / HOUR),
                       "--write-save", path),
               0, "");
    return saves_load(path);
}

Game *interface_game_with_all_open(void) {
    Game *game = saves_load(SAMPLE_LATE);
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        game->state.features[feature] = true;
    }
    return game;
}

Ui *interface_open(Game *game, int width, int height) {
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    while (story_unread_page(game) > 0) {
        command_do(game, (Command){.kind = COMMAND_READ_PAGE});
    }
    Ui *ui = ui_create(game, &SITEMAP, (UiOptions){0}, 1);
    sandbox_at_end(release_ui, ui);
    ui->feed.events_seen = game->events.total;
    ui_resize(ui, width, height);
    interface_wait(ui, 0);
    return ui;
}

void interface_wait(Ui *ui, double seconds) {
    ui_update(ui, ui->now + seconds);
    ui_draw(ui);
    ui->wants_save_now = false;
}

void interface_input(Ui *ui, Input input) {
    ui->now += 1;
    ui_handle(ui, input);
    interface_wait(ui, 0);
}

void interface_key(Ui *ui, int key) {
    interface_input(ui, (Input){INPUT_KEY, key, 0, 0});
}

void interface_keys(Ui *ui, const char *keys) {
    for (; *keys != '\0'; keys++) {
        interface_key(ui, *keys);
    }
}

void interface_show(Ui *ui, PageId page) {
    ui_show(ui, page);
    assert_int_equal(ui->page, page);
    interface_wait(ui, 0);
}

void interface_click(Ui *ui, const char *text) {
    const char *cursor = interface_text(ui);
    assert_contains(cursor, text);
    Input click = {.kind = INPUT_CLICK};
    for (const char *place = strstr(cursor, text); cursor < place;) {
        const bool new_row = text_next(&cursor) == '\n';
        click.x = new_row ? 0 : click.x + 1;
        click.y += new_row;
    }
    interface_input(ui, click);
}

const char *interface_text(const Ui *ui) {
    enum { MOST_CELLS = 300 * 100 };
    static char text[MOST_CELLS * 4 + MB_LEN_MAX];
    const Canvas *canvas = &ui->canvas;
    assert_in_range((canvas->width + 1) * canvas->height, 0, MOST_CELLS);
    char *end = text;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const uint32_t glyph = canvas_cell(canvas, x, y)->glyph;
            end += glyph != GLYPH_WIDE_TAIL ? int_max(0, wctomb(end, (wchar_t)glyph)) : 0;
        }
        *end++ = '\n';
    }
    *end = '\0';
    return text;
}

void interface_expect_whole(Ui *ui) {
    const Canvas *canvas = &ui->canvas;
    if (canvas->cut_texts > 0) {
        fputs(interface_text(ui), stderr);
        fail_msg("a text is cut");
    }
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const uint32_t glyph = canvas->cells[i].glyph;
        if (glyph != '?' && glyph_ascii(glyph) == '?') {
            fail_msg("U+%04X has no ASCII stand-in:\n%s", (unsigned)glyph, interface_text(ui));
        }
    }
}
