#include "ui/parlour/table.h"

#include "ui/actions.h"
#include "ui/parlour/panels.h"
#include "ui/term/glyph.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <math.h>

const int HOLD_KEYS[REEL_COUNT] = {'z', 'x', 'c'};

typedef enum { SUM_WITH_NAMES, SUM_WITH_LINE, SUM_BARE, SUM_TOTAL } SumDetail;

/* One frame's facts about the machine. */
typedef struct {
    Ui *ui;
    Canvas *canvas;
    const NightShow *show;
    const Night *night; /* as the player has seen it so far */
    NightMachine machine;
    Spins spins;
    bool choosing; /* the reels wait for the player */
    bool nudging;  /* who is choosing one to nudge */
    NightOdds odds;
    Showing showing;         /* of the reels, or of the last pull */
    Explanation explanation; /* as far as it has been counted */
    double counted;          /* the chips after those steps */
    bool is_current;         /* the sum is of this pull, and not of the last */
} Table;

static Table table_of(Ui *ui, const NightShow *show, bool nudging) {
    const Night *night = show_is_behind(show) ? &show->before : night_of(ui);
    Table table = {.ui = ui,
                   .canvas = &ui->canvas,
                   .show = show,
                   .night = night,
                   .machine = machine_of(night_content(ui), night),
                   .choosing = night->phase == NIGHT_HOLDING && !show_is_behind(show),
                   .nudging = nudging};
    table.spins = machine_spins(&table.machine);
    table.is_current = table.choosing || show_is_behind(show);
    if (table.choosing) {
        table.showing = night_showing(&table.machine, &table.explanation);
    } else {
        table.showing = show->report.showing;
        table.explanation = show->report.explanation;
        table.explanation.count = show_steps(show);
    }
    const int steps = table.explanation.count;
    table.counted = steps > 0 ? whole_chips(table.explanation.steps[steps - 1].chips) : 0;
    const bool respins =
        table.choosing ? table.spins.respins_left > 0 : show->stage == SHOW_SPINNING && night->held != 0;
    table.odds = night_odds(&table.machine, respins ? night->held : FIRST_SPIN);
    return table;
}

/* The pull has been counted, though the night on show is still the one from before it. */
static bool is_settled(const Table *table) {
    return show_is_behind(table->show) && table->show->stage != SHOW_SPINNING &&
           table->show->stage != SHOW_COUNTING;
}

/* What taking the reels would add shows beyond what is won. */
static void draw_progress(const Table *table, Rect row) {
    Canvas *canvas = table->canvas;
    const Ui *ui = table->ui;
    const double mark = table->machine.mark;
    const double won = table->night->chips + (show_is_behind(table->show) ? table->counted : 0);
    const double pending = table->choosing ? table->counted : 0;
    draw_span(canvas, &row, INK_STRONG, "%s", chips_label(ui, won).text);
    if (pending > 0) {
        draw_span(canvas, &row, INK_INFO, " +%s", chips_label(ui, pending).text);
    }
    draw_span(canvas, &row, INK_DIM, " of %s%s ", chips_label(ui, mark).text, ui->compact ? "" : " chips");
    if (ui->compact && table->machine.wanted != SYMBOL_COUNT) {
        draw_span_right(canvas, &row, INK_KEY, " %s wanted", SYMBOL_NAMES[table->machine.wanted]);
    }
    draw_bar(canvas, row, (won + pending) / mark,
             won + pending >= mark ? INK_GOOD
             : pending > 0         ? INK_INFO
                                   : INK_MONEY);
    if (pending > 0) {
        draw_bar(canvas, rect_cut_left(&row, (int)(row.width * fmin(1, won / mark))), 1, INK_MONEY);
    }
}

static void draw_supply(Canvas *canvas, Rect cell, const char *name, int left, int all, Style style) {
    enum { GAP = 2, PIPS_IN_A_ROW = 5 };
    Text text = text_printf("%d %s%s", left, name, format_plural(left));
    const bool has_pips = all <= int_min(PIPS_IN_A_ROW, cell.width - glyph_text_width(text.text) - GAP);
    for (int pip = 0; has_pips && pip < all; pip++) {
        text_add(&text, "%s%s", pip == 0 ? " " : "", pip < left ? "●" : "·");
    }
    draw_centered(canvas, cell, left > 0 ? style : INK_FAINT, "%s", text.text);
}

static void draw_supplies(const Table *table, Rect row) {
    const NightMachine *machine = &table->machine;
    const int pulls = machine_pulls_left(machine) - is_settled(table);
    const int width = row.width / 3;
    draw_supply(table->canvas, rect_cut_left(&row, width), "pull", pulls, machine->pulls,
                pulls == 1 ? INK_WARN | STYLE_BOLD : INK_TOKEN);
    draw_supply(table->canvas, rect_cut_left(&row, width), "respin", table->spins.respins_left,
                machine->respins, INK_INFO);
    draw_supply(table->canvas, rect_cut_left(&row, width), "nudge", table->spins.nudges_left, machine->nudges,
                INK_GOOD);
}

static void draw_wanted(Canvas *canvas, Rect row, const NightMachine *machine) {
    const NightTuning *tuning = &machine->content->tuning;
    if (machine->wanted != SYMBOL_COUNT) {
        draw_span(canvas, &row, INK_ACTIVE, " WANTED %s ", SYMBOL_NAMES[machine->wanted]);
        draw_span(canvas, &row, INK_KEY, " each ×%d and ¢%d", tuning->wanted_factor, tuning->wanted_coins);
        draw_span(canvas, &row, INK_DIM, "%s", machine_pulls_left(machine) > 1 ? "   then" : "");
        draw_wanted_in_turn(canvas, row, machine, 1);
    }
}

/* The buttons are the first of the page's hints, short of that for the details. */
static void draw_buttons(Ui *ui, Rect row, int most) {
    const ActionList actions = actions_of(ui, ui_page_view(ui, ui->page));
    const Action *shown[MAX_LIVE_ACTIONS];
    int count = 0;
    int width = -1;
    for (const Action *action = actions.rows; action->key != 'i' && count < most; action++) {
        if (action->hint != NULL) {
            shown[count++] = action;
            width += button_width(action->key, action->hint) + 1;
        }
    }
    row = rect_centered(row, width, 1);
    for (int i = 0; i < count; i++) {
        draw_button(&ui->canvas, &row, shown[i]->key, shown[i]->hint, true);
    }
}

/* "B B B pays 10 +12 ×4 Wanted = 88". A charm is not named, since its own row shows what it did. */
static Text describe_sum(const Table *table, SumDetail detail) {
    const Explanation *sum = &table->explanation;
    Text text = {""};
    for (const ScoreStep *step = sum->steps; step < sum->steps + sum->count && detail < SUM_TOTAL; step++) {
        if (step->kind == STEP_LINE && detail <= SUM_WITH_LINE) {
            text_add(&text, " %s pays", step->name);
        }
        text_add(&text, " %s", step_text(table->ui, step->kind, step->amount).text);
        if (step->kind != STEP_LINE && step->slot == NIGHT_NONE && detail == SUM_WITH_NAMES) {
            text_add(&text, " %s", step->name);
        }
    }
    if (sum->count > 1) {
        text_add(&text, " = %s", chips_label(table->ui, table->counted).text);
    }
    return text;
}

static void draw_sum(const Table *table, Rect row) {
    const NightShow *show = table->show;
    SumDetail detail = SUM_WITH_NAMES;
    while (detail < SUM_TOTAL && glyph_text_width(describe_sum(table, detail).text) >= row.width) {
        detail++;
    }
    if (table->explanation.count > 0) {
        draw_centered(table->canvas, row, table->choosing ? INK_MONEY | STYLE_BOLD : INK_ACTIVE, "%s ",
                      describe_sum(table, detail).text);
    } else if (table->choosing || (show->stage == SHOW_OVER && show->report.scored)) {
        draw_centered(table->canvas, row, INK_DIM, table->choosing ? "This pays nothing." : "No win.");
    } else if (show->stage == SHOW_OVER && table->night->pulls_used == 0) {
        draw_centered(table->canvas, row, INK_TITLE, "Round %d: the mark is %s chips.",
                      table->night->cleared + 1, chips_label(table->ui, table->machine.mark).text);
    }
}

/* Tells who is adding to the sum, how the round ended, or the odds of the next spin. */
static void draw_remark(const Table *table, Rect row) {
    Canvas *canvas = table->canvas;
    const Ui *ui = table->ui;
    const NightShow *show = table->show;
    const double missing = table->machine.mark - table->night->chips - table->showing.chips;
    if (show->stage == SHOW_COUNTING) {
        const ScoreStep *step = &table->explanation.steps[table->explanation.count - 1];
        if (step->kind != STEP_LINE) {
            draw_centered(canvas, row, INK_KEY, "%s %s", step->name,
                          step_text(ui, step->kind, step->amount).text);
        }
    } else if (is_settled(table) && show->report.cleared) {
        draw_centered(canvas, row, INK_GOOD | STYLE_BOLD, show->money > 0 ? "★ %s +%s ★" : "★ %s ★",
                      show->wins_night ? "You beat the house!" : "Round cleared!",
                      ui_money_owned(ui, show->money).text);
    } else if (is_settled(table) && show->lingers) {
        draw_centered(canvas, row, INK_BAD, "Out of pulls, %s short.", chips_label(ui, missing).text);
    } else if (table->nudging) {
        draw_centered(canvas, row, INK_KEY, "Nudge which reel: z, x or c?");
    } else if (table->choosing && missing <= 0 && table->night->held == 0) {
        draw_centered(canvas, row, INK_GOOD, "That clears the round.");
    } else if (table->choosing && table->spins.respins_left == 0) {
        draw_centered(canvas, row, INK_DIM, "No respins. That leaves %s to make.",
                      chips_label(ui, missing).text);
    } else if (show->stage == SHOW_OVER && show->report.rescuer != NULL) {
        draw_centered(canvas, row, INK_GOOD, "%s: more pulls!", show->report.rescuer->name);
    } else if (show->stage == SHOW_OVER) {
        draw_centered(canvas, row, INK_INFO, "%s: %s to clear, mean %s", table->choosing ? "Respin" : "Spin",
                      format_percent(table->odds.clears).text, ui_amount(ui, table->odds.mean).text);
    }
}

/* The first night explains itself, a sentence at a time. */
static const char *lesson_for(const Table *table) {
    const Night *night = table->night;
    if (table->ui->game->state.tallies[TALLY_NIGHTS] > 0 || table->show->stage != SHOW_OVER ||
        night->cleared > 2) {
        return "";
    }
    if (table->show->lingers) {
        return "Each pull that you did not need is a coin for the shop.";
    }
    if (!table->choosing) {
        return night->pulls_used + night->cleared == 0
                   ? "Each pull wants another symbol. Every reel that shows it doubles the win."
                   : "Each pull brings a respin. Those that you save keep for the round.";
    }
    if (table->nudging || (table->spins.nudges_left > 0 &&
                           (night->cleared + night->pulls_used + night->respins_used) % 2 == 1)) {
        return "↓ is a reel's next stop, and what it would pay. A nudge (n) brings it in.";
    }
    return table->spins.respins_left > 0
               ? "Hold for a better line, or for the wanted symbol: z, x, c or a click."
               : "";
}

/* A nudge that would better the win says so at the foot of its reel. */
static void draw_foot(const Table *table, Rect foot, int reel) {
    enum { HOLD_WIDTH = 8 };
    Canvas *canvas = table->canvas;
    const bool held = set_has((BitSet)table->night->held, reel);
    const double nudged = table->spins.nudges_left > 0 ? night_nudged(&table->machine, reel).chips : 0;
    const bool gains = nudged > table->showing.chips;
    const Label pays = chips_label(table->ui, nudged);
    const int spare = foot.width - 2 - HOLD_WIDTH - glyph_text_width(pays.text);
    if (table->nudging) {
        draw_centered(canvas, foot, gains ? INK_BUTTON : INK_BUTTON_OFF, "[%c ↓ %s]", HOLD_KEYS[reel],
                      pays.text);
        return;
    }
    if (gains && spare >= 0) {
        rect_cut_right(&foot, 1);
        draw_span_right(canvas, &foot, INK_GOOD | STYLE_BOLD, "%s%s", spare > 0 ? "↓" : "", pays.text);
    }
    if (table->spins.respins_left > 0) {
        draw_centered(canvas, foot, held ? INK_ACTIVE : INK_BUTTON_OFF, held ? " %c HELD " : "[%c hold]",
                      HOLD_KEYS[reel]);
    }
}

static void draw_machine_reels(const Table *table, Rect rect) {
    Canvas *canvas = table->canvas;
    ReelView view = show_reels(table->show, table->night);
    view.wanted = set_of((int)table->machine.wanted);
    view.shows_next = table->choosing && table->spins.nudges_left > 0;
    canvas_on_click(canvas, rect, table->choosing ? K_NONE : ' ');
    const ReelPlaces places = draw_reels(canvas, rect, &view);
    canvas_on_click(canvas, places.lever, ' ');
    for (int reel = 0; reel < REEL_COUNT && table->choosing; reel++) {
        draw_foot(table, rect_row(places.frames[reel], places.frames[reel].height - 1), reel);
        canvas_on_click(canvas, places.frames[reel], HOLD_KEYS[reel]);
    }
    canvas_put_cursor(canvas, rect.x, rect.y + rect.height);
}

/* As the room shrinks the buttons go, since the hints repeat them. */
static void draw_machine(const Table *table, Rect frame, Rect area) {
    enum { ROWS_FOR_BUTTONS = 12, ROWS_FOR_GAPS = 17, BUTTONS_WIDTH = 42 };
    enum { WIDEST_ROW = 72, WIDEST_SUPPLIES = 54, WIDEST_WANTED = 46 };
    const NightShow *show = table->show;
    const int gap = area.height >= ROWS_FOR_GAPS;
    if (area.height >= ROWS_FOR_BUTTONS && area.width >= BUTTONS_WIDTH) {
        draw_buttons(table->ui, rect_row(rect_cut_bottom(&area, 1 + gap), gap),
                     show_is_behind(show) || table->nudging ? 1 : 3);
    }
    draw_progress(table, rect_centered(rect_cut_top(&area, 1), WIDEST_ROW, 1));
    if (!table->ui->compact) {
        draw_wanted(table->canvas, rect_centered(rect_cut_top(&area, 1), WIDEST_WANTED, 1), &table->machine);
    }
    draw_supplies(table, rect_centered(rect_cut_bottom(&area, 1), WIDEST_SUPPLIES, 1));
    draw_remark(table, rect_cut_bottom(&area, 1));
    draw_sum(table, rect_cut_bottom(&area, 1));
    draw_machine_reels(table, area);
    if (show->stage == SHOW_CELEBRATING) {
        show_celebrate(table->canvas, show, frame, area);
    }
}

/* What a charm did for the sum on show stands at its right, or else what it stands at. */
static void draw_own_charm(const Table *table, Rect row, int slot) {
    const CharmInfo *charm = night_charm(table->machine.content, table->night, slot);
    const Rect whole = rect_inset(row, -1, 0);
    Text did = {""};
    bool counting = false;
    for (int i = 0; i < table->explanation.count && table->is_current; i++) {
        const ScoreStep *step = &table->explanation.steps[i];
        counting = step->slot == slot && table->show->stage == SHOW_COUNTING;
        if (step->slot == slot) {
            text_add(&did, " %s", step_text(table->ui, step->kind, step->amount).text);
        }
    }
    const bool acted = did.text[0] != '\0';
    draw_span_right(table->canvas, &row, acted ? INK_GOOD | STYLE_BOLD : INK_DIM, "%s",
                    acted ? did.text : charm_standing(table->ui, &table->machine, slot).text);
    draw_text(table->canvas, rect_cut_left(&row, CHARM_NAME_WIDTH), charm_style(charm), "%s",
              charm_title(charm).text);
    draw_text(table->canvas, row, INK_TEXT, "%s", charm->entry.text);
    if (counting) {
        canvas_restyle(table->canvas, whole, INK_ACTIVE);
    }
}

static void draw_pay_table(const Table *table, Rect rect) {
    enum { CHANCE_WIDTH = 7 };
    Canvas *canvas = table->canvas;
    Rect area = draw_panel(canvas, rect, "Pay table");
    draw_right(canvas, panel_top_edge(rect), INK_DIM, " chance ");
    for (PayLine line = 0; line < PAY_LINE_COUNT && area.height > 0; line++) {
        Rect row = rect_cut_top(&area, 1);
        const Rect whole = row;
        const double chance = table->odds.lines[line];
        const bool raised = table->night->raises[line_group(line)] > 0;
        const Text percent = text_printf("%.*f%%", chance < 0.01 ? 2 : chance < 1 ? 1 : 0, 100 * chance);
        draw_column(canvas, &row, CHANCE_WIDTH, INK_DIM, chance > 0 ? percent.text : "");
        draw_span_right(canvas, &row, raised ? INK_GOOD | STYLE_BOLD : INK_MONEY, "%s%s", raised ? "↑" : "",
                        chips_label(table->ui, table->machine.prizes[line]).text);
        draw_text(canvas, row, chance > 0 ? pay_line_style(line) : INK_FAINT, "%s", PAY_TABLE[line].label);
        if (line == table->showing.line && table->is_current && table->explanation.count > 0) {
            light_pay_line(canvas, whole);
        }
    }
    if (area.height >= 2) {
        draw_text(canvas, rect_cut_bottom(&area, 1), INK_MONEY, "Gilded stop (*): ×%d", GILDED_FACTOR);
        draw_text(canvas, rect_cut_bottom(&area, 1), symbol_style(SYMBOL_DIAMOND), "DD: %s×2",
                  table->machine.wild ? "wild in a line, " : "");
    }
}

void draw_table(Ui *ui, Rect body, const NightShow *show, bool nudging) {
    enum { MACHINE_ROWS = 13, PAY_TABLE_ROWS = 13 };
    Canvas *canvas = &ui->canvas;
    const NightContent *content = night_content(ui);
    const Table table = table_of(ui, show, nudging);
    const Night *night = table.night;
    if (ui->compact) {
        Rect area = rect_inset(body, 1, 0);
        const Rect top = rect_cut_top(&area, 1);
        const bool ruled = night_rule_in_force(content, night, night->cleared) != NIGHT_NONE;
        draw_right(canvas, top, ruled ? INK_ALARM : INK_TITLE, "%sRound %d",
                   ruled || night->standing.count > 0 ? "[i rule] " : "", night->cleared + 1);
        canvas_on_click(canvas, top, 'i');
        draw_machine(&table, body, area);
        return;
    }
    Rect slots = draw_charm_panel(ui, &body, MACHINE_ROWS, night);
    for (int slot = 0; slot < night->charm_count; slot++) {
        draw_own_charm(&table, rect_cut_top(&slots, 1), slot);
    }
    draw_centered(canvas, rect_cut_bottom(&slots, 1), INK_GOOD, " %s ", lesson_for(&table));
    const Rect whole = body;
    Rect side = cut_side_column(&body);
    if (side.height >= PAY_TABLE_ROWS + ROUNDS_ROWS) {
        draw_rounds(ui, rect_cut_bottom(&side, ROUNDS_ROWS), night);
    }
    draw_pay_table(&table, side);
    const Rect area = draw_panel(canvas, body, "");
    Rect edge = panel_top_edge(body);
    draw_span_right(canvas, &edge, INK_MONEY, " ¢%d ", night->coins);
    draw_right(canvas, edge, style_color(content->cabinets[night->cabinet].colour) | STYLE_BOLD,
               " Round %d%s ", night->cleared + 1, night_is_won(night) ? "" : " of 7");
    draw_strip_on_edge(canvas, whole, night->strip, 0);
    draw_machine(&table, body, area);
}
