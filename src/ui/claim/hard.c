#include "game/systems/hard_claims.h"
#include "game/words/hard_claims.h"
#include "ui/claim/scratch_board.h"
#include "ui/pages.h"
#include "ui/widgets/list_page.h"

static List *list_of(Ui *ui) {
    return ui_state(ui, &HARD_CLAIMS_PAGE);
}

static void draw_row(Ui *ui, const ListRow *row) {
    const bool open = hard_claim_is_open(ui->game, row->index);
    Rect line = row->rect;
    if (ui->game->state.hard_claims_done[row->index]) {
        draw_span_right(&ui->canvas, &line, INK_GOOD, "✓ won");
    } else if (open) {
        list_button(row, &line, K_ENTER, "try");
    }
    draw_text(&ui->canvas, line, open ? INK_STRONG : INK_FAINT, "%s",
              ui->game->content->hard_claims[row->index].entry.name);
}

static void draw_about(Ui *ui, const ListPage *page, int hard_claim) {
    Canvas *canvas = &ui->canvas;
    const HardClaimInfo *claim = &ui->game->content->hard_claims[hard_claim];
    Rect area = draw_detail(ui, page, claim->entry.name);
    if (!hard_claim_is_open(ui->game, hard_claim)) {
        draw_paragraph(canvas, &area, INK_WARN, "It opens once you %s.",
                       describe_condition(ui->game, &claim->needs).text);
    } else if (!ui->compact) {
        draw_paragraph(canvas, &area, INK_STRONG, "%s", hard_claim_goal_words(claim).text);
    }
    const Text text = describe_hard_claim_reward(ui->game, claim);
    if (ui->compact) {
        draw_opening(canvas, area, INK_GOOD, text.text);
        return;
    }
    rect_cut_top(&area, 1);
    draw_rule(canvas, &area, "Then, for good");
    draw_paragraph(canvas, &area, INK_GOOD, "%s", text.text);
    rect_cut_top(&area, 1);
    draw_paragraph(canvas, &area, INK_DIM, "%s", claim->entry.text);
}

static void draw(Ui *ui, Rect body) {
    const ListPage page = draw_list_page(ui, body, "");
    for (ListRow row =
             list_begin(&ui->canvas, list_of(ui), page.list, ui->game->content->hard_claim_count, 1, K_ENTER);
         list_next(&row);) {
        draw_row(ui, &row);
    }
    draw_about(ui, &page, list_of(ui)->chosen);
}

static void start(Ui *ui) {
    if (hard_claim_is_open(ui->game, list_of(ui)->chosen)) {
        scratch_board_open(ui, list_of(ui)->chosen);
    } else {
        ui_say(ui, INK_WARN, "That hard claim is not open yet.");
    }
}

static void choose_waiting(Ui *ui) {
    const int waiting = hard_claim_waiting(ui->game);
    list_of(ui)->chosen = waiting != NONE ? waiting : list_of(ui)->chosen;
}

static bool has_news(Ui *ui) {
    return hard_claim_waiting(ui->game) != NONE;
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "try", .help = "Work on the chosen hard claim", .run = start},
    CHOOSE_ACTION("Choose a hard claim"),
};

const View HARD_CLAIMS_PAGE = {
    .name = "Hard claims",
    .about = "Each is a puzzle on a board of its own. It costs nothing, waits for ever, and pays once.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .most_rows = 30,
    .enter = choose_waiting,
    .has_news = has_news,
};
