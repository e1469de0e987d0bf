#include "ui/dig/blocks.h"

#include "ui/scene/rock.h"
#include "ui/term/cube.h"
#include "ui/widgets/sprite.h"

enum {
    ROCK_PAPER = 235,
    CHEQUER_PAPER = 238, /* every other block's, so that they can be counted */
    UNLIT_PAPER = 233,
    UNLIT_CHEQUER_PAPER = 235,
    BED_PAPER = 237,
    AIM = 229,
    SIGHTS_PAPER = 166,
    AIM_PAPER = 94,
    TIMBER = 130,
    OLD_TIMBER = 94,
    RUBBLE = 239,
    MISSED = 203,
    MISSED_PAPER = 124
};

static void put(Ui *ui, const DigBoard *board, int x, int y, uint32_t glyph, Style style) {
    draw_over(&ui->canvas, board->whole, x, y, glyph, style);
}

/* About half as bright. */
static int shadow_of(int colour) {
    const Shade shade = cube_shade(colour);
    return cube_has(colour) ? cube_color((Shade){shade.red / 2, shade.green / 2, shade.blue / 2}) : RUBBLE;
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

/* What the aim or a step makes of a block of rock. The mark says without colour what the paper says. */
static Cell marking_of(const DigBoard *board, int block) {
    const Step *step = &board->step;
    const bool chequered = (block_column(block) + block_row(block)) % 2 == 1;
    if (blocks_has(board->site->section.missed & ~board->section->open, block)) {
        return (Cell){U'✗', style_paper(MISSED_PAPER)};
    }
    if (block == step->block) {
        return (Cell){'?', style_paper(AIM_PAPER)};
    }
    if (blocks_has(step->supposed[CALL_CUT] | step->supposed[CALL_CLEAR], block)) {
        return (Cell){blocks_has(step->supposed[CALL_CUT], block) ? U'◇' : U'×', style_paper(SHARED_PAPER)};
    }
    if (blocks_has(step->grounds.blocks, block)) {
        return (Cell){'+', style_paper(SHARED_PAPER)};
    }
    if (blocks_has(dig_board_counted(board, step->block != NO_BLOCK ? step->grounds.posts[0] : board->aim),
                   block)) {
        return (Cell){'+', style_paper(COUNTED_PAPER)};
    }
    if (blocks_has(board->in_reach, block)) {
        return (Cell){0, style_paper(chequered ? CHEQUER_PAPER : ROCK_PAPER)};
    }
    return (Cell){0, style_paper(chequered ? UNLIT_CHEQUER_PAPER : UNLIT_PAPER)};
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
    const Rect middle = dig_board_middle(board, block);
    const int floor = rect.y + rect.height - 1;
    const bool lit = blocks_has(board->in_reach | board->section->open, block);
    const bool dense = blocks_has(board->layout.grid.dense, block);
    const Cell marking = marking_of(board, block);
    const Style style =
        style_color(lit && marking.glyph == 0 ? board->rock_colour : shadow_of(board->rock_colour)) |
        (block == board->aim && marking.glyph == 0 ? style_paper(AIM_PAPER) : marking.style);
    canvas_fill(&ui->canvas, rect, dense && rect.height == 1 ? U'▓' : lit ? U'▒' : U'░', style);
    put(ui, board, rect.x + rect.width - 1, floor, ' ', style);
    if (rect.height > 2) {
        draw_grain(ui, board, block, lit, style);
    }
    draw_find(ui, board, block, beat);
    if (dense && rect.height > 1) {
        put(ui, board, middle.x, floor, U'×', style_color(250));
        put(ui, board, middle.x + 1, floor, '2', style_color(250));
    }
    if (marking.glyph != 0) {
        put(ui, board, middle.x, middle.y, marking.glyph, style_color(AIM) | STYLE_BOLD);
    }
    if (cracked > 0) {
        draw_cracks(ui, board, block, cracked);
    }
}

/* The cells from a block's middle to one of its sides. */
static Rect arm_of(const DigBoard *board, int block, DigSide side) {
    const Rect rect = dig_board_block(board, block);
    const Rect middle = dig_board_middle(board, block);
    const Rect arms[DIG_SIDES] = {
        [DIG_UP] = {middle.x, rect.y, 1, middle.y - rect.y},
        [DIG_RIGHT] = {middle.x + 1, middle.y, rect.width / 2, 1},
        [DIG_DOWN] = {middle.x, middle.y + 1, 1, rect.y + rect.height - middle.y - 1},
        [DIG_LEFT] = {rect.x, middle.y, rect.width / 2, 1}};
    return arms[side];
}

/* A vein is a line of gems in a glittering bed, with a black one for each block. A gleam runs along a
 * finished one now and then. An end that may go on is hollow, and one that cannot is capped. */
static void draw_vein(Ui *ui, const DigBoard *board, int block, int beat) {
    static const uint32_t GLITTER[] = {' ', U'∙', ' ', U'˙'};
    const Rect rect = dig_board_block(board, block);
    const Rect middle = dig_board_middle(board, block);
    const OreLook ore =
        dig_board_ore(board, ui->game->content, dig_ore_rank(layout_vein_at(&board->layout, block)));
    const bool picked_out = blocks_has(board->step.grounds.blocks, block);
    const Style bed = style_color(ore.colour) | style_paper(picked_out ? SHARED_PAPER : BED_PAPER);
    const Style seam = style_paper(ore.colour) | STYLE_BOLD;
    const unsigned links = grid_links(&board->layout.grid, block, section_cut(board->section));
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const int across = x - board->whole.x;
            const bool gleams =
                blocks_has(board->finished, block) && (across + y + 400 - beat % 20) % 20 == 0;
            const uint32_t glitter =
                rect.height > 1 ? GLITTER[rock_hash(across, y, 13) % COUNT_OF(GLITTER)] : ' ';
            canvas_put(&ui->canvas, x, y, gleams ? U'✦' : glitter, bed);
        }
    }
    for (DigSide side = DIG_UP; side < DIG_SIDES; side++) {
        if (set_has(links, (int)side)) {
            canvas_fill(&ui->canvas, arm_of(board, block, side), ore.gem,
                        seam | style_color(shadow_of(ore.colour)));
        }
    }
    const bool goes_on = blocks_any(dig_board_ways_on(board, blocks_of(block)));
    canvas_put(&ui->canvas, middle.x, middle.y,
               goes_on               ? U'○'
               : set_size(links) < 2 ? U'■'
                                     : ore.gem,
               set_size(links) < 2 ? style_color(231) | style_paper(TUNNEL_PAPER) | STYLE_BOLD
                                   : seam | style_color(CUBE_START));
}

/* A broken line leads toward each way on, since one that is left out reads as ruled out. So a block of two
 * rows borrows a cell of the rock above, and a block of one row shows none. */
static void draw_ways(Ui *ui, const DigBoard *board, int block) {
    const unsigned ways = grid_links(&board->layout.grid, block, dig_board_ways_on(board, blocks_of(block)));
    for (DigSide side = DIG_UP; side < DIG_SIDES && board->size.height > 1; side++) {
        Rect arm = arm_of(board, block, side);
        arm = arm.height > 0 ? arm : (Rect){arm.x, arm.y - 1, 1, 1};
        for (int cell = 0; cell < arm.width * arm.height && set_has(ways, (int)side); cell++) {
            put(ui, board, arm.x + cell % arm.width, arm.y + cell / arm.width,
                side == DIG_UP || side == DIG_DOWN ? U'╎' : U'╌', style_color(231));
        }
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
    return blocks_has(board->section->open & ~(board->section->vein | board->section->lava), block);
}

/* Timbers stand under a roof, and spoil lies on a floor. A hollow with a number is left bare. */
static void draw_tunnel(Ui *ui, const DigBoard *board, int block) {
    static const uint32_t SPOIL[] = {U'▁', U'▂', U'▁', U'▃', U'▁', U'▂'};
    const Rect rect = dig_board_block(board, block);
    const int floor = rect.y + rect.height - 1;
    const bool roofed = !is_tunnel(board, block_at(block_column(block), block_row(block) - 1));
    const bool floored = !is_tunnel(board, block_at(block_column(block), block_row(block) + 1));
    const bool numbered = dig_board_sign(board, block).kind != SIGN_NONE;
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
}

void block_draw_open(Ui *ui, const DigBoard *board, int block, int light, int beat) {
    const DigSection *section = board->section;
    const Rect rect = dig_board_block(board, block);
    canvas_fill(&ui->canvas, rect, ' ', style_paper(TUNNEL_PAPER + light));
    if (blocks_has(section->vein, block)) {
        draw_vein(ui, board, block, beat);
        draw_ways(ui, board, block);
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
    const Style style = style_color(AIM) | style_paper(SIGHTS_PAPER) | STYLE_BOLD;
    canvas_put_cursor(&ui->canvas, middle.x, middle.y);
    if (rect.height == 1) {
        canvas_put(&ui->canvas, rect.x, rect.y, '[', INK_ACTIVE);
        canvas_put(&ui->canvas, right, rect.y, ']', INK_ACTIVE);
        return;
    }
    canvas_put(&ui->canvas, rect.x, rect.y, U'┏', style);
    canvas_put(&ui->canvas, right, rect.y, U'┓', style);
    canvas_put(&ui->canvas, rect.x, floor, U'┗', style);
    canvas_put(&ui->canvas, right, floor, U'┛', style);
}
