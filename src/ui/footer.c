#include "ui/footer.h"

#include "base/text.h"
#include "game/model/queries.h"
#include "ui/keys.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <math.h>

/* Lessons and gifts stay longer, and other news interrupts them only briefly. */
static const FeedLine *current_news(const Ui *ui) {
    enum { FRESH_SECONDS = 3, NEWS_SECONDS = 10, LESSON_SECONDS = 20, COMPACT_SECONDS = 5 };
    const FeedLine *newest = feed_line(&ui->feed, 0);
    if (newest == NULL || ui->dialog_count > 0) {
        return NULL;
    }
    const double since = game_seconds_since(ui->game, newest->clock);
    const FeedLine *line;
    for (int age = 0; (line = feed_line(&ui->feed, age)) != NULL; age++) {
        const double seconds = game_seconds_since(ui->game, line->clock);
        if (line->kind != FEED_PLAIN && seconds <= (ui->compact ? COMPACT_SECONDS : LESSON_SECONDS)) {
            return since < FRESH_SECONDS && seconds - since > FRESH_SECONDS ? newest : line;
        }
    }
    return since < (ui->compact ? FRESH_SECONDS : NEWS_SECONDS) ? newest : NULL;
}

bool draw_message(Ui *ui, Rect row) {
    enum { MOST_ROWS = 3 };
    const bool answering = ui->now < ui->message.until;
    const bool warning = !answering && ui->save_warning != NULL;
    const FeedLine *news = answering || warning ? NULL : current_news(ui);
    if (!answering && !warning && news == NULL) {
        return false;
    }
    const char *text = answering ? ui->message.text : warning ? ui->save_warning : news->text;
    const Style style = answering ? ui->message.ink : warning ? INK_ALARM : news->ink;
    /* Only a warning covers a page that needs every row. The log has the rest whole. */
    const bool one_row = !warning && ui_top_view(ui)->needs_every_row;
    const int rows = one_row ? 1 : int_clamp(paragraph_height(text, row.width - 2), 1, MOST_ROWS);
    Rect area = {row.x, row.y + 1 - rows, row.width, rows};
    canvas_fill(&ui->canvas, area, ' ', warning ? INK_ALARM : INK_TEXT);
    const bool opens_log = ui->dialog_count == 0 && ui->sitemap->log != NULL;
    canvas_on_click(&ui->canvas, area, opens_log ? LOG_KEY : K_NONE);
    rect_cut_left(&row, glyph_text_width(text) + 2);
    area = rect_inset(area, 1, 0);
    if (one_row) {
        draw_opening(&ui->canvas, area, style, text);
    } else {
        draw_paragraph(&ui->canvas, &area, style, "%s", text);
    }
    draw_timers(ui, &row);
    return true;
}

void draw_timers(Ui *ui, Rect *row) {
    const Game *game = ui->game;
    if (game->state.glints > 0 && key_reaches_page(ui, 'g')) {
        const Text label =
            text_printf(game->state.glints > 1 ? "take %d glints ✦" : "take the glint ✦", game->state.glints);
        if (button_width('g', label.text) < row->width) {
            rect_cut_right(row, 1);
            draw_button_right(&ui->canvas, row, 'g', label.text, true);
        }
    }
    for (int kind = 0; kind < game->content->glint_count && !ui->in_suspense; kind++) {
        const double seconds = buff_seconds_left(game, kind);
        if (seconds <= 0) {
            continue;
        }
        const Text timer = text_printf(" %s %s ", game->content->glints[kind].entry.name,
                                       ui_wait(fmax(1, floor(seconds))).text);
        if (glyph_text_width(timer.text) <= row->width) {
            draw_span_right(&ui->canvas, row, INK_CRYSTAL, "%s", timer.text);
        }
    }
}

/* Takes "key label" off the left of `*row`, where it fits. A key's twin stands beside it. */
static void draw_hint(Canvas *canvas, Rect *row, int key, int twin, const char *label) {
    if (glyph_text_width(key_label(key)) + glyph_text_width(key_label(twin)) + glyph_text_width(label) <
        row->width) {
        canvas_on_click(canvas, draw_span(canvas, row, INK_KEY, "%s", key_label(key)), key);
        canvas_on_click(canvas, draw_span(canvas, row, INK_KEY, "%s", key_label(twin)), twin);
        canvas_on_click(canvas, draw_span(canvas, row, INK_DIM, " %s", label), twin != K_NONE ? twin : key);
        rect_cut_left(row, 2);
    }
}

/* Hints that do not fit are left to the help, where they can be clicked too. */
void draw_hints(Ui *ui, Rect row) {
    enum { LAST_HINT_WIDTH = 6 };
    const ActionList actions = actions_of(ui, ui_top_view(ui));
    row = rect_inset(row, 1, 0);
    Rect last = rect_cut_right(&row, LAST_HINT_WIDTH);
    draw_hint(&ui->canvas, &last, ui->compact ? '?' : 'q', K_NONE, ui->compact ? "help" : "quit");
    rect_cut_right(&row, ui->compact ? 1 : 2);
    for (int i = 0; i < actions.count; i++) {
        if (actions.rows[i].hint != NULL) {
            draw_hint(&ui->canvas, &row, actions.rows[i].key, actions.rows[i].twin, actions.rows[i].hint);
        }
    }
}
