#include "ui/parlour/classic_panels.h"

#include "base/amount.h"
#include "base/text.h"
#include "game/systems/parlour.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/reels.h"
#include "ui/widgets/text.h"

#include <math.h>

enum { PRIZE_WIDTH = 9, CHANCE_WIDTH = 10 };

static void draw_pay_line(Ui *ui, Rect row, PayLine line, const SlotOdds *odds, double stake, bool lit) {
    Canvas *canvas = &ui->canvas;
    const Rect whole = {row.x - 1, row.y, row.width + 2, row.height};
    char chance[32];
    text_format(chance, sizeof chance, "%.4f%%", 100 * odds->line_chances[line]);
    draw_column(canvas, &row, CHANCE_WIDTH, INK_DIM, chance);
    draw_column(canvas, &row, PRIZE_WIDTH, INK_MONEY,
                ui_money(ui, amount_times(stake, PAY_TABLE[line].prize)).text);
    draw_text(canvas, row, pay_line_style(line), "%s", PAY_TABLE[line].label);
    if (lit) {
        canvas_put(canvas, whole.x, whole.y, U'▸', INK_TEXT);
        canvas_restyle(canvas, whole, INK_ACTIVE);
    }
}

static void draw_reel_chances(Canvas *canvas, Rect rect) {
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        const int width = rect.width / (int)(SYMBOL_COUNT - symbol);
        const Rect column = rect_cut_left(&rect, width);
        draw_right(canvas, rect_row(column, 0), symbol_style(symbol), "%s", SYMBOL_NAMES[symbol]);
        draw_right(canvas, rect_row(column, 1), INK_DIM, "%d%%", SYMBOL_PERCENTS[symbol]);
    }
}

void draw_pay_table(Ui *ui, Rect rect, const SlotOdds *odds, double stake, PayLine lit) {
    Canvas *canvas = &ui->canvas;
    char heading[48];
    text_format(heading, sizeof heading, "on %s", ui_money(ui, stake).text);
    Rect area = draw_panel(canvas, rect, "Pay table");
    Rect edge = panel_top_edge(rect);
    draw_heading(canvas, &edge, CHANCE_WIDTH, "chance");
    draw_heading(canvas, &edge, PRIZE_WIDTH + 3, heading);
    for (PayLine line = 0; line < PAY_LINE_COUNT; line++) {
        draw_pay_line(ui, rect_cut_top(&area, 1), line, odds, stake, line == lit);
    }
    draw_text(canvas, rect_cut_top(&area, 1), symbol_style(SYMBOL_DIAMOND), "Each DD doubles the prize%s",
              parlour_is_wild(ui->game) ? "," : ".");
    draw_text(canvas, rect_cut_top(&area, 1), symbol_style(SYMBOL_DIAMOND), "%s",
              parlour_is_wild(ui->game) ? "and stands for any symbol." : "");
    draw_rule(canvas, &area, "Each reel");
    draw_reel_chances(canvas, rect_cut_top(&area, 2));
    draw_rule(canvas, &area, "Exact odds");
    draw_fact(canvas, &area, "Chance to win", INK_STRONG, "%.4f%%", 100 * odds->win_chance);
    draw_fact(canvas, &area, "Return on $1", INK_STRONG, "$%.6f", odds->payback);
}

void draw_spin_record(Ui *ui, Rect rect, const SlotOdds *odds, const SpinRecord *record) {
    enum { FACTS_WIDTH = 21, FACTS_ROWS = 4 };
    Canvas *canvas = &ui->canvas;
    const ParlourState *parlour = &record->parlour;
    Rect area = draw_panel(canvas, rect, "Your luck");
    if (record->spins < 1) {
        draw_empty(canvas, area, "No spins yet", "Your mean prize will be charted here.");
        return;
    }
    const bool tall = area.height >= 2 * FACTS_ROWS + 1;
    Rect facts =
        tall ? rect_cut_top(&area, FACTS_ROWS + 1) : rect_cut_left(&area, FACTS_WIDTH + area.width / 20);
    rect_cut_right(&facts, tall ? 0 : 2);
    const double own = parlour->prizes / record->spins;
    /* Stakes differ by powers of ten and tokens are free, so the money says nothing about luck. */
    draw_fact(canvas, &facts, "Mean prize", own >= odds->payback ? INK_GOOD : INK_WARN, "×%.3f", own);
    draw_fact(canvas, &facts, "Wins", INK_TEXT, "%s/%s", ui_amount(ui, record->wins).text,
              ui_amount(ui, record->spins).text);
    draw_fact(canvas, &facts, "All prizes", INK_MONEY, "%s", ui_money(ui, parlour->won).text);
    draw_fact(canvas, &facts, "Money bet", INK_TEXT, "%s", ui_money(ui, parlour->staked).text);
    /* The first few spins can be far off the scale, and must not flatten the rest. */
    double high = odds->payback * 1.5;
    for (int i = parlour->returns.count / 4; i < parlour->returns.count; i++) {
        high = fmax(high, parlour->returns.samples[i]);
    }
    draw_chart(canvas, area,
               (Chart){parlour->returns.samples, parlour->returns.count, 0, high, odds->payback, INK_TOKEN});
    draw_right(canvas, panel_top_edge(rect), INK_DIM, " ╌ expected ×%.3f ", odds->payback);
}
