#include "ui/parlour/panels.h"

#include "game/systems/back_room.h"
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

Text step_text(const Ui *ui, ScoreStepKind kind, double amount) {
    static const char *const SIGNS[] = {
        [STEP_LINE] = "", [STEP_ADD] = "+", [STEP_TIMES] = "×", [STEP_LIMIT] = "≤"};
    return kind == STEP_TIMES && amount < 100 ? text_printf("×%.3g", amount)
                                              : text_printf("%s%s", amount < 0 ? "-" : SIGNS[kind],
                                                            chips_label(ui, whole_chips(fabs(amount))).text);
}

Text describe_standing_rules(const Ui *ui, const StandingRules *standing, int width) {
    const HouseRuleInfo *rules = night_content(ui)->house_rules;
    Text text = text_printf("All night: %s", rules[standing->rules[0]].entry.text);
    if (standing->count > 1 || glyph_text_width(text.text) > width) {
        text = (Text){"All night:"};
        for (int i = 0; i < standing->count; i++) {
            text_add(&text, "%s %s", i > 0 ? "," : "", rules[standing->rules[i]].entry.name);
        }
    }
    return glyph_text_width(text.text) <= width
               ? text
               : text_printf("All night: %s", ui_count(ui, standing->count, "rule").text);
}

void light_pay_line(Canvas *canvas, Rect row) {
    canvas_put(canvas, row.x - 1, row.y, U'▸', INK_TEXT);
    canvas_restyle(canvas, rect_inset(row, -1, 0), INK_ACTIVE);
}

/* A strip of many long names starts further on, so that the stops that are picked always show. */
void draw_strip_on_edge(Canvas *canvas, Rect panel, const Stop *strip, BitSet picked) {
    static const char TITLE[] = " Strip ";
    Rect edge = panel_bottom_edge(panel);
    canvas_fill(canvas, edge, U'─', INK_BORDER);
    int width = 0;
    for (int stop = 0; stop < NIGHT_STOPS; stop++) {
        width += glyph_text_width(stop_label(strip[stop]).text) + 1;
    }
    draw_span(canvas, &edge, INK_DIM, "%s", width + glyph_text_width(TITLE) <= edge.width ? TITLE : "");
    const int first = width > edge.width && picked != 0 ? set_next(picked, 0) - NIGHT_STOPS / 3 : 0;
    for (int i = 0; i < NIGHT_STOPS; i++) {
        const int stop = strip_step(first, i);
        const Label name = stop_label(strip[stop]);
        const bool is_picked = set_has(picked, stop);
        if (glyph_text_width(name.text) >= edge.width) {
            break;
        }
        draw_span(canvas, &edge, is_picked ? INK_ACTIVE : stop_style(strip[stop]), "%s", name.text);
        draw_span(canvas, &edge, INK_MONEY, is_picked ? "◂" : " ");
    }
}

void draw_wanted_in_turn(Canvas *canvas, Rect row, const NightMachine *machine, int first) {
    enum { WIDEST_NAME = 4 };
    for (int i = first;
         machine->wanted != SYMBOL_COUNT && i < machine_pulls_left(machine) && row.width >= WIDEST_NAME;
         i++) {
        const Symbol symbol = night_wanted(machine->night, machine->night->pulls_used + i);
        draw_span(canvas, &row, symbol_style(symbol), " %s", SYMBOL_NAMES[symbol]);
    }
}

Label round_pay_label(const Ui *ui, int round) {
    const Game *game = ui->game;
    const bool under_way = night_is_on(night_of(ui));
    const int tokens = under_way ? game->state.back_room.tokens : back_room_stake(game);
    const double pay = under_way
                           ? back_room_round_pay(game, round)
                           : back_room_quote(game, tokens, round + 1) - back_room_quote(game, tokens, round);
    return tokens > 0 ? ui_money_owned(ui, pay) : (Label){""};
}

void draw_rounds(Ui *ui, Rect rect, const Night *night) {
    enum { MARK_WIDTH = 9 };
    Canvas *canvas = &ui->canvas;
    const Rect area = draw_panel(canvas, rect, "Rounds");
    draw_right(canvas, panel_top_edge(rect), INK_DIM, " mark ");
    draw_right(canvas, panel_bottom_edge(rect), INK_DIM, " then ×%d a round ", MARK_GROWTH);
    const int first = night_is_won(night) ? int_min(night->cleared - 1, MOST_ROUNDS - NIGHT_ROUNDS) : 0;
    for (int round = first; round < first + NIGHT_ROUNDS; round++) {
        Rect row = rect_row(area, round - first);
        const bool past = round < night->cleared;
        const bool present = round == night->cleared && night_is_on(night_of(ui));
        const Style style = past ? INK_FAINT : present ? INK_STRONG : INK_DIM;
        draw_span(canvas, &row, style, "%s %d", past ? "✓" : present ? "▸" : " ", round + 1);
        if (!past) {
            draw_right(canvas, rect_cut_right(&row, MARK_WIDTH), style, "%s",
                       chips_label(ui, night_mark(night_content(ui), night, round)).text);
            draw_right(canvas, row, INK_MONEY, "%s", round_pay_label(ui, round).text);
        }
    }
}

Style charm_style(const CharmInfo *charm) {
    return style_color(SUIT_LOOKS[charm->suit].color) | STYLE_BOLD;
}

Text charm_title(const CharmInfo *charm) {
    return text_printf("%s %s", charm->sort == SORT_RARE ? "★" : SUIT_LOOKS[charm->suit].sign,
                       charm->entry.name);
}

Text charm_standing(const Ui *ui, const NightMachine *machine, int slot) {
    double factor = 1;
    bool acts = false;
    bool counts = false;
    for (int i = 0; i < machine->starts[CLAUSE_KIND_COUNT]; i++) {
        acts |= machine->clauses[i].slot == slot;
    }
    FOR_EACH_CLAUSE(live, machine, CLAUSE_ADD) {
        const Clause *clause = live->clause;
        if (live->slot == slot && !gauge_reads_reels(clause->per.kind)) {
            const double amount = clause_amount(machine, live, NULL);
            counts |= clause->per.kind != GAUGE_NONE;
            if (clause->kind == CLAUSE_ADD && counts) {
                return step_text(ui, STEP_ADD, amount);
            }
            factor *= clause->kind == CLAUSE_ADD ? 1 : amount;
        }
    }
    return counts ? step_text(ui, STEP_TIMES, factor) : text_printf("%s", acts ? "" : "off");
}

/* The edge has room for the two that can still be to come. */
static void draw_house_rules(Ui *ui, Rect edge, const Night *night) {
    enum { ROOM_FOR_A_RULE = 26 };
    const NightContent *content = night_content(ui);
    canvas_on_click(&ui->canvas, edge, 'i');
    for (int round = night->cleared; round < int_max(NIGHT_ROUNDS, night->cleared + 3); round++) {
        const int rule = night_rule_in_force(content, night, round);
        if (rule != NIGHT_NONE) {
            const Entry *entry = &content->house_rules[rule].entry;
            draw_span(&ui->canvas, &edge, round == night->cleared ? INK_ALARM : INK_WARN, " Round %d: %s ",
                      round + 1,
                      glyph_text_width(entry->text) <= ROOM_FOR_A_RULE ? entry->text : entry->name);
        } else if (night_house_rule(night, round) != NIGHT_NONE) {
            draw_span(&ui->canvas, &edge, INK_DIM, " Round %d: rule lifted ", round + 1);
        }
    }
}

Rect draw_charm_panel(Ui *ui, Rect *body, int rows_above, const Night *night) {
    Canvas *canvas = &ui->canvas;
    const int slots = int_max(night->charm_count, int_min(night->charm_slots, body->height - rows_above - 2));
    const Rect rect = rect_cut_bottom(body, slots + 2);
    const Text title = text_printf("Charms %d/%d", night->charm_count, night->charm_slots);
    const Rect area = draw_panel(canvas, rect, title.text);
    if (night->standing.count > 0) {
        Rect edge = panel_top_edge(rect);
        const Text rules =
            describe_standing_rules(ui, &night->standing, edge.width - glyph_text_width(title.text) - 4);
        canvas_on_click(canvas, draw_span_right(canvas, &edge, INK_WARN, " %s ", rules.text), 'i');
    }
    draw_house_rules(ui, panel_bottom_edge(rect), night);
    for (int row = night->charm_count; row < area.height; row++) {
        draw_text(canvas, rect_row(area, row), INK_FAINT, "·");
    }
    return area;
}

Rect cut_side_column(Rect *body) {
    enum { LEAST_SIDE = 28, MOST_SIDE = 40, WIDE_MACHINE = 84 };
    return rect_cut_right(body, int_clamp(body->width - WIDE_MACHINE, LEAST_SIDE, MOST_SIDE));
}
