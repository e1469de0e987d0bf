#include "ui/dig/blocks.h"

#include "game/model/depth.h"
#include "game/systems/dig_finds.h"
#include "ui/scene/rock.h"
#include "ui/term/cube.h"
#include "ui/widgets/sprite.h"

enum {
    ROCK_PAPER = 235,
    CHEQUER_PAPER = 237, /* every other block's, so that they can be counted */
    BARREN_ROCK = 240,
    AIM = 229,
    AIM_PAPER = 94,
    LAMPLIGHT = 233,
    TIMBER = 130,
    RUNG = 238,
    CHALK = 218,
    NEEDLE = 117,
    GAS = 154,
    HINT = 222
};

/* The sign is for where there is no colour. */
static const struct {
    int paper;
    uint32_t sign;
} LINK_LOOKS[LINK_COUNT] = {
    [LINK_TOOL] = {88, U'×'}, [LINK_TRACED] = {54, '+'}, [LINK_TRIPLE] = {AIM_PAPER, '='}};

static const StratumInfo *stratum_of(const Ui *ui) {
    return depth_stratum(ui->game, ui->game->state.depth);
}

/* Dark grey is kept for rock that has no vein, so a grey stratum is tinted. */
int block_rock_colour(const Ui *ui) {
    enum { ANTHRACITE = 66 };
    return stratum_of(ui)->rock_colour < GREY_START ? stratum_of(ui)->rock_colour : ANTHRACITE;
}

static void put(Ui *ui, const Board *board, int x, int y, uint32_t glyph, Style style) {
    if (rect_contains(board->clip, x, y)) {
        canvas_put(&ui->canvas, x, y, glyph, style);
    }
}

static void put_over(Ui *ui, const Board *board, int x, int y, uint32_t glyph, Style style) {
    draw_over(&ui->canvas, board->clip, x, y, glyph, style);
}

static int middle_x(Rect rect) {
    return rect.x + (rect.width - 1) / 2;
}

static int middle_y(Rect rect) {
    return rect.y + (rect.height - 1) / 2;
}

uint32_t block_shade(int hardness) {
    static const uint32_t SHADES[HARDEST] = {U'░', U'▒', U'▓'};
    return SHADES[int_clamp(hardness, 1, HARDEST) - 1];
}

int block_vein_colour(const Game *game, int vein) {
    return game->content->ores[dig_vein_ore(game, vein)].colour;
}

static Cell ground_cell(DigGround ground, int x, int y, int beat) {
    if (ground == GROUND_WATER) {
        return (Cell){(x + 2 * y + beat / 2) % 4 == 0 ? U'~' : U'≈', style_color(123) | style_paper(25)};
    }
    if (ground == GROUND_CRYSTAL) {
        const bool glints = (rock_hash(x, y, 5) + (uint32_t)beat) % 29 == 0;
        return (Cell){glints ? U'✧' : (x + y) % 2 == 0 ? U'╱' : U'╲', style_color(159) | style_paper(30)};
    }
    return (Cell){(x + y + beat / 2) % 3 == 0 ? U'▴' : U'≈', style_color(220) | style_paper(160)};
}

/* Cracks spread from the middle, a cell at a time. */
static void draw_cracks(Ui *ui, const Board *board, int block, Style style) {
    const DigSight *sight = &board->sights[block];
    const Rect rect = board_block(board, block);
    const int cells = rect.width * rect.height;
    const int swings = sight->hardness * SWINGS_PER_HARDNESS;
    int left = int_min(cells, (sight->cracks * cells + swings - 1) / swings);
    for (int ring = 0; ring < rect.width + rect.height && left > 0; ring++) {
        for (int cell = 0; cell < cells && left > 0; cell++) {
            const int across = rect.x + cell % rect.width - middle_x(rect);
            const int down = rect.y + cell / rect.width - middle_y(rect);
            if (int_max(across, -across) + int_max(down, -down) != ring) {
                continue;
            }
            left--;
            const uint32_t bits = rock_hash(block, cell, 7);
            if (ring < 3 || bits % 3 != 0) {
                put(ui, board, middle_x(rect) + across, middle_y(rect) + down,
                    ring == 0                                          ? U'╳'
                    : (across * (2 * down - 1) > 0) == (bits % 5 != 0) ? U'╲'
                                                                       : U'╱',
                    style);
            }
        }
    }
}

static void draw_find(Ui *ui, const Board *board, int block, int beat) {
    static const struct {
        const char *sprite;
        uint32_t glyph;
        int colour;
    } LOOKS[FILL_COUNT] = {[FILL_CACHE] = {"dig_cache", U'$', 178},
                           [FILL_GEODE] = {"dig_geode", U'✦', 87},
                           [FILL_CURIO] = {"dig_curio", U'?', CHALK},
                           [FILL_GAS] = {"dig_gas", U'~', GAS}};
    const DigSight *sight = &board->sights[block];
    const Rect rect = board_block(board, block);
    const Style paper = style_paper(TUNNEL_PAPER);
    if (sight->fill == FILL_VEIN) {
        const Rect streak = {rect.x, middle_y(rect), rect.height > 1 ? rect.width : 1, 1};
        canvas_fill(&ui->canvas, rect_overlap(streak, board->clip), U'◇',
                    style_color(block_vein_colour(ui->game, sight->vein)) | STYLE_BOLD | paper);
    } else if (LOOKS[sight->fill].sprite != NULL && rect.height >= 2) {
        const Sprite sprite = sprite_find(LOOKS[sight->fill].sprite, beat / 2);
        const Rect place = rect_centered(rect, sprite.width, sprite.height);
        canvas_fill(&ui->canvas, rect_overlap(place, board->clip), ' ', paper);
        draw_sprite(&ui->canvas, board->clip, place.x, place.y, sprite, INK_TEXT);
    } else if (LOOKS[sight->fill].sprite != NULL) {
        put(ui, board, rect.x, rect.y, LOOKS[sight->fill].glyph,
            style_color(LOOKS[sight->fill].colour) | STYLE_BOLD | paper);
    }
}

/* A large block's lower and right edges are in shadow, so that it stands out. It has no ornament, which would
 * be taken for a clue. */
static void draw_stone(Ui *ui, const Board *board, int block, bool aimed) {
    const DigSight *sight = &board->sights[block];
    const Rect rect = board_block(board, block);
    const BlockLink link = board->links[block];
    const bool dull = board->barren[block] && !sight->open && !aimed;
    const bool lit = link != LINK_NONE || aimed;
    const int chequer = (block_column(block) + block_row(block)) % 2 == 0 ? CHEQUER_PAPER : ROCK_PAPER;
    const int paper = link != LINK_NONE ? LINK_LOOKS[link].paper : aimed ? AIM_PAPER : chequer;
    const int colour = dull ? BARREN_ROCK : block_rock_colour(ui);
    for (int down = 0; down < rect.height; down++) {
        for (int across = 0; across < rect.width; across++) {
            const bool edge = rect.height > 2 && (down == rect.height - 1 || across == rect.width - 1);
            put(ui, board, rect.x + across, rect.y + down, block_shade(sight->hardness),
                style_color(colour) | style_paper(edge && !lit ? TUNNEL_PAPER : paper));
        }
    }
}

/* A tool's is in the middle, and a law's beside it or below, to leave room for a question mark. */
static void draw_link(Ui *ui, const Board *board, int block) {
    const BlockLink link = board->links[block];
    const Rect rect = board_block(board, block);
    const bool aside = link != LINK_TOOL;
    if (link != LINK_NONE && board->sights[block].fill == FILL_NONE) {
        put(ui, board, middle_x(rect) + (aside && rect.height == 1),
            middle_y(rect) + (aside && rect.height > 1), LINK_LOOKS[link].sign,
            style_color(AIM) | STYLE_BOLD | style_paper(LINK_LOOKS[link].paper));
    }
}

void block_draw_solid(Ui *ui, const Board *board, int block, bool aimed, int beat) {
    const DigSight *sight = &board->sights[block];
    const Rect rect = board_block(board, block);
    if (sight->ground == GROUND_ROCK) {
        draw_stone(ui, board, block, aimed);
    }
    for (int y = rect.y; y < rect.y + rect.height && sight->ground != GROUND_ROCK; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const Cell cell = ground_cell(sight->ground, x - board->whole.x, y - board->whole.y, beat);
            put(ui, board, x, y, cell.glyph, cell.style);
        }
    }
    draw_find(ui, board, block, beat);
    draw_link(ui, board, block);
    if (sight->cracks > 0) {
        draw_cracks(ui, board, block, style_color(AIM) | style_paper(aimed ? AIM_PAPER : CHEQUER_PAPER));
    } else if (board->marked[block]) {
        put(ui, board, middle_x(rect), middle_y(rect), '?',
            style_color(HINT) | STYLE_BOLD | style_paper(aimed ? AIM_PAPER : ROCK_PAPER));
    }
    if (board->gassy[block] && !sight->known && sight->cracks == 0 && sight->ground != GROUND_LAVA) {
        put(ui, board, middle_x(rect) + (rect.height == 1), middle_y(rect) + (rect.height > 1), '!',
            style_color(GAS) | STYLE_BOLD | style_paper(ROCK_PAPER));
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

/* It lies along the floor, and a gleam runs down it now and then. */
static void draw_gems(Ui *ui, const Board *board, int block, int beat) {
    const Rect rect = board_block(board, block);
    const int floor = rect.y + rect.height - 1;
    const int colour = block_vein_colour(ui->game, board->sights[block].vein);
    canvas_fill(&ui->canvas, rect_overlap(rect, board->clip), ' ', style_paper(glow_of(colour)));
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const int across = x - board->whole.x;
            const bool on_floor = y == floor;
            const bool has_room = y != middle_y(rect) || board->sights[block].trace == 0;
            if (on_floor || (has_room && (x - rect.x + floor - y) % 2 == 0)) {
                put_over(ui, board, x, y, (across + 400 - beat % 20) % 20 == 0 ? U'✦' : U'◆',
                         style_color(colour));
            }
        }
    }
}

static bool is_roofed(const Board *board, int block) {
    const int above = block_after(block, (DigStep){0, -1});
    return above == NO_BLOCK || !board->sights[above].open;
}

void block_draw_hollow(Ui *ui, const Board *board, int block, bool lit, int beat) {
    const DigSight *sight = &board->sights[block];
    const Rect rect = board_block(board, block);
    const int right = rect.x + rect.width - 1;
    const int floor = rect.y + rect.height - 1;
    const int paper = board->links[block] == LINK_TRACED ? LINK_LOOKS[LINK_TRACED].paper
                      : lit                              ? LAMPLIGHT
                                                         : TUNNEL_PAPER;
    canvas_fill(&ui->canvas, rect_overlap(rect, board->clip), ' ', style_paper(paper));
    if (sight->fill == FILL_VEIN) {
        draw_gems(ui, board, block, beat);
    } else if (sight->ground == GROUND_SHAFT) {
        for (int y = rect.y; y <= floor; y++) {
            for (int x = rect.x + 1; x < right && y == floor && rect.height > 1; x++) {
                put_over(ui, board, x, y, U'─', style_color(TIMBER));
            }
            put_over(ui, board, rect.x, y, y == floor && rect.height > 1 ? U'╟' : U'║', style_color(TIMBER));
            put_over(ui, board, right, y, y == floor && rect.height > 1 ? U'╢' : U'║', style_color(TIMBER));
        }
    } else if (sight->ground == GROUND_STREET) {
        for (int x = rect.x; x <= right && rect.height > 1; x++) {
            put_over(ui, board, x, floor, U'▂', style_color(stratum_of(ui)->rock_colour));
        }
        if (block_column(block) % 3 == 0 && rect.height > 1) {
            put_over(ui, board, rect.x, rect.y, U'☼', style_color(221));
        }
    } else if (rect.height > 1 && !lit && (sight->trace == 0 || rect.width > 3) && is_roofed(board, block)) {
        for (int y = rect.y; y <= floor; y++) {
            put_over(ui, board, rect.x, y, y == rect.y ? U'┬' : U'│', style_color(AIM_PAPER));
        }
    }
}

static void draw_arrows(Ui *ui, const Board *board, int x, int y, DigStep points, bool chalked) {
    const Style style = style_color(chalked ? CHALK : NEEDLE) | STYLE_BOLD;
    if (points.y != 0) {
        put_over(ui, board, x, y, points.y < 0 ? (chalked ? U'↑' : U'▴') : (chalked ? U'↓' : U'▾'), style);
    }
    if (points.x != 0) {
        const int beside = points.y == 0 ? 0 : board->size.width == 2 ? 1 : points.x;
        put_over(ui, board, x + beside, y, points.x < 0 ? (chalked ? U'←' : U'◂') : (chalked ? U'→' : U'▸'),
                 style);
    }
}

void block_draw_signs(Ui *ui, const Board *board, int block, int side, int beat) {
    static const int TRACE_COLOURS[] = {RUNG + 2, 153, 120, 227, 215, 203};
    const DigSight *sight = &board->sights[block];
    const Rect rect = board_block(board, block);
    const int right = rect.x + rect.width - 1;
    const int x = side < 0 ? rect.x : side > 0 ? right : middle_x(rect);
    const int y = middle_y(rect);
    const bool flat = rect.height == 1;
    if (sight->trace > 0) {
        const int colour = sight->fill == FILL_VEIN
                               ? 231
                               : TRACE_COLOURS[int_min(sight->trace, COUNT_OF(TRACE_COLOURS) - 1)];
        put_over(ui, board, x, y, (uint32_t)('0' + sight->trace), style_color(colour) | STYLE_BOLD);
    } else if (side == 0 && sight->fill != FILL_VEIN && !(flat && sight->ground == GROUND_SHAFT)) {
        put_over(ui, board, x, y, U'∙', style_color(TRACE_COLOURS[0]));
    }
    const bool points = sight->points.x != 0 || sight->points.y != 0;
    if (points && (side == 0 || !sight->hisses) && !(flat && sight->trace > 0)) {
        /* Beside the player, the second arrow must still fall inside the block. */
        const int inward = sight->points.y != 0 && sight->points.x == side ? -side : 0;
        draw_arrows(ui, board, x + inward, flat ? y : y + 1, sight->points, sight->fill == FILL_SIGN);
    }
    if (sight->hisses) {
        const bool below = !flat && (side != 0 || !points);
        put(ui, board, below ? x : right, below ? y + 1 : y, beat / 2 % 2 == 0 ? U'~' : U'≈',
            style_color(sight->fill == FILL_VEIN ? TUNNEL_PAPER : GAS) | STYLE_BOLD |
                style_paper(sight->fill == FILL_VEIN ? GAS : TUNNEL_PAPER));
    }
}

void block_draw_aim(Ui *ui, const Board *board, int block) {
    const DigSight *sight = &board->sights[block];
    const Rect rect = board_block(board, block);
    const int right = rect.x + rect.width - 1;
    const int floor = rect.y + rect.height - 1;
    const Style style = style_color(AIM) | STYLE_BOLD;
    canvas_put_cursor(&ui->canvas, middle_x(rect), middle_y(rect));
    if (rect.height == 1 && !sight->open && sight->cracks == 0) {
        put(ui, board, rect.x, rect.y, '[', INK_ACTIVE);
        put(ui, board, right, rect.y, ']', INK_ACTIVE);
    } else if (rect.height == 1) {
        canvas_restyle(&ui->canvas, rect_overlap(rect, board->clip), INK_ACTIVE);
    } else if (sight->cracks > 0 && rect.height == 2) {
        /* Corners would hide the cracks. This shows where there is no colour. */
        canvas_mark(&ui->canvas, rect_overlap(rect, board->clip), STYLE_SELECTED);
    } else {
        put_over(ui, board, rect.x, rect.y, U'┏', style);
        put_over(ui, board, right, rect.y, U'┓', style);
        put_over(ui, board, rect.x, floor, U'┗', style);
        put_over(ui, board, right, floor, U'┛', style);
    }
}
