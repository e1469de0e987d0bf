#include "ui/dig/payday.h"

#include "base/text.h"
#include "game/systems/dig.h"
#include "game/systems/dig_finds.h"
#include "ui/dig/panels.h"
#include "ui/dig/solo.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

enum { WIDEST = 47, FULL_ROWS = 10 };

static void describe_plan(const Game *game, const char *place, SectionPlan plan, char *text, size_t size) {
    text_append(text, size, "%s, grade %d.", place, plan.grade);
    FOR_EACH_IN_SET (rule, plan.rules) {
        text_append(text, size, " %s", game->content->dig.rules[rule].text);
    }
}

static void describe_next(Ui *ui, char *text, size_t size) {
    const Game *game = ui->game;
    const DigSolo *solo = ui->sitemap->solo;
    const int waiting = dig_site_waiting(game);
    const int below = game->state.dig.site_count + 1;
    if (solo != NULL && solo->date[0] != '\0') {
        text_copy(text, size, "q leaves, with a line to pass on.");
    } else if (solo != NULL) {
        const SectionPlan plan = dig_solo_next_plan(ui);
        text_copy(text, size, "Next: ");
        describe_plan(game, place_name(game->content, dig_solo_place(game, plan)).text, plan, text, size);
    } else if (waiting != NONE) {
        text_copy(text, size, "Next: ");
        describe_plan(game, depth_name(game, waiting).text, dig_plan_at(game, waiting), text, size);
    } else {
        text_format(text, size, "%sEnter offers a further section, for tokens.",
                    below <= world_here(game)->stratum_count
                        ? "Sink the shaft for a new section with a new rule. "
                        : "");
    }
}

void payday_draw(Ui *ui, const DigBoard *board, Rect view, DigTakings takings) {
    const Game *game = ui->game;
    Canvas *canvas = &ui->canvas;
    const int lamps = board->section->lamps;
    Rect area = draw_dialog(canvas, view, int_min(WIDEST, view.width - 4), FULL_ROWS,
                            lamps == DIG_LAMPS ? "★ Payday: a clean sweep ★" : "Payday");
    const bool roomy = area.height == FULL_ROWS;
    if (roomy) {
        panels_draw_ores(ui, board, &area);
    }
    Rect row = rect_cut_top(&area, 1);
    panels_draw_lamps(canvas, &row, lamps);
    draw_span(canvas, &row, INK_TEXT, " %s lit", ui_count(ui, lamps, "lamp").text);
    draw_right(canvas, row, lamps > 0 ? INK_GOOD : INK_DIM, "a bonus of %.0f%%",
               100 * game->content->dig.lamp_bonus * lamps);
    draw_fact(canvas, &area, "Just earned", INK_MONEY | STYLE_BOLD, "%s", ui_money(ui, takings.haul).text);
    if (ui->sitemap->solo != NULL) {
        draw_fact(canvas, &area, "Time", INK_TEXT, "%s", dig_solo_time(dig_solo_result(ui)->seconds).text);
    } else if (game->state.dig.in_hand != FURTHER_SITE) {
        const double factor = veins_ore_factor(game);
        const double gain = game->rates.steady.income * (1 - takings.factor_before / factor);
        draw_fact(canvas, &area, roomy ? "Income, for all this world" : "Income", INK_MONEY | STYLE_BOLD,
                  factor > takings.factor_before ? "×%.2f, +%s/s" : "×%.2f", factor, ui_money(ui, gain).text);
    }
    char next[320];
    describe_next(ui, next, sizeof next);
    if (paragraph_height(next, area.width) < area.height) {
        draw_rule(canvas, &area, "");
        draw_paragraph(canvas, &area, INK_INFO, "%s", next);
    }
}
