#include "game/systems/contracts.h"
#include "base/text.h"
#include "game/systems/foremen.h"
#include "game/words/describe.h"
#include "ui/keys.h"
#include "ui/screens/pages.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

#include <math.h>

enum { CARD_ROWS = 5 };

static int chosen_slot(Ui *ui) {
    return ((List *)ui_state(ui, &CONTRACTS_PAGE))->chosen;
}

static void draw_status(Ui *ui, const ListRow *row, Rect *line, const Contract *terms) {
    if (terms->phase == CONTRACT_OFFERED) {
        list_button(row, line, K_ENTER, "accept");
    } else {
        draw_span_right(&ui->canvas, line, INK_GOOD, " %.0f%%",
                        floor(100 * terms->delivered / terms->amount));
    }
}

static void draw_card(Ui *ui, const ListRow *row) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const Contract terms = contract_terms(game, row->index);
    const double wait = contract_wait(game, row->index);
    Rect area = row->rect.height > 1 ? rect_inset(row->rect, 1, 0) : row->rect;
    Rect line = rect_cut_top(&area, 1);
    if (terms.phase == CONTRACT_RESTING) {
        draw_text(canvas, line, INK_FAINT, "The next offer comes in %s", ui_wait(fmax(1, wait)).text);
        return;
    }
    const OreInfo *ore = &game->content->ores[terms.ore];
    draw_status(ui, row, &line, &terms);
    if (area.height > 0) {
        draw_text(canvas, line, INK_STRONG, "%s", game->content->customers[terms.customer].name);
        line = rect_cut_top(&area, 1);
        draw_span(canvas, &line, INK_DIM, "wants ");
    }
    draw_span(canvas, &line, style_color(ore->colour) | STYLE_BOLD, "%s %s",
              ui_amount_price(ui, terms.amount).text, ore->entry.name);
    if (isfinite(wait)) {
        draw_span(canvas, &line, INK_DIM, ", %s", ui_wait(wait).text);
    }
    char pay[128];
    contract_describe_pay(game, &terms, pay, sizeof pay);
    line = rect_cut_top(&area, 1);
    draw_span(canvas, &line, INK_DIM, "pays  ");
    draw_span(canvas, &line, INK_MONEY, "%s", pay);
    if (terms.phase == CONTRACT_ACCEPTED) {
        draw_bar(canvas, area, terms.delivered / terms.amount, INK_GOOD);
    }
}

static void draw_terms(Ui *ui, const Split *split, int slot) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const Contract terms = contract_terms(game, slot);
    if (terms.phase == CONTRACT_RESTING) {
        draw_empty(canvas, draw_detail(canvas, split, ""), "No offer yet", "Customers come by themselves.");
        return;
    }
    const Entry *customer = &game->content->customers[terms.customer];
    Rect area = draw_detail(canvas, split, "The order");
    if (ui->compact) {
        char pay[128];
        contract_describe_pay(game, &terms, pay, sizeof pay);
        draw_paragraph(canvas, &area, INK_MONEY, "%s pays %s.", customer->name, pay);
        return;
    }
    const double wait = contract_wait(game, slot);
    const double market = terms.amount * game->rates.basis.ore_prices[terms.ore];
    Rect buttons = rect_cut_bottom(&area, 1);
    draw_paragraph(canvas, &area, INK_DIM, "%s", customer->text);
    rect_cut_top(&area, 1);
    draw_fact(canvas, &area, "Delivered", INK_TEXT, "%s of %s", ui_amount_owned(ui, terms.delivered).text,
              ui_amount_price(ui, terms.amount).text);
    draw_fact(canvas, &area, "Filled in", INK_TEXT, "%s",
              isfinite(wait) ? format_duration(ceil(wait)).text : "not at this depth");
    draw_fact(canvas, &area, "At market", INK_TEXT, "%s", ui_money(ui, market).text);
    draw_fact(canvas, &area, "They pay", INK_MONEY, "%s, ×%s", ui_money(ui, terms.money).text,
              ui_amount(ui, market > 0 ? terms.money / market : 1).text);
    rect_cut_top(&area, 1);
    draw_paragraph(canvas, &area, INK_FAINT, "It fills by itself, also while you are away, and never fails.");
    rect_cut_top(&area, 1);
    draw_emblem(canvas, area, "crate", INK_TEXT);
    if (terms.phase == CONTRACT_OFFERED) {
        draw_button(canvas, &buttons, K_ENTER, "accept", true);
        draw_button(canvas, &buttons, 'x', "decline", false);
    }
}

static void draw(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    const Split split = draw_split(canvas, body, ui->compact, "");
    const int rows = split.list.height >= CONTRACT_SLOTS * CARD_ROWS ? CARD_ROWS : 1;
    draw_right(canvas, ui->compact ? split.top_edge : split.bottom_edge, INK_DIM, " %s filled ",
               ui_amount(ui, ui->game->state.tallies[TALLY_CONTRACTS]).text);
    if (foreman_is_working(ui->game, FOREMAN_CONTRACTS)) {
        draw_text(canvas, split.bottom_edge, INK_INFO, " A foreman accepts offers ");
    }
    Rect list = split.list;
    rect_cut_top(&list, rows > 1 ? 1 : 0);
    for (ListRow row = list_begin(canvas, ui_state(ui, &CONTRACTS_PAGE), list, CONTRACT_SLOTS, rows, K_NONE);
         list_next(&row);) {
        row.rect.height = int_max(1, row.rect.height - 1);
        draw_card(ui, &row);
    }
    draw_terms(ui, &split, chosen_slot(ui));
}

static void accept(Ui *ui, int key) {
    (void)key;
    if (ui_do(ui, (Command){.kind = COMMAND_ACCEPT_CONTRACT, .subject = chosen_slot(ui)})) {
        ui_say(ui, INK_GOOD, "Accepted. It fills by itself.");
    }
}

static void accept_all(Ui *ui, int key) {
    (void)key;
    int count = 0;
    for (int slot = 0; slot < CONTRACT_SLOTS; slot++) {
        count += ui->game->state.contracts[slot].phase == CONTRACT_OFFERED &&
                 ui_do(ui, (Command){.kind = COMMAND_ACCEPT_CONTRACT, .subject = slot});
    }
    ui_say(ui, count > 0 ? INK_GOOD : INK_WARN, count > 0 ? "Accepted %d." : "There is no offer just now.",
           count);
}

static void decline(Ui *ui, int key) {
    (void)key;
    if (ui_do(ui, (Command){.kind = COMMAND_DECLINE_CONTRACT, .subject = chosen_slot(ui)})) {
        ui_say(ui, INK_INFO, "Declined. Another offer will come.");
    }
}

static bool has_news(Ui *ui) {
    for (int slot = 0; slot < CONTRACT_SLOTS; slot++) {
        if (ui->game->state.contracts[slot].phase == CONTRACT_OFFERED) {
            return true;
        }
    }
    return false;
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "accept", .help = "Accept the chosen offer", .run = accept, .spends = true},
    {.key = 'a', .hint = "accept all", .help = "Accept every offer", .run = accept_all, .spends = true},
    {.key = 'x', .hint = "decline", .help = "Send this customer away", .run = decline, .spends = true},
    CHOOSE_ACTION("Choose a contract"),
};

const View CONTRACTS_PAGE = {
    .name = "Contracts",
    .about = "Customers pay more than the market does. Ore for an accepted contract is held back until it is "
             "filled.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .has_compact_form = true,
    .most_rows = 19,
    .has_news = has_news,
};
