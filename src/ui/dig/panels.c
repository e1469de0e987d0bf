#include "ui/dig/panels.h"

#include "game/systems/dig_finds.h"
#include "ui/dig/solo.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

enum { LAMPS_ROWS = 4, LAMP_WIDTH = 3, FRAME_ROWS = 2 };

void panels_draw_lamps(Canvas *canvas, Rect *line, int lamps) {
    for (int lamp = 0; lamp < DIG_LAMPS; lamp++) {
        draw_span(canvas, line, lamp < lamps ? INK_MONEY : INK_FAINT, lamp < lamps ? "☼" : "·");
    }
}

static void draw_lamps(const DigBoard *board, Rect rect) {
    Canvas *canvas = board->canvas;
    const int lamps = board->site->section.lamps;
    Rect area = draw_panel(canvas, rect, "Lamps");
    for (int lamp = 0; lamp < DIG_LAMPS; lamp++) {
        const Rect place = rect_cut_left(&area, LAMP_WIDTH + (lamp < DIG_LAMPS - 1));
        draw_sprite(
            canvas, place, place.x, place.y,
            sprite_find(lamp < lamps ? "dig_lamp" : "dig_lamp_out", (board->beat + 3 * lamp) % 8 == 0),
            INK_TEXT);
    }
    draw_right(canvas, rect_cut_top(&area, 1), lamps > 0 ? INK_GOOD : INK_FAINT, "+%.0f%%",
               100 * board->content->dig.lamp_bonus * lamps);
    draw_right(canvas, area, INK_DIM, "bonus");
}

/* A vein shows no progress until it is finished, since that would tell which of them a run belongs to. */
static void draw_veins(const DigBoard *board, Rect rect) {
    Canvas *canvas = board->canvas;
    Rect area = draw_panel(canvas, rect, "Veins");
    draw_right(canvas, panel_top_edge(rect), INK_DIM, " %d/%d ", blocks_count(section_cut(board->section)),
               blocks_count(board->section->vein));
    for (int vein = 0; vein < board->layout.vein_count; vein++) {
        const OreLook ore = dig_board_ore(board, dig_ore_rank(vein));
        const int length = blocks_count(board->layout.veins[vein]);
        const bool finished = blocks_meet(board->layout.veins[vein], board->finished);
        Rect row = rect_cut_top(&area, 1);
        draw_span(canvas, &row, finished ? INK_GOOD : INK_STRONG, finished ? "✓ " : "%d ", length);
        const Rect pips = rect_cut_left(&row, length);
        canvas_fill(canvas, pips, finished ? ore.gem : U'·', style_color(ore.colour));
        canvas_put(canvas, pips.x, pips.y, ore.gem, style_color(ore.colour));
        if (glyph_text_width(ore.name) < row.width) {
            draw_right(canvas, row, style_color(ore.colour), "%s", ore.name);
        }
    }
}

/* It tallies the section in the place of the lamps and the veins, once those are all cut. */
static void draw_payday(Ui *ui, const DigBoard *board, Rect rect, double haul) {
    Canvas *canvas = board->canvas;
    const DigSection *section = board->section;
    const int site = ui->game->state.dig.in_hand;
    Rect area = draw_panel(canvas, rect, "★ Payday ★");
    int counts[MAX_ORES] = {0};
    FOR_EACH_BLOCK (block, section->vein) {
        counts[board->site->ores[dig_ore_rank(layout_vein_at(&board->layout, block))]]++;
    }
    for (int ore = board->content->ore_count - 1; ore >= 0; ore--) {
        const OreInfo *info = &board->content->ores[ore];
        if (counts[ore] > 0) {
            draw_fact(canvas, &area, info->entry.name, style_color(info->colour), "%d", counts[ore]);
        }
    }
    draw_fact(canvas, &area, "treasures", INK_CRYSTAL, "%d", blocks_count(section_finds(section)));
    Rect row = rect_cut_top(&area, 1);
    panels_draw_lamps(canvas, &row, section->lamps);
    draw_right(canvas, row, section->lamps > 0 ? INK_GOOD : INK_DIM, "bonus +%.0f%%",
               100 * board->content->dig.lamp_bonus * section->lamps);
    draw_rule(canvas, &area, "");
    draw_fact(canvas, &area, "Just paid", INK_MONEY | STYLE_BOLD, "%s", ui_money(ui, haul).text);
    if (site != FURTHER_SITE) {
        draw_paragraph(canvas, &area, INK_DIM, "The rigs now earn");
        draw_right(canvas, rect_cut_top(&area, 1), INK_MONEY | STYLE_BOLD, "%s/s more",
                   ui_money(ui, dig_site_income(ui->game, site)).text);
        draw_paragraph(canvas, &area, INK_DIM, "in all this world");
    } else if (ui->sitemap->solo != NULL) {
        draw_fact(canvas, &area, "Time", INK_TEXT, "%s", dig_solo_time(dig_solo_result(ui)->seconds).text);
    }
}

/* The heap has a place for each block of a section's vein, and fills from the bottom and the middle. */
static void draw_cart(Ui *ui, const DigBoard *board, Rect *area, double haul) {
    static const int LAYERS[] = {13, 11, 7};
    Canvas *canvas = board->canvas;
    const Sprite tub = sprite_find("dig_cart", 0);
    rect_cut_top(area, COUNT_OF(LAYERS));
    const Rect place = rect_centered(rect_cut_top(area, tub.height), tub.width, tub.height);
    Blocks cut = section_cut(board->section);
    for (int layer = 0; layer < COUNT_OF(LAYERS); layer++) {
        for (int i = 0; i < LAYERS[layer]; i++) {
            const int vein = layout_vein_at(&board->layout, blocks_take(&cut));
            const OreLook ore = dig_board_ore(board, dig_ore_rank(int_max(0, vein)));
            canvas_put(canvas, place.x + tub.width / 2 + (i % 2 == 0 ? i / 2 : -(i + 1) / 2),
                       place.y - 1 - layer, vein >= 0 ? ore.gem : U'·',
                       vein >= 0 ? style_color(ore.colour) | STYLE_BOLD : INK_FAINT);
        }
    }
    draw_sprite(canvas, place, place.x, place.y, tub, INK_TEXT);
    if (haul > 0) {
        draw_centered(canvas, place, INK_MONEY | STYLE_BOLD, " +%s ", ui_money(ui, haul).text);
    }
}

static void draw_earnings(Ui *ui, const DigBoard *board, Rect rect, double haul) {
    const Game *game = ui->game;
    Rect area = draw_panel(&ui->canvas, rect, "It earns");
    draw_cart(ui, board, &area, haul);
    const int site = game->state.dig.in_hand;
    if (site != FURTHER_SITE) {
        const VeinBonuses bonuses = veins_bonuses(game, site);
        for (int ore = 0; ore < game->content->ore_count && area.height > 0; ore++) {
            if (bonuses.of[ore] > 0) {
                draw_fact(&ui->canvas, &area, game->content->ores[ore].entry.name, INK_GOOD, "+%.0f%%",
                          100 * bonuses.of[ore]);
            }
        }
        draw_right(&ui->canvas, panel_bottom_edge(rect), INK_MONEY, " rigs +%s/s ",
                   ui_money(ui, dig_site_income(game, site)).text);
    } else if (ui->sitemap->solo == NULL) {
        draw_right(&ui->canvas, panel_bottom_edge(rect), INK_MONEY, " lumps %s ",
                   ui_money(ui, dig_further_pay(game, board->section->lamps)).text);
    }
}

void panels_draw(Ui *ui, const DigBoard *board, Rect rect, double haul) {
    Rect upper = rect_cut_top(&rect, LAMPS_ROWS + SECTION_MAX_VEINS + FRAME_ROWS);
    if (section_is_swept(board->section)) {
        draw_payday(ui, board, upper, haul);
    } else {
        draw_lamps(board, rect_cut_top(&upper, LAMPS_ROWS));
        draw_veins(board, upper);
    }
    draw_earnings(ui, board, rect, haul);
}

void panels_draw_brief(const DigBoard *board, Rect rect) {
    Canvas *canvas = board->canvas;
    rect_cut_left(&rect, 1);
    Rect row = rect_cut_top(&rect, 1);
    panels_draw_lamps(canvas, &row, board->site->section.lamps);
    for (int vein = 0; vein < board->layout.vein_count; vein++) {
        if (!blocks_meet(board->layout.veins[vein], board->finished)) {
            row = rect_cut_top(&rect, 1);
            draw_text(canvas, row, style_color(dig_board_ore(board, dig_ore_rank(vein)).colour), "%d",
                      blocks_count(board->layout.veins[vein]));
        }
    }
    /* With no roof to write them on, the aimed column's total stands here. */
    const DigSign total = dig_board_sign(board, FIRST_COLUMN_POST + block_column(board->aim));
    if (board->roof.height == 0 && total.kind != SIGN_NONE) {
        draw_right(canvas, row, INK_INFO, "↓%d", total.count);
    }
}
