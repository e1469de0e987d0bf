#include "ui/parlour/solo.h"

#include "base/text.h"
#include "night/play.h"
#include "ui/parlour/lobby.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <inttypes.h>

void solo_night_begin(Game *game, const SoloNights *nights, int weekday) {
    const NightContent *content = &game->content->night;
    NightSetup setup = night_plain_setup(nights->seed);
    setup.cabinet =
        (int)((nights->date != NULL ? (uint64_t)weekday : nights->seed) % (uint64_t)content->cabinet_count);
    setup.level = nights->level;
    game->state.features[FEATURE_PARLOUR] = true;
    night_begin(content, &game->state.back_room.night, setup);
}

/* "daily 2026-12-31, The Vault, level 1 (Penny)". */
static void describe_night(const Game *game, const SoloNights *nights, char *text, size_t size) {
    const NightContent *content = &game->content->night;
    const Night *night = &game->state.back_room.night;
    if (nights->date != NULL) {
        text_format(text, size, "daily %s", nights->date);
    } else {
        text_format(text, size, "seed %" PRIu64, nights->seed);
    }
    text_append(text, size, ", %s, level %d (%s)", content->cabinets[night->cabinet].entry.name,
                night->level + 1, content->levels[night->level].entry.name);
}

void solo_night_note(const Game *game, SoloNights *nights) {
    const Night *night = &game->state.back_room.night;
    if ((night->cleared == 0 && night->pulls_used == 0 && nights->result_count > 0) ||
        nights->result_count == MOST_SOLO_RESULTS) {
        return;
    }
    char *text = nights->results[nights->result_count++];
    const size_t size = sizeof nights->results[0];
    char name[128];
    describe_night(game, nights, name, sizeof name);
    text_format(text, size, "Paydirt night, %s\n", name);
    for (int round = 0; round < int_max(NIGHT_ROUNDS, night->cleared + (night->phase == NIGHT_LOST));
         round++) {
        const bool missed = round == night->cleared && night->phase == NIGHT_LOST;
        text_append(text, size, "%s%c", round == NIGHT_ROUNDS ? " " : "",
                    round < night->cleared ? '#'
                    : missed               ? 'x'
                                           : '.');
    }
    text_append(text, size, "  %d round%s cleared%s, best pull %.0f", night->cleared,
                format_plural(night->cleared), night_is_on(night) ? " so far" : "", night->best_pull);
}

/* The next seed is on the next cabinet. After a daily night, tomorrow's is not given away. */
void solo_night_again(Ui *ui) {
    enum { DAILY_SEEDS = 100000 };
    SoloNights *nights = ui->sitemap->solo;
    solo_night_note(ui->game, nights);
    nights->seed = nights->date != NULL ? (uint64_t)rng_below(&ui->decor, DAILY_SEEDS) : nights->seed + 1;
    nights->date = NULL;
    solo_night_begin(ui->game, nights, 0);
}

void solo_night_step_level(Ui *ui, int step) {
    SoloNights *nights = ui->sitemap->solo;
    nights->level = (nights->level + step + NIGHT_LEVELS) % NIGHT_LEVELS;
}

void draw_solo_header(Ui *ui, Rect *body) {
    if (ui->compact) {
        return;
    }
    char name[128];
    describe_night(ui->game, ui->sitemap->solo, name, sizeof name);
    Rect row = rect_cut_top(body, 1);
    const Rect whole = row;
    draw_span(&ui->canvas, &row, INK_TITLE, " PAYDIRT ");
    draw_span(&ui->canvas, &row, INK_DIM, " A night: %s", name);
    canvas_mark(&ui->canvas, whole, STYLE_BAND);
}

void draw_solo_result(Ui *ui, Rect body) {
    enum { WIDTH = 52, NEWS_ROWS = 6, LEAST_REEL_ROWS = 3 };
    Canvas *canvas = &ui->canvas;
    const SoloNights *nights = ui->sitemap->solo;
    const LevelInfo *level = &ui->game->content->night.levels[nights->level];
    Rect area = ui->compact ? rect_inset(body, 1, 0) : draw_panel(canvas, body, "");
    Rect button = rect_centered(rect_cut_bottom(&area, 1), button_width(K_ENTER, "another night"), 1);
    draw_button(canvas, &button, K_ENTER, "another night", true);
    Rect stakes = rect_centered(rect_cut_bottom(&area, 3), WIDTH, 3);
    Rect line = rect_cut_top(&stakes, 1);
    draw_span(canvas, &line, INK_DIM, "Next stakes");
    canvas_on_click(canvas, draw_span(canvas, &line, INK_KEY, " ← "), K_LEFT);
    draw_span(canvas, &line, INK_STRONG, "%s", level->entry.name);
    canvas_on_click(canvas, draw_span(canvas, &line, INK_KEY, " → "), K_RIGHT);
    draw_paragraph(canvas, &stakes, INK_DIM, "%s", level->entry.text);
    draw_last_night(ui, rect_cut_bottom(&area, NEWS_ROWS));
    if (area.height >= LEAST_REEL_ROWS) {
        draw_last_reels(ui, area);
    }
}
