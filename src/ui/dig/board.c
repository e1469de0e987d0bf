#include "ui/dig/board.h"

#include "dig/shape.h"
#include "ui/term/cube.h"

DigBoard dig_board_of(const Game *game, const DigSection *section) {
    enum { ANTHRACITE = 66 };
    const int site = game->state.dig.in_hand;
    DigBoard board = {.content = game->content,
                      .site = dig_site(&game->state.dig, site),
                      .section = section,
                      .place = place_at(game, site == FURTHER_SITE ? game->state.depth : site)};
    section_lay_out(section, &board.layout);
    board.in_reach = section_in_reach(section, &board.layout.grid);
    board.finished = section_finished(section, &board.layout);
    board.tunnels = section->open & ~section->vein & ~section->lava;
    board.totals_width = grid_has(&board.layout.grid, DIG_RULE_WATER) ? ROW_TOTAL_WIDTH : 0;
    const int colour = place_stratum(game->content, board.place)->rock_colour;
    board.rock_colour = colour < GREY_START ? colour : ANTHRACITE;
    return board;
}

Rect dig_board_block(const DigBoard *board, int block) {
    return (Rect){board->whole.x + block_column(block) * board->block_width,
                  board->whole.y + block_row(block) * board->block_height, board->block_width,
                  board->block_height};
}

Rect dig_board_middle(const DigBoard *board, int block) {
    const Rect rect = dig_board_block(board, block);
    return (Rect){rect.x + rect.width / 2, rect.y + (rect.height - 1) / 2, 1, 1};
}

OreLook dig_board_ore(const DigBoard *board, int rank) {
    static const uint32_t GEMS[] = {U'▼', U'▲', U'◆', U'★', U'♣'};
    const int ore = board->site->ores[rank];
    return (OreLook){board->content->ores[ore].entry.name, board->content->ores[ore].colour,
                     GEMS[ore % COUNT_OF(GEMS)]};
}

DigSign dig_board_sign(const DigBoard *board, int post) {
    return section_sign(board->section, &board->layout.grid, post);
}

Blocks dig_board_counted(const DigBoard *board, int post) {
    return post == NO_POST ? (Blocks){0} : section_rock_counted(board->section, &board->layout.grid, post);
}

Blocks dig_board_ways_on(const DigBoard *board, Blocks blocks) {
    const DigGrid *grid = &board->layout.grid;
    const Blocks cut = section_cut(board->section);
    Blocks ways = {0};
    FOR_EACH_BLOCK (end, blocks & grid_ends(grid, cut)) {
        FOR_EACH_BLOCK (way, grid->beside[end] & ~board->section->open) {
            if (shape_forbids(grid, grid_run(grid, end, cut), board->section->lava, way) != REASON_RULE) {
                ways |= blocks_of(way);
            }
        }
    }
    return ways;
}

Blocks dig_board_plain_cuts(const DigBoard *board, int block) {
    const DigGrid *grid = &board->layout.grid;
    const Blocks cut = section_cut(board->section);
    if (blocks_has(cut, block)) {
        const Blocks ways = dig_board_ways_on(board, grid_run(grid, block, cut));
        return blocks_count(ways) == 1 ? ways : (Blocks){0};
    }
    const DigSign sign = dig_board_sign(board, block);
    const Blocks rock = dig_board_counted(board, block);
    const int least = sign.kind == SIGN_EXACT ? sign.count : sign.kind == SIGN_ODD ? 1 : 2;
    return grid_weight(grid, rock) == least ? rock & board->in_reach : (Blocks){0};
}
