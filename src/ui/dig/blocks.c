#include "ui/dig/blocks.h"

#include "dig/shape.h"
#include "ui/scene/rock.h"
#include "ui/term/cube.h"
#include "ui/widgets/sprite.h"

enum {
    ROCK_PAPER = 235,
    CHEQUER_PAPER = 238, /* every other block's, so that they can be counted */
    UNLIT_PAPER = 233,
    UNLIT_CHEQUER_PAPER = 235,
    COUNTED_PAPER = 54,
    SHARED_PAPER = 25,
    AIM = 229,
    AIM_PAPER = 94,
    LAMPLIGHT = 234,
    TIMBER = 130,
    OLD_TIMBER = 94,
    RUBBLE = 239,
    MISSED = 203
};

static void put(Ui *ui, const DigBoard *board, int x, int y, uint32_t glyph, Style style) {
    draw_over(&ui->canvas, board->whole, x, y, glyph, style);
}

/* Cracks spread from the middle. */
static void draw_cracks(Ui *ui, const DigBoard *board, int block, double cracked) {
    const Rect rect = dig_board_block(board, block);
    const Rect middle = dig_board_middle(board, block);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const int across = x - middle.x;
            const int down = y - middle.y;
            const int ring = int_max(across, -across) + int_max(down, -down);
            if (ring <= cracked * rect.width && (ring < 2 || rock_hash(x, y, 7) % 3 != 0)) {
                put(ui, board, x, y,
                    ring == 0                     ? U'╳'
                    : across * (2 * down - 1) > 0 ? U'╲'
                                                  : U'╱',
                    style_color(AIM));
            }
        }
    }
}

static void draw_find(Ui *ui, const DigBoard *board, int block, int beat) {
    enum { BRASS = 178, ICE = 87 };
    const bool is_cache = block == board->section->cache;
    const Rect rect = dig_board_block(board, block);
    if (!is_cache && block != board->section->geode) {
        return;
    }
    const Sprite sprite = sprite_find(is_cache ? "dig_cache" : "dig_geode", beat / 2);
    if (rect.height >= sprite.height) {
        const Rect place = rect_centered(rect, sprite.width, sprite.height);
        draw_sprite(&ui->canvas, rect, place.x, place.y, sprite, INK_TEXT);
    } else {
        put(ui, board, rect.x, rect.y, is_cache ? U'$' : U'✦',
            style_color(is_cache ? BRASS : ICE) | STYLE_BOLD);
    }
}

static int paper_of_rock(const DigBoard *board, int block) {
    const bool chequered = (block_column(block) + block_row(block)) % 2 == 1;
    if (block == board->aim) {
        return AIM_PAPER;
    }
    if (blocks_has(blocks_or(board->shared, board->counted), block)) {
        return blocks_has(board->shared, block) ? SHARED_PAPER : COUNTED_PAPER;
    }
    if (blocks_has(board->in_reach, block)) {
        return chequered ? CHEQUER_PAPER : ROCK_PAPER;
    }
    return chequered ? UNLIT_CHEQUER_PAPER : UNLIT_PAPER;
}

/* These say without colour what the paper says. */
static void draw_rock_marks(Ui *ui, const DigBoard *board, int block) {
    const Rect middle = dig_board_middle(board, block);
    const Rect rect = dig_board_block(board, block);
    const Style style = style_color(AIM) | STYLE_BOLD;
    if (blocks_has(board->layout.grid.dense, block) && rect.height > 1) {
        put(ui, board, middle.x, rect.y + rect.height - 1, U'×', style_color(250));
        put(ui, board, middle.x + 1, rect.y + rect.height - 1, '2', style_color(250));
    }
    if (block == board->shown_block) {
        put(ui, board, middle.x, middle.y, '?', style);
    } else if (blocks_has(blocks_or(board->shared, board->counted), block)) {
        put(ui, board, middle.x, middle.y, blocks_has(board->shared, block) ? '=' : '+', style);
    }
}

/* A large block is rough, and its lower and right edges are in shadow. */
static void draw_grain(Ui *ui, const DigBoard *board, int block, bool lit, Style style) {
    const Rect rect = dig_board_block(board, block);
    for (int down = 0; down < rect.height; down++) {
        for (int across = 0; across < rect.width; across++) {
            const bool in_shadow = down == rect.height - 1 || across == rect.width - 1;
            const bool is_knob = rock_hash(across / 2 + block * rect.width, down, 5) % 5 == 0;
            if (in_shadow || is_knob) {
                put(ui, board, rect.x + across, rect.y + down,
                    in_shadow ? (lit ? U'░' : ' ')
                    : lit     ? U'▓'
                              : U'▒',
                    style);
            }
        }
    }
}

/* A chip off each block's corner parts it from the next, with or without colour. */
void block_draw_rock(Ui *ui, const DigBoard *board, int block, double cracked, int beat) {
    const Rect rect = dig_board_block(board, block);
    const bool lit = blocks_has(blocks_or(board->in_reach, board->section->open), block);
    const bool dense = blocks_has(board->layout.grid.dense, block) && rect.height == 1;
    const Style style = style_color(board->rock_colour) | style_paper(paper_of_rock(board, block));
    canvas_fill(&ui->canvas, rect, dense ? U'▓' : lit ? U'▒' : U'░', style);
    put(ui, board, rect.x + rect.width - 1, rect.y + rect.height - 1, ' ', style);
    if (rect.height > 2) {
        draw_grain(ui, board, block, lit, style);
    }
    draw_find(ui, board, block, beat);
    draw_rock_marks(ui, board, block);
    if (cracked > 0) {
        draw_cracks(ui, board, block, cracked);
    }
}

/* The dark of a colour of the cube, for its gems to lie on. */
static int glow_of(int colour) {
    enum { NAVY = 17, ROCK_GREY = 59 };
    if (!cube_has(colour)) {
        return NAVY;
    }
    const Shade shade = cube_shade(colour);
    const int bright = int_max(2, int_max(shade.red, int_max(shade.green, shade.blue))) - 1;
    const int glow = cube_color((Shade){shade.red >= bright, shade.green >= bright, shade.blue >= bright});
    return glow != ROCK_GREY ? glow : NAVY;
}

/* An arm runs from the block's middle to one of its sides. A way on is shown on every side or on none, since
 * one that is left out reads as ruled out: a block of two rows borrows a cell of the rock above. */
static void draw_arm(Ui *ui, const DigBoard *board, int block, DigSide side, bool sure, Style style) {
    const Rect rect = dig_board_block(board, block);
    const Rect middle = dig_board_middle(board, block);
    if (!sure && rect.height == 1) {
        return;
    }
    const int top = sure ? rect.y : int_min(rect.y, middle.y - 1);
    const Rect arms[DIG_SIDES] = {
        [DIG_UP] = {middle.x, top, 1, middle.y - top},
        [DIG_RIGHT] = {middle.x + 1, middle.y, rect.width / 2, 1},
        [DIG_DOWN] = {middle.x, middle.y + 1, 1, rect.y + rect.height - middle.y - 1},
        [DIG_LEFT] = {rect.x, middle.y, rect.width / 2, 1}};
    const bool upright = side == DIG_UP || side == DIG_DOWN;
    canvas_fill(&ui->canvas, arms[side], upright ? (sure ? U'┃' : U'╎') : sure ? U'━' : U'╌', style);
}

/* A block of one row has no room for upright arms, so its middle shows how the vein runs. */
static uint32_t link_glyph(Rect rect, unsigned links) {
    static const uint32_t JOINTS[1 << DIG_SIDES] = {[1 << DIG_UP | 1 << DIG_DOWN] = U'┃',
                                                    [1 << DIG_UP | 1 << DIG_RIGHT] = U'┗',
                                                    [1 << DIG_UP | 1 << DIG_LEFT] = U'┛',
                                                    [1 << DIG_DOWN | 1 << DIG_RIGHT] = U'┏',
                                                    [1 << DIG_DOWN | 1 << DIG_LEFT] = U'┓'};
    return rect.height == 1 && JOINTS[links] != 0 ? JOINTS[links] : U'◆';
}

/* The rock that a vein might go on into. What the section's own rule forbids is left out. */
static Blocks ways_on(const DigBoard *board, int block) {
    const DigGrid *grid = &board->layout.grid;
    const Blocks run = grid_run(grid, block, section_cut(board->section));
    Blocks ways = {0};
    FOR_EACH_BLOCK (way, blocks_and(grid->beside[block], section_rock(board->section))) {
        const bool allowed = shape_forbids(grid, run, board->section->lava, way) != REASON_RULE;
        blocks_add(&ways, blocks_of(allowed ? way : NO_BLOCK));
    }
    return ways;
}

/* A vein is a line of gems. An end that may go on is hollow, with a broken line toward the rock, and one that
 * cannot is capped. A gleam runs along a finished vein now and then. */
static void draw_vein(Ui *ui, const DigBoard *board, int block, int beat) {
    const DigGrid *grid = &board->layout.grid;
    const Rect rect = dig_board_block(board, block);
    const Rect middle = dig_board_middle(board, block);
    const int colour =
        dig_board_vein_ore(board, ui->game->content, layout_vein_at(&board->layout, block))->colour;
    const Style style = style_color(colour) | style_paper(glow_of(colour));
    const unsigned links = grid_links(grid, block, section_cut(board->section));
    const bool is_end = set_size(links) < 2;
    const unsigned ways = is_end ? grid_links(grid, block, ways_on(board, block)) : 0;
    canvas_fill(&ui->canvas, rect, ' ', style);
    for (int x = rect.x; x < rect.x + rect.width && rect.height > 1 && blocks_has(board->finished, block);
         x++) {
        if ((x - middle.x) % 2 != 0) {
            const bool gleams = (x - board->whole.x + 400 - beat % 20) % 20 == 0;
            put(ui, board, x, rect.y + rect.height - 1, gleams ? U'✦' : U'◆', style);
        }
    }
    for (DigSide side = DIG_UP; side < DIG_SIDES; side++) {
        if (set_has(links | ways, (int)side)) {
            draw_arm(ui, board, block, side, set_has(links, (int)side), style);
        }
    }
    const uint32_t joint = !is_end ? link_glyph(rect, links) : ways != 0 ? U'○' : U'■';
    put(ui, board, middle.x, middle.y, joint,
        (ways != 0 || blocks_has(board->shared, block) ? style_color(231) : style) | STYLE_BOLD);
    if (blocks_has(board->shared, block)) {
        put(ui, board, rect.x + rect.width - 1, rect.y + rect.height - 1, '=', style_color(AIM) | STYLE_BOLD);
    }
}

static void draw_lava(Ui *ui, Rect rect, int beat) {
    enum { FLAME = 220, EMBER = 160 };
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            canvas_put(&ui->canvas, x, y, (x + y + beat / 2) % 3 == 0 ? U'▴' : U'≈',
                       style_color(FLAME) | style_paper(EMBER));
        }
    }
}

static void draw_shaft(Ui *ui, const DigBoard *board, Rect rect) {
    const int right = rect.x + rect.width - 1;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const bool rung = y == rect.y + rect.height - 1 && rect.height > 1;
        for (int x = rect.x + 1; x < right && rung; x++) {
            put(ui, board, x, y, U'─', style_color(TIMBER));
        }
        put(ui, board, rect.x, y, rung ? U'╟' : U'║', style_color(TIMBER));
        put(ui, board, right, y, rung ? U'╢' : U'║', style_color(TIMBER));
    }
}

static bool is_tunnel(const DigBoard *board, int block) {
    return blocks_has(blocks_but(board->section->open, blocks_or(board->section->vein, board->section->lava)),
                      block);
}

/* Timbers stand under a roof, and spoil lies on a floor. A hollow that is done with gets a lantern or a find
 * of its stratum, where no number needs the room. */
static void draw_tunnel(Ui *ui, const DigBoard *board, int block) {
    static const uint32_t SPOIL[] = {U'▁', U'▂', U'▁', U'▃', U'▁', U'▂'};
    const Rect rect = dig_board_block(board, block);
    const int floor = rect.y + rect.height - 1;
    const bool roofed = !is_tunnel(board, block_at(block_column(block), block_row(block) - 1));
    const bool floored = !is_tunnel(board, block_at(block_column(block), block_row(block) + 1));
    const bool numbered = section_sign(board->section, &board->layout.grid, block).kind != SIGN_NONE;
    const uint32_t bits = rock_hash(block, board->section->grid_seed, 3);
    for (int x = rect.x; x < rect.x + rect.width && floored; x++) {
        put(ui, board, x, floor, SPOIL[rock_hash(x - rect.x, block, 9) % COUNT_OF(SPOIL)],
            style_color(RUBBLE));
    }
    if (numbered) {
        return;
    }
    for (int x = rect.x; x < rect.x + rect.width && roofed; x++) {
        put(ui, board, x, rect.y, x == rect.x && block_column(block) % 2 == 0 ? U'┬' : U'─',
            style_color(OLD_TIMBER));
    }
    for (int y = rect.y + roofed; y <= floor && block_column(block) % 2 == 0; y++) {
        put(ui, board, rect.x, y, U'│', style_color(OLD_TIMBER));
    }
    const Dressing dressing = rock_dressing(ui->game->content, board->place);
    if (floored && bits % 4 == 0) {
        put(ui, board, rect.x + 1 + (int)(bits / 4 % 3), floor, dressing.lying, dressing.accent);
    } else if (roofed && bits % 4 == 1 && board->section->lamps > 0) {
        put(ui, board, rect.x + rect.width / 2, rect.y, U'☼', style_color(179));
    }
}

void block_draw_open(Ui *ui, const DigBoard *board, int block, bool lit, int beat) {
    const DigSection *section = board->section;
    const Rect rect = dig_board_block(board, block);
    canvas_fill(&ui->canvas, rect, ' ', style_paper(lit ? LAMPLIGHT : TUNNEL_PAPER));
    if (blocks_has(section->vein, block)) {
        draw_vein(ui, board, block, beat);
    } else if (blocks_has(section->lava, block)) {
        draw_lava(ui, rect, beat);
    } else if (block_column(block) == block_column(section->shaft) && block <= section->shaft) {
        draw_shaft(ui, board, rect);
    } else if (rect.height > 1) {
        draw_tunnel(ui, board, block);
    }
    if (blocks_has(section->missed, block) && rect.height > 1) {
        put(ui, board, rect.x + 1, rect.y + rect.height - 1, U'✗', style_color(MISSED) | STYLE_BOLD);
    }
}

void block_draw_aim(Ui *ui, const DigBoard *board) {
    const Rect rect = dig_board_block(board, board->aim);
    const Rect middle = dig_board_middle(board, board->aim);
    const int right = rect.x + rect.width - 1;
    const int floor = rect.y + rect.height - 1;
    const Style style = style_color(AIM) | STYLE_BOLD;
    canvas_put_cursor(&ui->canvas, middle.x, middle.y);
    if (rect.height == 1) {
        canvas_put(&ui->canvas, rect.x, rect.y, '[', INK_ACTIVE);
        canvas_put(&ui->canvas, right, rect.y, ']', INK_ACTIVE);
        return;
    }
    put(ui, board, rect.x, rect.y, U'┏', style);
    put(ui, board, right, rect.y, U'┓', style);
    put(ui, board, rect.x, floor, U'┗', style);
    put(ui, board, right, floor, U'┛', style);
}
