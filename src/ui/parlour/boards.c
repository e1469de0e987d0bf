#include "ui/parlour/boards.h"

#include "base/text.h"
#include "game/systems/back_room.h"
#include "ui/parlour/house.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/reels.h"
#include "ui/widgets/text.h"

#include <math.h>

static const struct {
    const char *sign;
    int color;
} SUIT_LOOKS[SUIT_COUNT] = {
    [SUIT_CHERRIES] = {"♥", 211}, [SUIT_BARS] = {"≡", 114},   [SUIT_SEVENS] = {"7", 203},
    [SUIT_DIAMONDS] = {"◆", 87},  [SUIT_BLANKS] = {"○", 250}, [SUIT_PATTERNS] = {"▞", 141},
    [SUIT_PULLS] = {"»", 75},     [SUIT_COINS] = {"¢", 220},  [SUIT_ODDMENTS] = {"✦", 215},
};

Label chips_label(const Ui *ui, double chips) {
    Label label = ui_amount_owned(ui, chips);
    if (chips < 1e5) {
        text_format(label.text, sizeof label.text, "%.0f", chips);
    }
    return label;
}

Label step_label(const Ui *ui, const ScoreStep *step) {
    Label label = {""};
    const Label size = step->amount < 100 ? (Label){""} : chips_label(ui, fabs(step->amount));
    switch (step->kind) {
    case STEP_READING:
        return (Label){"✓"};
    case STEP_LINE:
        return chips_label(ui, step->amount);
    case STEP_ADD:
        text_format(label.text, sizeof label.text, "%c%s", step->amount < 0 ? '-' : '+',
                    chips_label(ui, floor(fabs(step->amount) + 0.5 + 1e-9)).text);
        break;
    case STEP_DIAMONDS:
    case STEP_TIMES:
        if (size.text[0] == '\0') {
            text_format(label.text, sizeof label.text, "×%.4g", step->amount);
        } else {
            text_format(label.text, sizeof label.text, "×%s", size.text);
        }
        break;
    case STEP_LIMIT:
        text_format(label.text, sizeof label.text, "≤%s", chips_label(ui, step->amount).text);
        break;
    }
    return label;
}

Label symbol_noun(Symbol symbol, int count) {
    static const char *const NOUNS[SYMBOL_COUNT][2] = {
        {"diamond", "diamonds"}, {"seven", "sevens"}, {"BBB", "BBB"}, {"BB", "BB"}, {"B", "B"},
        {"cherry", "cherries"},  {"blank", "blanks"}};
    Label label;
    text_copy(label.text, sizeof label.text, NOUNS[symbol][count != 1]);
    return label;
}

static int stops_width(const int *stops, const int *after) {
    int width = -1;
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        const int blocks = int_max(stops[symbol], after != NULL ? after[symbol] : 0);
        width += blocks > 0 ? glyph_text_width(SYMBOL_NAMES[symbol]) + blocks + 1 : 0;
    }
    return width;
}

static void draw_stops(Canvas *canvas, Rect row, const int *stops, const int *after) {
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        const int then = after != NULL ? after[symbol] : stops[symbol];
        const int blocks = int_max(stops[symbol], then);
        if (blocks == 0) {
            continue;
        }
        draw_span(canvas, &row, symbol_style(symbol) | STYLE_BOLD, "%s", SYMBOL_NAMES[symbol]);
        for (int stop = 0; stop < blocks; stop++) {
            draw_span(canvas, &row,
                      stop >= then            ? INK_BAD
                      : stop >= stops[symbol] ? INK_BUTTON
                                              : symbol_style(symbol),
                      "%s",
                      stop >= then            ? "×"
                      : stop >= stops[symbol] ? "+"
                                              : "▪");
        }
        rect_cut_left(&row, 1);
    }
}

void draw_stops_on_edge(Canvas *canvas, Rect panel, const int *stops, const int *after) {
    Rect edge = panel_bottom_edge(panel);
    draw_span(canvas, &edge, INK_DIM, " Reels ");
    canvas_fill(canvas, (Rect){edge.x, edge.y, int_min(edge.width, stops_width(stops, after) + 1), 1}, ' ',
                INK_TEXT);
    draw_stops(canvas, edge, stops, after);
}

void draw_night_pay_table(Ui *ui, Rect rect, const NightMachine *machine, const NightOdds *odds,
                          PayLine lit) {
    enum { CHANCE_WIDTH = 7 };
    Canvas *canvas = &ui->canvas;
    Rect area = draw_panel(canvas, rect, "Pay table");
    draw_right(canvas, panel_top_edge(rect), INK_DIM, " chance ");
    for (PayLine line = 0; line < PAY_LINE_COUNT && area.height > 0; line++) {
        Rect row = rect_cut_top(&area, 1);
        const Rect whole = rect_inset(row, -1, 0);
        const double chance = odds->lines[line];
        const Rect last = rect_cut_right(&row, CHANCE_WIDTH);
        if (chance > 0) {
            draw_right(canvas, last, INK_DIM, "%.*f%%", chance < 0.01 ? 2 : chance < 1 ? 1 : 0, 100 * chance);
        }
        const bool raised = machine->night->raises[line] > 0;
        draw_span_right(canvas, &row, raised ? INK_GOOD | STYLE_BOLD : INK_MONEY, "%s%s", raised ? "↑" : "",
                        chips_label(ui, machine->prizes[line]).text);
        draw_text(canvas, row, chance > 0 ? pay_line_style(line) : INK_FAINT, "%s", PAY_TABLE[line].label);
        if (line == lit) {
            canvas_put(canvas, whole.x, whole.y, U'▸', INK_TEXT);
            canvas_restyle(canvas, whole, INK_ACTIVE);
        }
    }
    if (area.height >= 2) {
        area = rect_cut_bottom(&area, 2);
        draw_paragraph(canvas, &area, symbol_style(SYMBOL_DIAMOND), "A diamond (DD) %s the win.",
                       machine->wild ? "is wild, and doubles" : "only doubles");
    }
}

void draw_rounds(Ui *ui, Rect rect, const Night *night) {
    enum { PAY_WIDTH = 10 };
    Canvas *canvas = &ui->canvas;
    const Rect area = draw_panel(canvas, rect, "Rounds");
    for (int round = 0; round < NIGHT_ROUNDS; round++) {
        Rect row = rect_row(area, round);
        const bool past = round < night->cleared;
        const Style style = past ? INK_FAINT : round == night->cleared ? INK_STRONG : INK_DIM;
        const Rect pay = rect_cut_right(&row, PAY_WIDTH);
        draw_span(canvas, &row, style, "%s %d", past ? "✓" : round == night->cleared ? "▸" : " ", round + 1);
        if (!past) {
            draw_right(canvas, row, style, "%s",
                       chips_label(ui, night_mark(&ui->game->content->night, night, round)).text);
        }
        if (!past && ui->game->state.back_room.tokens > 0) {
            draw_right(canvas, pay, INK_MONEY, "%s",
                       ui_money_owned(ui, back_room_round_pay(ui->game, round)).text);
        }
    }
}

void draw_charm_name(Canvas *canvas, Rect *row, const CharmInfo *charm) {
    draw_text(canvas, rect_cut_left(row, CHARM_NAME_WIDTH),
              style_color(SUIT_LOOKS[charm->suit].color) | STYLE_BOLD, "%s %s", SUIT_LOOKS[charm->suit].sign,
              charm->entry.name);
}

void draw_charm(Canvas *canvas, Rect row, const CharmInfo *charm) {
    draw_charm_name(canvas, &row, charm);
    draw_text(canvas, row, INK_TEXT, "%s", charm->entry.text);
}

Label charm_standing(const Ui *ui, const NightMachine *machine, int slot) {
    for (int i = machine->starts[CLAUSE_ADD]; i < machine->starts[CLAUSE_TIMES + 1]; i++) {
        const LiveClause *live = &machine->clauses[i];
        const GaugeKind per = live->clause->per.kind;
        if (live->slot == slot && per != GAUGE_NONE && !gauge_reads_reels(per)) {
            const ScoreStep step = {.kind = live->clause->kind == CLAUSE_ADD ? STEP_ADD : STEP_TIMES,
                                    .amount = clause_amount(machine, live, NULL)};
            return step_label(ui, &step);
        }
    }
    return (Label){""};
}

int charm_panel_height(const Night *night, int room) {
    const int rows = int_min(night->charm_slots, int_max(night->charm_count, room - 2));
    return int_max(rows, night->charm_count) + 2;
}

static void describe_house_rule(const NightContent *content, const Night *night, int round, bool in_full,
                                char *text, size_t size) {
    const Entry *rule = &content->house_rules[night_house_rule(night, round)].entry;
    const bool lifted = night_rule_in_force(content, night, round) == NIGHT_NONE;
    text_format(text, size, " Round %d: %s ", round + 1,
                lifted    ? "rule lifted"
                : in_full ? rule->text
                          : rule->name);
}

/* Those that are still to come, each in full where that leaves room for the names of the rest. */
static void draw_house_rules(Ui *ui, Rect edge, const Night *night) {
    const NightContent *content = &ui->game->content->night;
    char text[160];
    int spare = edge.width;
    canvas_on_click(&ui->canvas, edge, 'i');
    for (int round = night_round(night); round < NIGHT_ROUNDS; round++) {
        if (night_house_rule(night, round) != NIGHT_NONE) {
            describe_house_rule(content, night, round, false, text, sizeof text);
            spare -= glyph_text_width(text);
        }
    }
    for (int round = night_round(night); round < NIGHT_ROUNDS; round++) {
        if (night_house_rule(night, round) == NIGHT_NONE) {
            continue;
        }
        describe_house_rule(content, night, round, false, text, sizeof text);
        spare += glyph_text_width(text);
        describe_house_rule(content, night, round, true, text, sizeof text);
        describe_house_rule(content, night, round, glyph_text_width(text) <= spare, text, sizeof text);
        spare -= glyph_text_width(text);
        const bool lifted = night_rule_in_force(content, night, round) == NIGHT_NONE;
        draw_span(&ui->canvas, &edge,
                  lifted                        ? INK_DIM
                  : round == night_round(night) ? INK_ALARM
                                                : INK_WARN,
                  "%s", text);
    }
}

Rect draw_charm_panel(Ui *ui, Rect rect, const Night *night) {
    Canvas *canvas = &ui->canvas;
    char title[32];
    text_format(title, sizeof title, "Charms %d/%d", night->charm_count, night->charm_slots);
    Rect area = draw_panel(canvas, rect, title);
    if (night->standing.count > 0) {
        Rect edge = panel_top_edge(rect);
        char text[160];
        rect_cut_left(&edge, glyph_text_width(title) + 2);
        house_describe_standing(&ui->game->content->night, &night->standing, edge.width - 2, text,
                                sizeof text);
        canvas_on_click(canvas, draw_span_right(canvas, &edge, INK_WARN, " %s ", text), 'i');
    }
    draw_house_rules(ui, panel_bottom_edge(rect), night);
    const Rect owned = rect_cut_top(&area, night->charm_count);
    for (int row = 0; row < area.height; row++) {
        const bool explains = night->cleared == 0 && row == 0;
        draw_text(canvas, rect_row(area, row), INK_FAINT, "· %s",
                  explains ? "Clear a round, and the shop sells charms that change how the reels pay." : "");
    }
    return owned;
}
