#include "game/systems/foremen.h"
#include "game/engine/automation.h"
#include "game/systems/waits.h"
#include "ui/pages.h"
#include "ui/widgets/list_page.h"

static Foreman chosen_foreman(Ui *ui) {
    return (Foreman)((List *)ui_state(ui, &FOREMEN_PAGE))->chosen;
}

static void draw_row(Ui *ui, const ListRow *row) {
    Canvas *canvas = &ui->canvas;
    const Foreman foreman = (Foreman)row->index;
    const bool hired = foreman_is_hired(ui->game, foreman);
    const bool working = foreman_is_working(ui->game, foreman);
    Rect area = row->rect;
    Rect line = rect_cut_top(&area, 1);
    if (hired) {
        list_on_click(row,
                      draw_span_right(canvas, &line, working ? INK_BUTTON : INK_BUTTON_OFF,
                                      working ? "[working]" : "[resting]"),
                      K_ENTER);
        if (foreman == FOREMAN_CLAIM) {
            list_on_click(row, draw_span_right(canvas, &line, INK_KEY, " + "), '+');
            draw_span_right(canvas, &line, INK_TEXT, "×%g", ui->game->state.sale_factor);
            list_on_click(row, draw_span_right(canvas, &line, INK_KEY, " - "), '-');
        }
    } else {
        draw_span_right(canvas, &line, INK_FAINT, "hired by %s", FOREMEN[foreman].hired_by);
    }
    draw_text(canvas, line, hired ? INK_STRONG : INK_FAINT, "%s", FOREMEN[foreman].name);
    if (area.height > 0) {
        draw_paragraph(canvas, &area, hired ? INK_DIM : INK_FAINT, "%s", FOREMEN[foreman].policy);
    }
}

static void draw_work(Ui *ui, Rect area) {
    Canvas *canvas = &ui->canvas;
    const Content *content = ui->game->content;
    const Purchase plan = foremen_plan(ui->game);
    draw_paragraph(canvas, &area, INK_DIM, "They act once a second, also while you are away.");
    rect_cut_top(&area, 1);
    draw_rule(canvas, &area, "Saving for");
    if (plan.kind == PURCHASE_NONE) {
        draw_paragraph(canvas, &area, INK_FAINT, "Nothing.");
    } else {
        draw_paragraph(canvas, &area, INK_STRONG, "%s",
                       plan.kind == PURCHASE_RIG ? content->rigs[plan.index].entry.name
                                                 : content->upgrades[plan.index].entry.name);
        draw_fact(canvas, &area, "Price", INK_MONEY, "%s", ui_money_price(ui, plan.price).text);
        draw_fact(canvas, &area, "Wait", INK_TEXT, "%s",
                  ui_wait(price_wait(ui->game, price_in_money(plan.price))).text);
    }
}

static void draw(Ui *ui, Rect body) {
    enum { CARD_ROWS = 3 };
    const ListPage page = draw_list_page(ui, body, "");
    Rect list = page.list;
    rect_cut_top(&list, ui->compact ? 0 : 1);
    for (ListRow row = list_begin(&ui->canvas, ui_state(ui, &FOREMEN_PAGE), list, FOREMAN_COUNT,
                                  ui->compact ? 1 : CARD_ROWS, K_ENTER);
         list_next(&row);) {
        draw_row(ui, &row);
        row.rect.height = 1;
    }
    Rect area = draw_detail(ui, &page, "At work");
    if (ui->compact) {
        draw_paragraph(&ui->canvas, &area, INK_DIM, "%s", FOREMEN[chosen_foreman(ui)].policy);
    } else {
        draw_work(ui, area);
    }
}

static void toggle(Ui *ui) {
    const Foreman foreman = chosen_foreman(ui);
    const bool on = !ui->game->state.foreman_on[foreman];
    if (ui_do(ui, (Command){.kind = COMMAND_SET_FOREMAN, .subject = (int)foreman, .count = on})) {
        ui_say(ui, INK_INFO, "%s: %s.", FOREMEN[foreman].name, on ? "back at work" : "resting");
    }
}

static bool is_at_claim_foreman(Ui *ui) {
    return chosen_foreman(ui) == FOREMAN_CLAIM && foreman_is_hired(ui->game, FOREMAN_CLAIM);
}

static void step_sale_factor(Ui *ui) {
    if (ui_do(ui, (Command){.kind = COMMAND_STEP_SALE_FACTOR, .count = ui->key == '+' ? 1 : -1})) {
        ui_say(ui, INK_INFO, "He sells when that multiplies output by %g.", ui->game->state.sale_factor);
    }
}

/* The board's foreman is there from the start, and would open the page before there is anything to set. */
static bool is_open(Ui *ui) {
    return foreman_is_hired(ui->game, FOREMAN_RIGS) || ui->game->state.tallies[TALLY_BEST_DEPTH] > 1;
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "work or rest",
     .help = "Set the chosen foreman to work, or rest",
     .run = toggle,
     .spends = true},
    {.key = '+',
     .twin = '-',
     .hint = "when to sell",
     .help = "Have the claim foreman sell later, or sooner",
     .run = step_sale_factor,
     .applies = is_at_claim_foreman,
     .spends = true},
    CHOOSE_ACTION("Choose a foreman"),
};

const View FOREMEN_PAGE = {
    .name = "Foremen",
    .about = "Each foreman takes over a chore. Rest one to do that chore yourself.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .most_rows = 19,
    .is_open = is_open,
};
