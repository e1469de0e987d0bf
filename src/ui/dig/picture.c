#include "ui/dig/picture.h"

#include "base/text.h"
#include "ui/dig/blocks.h"
#include "ui/dig/signs.h"
#include "ui/scene/rock.h"
#include "ui/term/glyph.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

#include <math.h>
#include <stdlib.h>

static const double STRIKE_SECONDS = 0.11;
static const double RAISED_SECONDS = 0.6;
static const double CRACK_SECONDS = 0.14;
static const double CRUMBLE_SECONDS = 0.24;
static const double SHAKE_SECONDS = 0.3;
static const double SHOUT_SECONDS = 1.1;
static const double LOUD_SHOUT_SECONDS = 1.9;
/* The lamp finds a new section a column at a time, from the shaft outward. */
static const double COLUMN_SECONDS = 0.04;

/* The rock falls away from the top, in pieces. */
static void draw_rubble(Ui *ui, const DigBoard *board, int block, double fallen) {
    static const uint32_t PIECES[] = {U'▚', U'▞', U'▖', U'▗', U'∙'};
    const Rect rect = dig_board_block(board, block);
    for (int row = (int)(fallen * rect.height); row < rect.height; row++) {
        for (int column = 0; column < rect.width; column++) {
            const int piece = (int)(fallen * 3) + (int)(rock_hash(block + column, row, 11) % 3);
            draw_over(&ui->canvas, board->whole, rect.x + column, rect.y + row, PIECES[piece],
                      style_color(board->rock_colour));
        }
    }
}

static void draw_miner(Ui *ui, const DigEffects *effects, const DigBoard *board) {
    const Rect rect = dig_board_block(board, effects->stand);
    const double since = ui->now - effects->swung_at;
    char name[32];
    text_format(name, sizeof name, "%sdigger_%s", rect.height > 2 ? "big_" : "",
                effects->facing > 0 ? "right" : "left");
    const Sprite sprite = sprite_find(name, since < STRIKE_SECONDS ? 2 : since < RAISED_SECONDS ? 1 : 0);
    const bool has_legs = rect.height > sprite.height && rect.height > 2;
    const Rect place = {effects->facing > 0 ? rect.x + rect.width - sprite.width : rect.x,
                        rect.y + rect.height - sprite.height - has_legs, sprite.width,
                        sprite.height + has_legs};
    const Rect clip = rect_overlap(rect, board->whole);
    for (int y = place.y; y < place.y + place.height; y++) {
        for (int x = place.x + (effects->facing > 0); x < place.x + place.width - (effects->facing < 0);
             x++) {
            draw_over(&ui->canvas, clip, x, y, ' ', INK_TEXT);
        }
    }
    draw_sprite(&ui->canvas, clip, place.x, place.y, sprite, INK_TEXT);
    if (has_legs) {
        draw_sprite(&ui->canvas, clip, place.x, place.y + sprite.height, sprite_find("digger_legs", 0),
                    INK_TEXT);
    }
}

/* From 0 as it starts to fall to 1 when it is gone. */
static double share_fallen(const Ui *ui, const DigEffects *effects, int block) {
    return ui_animates(ui) ? (ui->now - effects->crumbles_at[block]) / CRUMBLE_SECONDS : 1;
}

static void draw_block(Ui *ui, const DigEffects *effects, const DigBoard *board, int block, int beat) {
    const double fallen = share_fallen(ui, effects, block);
    if (!blocks_has(board->section->open, block)) {
        block_draw_rock(ui, board, block, 0, beat);
    } else if (fallen < 0) {
        block_draw_rock(ui, board, block, 1 + fallen * CRUMBLE_SECONDS / CRACK_SECONDS, beat);
    } else {
        const bool lit =
            block == effects->stand || blocks_has(board->layout.grid.beside[effects->stand], block);
        block_draw_open(ui, board, block, lit, beat);
    }
    if (fallen >= 0 && fallen < 1) {
        draw_rubble(ui, board, block, fallen);
    }
}

/* The floor of the gallery above, which the shaft goes down from. */
static void draw_roof(Ui *ui, const DigBoard *board) {
    enum { RAIL = 240, TIMBER = 130 };
    const Rect shaft = dig_board_block(board, block_column(board->section->shaft));
    const Style paper = style_paper(TUNNEL_PAPER);
    const bool has_totals = grid_has(&board->layout.grid, DIG_RULE_WATER);
    canvas_fill(&ui->canvas, board->roof, has_totals ? ' ' : U'╤', style_color(RAIL) | paper);
    for (int x = board->roof.x; x < board->roof.x + board->roof.width && !has_totals; x++) {
        const bool in_shaft = x >= shaft.x && x < shaft.x + shaft.width;
        const bool is_post = x == shaft.x || x == shaft.x + shaft.width - 1;
        draw_over(&ui->canvas, board->roof, x, board->roof.y,
                  is_post                   ? U'╦'
                  : x % 3 == 0 && !in_shaft ? U'╤'
                                            : U'═',
                  style_color(in_shaft ? TIMBER : RAIL));
    }
}

static void draw_sparks(Ui *ui, const DigEffects *effects, const DigBoard *board) {
    for (int i = 0; i < MAX_SPARKS; i++) {
        const Spark *spark = &effects->sparks[i];
        const double age = ui->now - spark->born;
        if (age >= 0 && age < spark->lasts) {
            const double x = (spark->x + spark->speed_x * age) * board->size.width;
            const double y = (spark->y + (spark->speed_y + spark->gravity * age) * age) * board->size.height;
            draw_over(&ui->canvas, board->whole, board->whole.x + (int)floor(x),
                      board->whole.y + (int)floor(y), spark->glyph, style_color(spark->colour) | STYLE_BOLD);
        }
    }
}

/* A shout keeps to the lowest row of cells of a row of blocks, which never holds a number. It stands clear of
 * the blocks around the one that it tells of, which are the next to be read. */
static void draw_shouts(Ui *ui, const DigEffects *effects, const DigBoard *board) {
    BitSet rows_taken = 0;
    for (unsigned i = 1; i <= MAX_SHOUTS && i <= effects->shout_count && board->size.height > 1; i++) {
        const Shout *shout = &effects->shouts[(effects->shout_count - i) % MAX_SHOUTS];
        const double age = (ui->now - shout->born) / (shout->loud ? LOUD_SHOUT_SECONDS : SHOUT_SECONDS);
        const int away = block_row(shout->block) >= 3 ? -1 : 1;
        int row = block_row(shout->block) + (away < 0 ? -2 : 1);
        while (row >= 0 && set_has(rows_taken, row)) {
            row += away;
        }
        const int width = glyph_text_width(shout->text) + 2;
        if (shout->text[0] == '\0' || age < 0 || age >= 1 || block_at(0, row) == NO_BLOCK ||
            width > board->whole.width) {
            continue;
        }
        rows_taken |= set_of(row);
        const Rect block = dig_board_block(board, block_at(block_column(shout->block), row));
        const int x = int_clamp(block.x + (block.width - width) / 2, board->whole.x,
                                board->whole.x + board->whole.width - width);
        const Style style = shout->loud ? style_color(16) | style_paper(shout->colour) | STYLE_SELECTED
                                        : style_color(shout->colour) | style_paper(TUNNEL_PAPER);
        draw_text(&ui->canvas, (Rect){x, block.y + block.height - 1, width, 1}, style | STYLE_BOLD, " %s ",
                  shout->text);
    }
}

void dig_picture_draw(Ui *ui, const DigEffects *effects, DigBoard *board, int beat) {
    const double shaken = ui->now - effects->shaken_at;
    const int shift =
        ui_animates(ui) && shaken >= 0 && shaken < SHAKE_SECONDS ? (int)(shaken * 20) % 2 * 2 - 1 : 0;
    const double lit =
        ui_animates(ui) && !ui->dozing ? (ui->now - effects->section_at) / COLUMN_SECONDS : INFINITY;
    draw_roof(ui, board);
    canvas_fill(&ui->canvas, board->whole, ' ', style_paper(TUNNEL_PAPER));
    board->whole.x += shift;
    Blocks hidden = {0};
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const bool is_dark = abs(block_column(block) - block_column(board->section->shaft)) > lit + 1;
        if (!is_dark) {
            draw_block(ui, effects, board, block, beat);
        }
        blocks_add(&hidden, blocks_of(is_dark || share_fallen(ui, effects, block) < 0 ? block : NO_BLOCK));
    }
    if (board->size.height > 1) {
        draw_miner(ui, effects, board);
    }
    draw_sparks(ui, effects, board);
    if (!section_is_swept(board->section)) {
        block_draw_aim(ui, board);
    }
    draw_shouts(ui, effects, board);
    signs_draw(ui, board, hidden);
    board->whole.x -= shift;
}
