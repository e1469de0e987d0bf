#include "game/systems/hard_claims.h"
#include "ui/claim/scratch_board.h"
#include "ui/pages.h"
#include "ui/widgets/entry_page.h"

static List *list_of(Ui *ui) {
    return ui_state(ui, &HARD_CLAIMS_PAGE);
}

static EntryRow describe_claim(Ui *ui, int hard_claim) {
    const HardClaimInfo *claim = &ui->game->content->hard_claims[hard_claim];
    EntryRow row = {.entry = claim->entry,
                    .does = text_printf("For good: %s", describe_hard_claim_reward(ui->game, claim).text)};
    if (hard_claim_is_open(ui->game, hard_claim)) {
        const bool won = ui->game->state.hard_claims_done[hard_claim];
        row.standing = won ? STANDING_DONE : STANDING_READY;
        row.tag = text_printf(won ? "✓ won" : "try");
        row.verb = "try";
        row.note = hard_claim_goal_words(claim);
    } else {
        row.warning = text_printf("It opens once you %s.", describe_condition(ui->game, &claim->needs).text);
    }
    return row;
}

static void draw(Ui *ui, Rect body) {
    draw_entry_page(ui, body, list_of(ui), ui->game->content->hard_claim_count, false, describe_claim);
}

static bool is_open(Ui *ui) {
    return hard_claim_is_open(ui->game, list_of(ui)->chosen);
}

static void start(Ui *ui) {
    scratch_board_open(ui, list_of(ui)->chosen);
}

static void choose_waiting(Ui *ui) {
    const int waiting = hard_claim_waiting(ui->game);
    list_of(ui)->chosen = waiting != NONE ? waiting : list_of(ui)->chosen;
}

static bool has_news(Ui *ui) {
    return hard_claim_waiting(ui->game) != NONE;
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "try",
     .help = "Work on the chosen hard claim",
     .run = start,
     .applies = is_open},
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
