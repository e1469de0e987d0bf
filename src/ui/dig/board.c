#include "ui/dig/board.h"

#include "ui/term/cube.h"

#include <string.h>

void dig_board_read(DigBoard *board, const Game *game) {
    enum { ANTHRACITE = 66 };
    const DigState *dig = &game->state.dig;
    memset(board, 0, sizeof *board);
    board->site = dig_site(dig, dig->in_hand);
    board->section = &board->site->section;
    section_lay_out(board->section, &board->layout);
    board->in_reach = section_in_reach(board->section, &board->layout.grid);
    board->finished = section_finished(board->section, &board->layout);
    board->place = place_at(game, dig->in_hand == FURTHER_SITE ? game->state.depth : dig->in_hand);
    const int colour = place_stratum(game->content, board->place)->rock_colour;
    board->rock_colour = colour < GREY_START ? colour : ANTHRACITE;
    board->aim = board->shown_block = NO_BLOCK;
    board->second_post = NO_POST;
}

BlockSize dig_board_block_size(int width, int height) {
    enum { NARROWEST = 3, TALLEST = 5 };
    /* An odd width has a middle for the number. */
    const int across = int_max(NARROWEST, (width / SECTION_COLUMNS - 1) | 1);
    const int rows = int_clamp(height / SECTION_ROWS, 1, int_min(TALLEST, (across + 1) / 2));
    return (BlockSize){int_min(across, 2 * rows + 1), rows};
}

void dig_board_place(DigBoard *board, Rect view, BlockSize size) {
    const int width = SECTION_COLUMNS * size.width;
    const int height = SECTION_ROWS * size.height;
    const int totals = grid_has(&board->layout.grid, DIG_RULE_WATER) ? ROW_TOTAL_WIDTH : 0;
    board->size = size;
    board->whole = (Rect){view.x + (view.width - width - totals) / 2, view.y + (view.height - height + 1) / 2,
                          width, height};
    board->roof = (Rect){board->whole.x, board->whole.y - 1, width, view.height > height};
}

Rect dig_board_block(const DigBoard *board, int block) {
    return (Rect){board->whole.x + block_column(block) * board->size.width,
                  board->whole.y + block_row(block) * board->size.height, board->size.width,
                  board->size.height};
}

Rect dig_board_middle(const DigBoard *board, int block) {
    const Rect rect = dig_board_block(board, block);
    return (Rect){rect.x + rect.width / 2, rect.y + (rect.height - 1) / 2, 1, 1};
}

const OreInfo *dig_board_vein_ore(const DigBoard *board, const Content *content, int vein) {
    return &content->ores[board->site->ores[dig_ore_rank(vein)]];
}

static Blocks rock_counted_from(const DigBoard *board, int post) {
    return blocks_but(section_area(board->section, &board->layout.grid, post), board->section->open);
}

void dig_board_pick_out(DigBoard *board, int aim, const Step *step) {
    board->aim = aim;
    board->shown_block = step->block;
    if (step->block == NO_BLOCK) {
        board->counted = rock_counted_from(board, aim);
        for (int post = 0; post < POST_COUNT; post++) {
            board->lit_posts[post] = blocks_has(rock_counted_from(board, post), aim);
        }
        return;
    }
    const int *posts = step->grounds.posts;
    board->shared = step->grounds.blocks;
    board->second_post = posts[1];
    board->counted = posts[0] != NO_POST ? rock_counted_from(board, posts[0]) : (Blocks){0};
    for (int post = 0; post < POST_COUNT; post++) {
        board->lit_posts[post] = post == posts[0] || post == posts[1];
    }
}
