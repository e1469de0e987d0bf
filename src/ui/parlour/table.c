#include "ui/parlour/table.h"

#include "base/set.h"
#include "base/text.h"
#include "ui/parlour/commentary.h"
#include "ui/parlour/panels.h"
#include "ui/parlour/spectacle.h"
#include "ui/term/glyph.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <math.h>

const int HOLD_KEYS[REEL_COUNT] = {'z', 'x', 'c'};

bool table_space_respins(const NightMachine *machine) {
    return machine_spins(machine).respins_left > 0 &&
           (machine->night->held != 0 || night_showing(machine, NULL).chips == 0);
}

static void read_table(Table *table, Ui *ui, const NightShow *show, bool nudging) {
    const Night *night = show_night(ui, show);
    table->ui = ui;
    table->show = show;
    table->night = night;
    machine_build(&table->machine, night_content(ui), night);
    table->spins = machine_spins(&table->machine);
    table->choosing = night->phase == NIGHT_HOLDING && !show_is_behind(show);
    table->nudging = nudging;
    table->settled = show_is_behind(show) && show->stage != SHOW_SPINNING && show->stage != SHOW_COUNTING;
    if (table->choosing) {
        table->showing = night_showing(&table->machine, &table->explanation);
        table->steps = table->explanation.count;
    } else {
        table->showing = show->report.showing;
        table->explanation = show->report.explanation;
        table->steps = show_steps(ui, show);
    }
    table->counted =
        table->steps > 0 ? floor(table->explanation.steps[table->steps - 1].chips + 0.5 + 1e-9) : 0;
    const bool respins =
        table->choosing ? table->spins.respins_left > 0 : show->stage == SHOW_SPINNING && night->held != 0;
    table->odds = respins ? night_hold_odds(&table->machine, night->held) : night_odds(&table->machine);
}

static void draw_progress(const Table *table, Rect row) {
    Canvas *canvas = &table->ui->canvas;
    const double mark = table->machine.mark;
    const double chips = table->night->chips + (show_is_behind(table->show) ? table->counted : 0);
    draw_span(canvas, &row, INK_STRONG, "%s", chips_label(table->ui, chips).text);
    const bool pending = table->choosing && table->counted > 0;
    if (pending) {
        draw_span(canvas, &row, INK_INFO, " +%s", chips_label(table->ui, table->counted).text);
    }
    draw_span(canvas, &row, INK_DIM, " of %s%s ", chips_label(table->ui, mark).text,
              table->ui->compact ? "" : " chips");
    if (table->ui->compact && table->machine.wanted != SYMBOL_COUNT) {
        draw_span_right(canvas, &row, INK_KEY, " %s wanted", SYMBOL_NAMES[table->machine.wanted]);
    }
    if (pending) {
        /* What taking the reels would add shows beyond what is won. */
        const int won = (int)(row.width * fmin(1, chips / mark));
        draw_bar(canvas, row, (chips + table->counted) / mark,
                 chips + table->counted >= mark ? INK_GOOD : INK_INFO);
        draw_bar(canvas, rect_cut_left(&row, won), 1, INK_MONEY);
    } else {
        draw_bar(canvas, row, chips / mark, chips >= mark ? INK_GOOD : INK_MONEY);
    }
}

static void draw_supplies(const Table *table, Rect row) {
    enum { GAP = 2, PIPS_IN_A_ROW = 5 };
    Canvas *canvas = &table->ui->canvas;
    const NightMachine *machine = &table->machine;
    const struct {
        const char *name;
        int left, all;
        Style style;
    } supplies[] = {{"pull", machine_pulls_left(machine) - table->settled, machine->pulls, INK_TOKEN},
                    {"respin", table->spins.respins_left, machine->respins, INK_INFO},
                    {"nudge", table->spins.nudges_left, machine->nudges, INK_GOOD}};
    const int width = row.width / COUNT_OF(supplies);
    for (int i = 0; i < COUNT_OF(supplies); i++) {
        char text[64];
        const int left = supplies[i].left;
        text_format(text, sizeof text, "%d %s%s", left, supplies[i].name, format_plural(left));
        const bool has_pips = supplies[i].all <= int_min(PIPS_IN_A_ROW, width - glyph_text_width(text) - GAP);
        for (int pip = 0; has_pips && pip < supplies[i].all; pip++) {
            text_append(text, sizeof text, "%s%s", pip == 0 ? " " : "", pip < left ? "●" : "·");
        }
        const bool last_pull = i == 0 && left == 1;
        draw_centered(canvas, rect_cut_left(&row, width),
                      left == 0   ? INK_FAINT
                      : last_pull ? INK_WARN | STYLE_BOLD
                                  : supplies[i].style,
                      "%s", text);
    }
}

static void draw_wanted(const Table *table, Rect row) {
    Canvas *canvas = &table->ui->canvas;
    const NightMachine *machine = &table->machine;
    const NightTuning *tuning = &machine->content->tuning;
    if (machine->wanted == SYMBOL_COUNT) {
        return;
    }
    draw_span(canvas, &row, INK_ACTIVE, " WANTED %s ", SYMBOL_NAMES[machine->wanted]);
    draw_span(canvas, &row, INK_KEY, " each ×%d and ¢%d", tuning->wanted_factor, tuning->wanted_coins);
    draw_span(canvas, &row, INK_DIM, "%s", machine_pulls_left(machine) > 1 ? "   then" : "");
    draw_wanted_in_turn(canvas, &row, machine, 1);
}

typedef struct {
    int key;
    const char *label;
} Button;

static void draw_controls(const Table *table, Rect row) {
    Canvas *canvas = &table->ui->canvas;
    const NightShow *show = table->show;
    if (show->stage != SHOW_OVER) {
        draw_centered(canvas, row, INK_FAINT, "Space skips");
        return;
    }
    Button buttons[3] = {{' ', "pull"}};
    int count = 1;
    if (show->lingers) {
        buttons[0].label = night_is_on(&table->ui->game->state.back_room.night) ? "to the shop" : "go on";
    } else if (table->nudging) {
        buttons[0] = (Button){'n', "keep the nudge"};
    } else if (table->choosing) {
        const bool respins = table_space_respins(&table->machine);
        buttons[0].label = !respins ? "take" : table->night->held != 0 ? "respin" : "respin all";
        if (table->spins.respins_left > 0) {
            buttons[count++] = respins ? (Button){K_ENTER, "take"} : (Button){'r', "respin all"};
        }
        if (table->spins.nudges_left > 0) {
            buttons[count++] = (Button){'n', "nudge"};
        }
    }
    int width = -1;
    for (int i = 0; i < count; i++) {
        width += button_width(buttons[i].key, buttons[i].label) + 1;
    }
    row = rect_centered(row, width, 1);
    for (int i = 0; i < count; i++) {
        draw_button(canvas, &row, buttons[i].key, buttons[i].label, true);
    }
}

/* A nudge that would better the win says so at the foot of its reel. */
static void draw_machine_reels(const Table *table, Rect rect) {
    enum { HOLD_WIDTH = 8 };
    Canvas *canvas = &table->ui->canvas;
    ReelView view = show_reels(table->ui, table->show);
    view.wanted = set_of((int)table->machine.wanted);
    view.shows_next = table->choosing && table->spins.nudges_left > 0;
    canvas_on_click(canvas, rect, table->choosing ? K_NONE : ' ');
    const ReelPlaces places = draw_reels(canvas, rect, &view);
    canvas_on_click(canvas, places.lever, ' ');
    for (int reel = 0; reel < REEL_COUNT && table->choosing; reel++) {
        const Rect frame = places.frames[reel];
        Rect foot = rect_row(frame, frame.height - 1);
        const bool held = set_has((uint32_t)view.held, reel);
        const double nudged = table->spins.nudges_left > 0 ? night_nudged(&table->machine, reel).chips : 0;
        const bool gains = nudged > table->showing.chips;
        const Label pays = chips_label(table->ui, nudged);
        if (table->nudging) {
            draw_centered(canvas, foot, gains ? INK_BUTTON : INK_BUTTON_OFF, "[%c ↓ %s]", HOLD_KEYS[reel],
                          pays.text);
        } else {
            const int spare = foot.width - 2 - HOLD_WIDTH - glyph_text_width(pays.text);
            if (gains && spare >= 0) {
                rect_cut_right(&foot, 1);
                draw_span_right(canvas, &foot, INK_GOOD | STYLE_BOLD, "%s%s", spare > 0 ? "↓" : "",
                                pays.text);
            }
            if (table->spins.respins_left > 0) {
                draw_centered(canvas, foot, held ? INK_ACTIVE : INK_BUTTON_OFF,
                              held ? " %c HELD " : "[%c hold]", HOLD_KEYS[reel]);
            }
        }
        canvas_on_click(canvas, frame, HOLD_KEYS[reel]);
    }
}

static void draw_celebration(const Table *table, Rect rect, Rect reels) {
    Canvas *canvas = &table->ui->canvas;
    const double seconds = show_celebrated(table->ui, table->show);
    const double marks = table->showing.chips / table->machine.mark;
    const bool won = table->show->report.cleared && table->night->cleared + 1 == NIGHT_ROUNDS;
    draw_lights(canvas, rect, seconds);
    draw_fountain(canvas, reels, seconds);
    draw_big_number(canvas, reels, round(table->showing.chips * fmin(1, seconds / 0.5)),
                    won          ? "YOU BEAT THE HOUSE"
                    : marks >= 8 ? "PAYDIRT!"
                    : marks >= 3 ? "JACKPOT"
                                 : "BIG WIN");
}

/* As the room shrinks the buttons go, since the hints repeat them. */
static void draw_machine(const Table *table, Rect frame, Rect area) {
    enum {
        ROWS_FOR_BUTTONS = 12,
        ROWS_FOR_GAPS = 17,
        WIDEST_ROW = 72,
        WIDEST_SUPPLIES = 54,
        WIDEST_WANTED = 46,
        BUTTONS_WIDTH = 42
    };
    Ui *ui = table->ui;
    const int gap = area.height >= ROWS_FOR_GAPS ? 1 : 0;
    if (area.height >= ROWS_FOR_BUTTONS && area.width >= BUTTONS_WIDTH) {
        draw_controls(table, rect_row(rect_cut_bottom(&area, 1 + gap), gap));
    }
    draw_progress(table, rect_centered(rect_cut_top(&area, 1), WIDEST_ROW, 1));
    if (!ui->compact) {
        draw_wanted(table, rect_centered(rect_cut_top(&area, 1), WIDEST_WANTED, 1));
    }
    draw_supplies(table, rect_centered(rect_cut_bottom(&area, 1), WIDEST_SUPPLIES, 1));
    commentary_draw_remark(table, rect_cut_bottom(&area, 1));
    commentary_draw_sum(table, rect_cut_bottom(&area, 1));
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
    const Night *night = table->night;
    Rect area = rect_inset(body, 1, 0);
    const bool ruled = night_rule_in_force(table->machine.content, night, night->cleared) != NIGHT_NONE;
    const Rect top = rect_cut_top(&area, 1);
    draw_right(&ui->canvas, top, ruled ? INK_ALARM : INK_TITLE, "%sRound %d",
               ruled || night->standing.count > 0 ? "[i rule] " : "", night->cleared + 1);
    canvas_on_click(&ui->canvas, top, 'i');
    draw_machine(table, body, area);
}

void draw_table(Ui *ui, Rect body, const NightShow *show, bool nudging) {
    enum { MACHINE_ROWS = 13, PAY_TABLE_HEIGHT = 13 };
    Table table;
    read_table(&table, ui, show, nudging);
    const Night *night = table.night;
    if (ui->compact) {
        draw_compact(&table, body);
        return;
    }
    Rect slots = draw_charm_panel(ui, &body, MACHINE_ROWS, night);
    draw_charms(&table, rect_cut_top(&slots, night->charm_count));
    if (slots.height > 0) {
        draw_centered(&ui->canvas, rect_cut_bottom(&slots, 1), INK_GOOD, "%s", commentary_lesson(&table));
    }
    const Rect whole = body;
    Rect side = cut_side_column(&body);
    if (side.height >= PAY_TABLE_HEIGHT + NIGHT_ROUNDS + 2) {
        draw_rounds(ui, rect_cut_bottom(&side, NIGHT_ROUNDS + 2), night);
    }
    const bool lit = table.steps > 0 && (table.choosing || show_is_behind(show));
    draw_night_pay_table(ui, side, &table.machine, &table.odds, lit ? table.showing.line : PAY_NOTHING);
    const Rect area = draw_panel(&ui->canvas, body, "");
    const Style colour = style_color(table.machine.content->cabinets[night->cabinet].colour) | STYLE_BOLD;
    Rect edge = panel_top_edge(body);
    draw_span_right(&ui->canvas, &edge, INK_MONEY, " ¢%d ", night->coins);
    draw_span_right(&ui->canvas, &edge, colour, " Round %d%s ", night->cleared + 1,
                    night_is_won(night) ? "" : " of 7");
    draw_strip_on_edge(&ui->canvas, whole, night->strip, 0);
    draw_machine(&table, body, area);
}
