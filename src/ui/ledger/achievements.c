#include "ui/pages.h"
#include "ui/term/glyph.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/list_page.h"
#include "ui/widgets/sprite.h"

#include <ctype.h>
#include <math.h>

typedef enum { SHOW_ALL, SHOW_TO_DO, SHOW_DONE, SHOW_COUNT } Filter;

typedef struct {
    Listing listing;
    Filter filter;
} Achievements;

_Static_assert((int)MAX_ACHIEVEMENTS <= (int)LISTING_CAPACITY, "every achievement can be listed");

static const char *const FILTER_NAMES[SHOW_COUNT] = {"all", "to do", "done"};

static Text describe_goal(const Ui *ui, int achievement) {
    Text goal = describe_condition(ui->game, &ui->game->content->achievements[achievement].goal);
    goal.text[0] = (char)toupper((unsigned char)goal.text[0]);
    return goal;
}

static void draw_row(Ui *ui, Rect line, int achievement) {
    enum { BAR_WIDTH = 8, SHARE_WIDTH = 5, NAME_WIDTH = 30 };
    Canvas *canvas = &ui->canvas;
    const AchievementInfo *info = &ui->game->content->achievements[achievement];
    const bool done = ui->game->state.achievements[achievement];
    Rect status = rect_cut_right(&line, ui->compact ? SHARE_WIDTH + 1 : BAR_WIDTH + SHARE_WIDTH);
    if (done) {
        draw_right(canvas, status, INK_GOOD, "✓ done");
    } else {
        const double progress = condition_progress(ui->game, &info->goal);
        draw_right(canvas, rect_cut_right(&status, SHARE_WIDTH), INK_DIM, "%.0f%%", floor(progress * 100));
        draw_bar(canvas, ui->compact ? (Rect){0} : status, progress, INK_RENOWN);
    }
    const Text goal = describe_goal(ui, achievement);
    if (glyph_text_width(goal.text) < line.width - NAME_WIDTH) {
        draw_text(canvas, rect_cut_right(&line, line.width - NAME_WIDTH), INK_FAINT, "%s", goal.text);
    }
    draw_text(canvas, line, done ? INK_TEXT : INK_DIM, "%s", info->entry.name);
}

static void draw_about(Ui *ui, const ListPage *page, int achievement) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const AchievementInfo *info = &game->content->achievements[achievement];
    Rect area = draw_entry(ui, page, &info->entry, describe_goal(ui, achievement).text);
    if (ui->compact) {
        return;
    }
    Rect foot = rect_cut_bottom(&area, 4);
    draw_emblem(canvas, area, "medal", game->state.achievements[achievement] ? INK_TEXT : INK_FAINT);
    draw_rule(canvas, &foot, "In all");
    draw_fact(canvas, &foot, "Done", INK_TEXT, "%.0f of %d",
              metric_value(game, (Metric){METRIC_ACHIEVEMENTS, 0}), game->content->achievement_count);
    draw_fact(canvas, &foot, "Each adds", INK_GOOD, "%s",
              format_percent(game_rule(game, TARGET_ACHIEVEMENT_BONUS)).text);
    draw_fact(canvas, &foot, "Output", INK_GOOD, "×%s", ui_amount(ui, game->rates.factors.achievements).text);
}

static void draw(Ui *ui, Rect body) {
    Achievements *state = ui_state(ui, &ACHIEVEMENTS_PAGE);
    ListPage page = draw_list_page(ui, body, "");
    int shown[MAX_ACHIEVEMENTS];
    int count = 0;
    for (int i = 0; i < ui->game->content->achievement_count; i++) {
        if (state->filter == SHOW_ALL || (state->filter == SHOW_DONE) == ui->game->state.achievements[i]) {
            shown[count++] = i;
        }
    }
    draw_button(&ui->canvas, &page.bottom_edge, 'f', FILTER_NAMES[state->filter], false);
    listing_fill(&state->listing, shown, count);
    for (ListRow row = list_begin(&ui->canvas, &state->listing.list, page.list, count, 1, K_NONE);
         list_next(&row);) {
        draw_row(ui, row.rect, shown[row.index]);
    }
    if (count > 0) {
        draw_about(ui, &page, listing_chosen(&state->listing));
    } else {
        draw_no_rows(ui, &page, "None", "Press f to see the others.");
    }
}

static void step_filter(Ui *ui) {
    Achievements *page = ui_state(ui, &ACHIEVEMENTS_PAGE);
    *page = (Achievements){.filter = (Filter)((page->filter + 1) % SHOW_COUNT)};
    ui_say(ui, INK_INFO, "Showing: %s.", FILTER_NAMES[page->filter]);
}

static const Action ACTIONS[] = {
    CHOOSE_ACTION("Choose an achievement"),
    {.key = 'f', .hint = "filter", .help = "Show all, those to do, or those done", .run = step_filter},
};

const View ACHIEVEMENTS_PAGE = {
    .name = "Achievements",
    .about = "Each achievement raises all output a little, for good.",
    .state_size = sizeof(Achievements),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
};
