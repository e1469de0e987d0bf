#include "ui/goal_line.h"

#include "base/text.h"
#include "game/engine/forecast.h"
#include "game/words/goal.h"
#include "ui/actions.h"
#include "ui/footer.h"
#include "ui/goal_key.h"
#include "ui/term/glyph.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <math.h>
#include <string.h>

/* For a goal that only waits for the player. A dot alone is easily missed, so "press" leads it. */
static void draw_way(Ui *ui, Rect row, const Goal *goal) {
    static const char LEAD[] = "press ";
    const char *label = goal_key_label(ui, goal);
    if (label == NULL) {
        if (row.width >= glyph_text_width("on this page")) {
            draw_span(&ui->canvas, &row, INK_GOOD, "on this page");
        }
        return;
    }
    label = button_width(GOAL_KEY, label) <= row.width ? label : "go";
    const bool lit = ui->dialog_count == 0;
    if (lit && button_width(GOAL_KEY, label) + glyph_text_width(LEAD) <= row.width) {
        draw_span(&ui->canvas, &row, INK_DIM, "%s", LEAD);
    }
    if (button_width(GOAL_KEY, label) <= row.width) {
        draw_button(&ui->canvas, &row, GOAL_KEY, label, lit);
    }
}

/* Drops clauses from its end until it fits. */
static void shorten(char *text, int width) {
    static const char *const JOINTS[] = {" to open", " (", ", ", ": "};
    for (int i = 0; i < COUNT_OF(JOINTS) && glyph_text_width(text) > width; i++) {
        char *joint = strstr(text, JOINTS[i]);
        if (joint != NULL) {
            *joint = '\0';
        }
    }
}

void draw_goal(Ui *ui, Rect row, bool with_timers) {
    enum { LEAST_BAR = 6, MOST_BAR = 40, TIME_WIDTH = 9, LEAST_BUTTON = 8 };
    Canvas *canvas = &ui->canvas;
    if (!ui->opening) {
        forecast_shaft(ui->game);
        goal_prepare(ui->game);
    }
    const bool at_play = ui->page == PAGE_DIG || ui->page == PAGE_BACK_ROOM;
    Goal goal = at_play ? goal_at_play(ui->game) : goal_next(ui->game);
    goal_key_aim(ui, &goal);
    const int button_room = goal.progress >= 1 ? LEAST_BUTTON : 0;
    shorten(goal.text, row.width - 2 - button_room);
    canvas_fill(canvas, row, ' ', INK_TEXT);
    if (with_timers) {
        Rect spare = rect_cut_right(&row, row.width - glyph_text_width(goal.text) - 2 * TIME_WIDTH);
        draw_timers(ui, &spare);
        row.width += spare.width;
    }
    row = rect_inset(row, 1, 0);
    if (glyph_text_width(goal.text) + 6 + button_room <= row.width) {
        draw_span(canvas, &row, INK_TITLE, "Next: ");
    }
    draw_span(canvas, &row, INK_TEXT, "%s", goal.text);
    rect_cut_left(&row, ui->compact ? 1 : 2);
    if (goal.progress >= 1) {
        draw_way(ui, row, &goal);
        return;
    }
    char time[48] = "";
    if (isfinite(goal.seconds)) {
        const bool is_rough = goal.by_buying || ui->compact;
        text_format(time, sizeof time, "%s%s",
                    (is_rough ? ui_wait(goal.seconds) : format_duration(ceil(goal.seconds))).text,
                    goal.by_buying && !ui->compact ? " if you keep buying" : "");
    }
    const int time_width = int_max(TIME_WIDTH, glyph_text_width(time) + 2);
    if (row.width >= LEAST_BAR + time_width) {
        const int width = int_min(row.width - time_width, int_min(MOST_BAR, canvas->width / 4));
        draw_bar(canvas, rect_cut_left(&row, width), goal.progress, INK_MONEY);
        rect_cut_left(&row, 2);
    }
    if (glyph_text_width(time) <= row.width) {
        draw_span(canvas, &row, INK_DIM, "%s", time);
    }
}
