#include "ui/claim/scratch_board.h"

#include "game/model/depth.h"
#include "game/words/describe.h"
#include "ui/board/arranging.h"
#include "ui/board/desk.h"
#include "ui/dialogs/reading.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

Text hard_claim_goal_words(const HardClaimInfo *claim) {
    Text words = set_board_haul_words(&claim->board);
    text_append(words.text, sizeof words.text, "%s%s.", claim->board.demand != DEMAND_NOTHING ? ", " : "",
                demand_words(claim->board.demand));
    return words;
}

Text describe_hard_claim_reward(const Game *game, const HardClaimInfo *claim) {
    Text text = describe_effects(game, claim->reward);
    text_add(&text, "%s", claim->reward.count > 0 ? ". " : "");
    if (claim->prize != NONE) {
        text_add(&text, "%s, in every world: %s", kit_piece(&game->rates.kit, claim->prize)->entry.name,
                 piece_sentence(&game->rates.kit, claim->prize).text);
    }
    return text;
}

typedef struct {
    int hard_claim;
    Kit kit;
    BoardLayout layout;
} ScratchBoard;

static const View SCRATCH_BOARD;

static ScratchBoard *scratch_of(Ui *ui) {
    return ui_state(ui, &SCRATCH_BOARD);
}

static const HardClaimInfo *claim_of(Ui *ui) {
    return &ui->game->content->hard_claims[scratch_of(ui)->hard_claim];
}

static void try_layout(Ui *ui, const BoardLayout *layout) {
    ScratchBoard *scratch = scratch_of(ui);
    const HardClaimInfo *claim = claim_of(ui);
    const bool was_won = ui->game->state.hard_claims_done[scratch->hard_claim];
    if (!ui_do(ui,
               (Command){.kind = COMMAND_TRY_HARD_CLAIM, .subject = scratch->hard_claim, .detail = layout})) {
        return;
    }
    scratch->layout = *layout;
    if (!was_won && ui->game->state.hard_claims_done[scratch->hard_claim]) {
        ui_report(ui, "Won", "%s is yours.\nFor good: %s", claim->entry.name,
                  describe_hard_claim_reward(ui->game, claim).text);
    } else if (set_board_is_won(&claim->board, &scratch->kit, layout)) {
        ui_say(ui, INK_GOOD, "That wins it.");
    }
}

void scratch_board_open(Ui *ui, int hard_claim) {
    const Game *game = ui->game;
    ScratchBoard *scratch = scratch_of(ui);
    scratch->hard_claim = hard_claim;
    scratch->layout = game->state.attempted == hard_claim ? game->state.attempt : layout_bare();
    set_board_kit(&claim_of(ui)->board, &game->content->catalogue, &scratch->kit);
    Editor *editor = arranging_begin(ui, &scratch->kit, &scratch->layout, try_layout, hard_claim);
    editor->in_tray |= game->state.attempted != hard_claim;
    ui_open(ui, &SCRATCH_BOARD);
}

static void draw_part(Ui *ui, Rect *row, bool met, const char *words) {
    draw_span(&ui->canvas, row, met ? INK_GOOD | STYLE_BOLD : INK_WARN, " %s %s ", met ? "✓" : "·", words);
}

static void draw_goal(Ui *ui, Rect row, const BoardSight *sight) {
    const SetBoard *board = &claim_of(ui)->board;
    const bool demand_met = set_board_demand_share(board, sight->kit, &sight->layout, &sight->run) == 1;
    draw_span(&ui->canvas, &row, INK_MONEY | STYLE_BOLD, " %s ", load_label(sight->run.haul).text);
    draw_part(ui, &row, set_board_haul_is_met(board, sight->run.haul), set_board_haul_words(board).text);
    if (board->demand != DEMAND_NOTHING) {
        draw_part(ui, &row, demand_met, ui->compact ? "i" : demand_words(board->demand));
    }
}

static void draw(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const BoardSight sight = desk_sight(ui);
    const Place place = place_at(game, game->state.depth);
    desk_draw(ui, &body, &sight, "");
    if (ui->compact) {
        const Rect top = rect_cut_top(&body, 1);
        canvas_fill(canvas, top, U'─', INK_BORDER);
        draw_goal(ui, top, &sight);
        canvas_on_click(canvas, top, 'i');
    } else {
        Rect edge = panel_top_edge(body);
        draw_panel(canvas, body, claim_of(ui)->entry.name);
        draw_button_right(canvas, &edge, K_ESCAPE, arranging_holds(ui) ? "cancel" : "done", false);
        draw_button_right(canvas, &edge, 'i', "hint", false);
        draw_goal(ui, panel_bottom_edge(body), &sight);
        body = rect_inset(body, 1, 1);
    }
    const BoardPlan plan = board_plan(&sight.kit->stage, body, sight.look);
    rock_draw(canvas, body, body, game->content, place, 0);
    board_draw(ui, &plan, &sight, place, INK_MONEY);
    desk_take_clicks(ui, &plan);
}

static void show_hint(Ui *ui) {
    const HardClaimInfo *claim = claim_of(ui);
    ui_report(ui, claim->entry.name, "%s\n%s", hard_claim_goal_words(claim).text, claim->hint);
}

static const Action ACTIONS[] = {
    ARRANGING_ACTIONS,
    {.key = 'i', .hint = "hint", .help = "Read the goal, and a hint", .run = show_hint},
    {.key = K_ESCAPE, .hint = "done", .help = "Back to the list", .run = ui_close},
};

static const View SCRATCH_BOARD = {
    .name = "Hard claim",
    .about = "Meet the goal with the pieces that are given. Not all need be used, and your own mine is left "
             "alone.",
    .state_size = sizeof(ScratchBoard),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .fills_window = true,
};
