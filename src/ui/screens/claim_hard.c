#include "game/model/depth.h"
#include "game/model/queries.h"
#include "game/systems/claim.h"
#include "game/words/describe.h"
#include "ui/dialogs/report.h"
#include "ui/keys.h"
#include "ui/screens/claim.h"
#include "ui/screens/pages.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/text.h"

static int chosen_claim(Ui *ui) {
    return ((List *)ui_state(ui, &HARD_CLAIMS_PAGE))->chosen;
}

static void draw_row(Ui *ui, const ListRow *row) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const HardClaimInfo *info = &game->content->hard_claims[row->index];
    const bool open = hard_claim_is_open(game, row->index);
    Rect line = row->rect;
    if (game->state.hard_claims_done[row->index]) {
        draw_span_right(canvas, &line, INK_GOOD, "✓ won");
    } else if (hard_claim_in_force(game) == row->index) {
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

static void draw_effects(Ui *ui, Rect *area, const char *heading, Ink ink, EffectList effects) {
    char text[400];
    describe_effects(ui->game, effects, text, sizeof text);
    draw_rule(&ui->canvas, area, heading);
    draw_paragraph(&ui->canvas, area, ink, "%s", text);
}

static void draw_about(Ui *ui, const Split *split, int hard_claim) {
    const HardClaimInfo *info = &ui->game->content->hard_claims[hard_claim];
    Rect area = draw_detail(&ui->canvas, split, info->entry.name);
    if (ui->compact) {
        draw_fact(&ui->canvas, &area, "Goal", INK_STRONG, "%s",
                  depth_name(ui->game->content, info->goal_depth).text);
        draw_button(&ui->canvas, &area, 'i', "the rule and the reward", false);
        return;
    }
    draw_effects(ui, &area, "The rule", INK_WARN, info->rule);
    rect_cut_top(&area, 1);
    draw_rule(&ui->canvas, &area, "Until you reach");
    draw_paragraph(&ui->canvas, &area, INK_STRONG, "%s",
                   depth_name(ui->game->content, info->goal_depth).text);
    rect_cut_top(&area, 1);
    draw_effects(ui, &area, "Then, for good", INK_GOOD, info->reward);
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
    draw_about(ui, &split, chosen_claim(ui));
}

static void start(Ui *ui, int key) {
    (void)key;
    claim_ask_to_sell(ui, chosen_claim(ui));
}

static bool is_compact(Ui *ui) {
    return ui->compact && ui->game->content->hard_claim_count > 0;
}

static void explain(Ui *ui, int key) {
    (void)key;
    const HardClaimInfo *info = &ui->game->content->hard_claims[chosen_claim(ui)];
    char rule[400];
    char reward[400];
    describe_effects(ui->game, info->rule, rule, sizeof rule);
    describe_effects(ui->game, info->reward, reward, sizeof reward);
    ui_report(ui, info->entry.name, "The rule: %s.\nThe reward: %s.\n%s", rule, reward, info->entry.text);
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "start",
     .help = "Sell this claim and start the chosen one",
     .run = start,
     .spends = true},
    {.key = 'i', .help = "Read the rule and the reward", .run = explain, .applies = is_compact},
    CHOOSE_ACTION("Choose a hard claim"),
};

const View HARD_CLAIMS_PAGE = {
    .name = "Hard claims",
    .about = "A hard claim starts at the surface under a harsh rule, which lifts when the shaft reaches its "
             "goal. To give one up, sell it.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .has_compact_form = true,
    .most_rows = 20,
};
