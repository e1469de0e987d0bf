#include "ui/dig/picture.h"

#include "ui/dig/blocks.h"
#include "ui/dig/signs.h"
#include "ui/scene/rock.h"
#include "ui/term/glyph.h"
#include "ui/widgets/pixels.h"
#include "ui/widgets/text.h"

#include <math.h>

static const double FULL_TURN = 6.2832;
static const double STRIKE_SECONDS = 0.11;
static const double RAISED_SECONDS = 0.6;
static const double CRACK_SECONDS = 0.14;
static const double CRUMBLE_SECONDS = 0.24;
static const double SHAKE_SECONDS = 0.3;

void effects_start(DigEffects *effects, int stand) {
    *effects = (DigEffects){.swung_at = -INFINITY, .shaken_at = -INFINITY, .stand = stand, .facing = 1};
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        effects->crumbles_at[block] = -INFINITY;
    }
}

/* Throws copies of the spark out of the block's middle in a ring. Its `born` is a delay. */
static void scatter(Ui *ui, DigEffects *effects, int block, int count, double speed, Spark spark) {
    spark.born += ui->now;
    spark.x = block_column(block) + 0.5;
    spark.y = block_row(block) + 0.5;
    for (int i = 0; i < count && ui_animates(ui); i++) {
        const double angle = FULL_TURN * (i + rng_unit(&ui->decor)) / count;
        const double pace = speed * rng_between(&ui->decor, 0.6, 1);
        spark.speed_x = 1.3 * pace * cos(angle);
        spark.speed_y = pace * sin(angle) - spark.gravity / 4;
        effects->sparks[effects->spark_count++ % MAX_SPARKS] = spark;
    }
}

/* He likes to stand level with the block and off the vein, and keeps clear of an end that may go on. */
static int dislike_of(const DigBoard *board, int stand, int block) {
    return 2 * abs(block_column(stand) - block_column(block)) + 4 * abs(block_row(stand) - block_row(block)) +
           3 * blocks_has(board->section->vein, stand) +
           20 * blocks_any(dig_board_ways_on(board, blocks_of(stand)));
}

void effects_walk(DigEffects *effects, const DigBoard *board, int block) {
    FOR_EACH_BLOCK (stand, board->section->open & ~board->section->lava) {
        if (dislike_of(board, stand, block) < dislike_of(board, effects->stand, block)) {
            effects->stand = stand;
        }
    }
    const int ahead = block_column(block) - block_column(effects->stand);
    effects->facing = ahead != 0 ? (ahead > 0 ? 1 : -1) : effects->facing;
}

void effects_break(Ui *ui, DigEffects *effects, int block, int colour, double delay) {
    effects->crumbles_at[block] = ui->now + delay;
    scatter(ui, effects, block, 5, 3,
            (Spark){.born = delay, .lasts = 0.45, .gravity = 11, .glyph = U'▪', .colour = colour});
}

void effects_burst(Ui *ui, DigEffects *effects, int block, int colour, double delay) {
    scatter(ui, effects, block, 14, 5.5,
            (Spark){.born = delay, .lasts = 0.8, .gravity = 4, .glyph = U'◆', .colour = colour});
    scatter(ui, effects, block, 10, 3.5, (Spark){.born = delay, .lasts = 0.5, .glyph = U'✦', .colour = 231});
}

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

/* He stands at one side of his block, to leave room for its number, and his pick reaches into the next. In
 * small blocks his pick and his eye are characters. Returns where his body is. */
static Rect draw_miner(Ui *ui, const DigEffects *effects, const DigBoard *board) {
    static const uint32_t PICKS[][2] = {{U'╮', U'╭'}, {U'╱', U'╲'}, {U'┤', U'├'}};
    Rect block = dig_board_block(board, effects->stand);
    const double since = ui->now - effects->swung_at;
    const int frame = since < STRIKE_SECONDS ? 2 : since < RAISED_SECONDS ? 1 : 0;
    const bool small = block.height == 2;
    const bool mirrored = effects->facing < 0;
    const Sprite sprite = sprite_find(small ? "digger" : "player", frame);
    const Rect body = (mirrored ? rect_cut_left : rect_cut_right)(&block, small ? 2 : 3);
    const Rect place = {mirrored ? body.x + body.width - sprite.width : body.x, body.y, sprite.width,
                        body.height};
    draw_pixels(&ui->canvas, rect_inset(board->whole, 0, -board->roof.height), place, sprite,
                (Pose){.mirrored = mirrored});
    if (small) {
        const int face = body.x + !mirrored;
        draw_over(&ui->canvas, body, face, body.y, U'•', style_color(16));
        draw_over(&ui->canvas, board->whole, face + effects->facing, body.y + (frame == 2),
                  PICKS[frame][mirrored], style_color(231) | STYLE_BOLD);
    }
    return body;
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
        /* His light reaches less far with each lamp that goes out. */
        const int away = blocks_apart(block, effects->stand);
        block_draw_open(ui, board, block, int_max(0, board->section->lamps + 1 - int_max(1, away)), beat);
    }
    if (fallen >= 0 && fallen < 1) {
        draw_rubble(ui, board, block, fallen);
    }
}

/* The rails of the gallery above, which the shaft goes down from. Water's totals take their place. */
static void draw_roof(Ui *ui, const DigBoard *board) {
    enum { RAIL = 240 };
    const bool has_totals = grid_has(&board->layout.grid, DIG_RULE_WATER);
    for (int x = board->roof.x; x < board->roof.x + board->roof.width; x++) {
        canvas_fill(&ui->canvas, (Rect){x, board->roof.y, 1, board->roof.height},
                    has_totals   ? ' '
                    : x % 3 == 0 ? U'╤'
                                 : U'═',
                    style_color(RAIL) | style_paper(TUNNEL_PAPER));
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

/* It keeps to the block's lowest row of cells, which never holds a number. */
static void draw_gain(Ui *ui, const DigEffects *effects, const DigBoard *board) {
    const Rect block = dig_board_block(board, effects->struck);
    const int width = glyph_text_width(effects->gain.text);
    const int x = int_clamp(block.x + (block.width - width) / 2, board->whole.x,
                            board->whole.x + board->whole.width - width);
    if (ui->now < effects->gain.until && block.height > 1) {
        draw_text(&ui->canvas, (Rect){x, block.y + block.height - 1, width, 1},
                  style_color(effects->gain.colour) | style_paper(TUNNEL_PAPER) | STYLE_BOLD, "%s",
                  effects->gain.text);
    }
}

void dig_picture_draw(Ui *ui, const DigEffects *effects, DigBoard *board, int beat) {
    const double shaken = ui->now - effects->shaken_at;
    const int shift =
        ui_animates(ui) && shaken >= 0 && shaken < SHAKE_SECONDS ? (int)(shaken * 20) % 2 * 2 - 1 : 0;
    draw_roof(ui, board);
    Rect dark = board->whole;
    dark.width += grid_has(&board->layout.grid, DIG_RULE_WATER) ? ROW_TOTAL_WIDTH : 0;
    canvas_fill(&ui->canvas, dark, ' ', style_paper(TUNNEL_PAPER));
    board->whole.x += shift;
    Blocks hidden = {0};
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        draw_block(ui, effects, board, block, beat);
        hidden |= blocks_of(share_fallen(ui, effects, block) < 0 ? block : NO_BLOCK);
    }
    draw_sparks(ui, effects, board);
    if (!section_is_swept(board->section)) {
        block_draw_aim(ui, board);
    }
    const Rect miner = board->size.height > 1 ? draw_miner(ui, effects, board) : (Rect){0};
    draw_gain(ui, effects, board);
    signs_draw(ui, board, hidden, miner);
    board->whole.x -= shift;
}
