#include "ui/goal_line.h"

#include "base/text.h"
#include "game/engine/forecast.h"
#include "game/words/goal.h"
#include "ui/footer.h"
#include "ui/term/glyph.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <math.h>
#include <string.h>

/* Where a goal is reached, and with which key there, if one key does it. */
typedef struct {
    PageId page; /* PAGE_NONE for any */
    int key;
    const char *label;
} Way;

static Way way_to_crew_step(CommandKind kind) {
    if (kind == COMMAND_FIGHT || kind == COMMAND_CHOOSE_BEST_FIVE) {
        return kind == COMMAND_FIGHT ? (Way){PAGE_LADDER, 'f', "fight"}
                                     : (Way){PAGE_LADDER, 'b', "best five"};
    }
    if (kind == COMMAND_OPEN_CRATES) {
        return (Way){PAGE_WORKSHOP, 'n', "open"};
    }
    return (Way){PAGE_CREW, kind == COMMAND_TIDY ? 't' : K_NONE, "tidy"};
}

static Way way_to(const Goal *goal) {
    switch (goal->kind) {
    case GOAL_SWING:
        return (Way){PAGE_MINE, ' ', "swing"};
    case GOAL_SELL:
        return (Way){PAGE_NONE, 's', "sell"};
    case GOAL_SHAFT:
        return (Way){PAGE_MINE, 'd', "sink"};
    case GOAL_SPEND:
        return (Way){PAGE_MINE, 'a', "buy all"};
    case GOAL_UPGRADE:
        return (Way){PAGE_FOR_SALE, K_NONE, ""};
    case GOAL_CLAIM:
        return (Way){goal->command.subject == NONE ? PAGE_SALE : PAGE_HARD_CLAIMS, K_NONE, ""};
    case GOAL_PERK:
        return (Way){PAGE_PERKS, K_NONE, ""};
    case GOAL_CHARTER:
        return (Way){PAGE_CHARTER, K_NONE, ""};
    case GOAL_CURIO:
        return (Way){PAGE_CURIOS, K_NONE, ""};
    case GOAL_CONTRACT:
        return (Way){PAGE_CONTRACTS, K_NONE, ""};
    case GOAL_CREW:
        return way_to_crew_step(goal->command.kind);
    case GOAL_GLINT:
        return (Way){PAGE_NONE, 'g', "take"};
    case GOAL_TOKENS:
    case GOAL_LUCK:
        return (Way){PAGE_BACK_ROOM, K_NONE, ""};
    case GOAL_DIG:
        return (Way){PAGE_DIG, K_NONE, ""};
    case GOAL_DOOR:
    case GOAL_RIGHT:
    case GOAL_WORK:
    case GOAL_RIG:
    case GOAL_FEATURE:
        break;
    }
    return (Way){PAGE_MINE, K_NONE, ""};
}

/* The button for a goal that only waits for the player. */
static void draw_way(Ui *ui, Rect row, Way way) {
    enum { READY_WIDTH = 9 };
    const bool there = way.page == PAGE_NONE || way.page == ui->page;
    if (!there) {
        const ScreenId screen = ui->sitemap->pages[way.page].screen;
        way.key = ui_page_key(ui, way.page);
        way.label = screen == ui_screen_of(ui, ui->page) ? ui_page_view(ui, way.page)->name
                                                         : ui->sitemap->screens[screen].name;
    }
    if (way.key != K_NONE && button_width(way.key, way.label) <= row.width) {
        Rect place = rect_cut_left(&row, button_width(way.key, way.label));
        const Rect whole = place;
        draw_button(&ui->canvas, &place, way.key, way.label, true);
        if (!there) {
            canvas_on_click(&ui->canvas, whole, page_link(way.page));
            ui->goal_page = way.page;
        }
    } else if (row.width >= READY_WIDTH) {
        draw_span(&ui->canvas, &row, INK_GOOD | STYLE_BOLD, "✓ ready");
    }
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
    forecast_shaft(ui->game);
    goal_prepare(ui->game);
    Goal goal = goal_next(ui->game);
    shorten(goal.text, row.width - 2);
    ui->goal_page = PAGE_NONE;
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
        draw_way(ui, row, way_to(&goal));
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
