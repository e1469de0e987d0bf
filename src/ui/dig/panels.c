#include "ui/dig/panels.h"

#include "game/rates/veins.h"
#include "game/systems/dig_finds.h"
#include "ui/dig/signs.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

enum { LAMPS_ROWS = 4, LAMP_WIDTH = 3, FRAME_ROWS = 2 };

void panels_draw_lamps(Canvas *canvas, Rect *line, int lamps) {
    for (int lamp = 0; lamp < DIG_LAMPS; lamp++) {
        draw_span(canvas, line, lamp < lamps ? INK_MONEY : INK_FAINT, lamp < lamps ? "☼" : "·");
    }
}

static void draw_lamps(Ui *ui, const DigBoard *board, Rect rect, int beat) {
    const int lamps = board->section->lamps;
    Rect area = draw_panel(&ui->canvas, rect, "Lamps");
    for (int lamp = 0; lamp < DIG_LAMPS; lamp++) {
        const Rect place = rect_cut_left(&area, LAMP_WIDTH);
        draw_sprite(&ui->canvas, place, place.x, place.y,
                    sprite_find(lamp < lamps ? "dig_lamp" : "dig_lamp_out", (beat + 3 * lamp) % 8 == 0),
                    INK_TEXT);
        rect_cut_left(&area, lamp < DIG_LAMPS - 1);
    }
    if (ui->sitemap->solo == NULL) {
        draw_right(&ui->canvas, rect_cut_top(&area, 1), lamps > 0 ? INK_GOOD : INK_FAINT, "+%.0f%%",
                   100 * ui->game->content->dig.lamp_bonus * lamps);
        draw_right(&ui->canvas, area, INK_DIM, "bonus");
    }
}

/* A vein shows no progress until it is finished, since that would tell which of them a run belongs to. */
static void draw_veins(Ui *ui, const DigBoard *board, Rect rect) {
    Canvas *canvas = &ui->canvas;
    Rect area = draw_panel(canvas, rect, "Veins");
    draw_right(canvas, panel_top_edge(rect), INK_DIM, " %d/%d ", blocks_count(section_cut(board->section)),
               blocks_count(board->section->vein));
    for (int vein = 0; vein < board->layout.vein_count; vein++) {
        const OreInfo *ore = dig_board_vein_ore(board, ui->game->content, vein);
        const int length = blocks_count(board->layout.veins[vein]);
        const bool finished = blocks_meet(board->layout.veins[vein], board->finished);
        Rect row = rect_cut_top(&area, 1);
        draw_span(canvas, &row, finished ? INK_GOOD : INK_STRONG, finished ? "✓ " : "%d ", length);
        draw_span(canvas, &row, finished ? style_color(ore->colour) : INK_TEXT, "%s ", ore->entry.name);
        if (row.width >= length) {
            canvas_fill(canvas, rect_cut_right(&row, length), finished ? U'◆' : U'◇',
                        style_color(ore->colour));
        }
    }
}

static void draw_earnings(Ui *ui, const DigBoard *board, Rect rect) {
    const Game *game = ui->game;
    const int site = game->state.dig.in_hand;
    Rect area = draw_panel(&ui->canvas, rect, "It earns");
    if (site == FURTHER_SITE) {
        draw_paragraph(&ui->canvas, &area, INK_DIM, "Lumps worth");
        draw_text(&ui->canvas, rect_cut_top(&area, 1), INK_MONEY, "%s",
                  ui_money(ui, dig_further_pay(game, board->section->lamps)).text);
        draw_paragraph(&ui->canvas, &area, INK_DIM, "in all");
        return;
    }
    double bonuses[MAX_ORES] = {0};
    for (int rank = 0; rank < SITE_ORES; rank++) {
        bonuses[board->site->ores[rank]] += veins_bonus_at(game, site, rank);
    }
    BitSet listed = 0;
    for (int rank = 0; rank < SITE_ORES; rank++) {
        const int ore = board->site->ores[rank];
        if (!set_has(listed, ore)) {
            Rect row = rect_cut_top(&area, 1);
            draw_span_right(&ui->canvas, &row, INK_GOOD, "+%.0f%%", 100 * bonuses[ore]);
            draw_span(&ui->canvas, &row, style_color(game->content->ores[ore].colour), "%s",
                      game->content->ores[ore].entry.name);
        }
        listed |= set_of(ore);
    }
    if (area.height >= 2) {
        const bool surveyed =
            board->site->blocks[0] < dig_blocks_at(&game->state.dig, &game->content->dig, site, 0);
        draw_paragraph(&ui->canvas, &area, INK_DIM,
                       surveyed ? "as surveyed: cut more to beat it" : "more ore from every rig");
    }
    draw_right(&ui->canvas, panel_bottom_edge(rect), INK_MONEY, " income ×%.2f ", veins_ore_factor(game));
}

Rect panels_draw(Ui *ui, const DigBoard *board, Rect rect, int beat) {
    draw_lamps(ui, board, rect_cut_top(&rect, LAMPS_ROWS), beat);
    draw_veins(ui, board, rect_cut_top(&rect, SECTION_MAX_VEINS + FRAME_ROWS));
    if (ui->sitemap->solo == NULL) {
        draw_earnings(ui, board, rect_cut_top(&rect, rect.height));
    }
    return rect;
}

void panels_draw_brief(Ui *ui, const DigBoard *board, Rect rect) {
    Canvas *canvas = &ui->canvas;
    rect_cut_left(&rect, 1);
    Rect row = rect_cut_top(&rect, 1);
    panels_draw_lamps(canvas, &row, board->section->lamps);
    /* With no roof to write them on, the aimed column's total stands here. */
    if (board->roof.height == 0 && grid_has(&board->layout.grid, DIG_RULE_WATER)) {
        const Label total = sign_label(board, FIRST_COLUMN_POST + block_column(board->aim));
        draw_text(canvas, rect_cut_bottom(&rect, 1), INK_INFO, "↓%s",
                  total.text[0] != '\0' ? total.text : "0");
    }
    rect_cut_top(&rect, 1);
    row = (Rect){0};
    for (int vein = 0; vein < board->layout.vein_count; vein++) {
        const int length = blocks_count(board->layout.veins[vein]);
        if (!blocks_meet(board->layout.veins[vein], board->finished)) {
            const bool starts_row = row.width < 2;
            row = starts_row ? rect_cut_top(&rect, 1) : row;
            draw_span(canvas, &row, style_color(dig_board_vein_ore(board, ui->game->content, vein)->colour),
                      starts_row ? "%d" : " %d", length);
        }
    }
}
