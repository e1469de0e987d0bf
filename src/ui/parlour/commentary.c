#include "ui/parlour/commentary.h"

#include "base/text.h"
#include "game/systems/back_room.h"
#include "ui/parlour/panels.h"
#include "ui/term/glyph.h"
#include "ui/widgets/text.h"

/* "any 3 bars pays 5 +12 ×2 = 34". The middle of a long sum gives way. */
static void describe_sum(const Table *table, int width, char *text, size_t size) {
    const Label total = chips_label(table->ui, table->counted);
    const char *line = NULL;
    char sum[160] = "";
    int terms = 0;
    for (const ScoreStep *step = table->explanation.steps; step < table->explanation.steps + table->steps;
         step++) {
        const Label label = step_label(table->ui, step);
        line = step->kind == STEP_LINE ? step->name : line;
        if (glyph_text_width(sum) + glyph_text_width(label.text) + glyph_text_width(total.text) + 6 > width) {
            text_append(sum, sizeof sum, " …");
            break;
        }
        if (step->kind != STEP_READING) {
            text_append(sum, sizeof sum, "%s%s", terms++ > 0 ? " " : "", label.text);
        }
    }
    if (terms > 1) {
        text_append(sum, sizeof sum, " = %s", total.text);
    }
    text_format(text, size, "%s pays %s", line != NULL ? line : "", sum);
    if (line == NULL || glyph_text_width(text) > width) {
        text_copy(text, size, sum);
    }
}

void commentary_draw_sum(const Table *table, Rect row) {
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
        draw_centered(canvas, row, INK_TITLE, "Round %d: make %s chips.", table->night->cleared + 1,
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
    if (!show->report.cleared) {
        const double missing = table->machine.mark - table->night->chips - table->showing.chips;
        draw_centered(&ui->canvas, row, INK_BAD, "Out of pulls, %s short.", chips_label(ui, missing).text);
        return;
    }
    char text[96];
    text_copy(text, sizeof text,
              table->night->cleared + 1 == NIGHT_ROUNDS ? "You beat the house!" : "Round cleared!");
    if (show->money > 0) {
        text_append(text, sizeof text, " +%s", ui_money_owned(ui, show->money).text);
    }
    draw_centered(&ui->canvas, row, INK_GOOD | STYLE_BOLD, "★ %s ★", text);
}

/* What is left can still be spent on a larger tip. */
static void draw_clearing(const Table *table, Rect row) {
    const NightMachine *machine = &table->machine;
    const int tip = night_tip(machine, table->night->chips + table->showing.chips);
    char text[96];
    text_format(text, sizeof text, "That clears the round. %s would tip ¢%d.",
                chips_label(table->ui, (tip + 2) * machine->mark - table->night->chips).text, tip + 1);
    const bool tempts = tip < machine->content->tuning.most_tip && glyph_text_width(text) <= row.width;
    draw_centered(&table->ui->canvas, row, INK_GOOD, "%s", tempts ? text : "That clears the round.");
}

static void draw_choice(const Table *table, Rect row) {
    Canvas *canvas = &table->ui->canvas;
    const double missing = table->machine.mark - table->night->chips - table->showing.chips;
    if (table->nudging) {
        draw_centered(canvas, row, INK_KEY, "Nudge which reel: z, x or c?");
    } else if (missing <= 0 && table->night->held == 0) {
        draw_clearing(table, row);
    } else if (table->spins.respins_left > 0) {
        draw_odds(table, row);
    } else {
        draw_centered(canvas, row, INK_DIM, "No respins. That leaves %s to make.",
                      chips_label(table->ui, missing).text);
    }
}

void commentary_draw_remark(const Table *table, Rect row) {
    Canvas *canvas = &table->ui->canvas;
    const NightShow *show = table->show;
    if (show->stage == SHOW_COUNTING && table->steps > 0) {
        const ScoreStep *step = &table->explanation.steps[table->steps - 1];
        if (step->kind != STEP_LINE) {
            draw_centered(canvas, row, INK_KEY, "%s %s", step->name, step_label(table->ui, step).text);
        }
    } else if (table->settled && show->lingers) {
        draw_verdict(table, row);
    } else if (table->choosing) {
        draw_choice(table, row);
    } else if (show->stage == SHOW_OVER && show->report.rescuer != NULL) {
        draw_centered(canvas, row, INK_GOOD, "%s: more pulls!", show->report.rescuer->name);
    } else if (show->stage == SHOW_OVER) {
        draw_odds(table, row);
    }
}

const char *commentary_lesson(const Table *table) {
    const Night *night = table->night;
    if (table->ui->game->state.tallies[TALLY_NIGHTS] > 0 || table->show->stage != SHOW_OVER ||
        night->cleared > 2) {
        return "";
    }
    if (table->show->lingers) {
        return table->show->report.cleared ? "Each pull that you did not need is a coin for the shop." : "";
    }
    if (!table->choosing) {
        return night->pulls_used + night->cleared == 0
                   ? "Each pull wants another symbol. Every reel that shows it doubles the win."
                   : "Each pull brings a respin. Those that you save keep for the round.";
    }
    if (table->nudging) {
        return "The reel moves on to the stop named over it. Its button says what that pays.";
    }
    if (night->held != 0) {
        return "The odds follow your holds. Only the other reels will spin.";
    }
    return table->spins.nudges_left > 0 && (night->cleared + night->pulls_used + night->respins_used) % 2 == 1
               ? "↓ is a reel's next stop, and what it would pay. A nudge (n) brings it in."
           : table->spins.respins_left > 0
               ? "Hold for a better line, or for the wanted symbol: z, x, c or a click."
               : "";
}
