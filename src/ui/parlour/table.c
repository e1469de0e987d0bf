#include "ui/parlour/table.h"

#include "base/set.h"
#include "base/text.h"
#include "game/systems/back_room.h"
#include "ui/parlour/boards.h"
#include "ui/parlour/spectacle.h"
#include "ui/term/glyph.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <math.h>

const int HOLD_KEYS[REEL_COUNT] = {'z', 'x', 'c'};

/* How many times better another hold must be before the player is warned, and before Space will not take. */
static const double POOR_HOLD = 1.3;
static const double TRIFLING_HOLD = 3;

/* One frame's facts. */
typedef struct {
    Ui *ui;
    const NightShow *show;
    const Night *night;
    NightMachine machine;
    bool choosing; /* the reels wait for the player's holds */
    bool settled;  /* the pull is counted, though `night` is from before it */
    NightOdds odds;
    Showing showing; /* of the reels, or of the last pull */
    Explanation explanation;
    int steps; /* of the explanation, that show */
} Table;

bool table_holds_a_trifle(const NightMachine *machine) {
    return machine->night->held == ALL_REELS && night_hold_shortfall(machine) >= TRIFLING_HOLD;
}

static void read_table(Table *table, Ui *ui, const NightShow *show) {
    const Night *night = show_night(ui, show);
    table->ui = ui;
    table->show = show;
    table->night = night;
    machine_build(&table->machine, &ui->game->content->night, night);
    table->choosing = night->phase == NIGHT_HOLDING && !show_is_behind(show);
    table->settled = show_is_behind(show) && show->stage != SHOW_SPINNING && show->stage != SHOW_COUNTING;
    if (table->choosing) {
        table->showing = night_score(&table->machine, night->reels, night->respun, &table->explanation);
        table->steps = table->explanation.count;
    } else {
        table->showing = show->report.showing;
        table->explanation = show->report.explanation;
        table->steps = show_steps(ui, show);
    }
    table->odds = night->phase == NIGHT_HOLDING && night->held != ALL_REELS && show->stage <= SHOW_SPINNING &&
                          !table->settled
                      ? night_hold_odds(&table->machine, night->held)
                      : night_odds(&table->machine);
}

static double counted_chips(const Table *table) {
    return table->steps > 0 ? table->explanation.steps[table->steps - 1].chips : 0;
}

static void draw_progress(const Table *table, Rect row) {
    Canvas *canvas = &table->ui->canvas;
    const NightMachine *machine = &table->machine;
    const double chips = table->night->chips + (show_is_behind(table->show) ? counted_chips(table) : 0);
    const int left = machine_pulls_left(machine) - table->settled;
    if (machine->pulls <= 9 && row.width >= 44) {
        for (int pull = machine->pulls - 1; pull >= 0; pull--) {
            draw_span_right(canvas, &row, pull < left ? INK_TOKEN : INK_FAINT, pull < left ? "●" : "·");
        }
    }
    draw_span_right(canvas, &row, left <= 1 ? INK_WARN : INK_TEXT, "  %d pull%s ", left, format_plural(left));
    draw_span(canvas, &row, INK_STRONG, "%s", chips_label(table->ui, chips).text);
    draw_span(canvas, &row, INK_DIM, " of %s chips ", chips_label(table->ui, machine->mark).text);
    draw_bar(canvas, row, chips / machine->mark, chips >= machine->mark ? INK_GOOD : INK_MONEY);
}

/* "any 3 bars 5 +12 ×2 = 34". The middle of a long sum gives way. */
static void describe_sum(const Table *table, int width, char *text, size_t size) {
    const Label total = chips_label(table->ui, counted_chips(table));
    int terms = 0;
    text_copy(text, size, "");
    for (int i = 0; i < table->steps; i++) {
        const ScoreStep *step = &table->explanation.steps[i];
        const Label label = step_label(table->ui, step);
        if (glyph_text_width(text) + glyph_text_width(label.text) + glyph_text_width(total.text) + 6 >
            width) {
            text_append(text, size, " …");
            break;
        }
        if (step->kind != STEP_READING) {
            text_append(text, size, "%s%s%s%s", terms > 0 ? " " : "",
                        step->kind == STEP_LINE ? PAY_TABLE[table->showing.line].label : "",
                        step->kind == STEP_LINE ? " pays " : "", label.text);
            terms++;
        }
    }
    if (terms > 1) {
        text_append(text, size, " = %s", total.text);
    }
}

static void draw_sum(const Table *table, Rect row) {
    Canvas *canvas = &table->ui->canvas;
    const NightShow *show = table->show;
    char sum[160];
    describe_sum(table, row.width - 2, sum, sizeof sum);
    if (sum[0] != '\0') {
        draw_centered(canvas, row, table->choosing ? INK_MONEY | STYLE_BOLD : INK_ACTIVE, " %s ", sum);
    } else if (table->choosing) {
        draw_centered(canvas, row, INK_DIM, "Nothing yet.");
    } else if (show->stage == SHOW_OVER && show->report.scored) {
        draw_centered(canvas, row, INK_DIM, "No win.");
    } else if (show->stage == SHOW_OVER && table->night->pulls_used == 0) {
        draw_centered(canvas, row, INK_TITLE, "Round %d: make %s chips.", night_round(table->night) + 1,
                      chips_label(table->ui, table->machine.mark).text);
    }
}

static void draw_odds(const Table *table, Rect row) {
    Ui *ui = table->ui;
    const NightOdds *odds = &table->odds;
    const char *spin = table->choosing ? "Respin" : "Spin";
    char text[120];
    text_format(text, sizeof text, "%s: %s to win, %s to clear, mean %s", spin,
                format_percent(odds->pays).text, format_percent(odds->clears).text,
                ui_amount(ui, odds->mean).text);
    if (glyph_text_width(text) > row.width) {
        text_format(text, sizeof text, "%s: %s to win, mean %s", spin, format_percent(odds->pays).text,
                    ui_amount(ui, odds->mean).text);
    }
    draw_centered(&ui->canvas, row, INK_INFO, "%s", text);
}

static void draw_verdict(const Table *table, Rect row) {
    Ui *ui = table->ui;
    const NightShow *show = table->show;
    const NightPhase phase = ui->game->state.back_room.night.phase;
    if (phase == NIGHT_LOST) {
        const double missing = table->machine.mark - table->night->chips - table->showing.chips;
        draw_centered(&ui->canvas, row, INK_BAD, "Out of pulls, %s short.", chips_label(ui, missing).text);
        return;
    }
    char text[96];
    text_copy(text, sizeof text, phase == NIGHT_WON ? "You beat the house!" : "Round cleared!");
    if (show->money > 0) {
        text_append(text, sizeof text, " +%s", ui_money_owned(ui, show->money).text);
    }
    draw_centered(&ui->canvas, row, INK_GOOD | STYLE_BOLD, "★ %s ★", text);
}

/* Under the sum: who is adding to it, how the round ended, or the odds of the next spin. */
static void draw_remark(const Table *table, Rect row) {
    Canvas *canvas = &table->ui->canvas;
    const NightShow *show = table->show;
    if (show->stage == SHOW_COUNTING && table->steps > 0) {
        const ScoreStep *step = &table->explanation.steps[table->steps - 1];
        if (step->kind != STEP_LINE) {
            draw_centered(canvas, row, INK_KEY, "%s %s",
                          step->source != NULL ? step->source->name : "Diamonds",
                          step_label(table->ui, step).text);
        }
    } else if (table->settled && show->lingers) {
        draw_verdict(table, row);
    } else if (table->choosing && table_holds_a_trifle(&table->machine)) {
        draw_centered(canvas, row, INK_WARN, "Let a reel go: a respin is worth more.");
    } else if (table->choosing && table->night->held == ALL_REELS) {
        const bool clears = table->night->chips + table->showing.chips >= table->machine.mark;
        draw_centered(canvas, row, clears ? INK_GOOD : INK_INFO,
                      clears ? "That clears the round." : "Take it, or let a reel go.");
    } else if (show->stage == SHOW_OVER && show->report.rescuer != NULL) {
        draw_centered(canvas, row, INK_GOOD, "%s: more pulls!", show->report.rescuer->name);
    } else if (show->stage == SHOW_OVER) {
        draw_odds(table, row);
    }
}

static void draw_controls(const Table *table, Rect row) {
    Canvas *canvas = &table->ui->canvas;
    const NightShow *show = table->show;
    const bool respins = table->choosing && table->night->held != ALL_REELS;
    const int respins_left = table->machine.respins - table->night->respins_used;
    char first[48] = "pull";
    char take[48];
    text_format(take, sizeof take, "take %s", chips_label(table->ui, table->showing.chips).text);
    if (show->stage != SHOW_OVER) {
        draw_centered(canvas, row, INK_FAINT, "Space skips");
        return;
    }
    if (show->lingers) {
        text_copy(first, sizeof first,
                  night_is_on(&table->ui->game->state.back_room.night) ? "to the shop" : "go on");
    } else if (table->choosing) {
        text_copy(first, sizeof first, respins ? "respin" : take);
    }
    if (respins && respins_left > 1) {
        text_append(first, sizeof first, ", %d left", respins_left);
    }
    const int key = table->choosing && table_holds_a_trifle(&table->machine) ? K_ENTER : ' ';
    const bool takes = respins && table->showing.chips > 0;
    row = rect_centered(row, button_width(key, first) + (takes ? 1 + button_width(K_ENTER, take) : 0), 1);
    draw_button(canvas, &row, key, first, true);
    if (takes) {
        draw_button(canvas, &row, K_ENTER, take, true);
    }
}

static bool has_house_rule(const Table *table) {
    return night_rule_in_force(table->machine.content, table->night, night_round(table->night)) != NIGHT_NONE;
}

/* The machine's own hold only keeps a win, and must not pass for advice. */
static bool is_poorly_held(const Table *table) {
    const int held = table->night->held;
    return table->choosing && held != 0 && held == night_winning_reels(&table->machine) &&
           night_hold_shortfall(&table->machine) >= POOR_HOLD;
}

/* The first night explains itself, a sentence at a time. */
static const char *lesson(const Table *table) {
    const Night *night = table->night;
    if (table->show->stage == SHOW_OVER && is_poorly_held(table)) {
        return "Held only to keep the win. Try other holds.";
    }
    if (table->ui->game->state.tallies[TALLY_NIGHTS] > 0 || table->show->stage != SHOW_OVER) {
        return "";
    }
    if (table->show->lingers) {
        return table->show->report.cleared ? "Each pull that you did not need is a coin." : "";
    }
    if (!table->choosing) {
        return has_house_rule(table)                     ? "This round has a house rule: see below."
               : night->pulls_used + night->cleared == 0 ? "Reach the mark before the pulls run out."
               : night->cleared == 0                     ? "Any cherry pays, and so do any three bars."
                                                         : "";
    }
    if (night->cleared > 1 || night->held == ALL_REELS) {
        return "";
    }
    return table->showing.chips > 0 && night->held != 0 ? "A win starts out held. You may change that."
           : night->held == 0                           ? "Hold what might make a line: z, x, c or a click."
                                                        : "The odds follow your holds. Now respin the rest.";
}

static void draw_machine_reels(const Table *table, Rect rect) {
    Canvas *canvas = &table->ui->canvas;
    const ReelView view = show_reels(table->ui, table->show);
    canvas_on_click(canvas, rect, table->choosing ? K_NONE : ' ');
    const ReelPlaces places = draw_reels(canvas, rect, &view);
    canvas_on_click(canvas, places.lever, ' ');
    for (int reel = 0; reel < REEL_COUNT && table->choosing; reel++) {
        const Rect frame = places.frames[reel];
        const bool held = set_has((uint32_t)view.held, reel);
        draw_centered(canvas, rect_row(frame, frame.height - 1), held ? INK_ACTIVE : INK_BUTTON_OFF,
                      held ? " %c HELD " : "[%c hold]", HOLD_KEYS[reel]);
        canvas_on_click(canvas, frame, HOLD_KEYS[reel]);
    }
}

static void draw_celebration(const Table *table, Rect rect, Rect reels) {
    Canvas *canvas = &table->ui->canvas;
    const double seconds = show_celebrated(table->ui, table->show);
    const double marks = table->showing.chips / table->machine.mark;
    const bool won = table->ui->game->state.back_room.night.phase == NIGHT_WON;
    draw_lights(canvas, rect, seconds);
    draw_fountain(canvas, reels, seconds);
    draw_big_number(canvas, reels, round(table->showing.chips * fmin(1, seconds / 0.5)),
                    won          ? "YOU BEAT THE HOUSE"
                    : marks >= 8 ? "PAYDIRT!"
                    : marks >= 3 ? "JACKPOT"
                                 : "BIG WIN");
}

/* Rows are given up as the room shrinks: the lesson first, and then the buttons, which the hints repeat. */
static void draw_machine(const Table *table, Rect frame, Rect area) {
    enum { ROWS_FOR_BUTTONS = 10, ROWS_FOR_GAPS = 17 };
    Ui *ui = table->ui;
    const int rows = area.height;
    const int gap = rows >= ROWS_FOR_GAPS ? 1 : 0;
    const char *teaching = lesson(table);
    draw_progress(table, rect_centered(rect_cut_top(&area, 1), 72, 1));
    if (rows > ROWS_FOR_BUTTONS) {
        const Rect row = rect_cut_bottom(&area, 1);
        if (glyph_text_width(teaching) <= row.width) {
            draw_centered(&ui->canvas, row, INK_GOOD, "%s", teaching);
        }
    }
    if (rows >= ROWS_FOR_BUTTONS) {
        const Rect row = rect_cut_bottom(&area, 1 + gap);
        draw_controls(table, rect_row(row, gap));
    }
    draw_remark(table, rect_cut_bottom(&area, 1));
    draw_sum(table, rect_cut_bottom(&area, 1));
    draw_machine_reels(table, area);
    canvas_put_cursor(&ui->canvas, area.x, area.y + area.height);
    if (table->show->stage == SHOW_CELEBRATING) {
        draw_celebration(table, frame, area);
    }
}

/* What each charm did for the sum on show stands at its right, or else what it stands at. */
static void draw_charms(const Table *table, Rect rows) {
    Ui *ui = table->ui;
    const Night *night = table->night;
    const bool sum_shows = table->choosing || show_is_behind(table->show);
    for (int slot = 0; slot < night->charm_count && slot < rows.height; slot++) {
        Rect row = rect_row(rows, slot);
        const Rect whole = rect_inset(row, -1, 0);
        char did[64] = "";
        bool counting = false;
        for (int i = 0; i < table->steps && sum_shows; i++) {
            const ScoreStep *step = &table->explanation.steps[i];
            if (step->slot == slot) {
                text_append(did, sizeof did, " %s", step_label(ui, step).text);
                counting = table->show->stage == SHOW_COUNTING && i == table->steps - 1;
            }
        }
        if (did[0] != '\0') {
            draw_span_right(&ui->canvas, &row, INK_GOOD | STYLE_BOLD, "%s", did);
        } else {
            draw_span_right(&ui->canvas, &row, INK_DIM, "%s", charm_standing(ui, &table->machine, slot).text);
        }
        draw_charm(&ui->canvas, row, &table->machine.content->charms[night->charms[slot].charm]);
        if (counting) {
            canvas_restyle(&ui->canvas, whole, INK_ACTIVE);
        }
    }
}

static void draw_compact(const Table *table, Rect body) {
    Ui *ui = table->ui;
    Rect area = rect_inset(body, 1, 0);
    const int round = night_round(table->night);
    const bool ruled = has_house_rule(table);
    const Rect top = rect_cut_top(&area, 1);
    draw_right(&ui->canvas, top, ruled ? INK_ALARM : INK_TITLE, "%sRound %d/%d",
               ruled || table->night->standing.count > 0 ? "[i rule] " : "", round + 1, NIGHT_ROUNDS);
    canvas_on_click(&ui->canvas, top, 'i');
    draw_machine(table, body, area);
}

void draw_table(Ui *ui, Rect body, const NightShow *show) {
    enum { LEAST_SIDE = 28, MOST_SIDE = 40, MACHINE_ROWS = 13, PAY_TABLE_HEIGHT = 13 };
    Table table;
    read_table(&table, ui, show);
    const Night *night = table.night;
    if (ui->compact) {
        draw_compact(&table, body);
        return;
    }
    const Rect charms = rect_cut_bottom(&body, charm_panel_height(night, body.height - MACHINE_ROWS));
    draw_charms(&table, draw_charm_panel(ui, charms, night));
    Rect side = rect_cut_right(&body, int_clamp(body.width - 84, LEAST_SIDE, MOST_SIDE));
    if (side.height >= PAY_TABLE_HEIGHT + NIGHT_ROUNDS + 2) {
        draw_rounds(ui, rect_cut_bottom(&side, NIGHT_ROUNDS + 2), night);
    }
    const bool lit = table.steps > 0 && (table.choosing || show_is_behind(show));
    draw_night_pay_table(ui, side, &table.machine, &table.odds, lit ? table.showing.line : PAY_NOTHING);
    const Rect area = draw_panel(&ui->canvas, body, "");
    Rect edge = panel_top_edge(body);
    draw_span_right(&ui->canvas, &edge, INK_MONEY, " ¢%d ", night->coins);
    draw_span_right(&ui->canvas, &edge,
                    style_color(table.machine.content->cabinets[night->cabinet].colour) | STYLE_BOLD,
                    " Round %d of %d ", night_round(night) + 1, NIGHT_ROUNDS);
    draw_stops_on_edge(&ui->canvas, body, night->stops, NULL);
    draw_machine(&table, body, area);
}
