#include "ui/dig/blocks.h"

#include "ui/scene/rock.h"
#include "ui/term/cube.h"
#include "ui/widgets/sprite.h"

enum {
    ROCK_PAPER = 235,
    UNLIT_PAPER = 233,
    BED_PAPER = 237,
    AIM_PAPER = 94,
    SIGHTS_PAPER = 166,
    MISSED_PAPER = 124
};
enum { AIM = 229, TIMBER = 130, OLD_TIMBER = 94, RUBBLE = 239, MISSED = 203, WHITE = 231 };

/* Cracking takes this share of the time that crumbling does. */
static const double CRACKING_SHARE = 0.58;

/* The block that is being drawn, and its place on the screen. */
typedef struct {
    const DigBoard *board;
    Canvas *canvas;
    int block;
    Rect rect, middle;
    int right, floor;
} Tile;

static Tile tile_of(const DigBoard *board, int block) {
    const Rect rect = dig_board_block(board, block);
    return (Tile){board,
                  board->canvas,
                  block,
                  rect,
                  dig_board_middle(board, block),
                  rect.x + rect.width - 1,
                  rect.y + rect.height - 1};
}

/* It keeps the cell's paper. */
static void put(const Tile *tile, int x, int y, uint32_t glyph, Style style) {
    draw_over(tile->canvas, tile->board->whole, x, y, glyph, style);
}

/* About half as bright. */
static int shadow_of(int colour) {
    const Shade shade = cube_shade(colour);
    return cube_has(colour) ? cube_color((Shade){shade.red / 2, shade.green / 2, shade.blue / 2}) : RUBBLE;
}

/* Until `fallen` is 0, cracks spread from the middle. Then the rock falls away from the top, in pieces. */
static void draw_breaking(const Tile *tile, double fallen) {
    static const uint32_t PIECES[] = {U'▚', U'▞', U'▖', U'▗', U'∙'};
    const Rect rect = tile->rect;
    const double cracked = (1 + fallen / CRACKING_SHARE) * rect.width;
    for (int y = rect.y; y <= tile->floor; y++) {
        for (int x = rect.x; x <= tile->right; x++) {
            const int across = x - tile->middle.x;
            const int down = y - tile->middle.y;
            const int ring = abs(across) + abs(down);
            const int chance = (int)(rock_hash(x, y, 7) % 3);
            if (fallen < 0 && ring < cracked && (ring < 2 || chance != 0)) {
                put(tile, x, y,
                    ring == 0                     ? U'╳'
                    : across * (2 * down - 1) > 0 ? U'╲'
                                                  : U'╱',
                    style_color(AIM));
            } else if (fallen >= 0 && y - rect.y >= (int)(fallen * rect.height)) {
                put(tile, x, y, PIECES[(int)(fallen * 3) + chance], style_color(tile->board->rock_colour));
            }
        }
    }
}

static void draw_find(const Tile *tile, bool is_cache) {
    const Sprite sprite = sprite_find(is_cache ? "dig_cache" : "dig_geode", tile->board->beat / 2);
    const Rect place = rect_centered(tile->rect, sprite.width, sprite.height);
    if (place.height == sprite.height) {
        draw_sprite(tile->canvas, place, place.x, place.y, sprite, INK_TEXT);
    } else {
        put(tile, tile->rect.x, place.y, is_cache ? U'$' : U'✦',
            style_color(is_cache ? CACHE_COLOUR : GEODE_COLOUR) | STYLE_BOLD);
    }
}

/* What the aim or a step makes of a block of rock. The mark says without colour what the paper says. Plain
 * rock is chequered, so that its blocks can be counted. */
static Cell marking_of(const DigBoard *board, int block) {
    const Step *step = &board->step;
    const int post = step->block != NO_BLOCK ? step->grounds.posts[0] : board->aim;
    const int chequer = (block_column(block) + block_row(block)) % 2;
    if (blocks_has(board->site->section.missed & ~board->section->open, block)) {
        return (Cell){U'✗', style_paper(MISSED_PAPER)};
    }
    if (block == step->block) {
        return (Cell){'?', style_paper(AIM_PAPER)};
    }
    const uint32_t reasoned = blocks_has(step->supposed[CALL_CUT], block)     ? U'◇'
                              : blocks_has(step->supposed[CALL_CLEAR], block) ? U'×'
                              : blocks_has(step->grounds.blocks, block)       ? '+'
                                                                              : 0;
    if (reasoned != 0) {
        return (Cell){reasoned, style_paper(SHARED_PAPER)};
    }
    if (blocks_has(dig_board_counted(board, post), block)) {
        return (Cell){'+', style_paper(COUNTED_PAPER)};
    }
    return (Cell){0, style_paper(block == board->aim                  ? AIM_PAPER
                                 : blocks_has(board->in_reach, block) ? ROCK_PAPER + 3 * chequer
                                                                      : UNLIT_PAPER + 2 * chequer)};
}

/* A large block is rough, and its lower and right edges are in shadow. A small one has a chip off its corner.
 * So each is parted from the next, with or without colour. */
static void draw_rock(const Tile *tile) {
    static const uint32_t SHADES[] = {' ', U'░', U'▒', U'▓'};
    const DigBoard *board = tile->board;
    const int block = tile->block;
    const Rect rect = tile->rect;
    const bool lit = blocks_has(board->in_reach | board->section->open, block);
    const bool dense = blocks_has(board->layout.grid.dense, block);
    const Cell marking = marking_of(board, block);
    const Style style =
        marking.style |
        style_color(lit && marking.glyph == 0 ? board->rock_colour : shadow_of(board->rock_colour));
    canvas_fill(tile->canvas, rect, dense && rect.height == 1 ? U'▓' : SHADES[lit + 1], style);
    put(tile, tile->right, tile->floor, ' ', style);
    for (int y = rect.y; y <= tile->floor && rect.height > 2; y++) {
        for (int x = rect.x; x <= tile->right; x++) {
            const bool is_knob = rock_hash((x - rect.x) / 2 + block * rect.width, y - rect.y, 5) % 5 == 0;
            put(tile, x, y, SHADES[y == tile->floor || x == tile->right ? lit : lit + 1 + is_knob], style);
        }
    }
    if (blocks_has(section_finds(board->section), block)) {
        draw_find(tile, block == board->section->cache);
    }
    if (dense && rect.height > 1) {
        put(tile, tile->middle.x, tile->floor, U'×', style_color(250));
        put(tile, tile->middle.x + 1, tile->floor, '2', style_color(250));
    }
    if (marking.glyph != 0) {
        put(tile, tile->middle.x, tile->middle.y, marking.glyph, style_color(AIM) | STYLE_BOLD);
    }
}

/* From a block's middle, gems lead to each side that the vein joins, and a broken line toward each way on.
 * One that is left out reads as ruled out. So a block of two rows borrows a cell of the rock above, and a
 * block of one row shows no ways. */
static void draw_arms(const Tile *tile, unsigned links, unsigned ways, OreLook ore) {
    const Rect rect = tile->rect;
    const Rect middle = tile->middle;
    const int rise = int_max(middle.y - rect.y, set_has(ways, DIG_UP));
    const Rect arms[DIG_SIDES] = {[DIG_UP] = {middle.x, middle.y - rise, 1, rise},
                                  [DIG_RIGHT] = {middle.x + 1, middle.y, rect.width / 2, 1},
                                  [DIG_DOWN] = {middle.x, middle.y + 1, 1, tile->floor - middle.y},
                                  [DIG_LEFT] = {rect.x, middle.y, rect.width / 2, 1}};
    FOR_EACH_IN_SET (side, links) {
        canvas_fill(tile->canvas, arms[side], ore.gem,
                    style_paper(ore.colour) | style_color(shadow_of(ore.colour)) | STYLE_BOLD);
    }
    FOR_EACH_IN_SET (side, rect.height > 1 ? ways : 0) {
        const Rect arm = arms[side];
        for (int cell = 0; cell < arm.width * arm.height; cell++) {
            put(tile, arm.x + cell % arm.width, arm.y + cell / arm.width, side % 2 == 0 ? U'╎' : U'╌',
                style_color(WHITE));
        }
    }
}

/* A vein is a line of gems in a glittering bed, with a black one for each block. A gleam runs along a
 * finished one now and then. An end that may go on is hollow, and one that cannot is capped. */
static void draw_vein(const Tile *tile) {
    static const uint32_t GLITTER[] = {' ', U'∙', ' ', U'˙'};
    const DigBoard *board = tile->board;
    const int block = tile->block;
    const OreLook ore = dig_board_ore(board, dig_ore_rank(layout_vein_at(&board->layout, block)));
    const int paper = blocks_has(board->step.grounds.blocks, block) ? SHARED_PAPER : BED_PAPER;
    for (int y = tile->rect.y; y <= tile->floor; y++) {
        for (int x = tile->rect.x; x <= tile->right; x++) {
            const int across = x - board->whole.x;
            const bool gleams = blocks_has(board->finished, block) && (across + y) % 20 == board->beat % 20;
            const uint32_t glitter =
                tile->rect.height > 1 ? GLITTER[rock_hash(across, y, 13) % COUNT_OF(GLITTER)] : ' ';
            canvas_put(tile->canvas, x, y, gleams ? U'✦' : glitter,
                       style_color(ore.colour) | style_paper(paper));
        }
    }
    const unsigned links = grid_links(&board->layout.grid, block, section_cut(board->section));
    const unsigned ways = grid_links(&board->layout.grid, block, dig_board_ways_on(board, blocks_of(block)));
    const bool is_end = set_size(links) < 2;
    draw_arms(tile, links, ways, ore);
    canvas_fill(tile->canvas, tile->middle,
                ways != 0 ? U'○'
                : is_end  ? U'■'
                          : ore.gem,
                style_color(is_end ? WHITE : CUBE_START) | style_paper(is_end ? TUNNEL_PAPER : ore.colour) |
                    STYLE_BOLD);
}

static void draw_lava(const Tile *tile) {
    enum { FLAME = 220, EMBER = 160 };
    for (int y = tile->rect.y; y <= tile->floor; y++) {
        for (int x = tile->rect.x; x <= tile->right; x++) {
            canvas_put(tile->canvas, x, y, (x + y + tile->board->beat / 2) % 3 == 0 ? U'▴' : U'≈',
                       style_color(FLAME) | style_paper(EMBER));
        }
    }
}

static void draw_shaft(const Tile *tile, Style paper) {
    const Style style = style_color(TIMBER) | paper;
    for (int y = tile->rect.y; y <= tile->floor; y++) {
        const bool rung = y == tile->floor && tile->rect.height > 1;
        canvas_fill(tile->canvas, rect_row(tile->rect, y - tile->rect.y), rung ? U'─' : ' ', style);
        put(tile, tile->rect.x, y, rung ? U'╟' : U'║', style);
        put(tile, tile->right, y, rung ? U'╢' : U'║', style);
    }
}

/* Timbers stand under a roof, and spoil lies on a floor. A hollow with a number has no timbers. */
static void draw_tunnel(const Tile *tile) {
    static const uint32_t SPOIL[] = {U'▁', U'▂', U'▁', U'▃', U'▁', U'▂'};
    const Rect rect = tile->rect;
    const int block = tile->block;
    const bool timbered = dig_board_sign(tile->board, block).kind == SIGN_NONE;
    const bool roofed = timbered && !blocks_has(tile->board->tunnels, block - SECTION_COLUMNS);
    for (int x = rect.x; x <= tile->right; x++) {
        if (!blocks_has(tile->board->tunnels, block + SECTION_COLUMNS)) {
            put(tile, x, tile->floor, SPOIL[rock_hash(x - rect.x, block, 9) % COUNT_OF(SPOIL)],
                style_color(RUBBLE));
        }
        if (roofed) {
            put(tile, x, rect.y, U'─', style_color(OLD_TIMBER));
        }
    }
    for (int y = rect.y; y <= tile->floor && timbered && block_column(block) % 2 == 0; y++) {
        put(tile, rect.x, y, roofed && y == rect.y ? U'┬' : U'│', style_color(OLD_TIMBER));
    }
}

static void draw_open(const Tile *tile, Style paper) {
    const DigSection *section = tile->board->section;
    const int block = tile->block;
    canvas_fill(tile->canvas, tile->rect, ' ', paper);
    if (blocks_has(section->vein, block)) {
        draw_vein(tile);
    } else if (blocks_has(section->lava, block)) {
        draw_lava(tile);
    } else if (block_column(block) == block_column(section->shaft) && block <= section->shaft) {
        draw_shaft(tile, paper);
    } else if (tile->rect.height > 1) {
        draw_tunnel(tile);
    }
    if (blocks_has(section->missed, block) && tile->rect.height > 1) {
        put(tile, tile->rect.x + 1, tile->floor, U'✗', style_color(MISSED) | STYLE_BOLD);
    }
}

void block_draw(const DigBoard *board, int block, double fallen, int light) {
    const Tile tile = tile_of(board, block);
    if (fallen < 0 || !blocks_has(board->section->open, block)) {
        draw_rock(&tile);
    } else {
        draw_open(&tile, style_paper(TUNNEL_PAPER + light));
    }
    if (fallen < 1) {
        draw_breaking(&tile, fallen);
    }
}

void block_draw_aim(const DigBoard *board) {
    const Tile tile = tile_of(board, board->aim);
    const bool flat = tile.rect.height == 1;
    const Style style = flat ? INK_ACTIVE : style_color(AIM) | style_paper(SIGHTS_PAPER) | STYLE_BOLD;
    canvas_put_cursor(tile.canvas, tile.middle.x, tile.middle.y);
    canvas_put(tile.canvas, tile.rect.x, tile.rect.y, U'┏', style);
    canvas_put(tile.canvas, tile.right, tile.rect.y, U'┓', style);
    canvas_put(tile.canvas, tile.rect.x, tile.floor, flat ? '[' : U'┗', style);
    canvas_put(tile.canvas, tile.right, tile.floor, flat ? ']' : U'┛', style);
}
