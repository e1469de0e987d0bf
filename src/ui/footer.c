#include "ui/footer.h"

#include "base/text.h"
#include "game/model/queries.h"
#include "game/words/goal.h"
#include "ui/keys.h"
#include "ui/term/glyph.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <math.h>
#include <string.h>

/* A line that teaches stays longer, and plain news does not push it aside once it has been seen. */
static const FeedLine *current_news(const Ui *ui) {
    enum { FRESH_SECONDS = 3, NEWS_SECONDS = 10, LESSON_SECONDS = 20, COMPACT_SECONDS = 5 };
    const FeedLine *newest = feed_line(&ui->feed, 0);
    if (newest == NULL) {
        return NULL;
    }
    const double since = game_seconds_since(ui->game, newest->clock);
    const FeedLine *line = newest;
    for (int age = 0; line != NULL; line = feed_line(&ui->feed, ++age)) {
        const double seconds = game_seconds_since(ui->game, line->clock);
        if (seconds > (ui->compact ? COMPACT_SECONDS : LESSON_SECONDS)) {
            break;
        }
        if (line->teaches) {
            return since < FRESH_SECONDS && seconds - since > FRESH_SECONDS ? newest : line;
        }
    }
    return since < (ui->compact ? FRESH_SECONDS : NEWS_SECONDS) ? newest : NULL;
}

bool draw_message(Ui *ui, Rect row) {
    enum { MOST_ROWS = 3 };
    const FeedLine *news = ui->dialog_count == 0 ? current_news(ui) : NULL;
    const bool answering = ui->now < ui->message.until;
    const bool warning = ui->save_warning[0] != '\0' && !answering;
    if (!answering && !warning && news == NULL) {
        return false;
    }
    const char *text = answering ? ui->message.text : warning ? ui->save_warning : news->text;
    const Style style = answering ? ui->message.ink : warning ? INK_ALARM : news->ink;
    const int rows = int_clamp(paragraph_height(text, row.width - 2), 1, MOST_ROWS);
    Rect area = {row.x, row.y + 1 - rows, row.width, rows};
    canvas_fill(&ui->canvas, area, ' ', warning ? INK_ALARM : INK_TEXT);
    rect_cut_left(&row, glyph_text_width(text) + 2);
    area = rect_inset(area, 1, 0);
    draw_paragraph(&ui->canvas, &area, style, "%s", text);
    draw_timers(ui, &row);
    return true;
}

void draw_timers(Ui *ui, Rect *row) {
    const Game *game = ui->game;
    char text[96];
    if (game->state.glints > 0) {
        text_format(text, sizeof text, game->state.glints > 1 ? "take %d glints ✦" : "take the glint ✦",
                    game->state.glints);
        if (button_width('g', text) < row->width) {
            Rect place = rect_cut_right(row, button_width('g', text) + 1);
            draw_button(&ui->canvas, &place, 'g', text, true);
        }
    }
    for (int kind = 0; kind < game->content->glint_count && !ui->in_suspense; kind++) {
        const double seconds = buff_seconds_left(game, kind);
        if (seconds <= 0) {
            continue;
        }
        text_format(text, sizeof text, " %s %s ", game->content->glints[kind].entry.name,
                    ui_wait(fmax(1, floor(seconds))).text);
        if (glyph_text_width(text) <= row->width) {
            draw_span_right(&ui->canvas, row, INK_CRYSTAL, "%s", text);
        }
    }
}

/* The key that leads toward a goal from where the player is, or K_NONE where they are there already. */
static int goal_key(const Ui *ui, GoalKind kind, const char **label) {
    static const struct {
        ScreenId screen;
        int key;
        const char *label;
    } WAYS[] = {
        [GOAL_SWING] = {SCREEN_MINE, ' ', "swing"}, [GOAL_SELL] = {SCREEN_MINE, 's', "sell"},
        [GOAL_RIG] = {SCREEN_MINE, K_NONE, ""},     [GOAL_UPGRADE] = {SCREEN_UPGRADES, K_NONE, ""},
        [GOAL_FEATURE] = {SCREEN_MINE, K_NONE, ""}, [GOAL_SHAFT] = {SCREEN_MINE, 'd', "dig"},
        [GOAL_CLAIM] = {SCREEN_CLAIM, K_NONE, ""},
    };
    const ScreenInfo *info = &SCREENS[WAYS[kind].screen];
    const bool there = ui->screen == WAYS[kind].screen || kind == GOAL_SELL;
    *label = there ? WAYS[kind].label : info->view->name;
    return there ? WAYS[kind].key : info->key;
}

/* Drops clauses from its end until it fits. */
static void shorten(char *text, int width) {
    static const char *const JOINTS[] = {" to open", ", "};
    for (int i = 0; i < COUNT_OF(JOINTS) && glyph_text_width(text) > width; i++) {
        char *joint = strstr(text, JOINTS[i]);
        if (joint != NULL) {
            *joint = '\0';
        }
    }
}

void draw_goal(Ui *ui, Rect row, bool with_timers) {
    enum { LEAST_BAR = 6, MOST_BAR = 40, TIME_WIDTH = 9 };
    Canvas *canvas = &ui->canvas;
    Goal goal = goal_next(ui->game);
    shorten(goal.text, row.width - 2);
    const char *label;
    const int key = goal_key(ui, goal.kind, &label);
    canvas_fill(canvas, row, ' ', INK_TEXT);
    if (with_timers) {
        Rect spare = rect_cut_right(&row, row.width - glyph_text_width(goal.text) - 2 * TIME_WIDTH);
        draw_timers(ui, &spare);
        row.width += spare.width;
    }
    row = rect_inset(row, 1, 0);
    if (glyph_text_width(goal.text) + 6 <= row.width) {
        draw_span(canvas, &row, INK_TITLE, "Next: ");
    }
    draw_span(canvas, &row, INK_TEXT, "%s", goal.text);
    rect_cut_left(&row, ui->compact ? 1 : 2);
    if (goal.progress >= 1) {
        if (key != K_NONE && button_width(key, label) <= row.width) {
            draw_button(canvas, &row, key, label, true);
        } else if (row.width >= TIME_WIDTH) {
            draw_span(canvas, &row, INK_GOOD | STYLE_BOLD, "✓ ready");
        }
        return;
    }
    if (row.width >= LEAST_BAR + TIME_WIDTH) {
        const int width = int_min(row.width - TIME_WIDTH, int_min(MOST_BAR, canvas->width / 4));
        draw_bar(canvas, rect_cut_left(&row, width), goal.progress, INK_MONEY);
        rect_cut_left(&row, 2);
    }
    const Label time = ui_outlook(goal.seconds, goal.progress, ui->compact);
    if (isfinite(goal.seconds) && glyph_text_width(time.text) <= row.width) {
        draw_span(canvas, &row, INK_DIM, "%s", time.text);
    }
}

static void draw_action_hint(Canvas *canvas, Rect *row, const Action *action) {
    const char *twin = action->twin != K_NONE ? key_name(action->twin) : "";
    if (glyph_text_width(key_name(action->key)) + glyph_text_width(twin) + glyph_text_width(action->hint) >=
        row->width) {
        return;
    }
    if (action->twin != K_NONE) {
        canvas_on_click(canvas, draw_span(canvas, row, INK_KEY, "%s", key_name(action->key)), action->key);
    }
    draw_hint(canvas, row, action->twin != K_NONE ? action->twin : action->key, action->hint);
}

/* Hints that do not fit are left to the help, where they can be clicked too. */
void draw_hints(Ui *ui, Rect row) {
    enum { LAST_HINT_WIDTH = 6 };
    const ActionList actions = actions_of(ui, ui_top_view(ui));
    row = rect_inset(row, 1, 0);
    Rect last = rect_cut_right(&row, LAST_HINT_WIDTH);
    draw_hint(&ui->canvas, &last, ui->compact ? '?' : 'q', ui->compact ? "help" : "quit");
    rect_cut_right(&row, 1);
    for (int i = 0; i < actions.count; i++) {
        if (actions.rows[i]->hint != NULL) {
            draw_action_hint(&ui->canvas, &row, actions.rows[i]);
        }
    }
}
