#include "ui/parlour/commentary.h"

#include "base/text.h"
#include "game/systems/back_room.h"
#include "ui/parlour/panels.h"
#include "ui/term/glyph.h"
#include "ui/widgets/text.h"

typedef enum { SUM_WITH_NAMES, SUM_WITH_LINE, SUM_BARE, SUM_CUT } SumDetail;

/* "B B B pays 10 +12 ×4 Wanted = 88". A charm is not named, since its own row shows what it did. */
static void describe_sum(const Table *table, SumDetail detail, char *text, size_t size) {
    enum { TERMS_IF_CUT = 3 };
    int terms = 0;
    text_copy(text, size, "");
    for (int i = 0; i < table->steps; i++) {
        const ScoreStep *step = &table->explanation.steps[i];
        const bool is_line = step->kind == STEP_LINE;
        if (detail == SUM_CUT && terms == TERMS_IF_CUT) {
            text_append(text, size, " …");
            break;
        }
        if (is_line && detail <= SUM_WITH_LINE) {
            text_append(text, size, " %s pays", step->name);
        }
        if (step->kind != STEP_READING) {
            text_append(text, size, " %s", step_label(table->ui, step).text);
            terms++;
        }
        if (step->kind > STEP_LINE && step->slot == NIGHT_NONE && detail == SUM_WITH_NAMES) {
            text_append(text, size, " %s", step->name);
        }
    }
    if (terms > 1) {
        text_append(text, size, " = %s", chips_label(table->ui, table->counted).text);
    }
}

void commentary_draw_sum(const Table *table, Rect row) {
    Canvas *canvas = &table->ui->canvas;
    const NightShow *show = table->show;
    char sum[160];
    SumDetail detail = SUM_WITH_NAMES;
    do {
        describe_sum(table, detail, sum, sizeof sum);
    } while (glyph_text_width(sum) >= row.width && detail++ < SUM_CUT);
    if (sum[0] != '\0') {
        draw_centered(canvas, row, table->choosing ? INK_MONEY | STYLE_BOLD : INK_ACTIVE, "%s ", sum);
    } else if (table->choosing) {
        draw_centered(canvas, row, INK_DIM, "This pays nothing.");
    } else if (show->stage == SHOW_OVER && show->report.scored) {
        draw_centered(canvas, row, INK_DIM, "No win.");
    } else if (show->stage == SHOW_OVER && table->night->pulls_used == 0) {
        draw_centered(canvas, row, INK_TITLE, "Round %d: the mark is %s chips.", table->night->cleared + 1,
                      chips_label(table->ui, table->machine.mark).text);
    }
}

static void draw_odds(const Table *table, Rect row) {
    draw_centered(&table->ui->canvas, row, INK_INFO, "%s: %s to clear, mean %s",
                  table->choosing ? "Respin" : "Spin", format_percent(table->odds.clears).text,
                  ui_amount(table->ui, table->odds.mean).text);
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

static void draw_choice(const Table *table, Rect row) {
    Canvas *canvas = &table->ui->canvas;
    const double missing = table->machine.mark - table->night->chips - table->showing.chips;
    if (table->nudging) {
        draw_centered(canvas, row, INK_KEY, "Nudge which reel: z, x or c?");
    } else if (missing <= 0 && table->night->held == 0) {
        draw_centered(canvas, row, INK_GOOD, "That clears the round.");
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
