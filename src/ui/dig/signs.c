#include "ui/dig/signs.h"

#include "base/text.h"
#include "ui/term/glyph.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

enum { WET = 39 };

Label sign_label(const DigBoard *board, int post) {
    static const char *const WORDS[] = {
        [SIGN_NONE] = "", [SIGN_SEVERAL] = "2+", [SIGN_ODD] = "odd", [SIGN_EVEN] = "even"};
    const DigSign sign = dig_board_sign(board, post);
    Label label;
    if (sign.kind == SIGN_EXACT) {
        text_format(label.text, sizeof label.text, "%d", sign.count);
    } else {
        text_copy(label.text, sizeof label.text, WORDS[sign.kind]);
    }
    return label;
}

static int colour_of(DigSign sign) {
    static const int BY_COUNT[] = {153, 120, 227, 215, 210, 213};
    static const int BY_KIND[] = {[SIGN_SEVERAL] = 215, [SIGN_ODD] = 219, [SIGN_EVEN] = 87};
    return sign.kind == SIGN_EXACT ? BY_COUNT[int_min(sign.count, COUNT_OF(BY_COUNT)) - 1]
                                   : BY_KIND[sign.kind];
}

/* A number with its arrows, in at most so many cells. A word that is too long is cut to one sign. */
static Label face_of(const DigBoard *board, int post, int cells) {
    static const char *const NEEDLES[DIG_SIDES][2] = {{"", "↑"}, {"", "→"}, {"", "↓"}, {"←", ""}};
    static const char *const STREAKS[DIG_SIDES][2] = {{"↑", "↓"}, {"←", "→"}, {"↑", "↓"}, {"←", "→"}};
    static const char *const NO_ARROWS[] = {"", ""};
    static const char *const SHORT[] = {[SIGN_SEVERAL] = "+", [SIGN_ODD] = "o", [SIGN_EVEN] = "e"};
    const DigGrid *grid = &board->layout.grid;
    const bool in_rock = post < SECTION_BLOCKS && !blocks_has(board->section->lava, post);
    const char *const *arrows = in_rock && grid_has(grid, DIG_RULE_COMPASS)   ? NEEDLES[grid->facing[post]]
                                : in_rock && grid_has(grid, DIG_RULE_RUSTING) ? STREAKS[grid->facing[post]]
                                                                              : NO_ARROWS;
    const DigSignKind kind = dig_board_sign(board, post).kind;
    Label face;
    text_format(face.text, sizeof face.text, "%s%s%s", arrows[0], sign_label(board, post).text, arrows[1]);
    if (glyph_text_width(face.text) > cells && kind != SIGN_EXACT) {
        text_format(face.text, sizeof face.text, "%s%s%s", arrows[0], SHORT[kind], arrows[1]);
    }
    return face;
}

/* A number is picked out if the step rests on it, or with no step, if it counts the aim. It is bracketed too,
 * where there is room, so that it shows without colour. */
static void draw_sign(Ui *ui, const DigBoard *board, int post, Rect room) {
    const int *posts = board->step.grounds.posts;
    const bool explains = board->step.block != NO_BLOCK;
    const bool lit = explains ? post == posts[0] || post == posts[1]
                              : blocks_has(dig_board_counted(board, post), board->aim);
    const int cells = post >= FIRST_ROW_POST && post < FIRST_COLUMN_POST ? room.width : board->size.width;
    const Label face =
        face_of(board, post, lit || post == board->aim ? cells - 2 : int_max(cells - 1, ROW_TOTAL_WIDTH));
    const int width = glyph_text_width(face.text);
    const int left = room.x + (room.width - width + 1) / 2;
    const int paper = explains && post == posts[1] ? SHARED_PAPER : COUNTED_PAPER;
    const Style style = style_color(colour_of(dig_board_sign(board, post))) |
                        style_paper(lit ? paper : TUNNEL_PAPER) | STYLE_BOLD;
    const int brackets = lit && width + 2 <= room.width;
    draw_text(&ui->canvas, (Rect){left - brackets, room.y, width + 2 * brackets, 1}, style,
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
    Rect room = {dig_board_block(board, post).x, dig_board_middle(board, post).y, board->size.width, 1};
    const int taken = rect_overlap(room, miner).width;
    if (rect_overlap(room, miner).height > 0) {
        (miner.x > room.x ? rect_cut_right : rect_cut_left)(&room, taken);
    }
    return room;
}

void signs_draw(Ui *ui, const DigBoard *board, Blocks hidden, Rect miner) {
    const DigSection *section = board->section;
    const DigGrid *grid = &board->layout.grid;
    for (int post = 0; post < POST_COUNT; post++) {
        const Rect room = room_of(board, post, miner);
        if (dig_board_sign(board, post).kind != SIGN_NONE && room.height > 0 &&
            (post >= SECTION_BLOCKS || !blocks_has(hidden, post))) {
            draw_sign(ui, board, post, room);
        }
    }
    const Blocks dug = section->open & ~(hidden | section->vein | section->lava);
    FOR_EACH_BLOCK (block, grid->wet & dug) {
        const Rect middle = dig_board_middle(board, block);
        if (blocks_any(grid->around[block] & ~section->open)) {
            draw_over(&ui->canvas, middle, middle.x, middle.y, '~', style_color(WET) | STYLE_BOLD);
        }
    }
}
