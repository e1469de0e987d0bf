#include "ui/dig/picture.h"

#include "ui/dig/blocks.h"
#include "ui/term/glyph.h"
#include "ui/widgets/pixels.h"
#include "ui/widgets/text.h"

#include <math.h>

static const double STRIKE_SECONDS = 0.11;
static const double RAISED_SECONDS = 0.6;
static const double CRUMBLE_SECONDS = 0.24;
static const double SHAKE_SECONDS = 0.3;

static double since(const Ui *ui, double time) {
    return time > 0 ? ui->now - time : INFINITY;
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
    effects->faces_left = ahead != 0 ? ahead < 0 : effects->faces_left;
}

/* He stands at one side of his block, to leave room for its number, and his pick reaches into the next. In
 * small blocks his pick and his eye are characters. Returns where his body is. */
static Rect draw_miner(const DigBoard *board, const DigEffects *effects, double swung) {
    static const uint32_t PICKS[][2] = {{U'╮', U'╭'}, {U'╱', U'╲'}, {U'┤', U'├'}};
    Rect block = dig_board_block(board, effects->stand);
    const int frame = swung < STRIKE_SECONDS ? 2 : swung < RAISED_SECONDS ? 1 : 0;
    const bool small = block.height == 2;
    const bool mirrored = effects->faces_left;
    const Sprite sprite = sprite_find(small ? "digger" : "player", frame);
    const Rect body = (mirrored ? rect_cut_left : rect_cut_right)(&block, small ? 2 : 3);
    const Rect place = {mirrored ? body.x + body.width - sprite.width : body.x, body.y, sprite.width,
                        body.height};
    draw_pixels(board->canvas, rect_inset(board->whole, 0, -board->roof.height), place, sprite,
                (Pose){.mirrored = mirrored});
    if (small) {
        const int face = body.x + !mirrored;
        draw_over(board->canvas, body, face, body.y, U'•', style_color(16));
        draw_over(board->canvas, board->whole, face + (mirrored ? -1 : 1), body.y + (frame == 2),
                  PICKS[frame][mirrored], style_color(231) | STYLE_BOLD);
    }
    return body;
}

/* The rails of the gallery above, which the shaft goes down from. Water's totals take their place. */
static void draw_roof(const DigBoard *board) {
    enum { RAIL = 240 };
    for (int x = board->roof.x; x < board->roof.x + board->roof.width; x++) {
        canvas_fill(board->canvas, (Rect){x, board->roof.y, 1, board->roof.height},
                    board->totals_width > 0 ? ' '
                    : x % 3 == 0            ? U'╤'
                                            : U'═',
                    style_color(RAIL) | style_paper(TUNNEL_PAPER));
    }
}

static void draw_sparks(const Ui *ui, const DigEffects *effects, const DigBoard *board) {
    for (int i = 0; i < MAX_SPARKS; i++) {
        const Spark *spark = &effects->sparks[i];
        const double age = ui->now - spark->born;
        if (age >= 0 && age < spark->lasts) {
            const double x = (spark->x + spark->speed_x * age) * board->block_width;
            const double y = (spark->y + (spark->speed_y + spark->gravity * age) * age) * board->block_height;
            draw_over(board->canvas, board->whole, board->whole.x + (int)floor(x),
                      board->whole.y + (int)floor(y), spark->glyph, style_color(spark->colour) | STYLE_BOLD);
        }
    }
}

/* It keeps to the block's lowest row of cells, which never holds a number. */
static void draw_gain(const DigBoard *board, const Caption *gain, Rect block) {
    const int width = glyph_text_width(gain->words.text);
    const int x = int_clamp(block.x + (block.width - width) / 2, board->whole.x,
                            board->whole.x + board->whole.width - width);
    draw_text(board->canvas, (Rect){x, block.y + block.height - 1, width, block.height > 1},
              style_color(gain->colour) | style_paper(TUNNEL_PAPER) | STYLE_BOLD, "%s", gain->words.text);
}

static const struct {
    const char *word, *letter; /* The letter stands in where the word is too long. */
    int colour;
} BLURRED[] = {
    [SIGN_SEVERAL] = {"2+", "+", 215}, [SIGN_ODD] = {"odd", "o", 219}, [SIGN_EVEN] = {"even", "e", 87}};

Text sign_label(const DigBoard *board, int post) {
    const DigSign sign = dig_board_sign(board, post);
    return sign.kind > SIGN_EXACT ? text_printf("%s", BLURRED[sign.kind].word)
                                  : text_printf("%d", sign.count);
}

/* A number with its arrows, in at most so many cells where that can be. */
static Text face_of(const DigBoard *board, int post, int cells) {
    static const char *const ARROWS[][2] = {{"", "↑"},  {"", "→"},  {"", "↓"}, {"←", ""},
                                            {"↑", "↓"}, {"←", "→"}, {"", ""}};
    enum { STREAKS = DIG_SIDES, NO_ARROWS = STREAKS + 2 };
    const DigGrid *grid = &board->layout.grid;
    const DigSignKind kind = dig_board_sign(board, post).kind;
    const char *const *arrows =
        ARROWS[!blocks_has(board->tunnels, post)  ? NO_ARROWS
               : grid_has(grid, DIG_RULE_COMPASS) ? (int)grid->facing[post]
               : grid_has(grid, DIG_RULE_RUSTING) ? STREAKS + (int)grid->facing[post] % 2
                                                  : NO_ARROWS];
    const Text face = text_printf("%s%s%s", arrows[0], sign_label(board, post).text, arrows[1]);
    return glyph_text_width(face.text) > cells && kind != SIGN_EXACT
               ? text_printf("%s%s%s", arrows[0], BLURRED[kind].letter, arrows[1])
               : face;
}

/* A number is picked out if the step rests on it, or with no step, if it counts the aim. It is bracketed too,
 * where there is room, so that it shows without colour. */
static void draw_sign(const DigBoard *board, int post, Rect room) {
    static const int BY_COUNT[] = {153, 120, 227, 215, 210, 213};
    const DigSign sign = dig_board_sign(board, post);
    const int *posts = board->step.grounds.posts;
    const bool explains = board->step.block != NO_BLOCK;
    const bool lit = explains ? post == posts[0] || post == posts[1]
                              : blocks_has(dig_board_counted(board, post), board->aim);
    const int cells = post >= FIRST_ROW_POST && post < FIRST_COLUMN_POST ? room.width : board->block_width;
    const Text face =
        face_of(board, post, lit || post == board->aim ? cells - 2 : int_max(cells - 1, ROW_TOTAL_WIDTH));
    const int width = glyph_text_width(face.text);
    const int left = room.x + (room.width - width + 1) / 2;
    const int paper = explains && post == posts[1] ? SHARED_PAPER : COUNTED_PAPER;
    const int colour = sign.kind == SIGN_EXACT ? BY_COUNT[int_min(sign.count, COUNT_OF(BY_COUNT)) - 1]
                                               : BLURRED[sign.kind].colour;
    const Style style = style_color(colour) | style_paper(lit ? paper : TUNNEL_PAPER) | STYLE_BOLD;
    const int brackets = lit && width + 2 <= room.width;
    draw_text(board->canvas, (Rect){left - brackets, room.y, width + 2 * brackets, room.height}, style,
              !brackets               ? "%s"
              : paper == SHARED_PAPER ? "[%s]"
                                      : "(%s)",
              face.text);
}

static Rect room_of(const DigBoard *board, int post, Rect miner) {
    if (post >= FIRST_COLUMN_POST) {
        const Rect top = dig_board_block(board, post - FIRST_COLUMN_POST);
        return (Rect){top.x, board->roof.y, top.width, board->roof.height};
    }
    if (post >= FIRST_ROW_POST) {
        return (Rect){board->whole.x + board->whole.width,
                      dig_board_middle(board, block_at(0, post - FIRST_ROW_POST)).y, ROW_TOTAL_WIDTH, 1};
    }
    Rect room = {dig_board_block(board, post).x, dig_board_middle(board, post).y, board->block_width, 1};
    const int taken = rect_overlap(room, miner).width;
    if (rect_overlap(room, miner).height > 0) {
        (miner.x > room.x ? rect_cut_right : rect_cut_left)(&room, taken);
    }
    return room;
}

/* The numbers are drawn last, and clear of the miner, so that nothing hides one. */
static void draw_signs(const DigBoard *board, Blocks hidden, Rect miner) {
    enum { WET = 39 };
    const DigGrid *grid = &board->layout.grid;
    for (int post = 0; post < POST_COUNT; post++) {
        if (dig_board_sign(board, post).kind != SIGN_NONE && !blocks_has(hidden, post)) {
            draw_sign(board, post, room_of(board, post, miner));
        }
    }
    FOR_EACH_BLOCK (block,
                    grid->wet & board->tunnels & ~hidden & grid_around(grid, section_rock(board->section))) {
        const Rect middle = dig_board_middle(board, block);
        draw_over(board->canvas, middle, middle.x, middle.y, '~', style_color(WET) | STYLE_BOLD);
    }
}

void dig_picture_draw(const Ui *ui, const DigEffects *effects, DigBoard *board) {
    const double shaken = since(ui, effects->shaken_at);
    const int shift = ui_animates(ui) && shaken < SHAKE_SECONDS ? (int)(shaken * 20) % 2 * 2 - 1 : 0;
    draw_roof(board);
    Rect dark = board->whole;
    dark.width += board->totals_width;
    canvas_fill(board->canvas, dark, ' ', style_paper(TUNNEL_PAPER));
    board->whole.x += shift;
    Blocks hidden = {0};
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const double fallen = ui_animates(ui) ? since(ui, effects->crumbles_at[block]) / CRUMBLE_SECONDS : 1;
        /* His light reaches less far with each lamp that goes out. */
        const int light = board->section->lamps + 1 - int_max(1, blocks_apart(block, effects->stand));
        block_draw(board, block, fallen, int_max(0, light));
        hidden |= blocks_of(fallen < 0 ? block : NO_BLOCK);
    }
    draw_sparks(ui, effects, board);
    if (!section_is_swept(board->section)) {
        block_draw_aim(board);
    }
    const Rect miner =
        board->block_height > 1 ? draw_miner(board, effects, since(ui, effects->swung_at)) : (Rect){0};
    if (ui->now < effects->gain.until) {
        draw_gain(board, &effects->gain, dig_board_block(board, effects->struck));
    }
    draw_signs(board, hidden, miner);
    board->whole.x -= shift;
}
