#include "ui/dig/panels.h"

#include "base/text.h"

#include "game/rates/veins.h"
#include "game/systems/dig.h"
#include "game/systems/dig_veins.h"
#include "game/words/dig.h"
#include "ui/crew/cards.h"
#include "ui/dig/blocks.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <math.h>

enum { PROPS_ROWS = 5, LOWER_ROWS = 6 };

static void draw_props(Ui *ui, Rect rect) {
    const Game *game = ui->game;
    Canvas *canvas = &ui->canvas;
    const int props = game->state.dig.props;
    const int cap = dig_prop_cap(game);
    Rect area = draw_panel(canvas, rect, "Props");
    draw_right(canvas, panel_top_edge(rect), props > 0 ? INK_STRONG : INK_BAD, " %d/%d ", props, cap);
    Rect row = rect_cut_top(&area, 1);
    const int standing = (int_min(props, cap) * row.width + cap - 1) / cap;
    canvas_fill(canvas, row, U'·', INK_FAINT);
    canvas_fill(canvas, rect_cut_left(&row, standing), U'╥', style_color(173));
    const double wait = dig_seconds_to_props(game);
    if (isfinite(wait)) {
        draw_text(canvas, rect_cut_top(&area, 1), INK_DIM, "%d more in %s",
                  int_min(PROPS_PER_LOAD, cap - props),
                  ui_wait(wait < 60 ? wait : ceil(wait / 60) * 60).text);
    } else {
        draw_text(canvas, rect_cut_top(&area, 1), INK_DIM, "the stack is full");
    }
    row = rect_cut_top(&area, 1);
    const Style rock = style_color(block_rock_colour(ui)) | style_paper(236);
    for (int hardness = 1; hardness <= HARDEST; hardness++) {
        canvas_fill(canvas, rect_cut_left(&row, 2), block_shade(hardness), rock);
        draw_span(canvas, &row, INK_DIM, " ╥%d%s", hardness, hardness < HARDEST ? " " : "");
    }
}

static void draw_vein(Ui *ui, Rect place, const Vein *vein) {
    const OreInfo *ore = &ui->game->content->ores[vein->ore];
    Rect row = rect_cut_top(&place, 1);
    draw_span_right(&ui->canvas, &row, INK_GOOD, "+%.0f%%", 100 * vein_bonus(ui->game, vein->blocks));
    draw_span(&ui->canvas, &row, style_color(ore->colour), "%s", ore->entry.name);
    row = rect_cut_top(&place, 1);
    if (vein->pinned && row.height > 0) {
        draw_span_right(&ui->canvas, &row, INK_WARN, "⚑");
    }
    canvas_fill(&ui->canvas, rect_cut_left(&row, vein->blocks), U'◆', style_color(ore->colour));
}

static void draw_veins(Ui *ui, Rect rect, int slots) {
    const Game *game = ui->game;
    const DigState *dig = &game->state.dig;
    Rect area = draw_panel(&ui->canvas, rect, "Veins at work");
    const int rows = area.height >= 2 * slots ? 2 : 1;
    for (int i = 0; i < slots && area.height >= rows; i++) {
        const Rect place = rect_cut_top(&area, rows);
        if (i < dig->vein_count) {
            draw_vein(ui, place, &dig->veins[i]);
        } else {
            draw_text(&ui->canvas, place, INK_FAINT, "room for a vein");
        }
    }
    if (dig->vein_count > 0) {
        canvas_on_click(&ui->canvas, rect, 'v');
        const double factor = veins_income_factor(game);
        draw_right(&ui->canvas, panel_bottom_edge(rect), INK_MONEY, " income ×%.*f ", factor < 100 ? 2 : 0,
                   factor);
    }
}

static void draw_partner(Ui *ui, Rect rect, int partner, bool armed) {
    const RecruitInfo *info = &ui->game->content->crew.recruits[partner];
    const ToolWords *tool = &TOOL_WORDS[dig_tool_of(ui->game->content, partner)];
    const int uses = dig_tool_uses_left(ui->game);
    Rect area = draw_panel(&ui->canvas, rect, info->short_name);
    Rect edge = panel_bottom_edge(rect);
    canvas_on_click(&ui->canvas, rect, 'p');
    draw_button_right(&ui->canvas, &edge, 't', armed ? "use it" : tool->name, uses > 0);
    Rect top = rect_cut_top(&area, PORTRAIT_HEIGHT);
    const Rect face = rect_cut_left(&top, PORTRAIT_WIDTH + 1);
    draw_portrait(&ui->canvas, face, face.x, face.y, info, uses > 0 ? INK_TEXT : INK_FAINT);
    if (top.height >= PORTRAIT_HEIGHT) {
        draw_text(&ui->canvas, rect_row(top, 1), uses > 0 ? INK_TEXT : INK_FAINT, "%d use%s", uses,
                  format_plural(uses));
        Rect row = rect_row(top, 2);
        draw_hint(&ui->canvas, &row, 'p', "swap");
    }
    if (paragraph_height(tool->text, area.width) <= area.height) {
        draw_paragraph(&ui->canvas, &area, INK_DIM, "%s", tool->text);
    }
}

static void draw_key(Ui *ui, Rect rect) {
    static const struct {
        const char *mark, *meaning;
        int colour;
    } MARKS[] = {{"2", "vein around it", 120}, {"?", "may be vein", 222},  {"~", "a hiss of gas", 154},
                 {"!", "may be gas", 154},     {"→", "to the curio", 218}, {"$", "a cache", 178},
                 {"✦", "a geode", 87}};
    const bool shadows = ui->game->state.dig.section.rules[DIG_RULE_SHADOWS];
    Rect area = draw_panel(&ui->canvas, rect, "Marks");
    canvas_on_click(&ui->canvas, rect, 'i');
    for (int i = 0; i < COUNT_OF(MARKS) && area.height > 0; i++) {
        Rect row = rect_cut_top(&area, 1);
        draw_span(&ui->canvas, &row, style_color(MARKS[i].colour) | STYLE_BOLD, "%s ", MARKS[i].mark);
        draw_span(&ui->canvas, &row, INK_DIM, "%s", i == 0 && shadows ? "vein in line" : MARKS[i].meaning);
    }
    for (int rule = 0; rule < DIG_RULE_COUNT; rule++) {
        const Entry *words = &ui->game->content->dig.rules[rule];
        if (ui->game->state.dig.section.rules[rule] &&
            paragraph_height(words->text, area.width) + 2 <= area.height) {
            rect_cut_top(&area, 1);
            draw_text(&ui->canvas, rect_cut_top(&area, 1), INK_WARN, "%s", words->name);
            draw_paragraph(&ui->canvas, &area, INK_DIM, "%s", words->text);
        }
    }
}

void panels_draw(Ui *ui, Rect rect, bool armed) {
    enum { TOOL_TEXT_ROWS = 3 };
    const int slots = (int)game_rule(ui->game, TARGET_VEIN_SLOTS);
    const int partner = dig_partner(ui->game);
    draw_props(ui, rect_cut_top(&rect, PROPS_ROWS));
    const int rows = rect.height - LOWER_ROWS >= 2 * slots + 2 ? 2 * slots : slots;
    draw_veins(ui, rect_cut_top(&rect, rows + 2), slots);
    if (partner != NONE) {
        const int roomy = LOWER_ROWS + TOOL_TEXT_ROWS;
        draw_partner(ui, rect_cut_top(&rect, rect.height >= roomy + LOWER_ROWS ? roomy : rect.height),
                     partner, armed);
    }
    if (rect.height > 2) {
        draw_key(ui, rect);
    }
}

void panels_draw_brief(Ui *ui, Rect rect) {
    const Game *game = ui->game;
    const DigState *dig = &game->state.dig;
    if (rect.height == 0) {
        return;
    }
    Rect row = rect_cut_top(&rect, 1);
    draw_right(&ui->canvas, row, INK_MONEY, "income ×%.2f", veins_income_factor(game));
    draw_text(&ui->canvas, row, INK_DIM, "%d of %d veins left", section_veins_left(&dig->section),
              dig->section.vein_count);
    canvas_on_click(&ui->canvas, rect, dig->vein_count > 0 ? 'v' : K_NONE);
    for (int i = 0; i < veins_at_work(game) && rect.height > 0; i++) {
        draw_vein(ui, rect_cut_top(&rect, 1), &dig->veins[i]);
    }
}
