#include "base/text.h"
#include "game/engine/forecast.h"
#include "game/model/depth.h"
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "game/systems/hard_claims.h"
#include "game/words/describe.h"
#include "ui/actions.h"
#include "ui/claim/sale.h"
#include "ui/dialogs/report.h"
#include "ui/pages.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/text.h"

#include <math.h>

typedef struct {
    List list;
    int easier; /* how far below the next grade the player has chosen */
    struct {
        int hard_claim, grade;
        double seconds;
    } forecast; /* good until the page is left; a grade of 0 for none */
} HardPage;

static HardPage *page_of(Ui *ui) {
    return ui_state(ui, &HARD_CLAIMS_PAGE);
}

static int chosen_claim(Ui *ui) {
    return page_of(ui)->list.chosen;
}

static int chosen_grade(Ui *ui) {
    if (chosen_claim(ui) == hard_claim_in_force(ui->game)) {
        return int_max(1, ui->game->state.hard_grade);
    }
    const int next = hard_claim_next_grade(ui->game, chosen_claim(ui));
    return next - page_of(ui)->easier % next;
}

static Label forecast(Ui *ui) {
    HardPage *page = page_of(ui);
    if (page->forecast.hard_claim != chosen_claim(ui) || page->forecast.grade != chosen_grade(ui)) {
        page->forecast.hard_claim = chosen_claim(ui);
        page->forecast.grade = chosen_grade(ui);
        page->forecast.seconds = forecast_hard_claim(ui->game, chosen_claim(ui), chosen_grade(ui));
    }
    return isfinite(page->forecast.seconds) ? ui_wait(page->forecast.seconds) : (Label){"over a month"};
}

static Label best_time(Ui *ui) {
    const double best = ui->game->state.hard_records[chosen_claim(ui)].best_seconds[chosen_grade(ui) - 1];
    return best > 0 ? format_duration(best) : (Label){"–"};
}

static void describe_rule(Ui *ui, char *text, size_t size) {
    const HardClaimInfo *info = &ui->game->content->hard_claims[chosen_claim(ui)];
    describe_effects(ui->game, info->rule, text, size);
    if (chosen_grade(ui) > 1) {
        text_append(text, size, "; all output ÷%g", hard_grade_divisor(chosen_grade(ui)));
    }
    if (info->most_strength < factors_strength(&ui->game->rates.factors)) {
        text_append(text, size, "; your lasting bonuses stop at ×%s",
                    ui_amount(ui, info->most_strength).text);
    }
}

static void describe_reward(Ui *ui, char *text, size_t size) {
    if (chosen_grade(ui) <= hard_claim_grades_won(ui->game, chosen_claim(ui))) {
        text_copy(text, size, "Won already: only the time");
    } else if (chosen_grade(ui) > 1) {
        text_format(text, size, "A medal: all output +%s", format_percent(MEDAL_BONUS).text);
    } else {
        describe_effects(ui->game, ui->game->content->hard_claims[chosen_claim(ui)].reward, text, size);
    }
}

static void draw_row(Ui *ui, const ListRow *row) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const HardClaimInfo *info = &game->content->hard_claims[row->index];
    const bool open = hard_claim_is_open(game, row->index);
    Rect line = row->rect;
    for (int grade = HARD_GRADES; grade > 0 && open; grade--) {
        const bool won = grade <= hard_claim_grades_won(game, row->index);
        draw_span_right(canvas, &line, won ? INK_GOOD : INK_FAINT, won ? " ✓" : " ·");
    }
    if (hard_claim_in_force(game) == row->index) {
        draw_span_right(canvas, &line, INK_WARN, "under way");
    } else if (open) {
        list_button(row, &line, K_ENTER, "start");
    } else if (info->after_ending && game->state.ended_at == 0) {
        draw_span_right(canvas, &line, INK_FAINT, "after the core");
    } else {
        draw_span_right(canvas, &line, INK_FAINT, "after %d sale%s", info->opens_after,
                        format_plural(info->opens_after));
    }
    draw_text(canvas, line, open ? INK_TEXT : INK_FAINT, "%s", info->entry.name);
}

static void draw_about(Ui *ui, const Split *split) {
    Canvas *canvas = &ui->canvas;
    const HardClaimInfo *info = &ui->game->content->hard_claims[chosen_claim(ui)];
    const bool open = hard_claim_is_open(ui->game, chosen_claim(ui));
    char text[500];
    text_format(text, sizeof text, "Grade %d of %d", chosen_grade(ui), HARD_GRADES);
    Rect area = draw_detail(canvas, split, ui->compact ? "" : info->entry.name);
    if (ui->compact) {
        draw_fact(canvas, &area, text, INK_TEXT, "%s", open ? forecast(ui).text : "");
        draw_button(canvas, &area, 'i', "the rule and the reward", false);
        return;
    }
    draw_rule(canvas, &area, text);
    describe_rule(ui, text, sizeof text);
    draw_paragraph(canvas, &area, INK_WARN, "%s", text);
    Rect times = rect_cut_bottom(&area, 2);
    draw_rule(canvas, &area, "Until you reach");
    draw_paragraph(canvas, &area, INK_STRONG, "%s", depth_name(ui->game, info->goal_depth).text);
    draw_rule(canvas, &area, "Then, for good");
    describe_reward(ui, text, sizeof text);
    draw_paragraph(canvas, &area, INK_GOOD, "%s", text);
    if (open) {
        draw_fact(canvas, &times, "It would take", INK_STRONG, "%s", forecast(ui).text);
        draw_fact(canvas, &times, "Your best time", INK_TEXT, "%s", best_time(ui).text);
    }
}

static void draw(Ui *ui, Rect body) {
    enum { STORY_ROWS = 4 };
    const Content *content = ui->game->content;
    Split split = draw_split(&ui->canvas, body, ui->compact, "");
    Rect story = rect_cut_bottom(&split.list, ui->compact ? 0 : STORY_ROWS);
    for (ListRow row = list_begin(&ui->canvas, ui_state(ui, &HARD_CLAIMS_PAGE), split.list,
                                  content->hard_claim_count, 1, K_ENTER);
         list_next(&row);) {
        draw_row(ui, &row);
    }
    if (content->hard_claim_count == 0) {
        return;
    }
    if (!ui->compact) {
        draw_rule(&ui->canvas, &story, "");
        draw_paragraph(&ui->canvas, &story, INK_DIM, "%s", content->hard_claims[chosen_claim(ui)].entry.text);
    }
    draw_about(ui, &split);
}

static void start(Ui *ui, int key) {
    (void)key;
    claim_ask_to_sell(ui, chosen_claim(ui), chosen_grade(ui));
}

static bool is_compact(Ui *ui) {
    return ui->compact && ui->game->content->hard_claim_count > 0;
}

static void explain(Ui *ui, int key) {
    (void)key;
    const HardClaimInfo *info = &ui->game->content->hard_claims[chosen_claim(ui)];
    char rule[500];
    char reward[400];
    describe_rule(ui, rule, sizeof rule);
    describe_reward(ui, reward, sizeof reward);
    ui_report(ui, info->entry.name,
              "The rule: %s.\nUntil you reach: %s.\nThe reward: %s.\nYour best time: %s", rule,
              depth_name(ui->game, info->goal_depth).text, reward, best_time(ui).text);
}

static bool has_grades(Ui *ui) {
    return hard_claim_grades_won(ui->game, chosen_claim(ui)) > 0;
}

static void step_grade(Ui *ui, int key) {
    (void)key;
    page_of(ui)->easier++;
}

static void enter(Ui *ui) {
    page_of(ui)->easier = page_of(ui)->forecast.grade = 0;
}

static bool is_on_earth(Ui *ui) {
    return ui->game->state.travels.world == EARTH;
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "start",
     .help = "Sell this claim and start the chosen one",
     .run = start,
     .spends = true},
    {.key = 'i', .help = "Read the rule and the reward", .run = explain, .applies = is_compact},
    {.key = 'r',
     .hint = "grade",
     .help = "Choose a grade that you have won, to better its time",
     .run = step_grade,
     .applies = has_grades},
    CHOOSE_ACTION("Choose a hard claim"),
};

const View HARD_CLAIMS_PAGE = {
    .name = "Hard claims",
    .about = "A hard claim starts at the surface under a harsh rule, which lifts when the shaft reaches its "
             "goal. To give one up, sell it.",
    .state_size = sizeof(HardPage),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .has_compact_form = true,
    .most_rows = 20,
    .is_open = is_on_earth,
    .enter = enter,
};
