#include "ui/dig/board.h"

#include "dig/breaking.h"
#include "game/model/dig.h"

#include <string.h>

BlockSize board_block_size(int width, int height) {
    enum { TALLEST = 5 };
    const int across = int_max(2, width / SECTION_COLUMNS);
    const int rows = int_clamp(height / SECTION_ROWS, 1, int_min(TALLEST, (across + 1) / 2));
    const int columns = int_min(across, 2 * rows + 1);
    /* An odd width has a middle for the trace. */
    return (BlockSize){columns > 2 && columns % 2 == 0 ? columns - 1 : columns, rows};
}

static void read_traces(Board *board) {
    bool quiet[SECTION_BLOCKS] = {false};
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const DigSight *sight = &board->sights[block];
        board->barren[block] = board->barren[block] || (sight->known && sight->fill != FILL_VEIN);
        if (!sight->open) {
            continue;
        }
        const DigNeighbours traced = section_traced(board->section, block);
        for (int i = 0; i < traced.count && sight->trace == 0; i++) {
            board->barren[traced.blocks[i]] = true;
        }
        const DigNeighbours beside = blocks_beside(block);
        for (int i = 0; i < beside.count; i++) {
            (sight->hisses ? board->gassy : quiet)[beside.blocks[i]] = true;
        }
    }
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const DigSight *sight = &board->sights[block];
        board->gassy[block] =
            sight->known ? !sight->open && sight->fill == FILL_GAS : board->gassy[block] && !quiet[block];
    }
}

void board_read(Board *board, const DigSection *section) {
    memset(board, 0, sizeof *board);
    board->section = section;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        board->sights[block] = section_look(section, block);
    }
    read_traces(board);
    int tolls[SECTION_BLOCKS];
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        tolls[block] = board->gassy[block] && board->sights[block].cracks == 0 ? GAS_PROPS : 0;
    }
    routes_find(&board->routes, section, tolls);
}

void board_place(Board *board, Rect view, BlockSize size, int first_row) {
    const int width = SECTION_COLUMNS * size.width;
    const int height = SECTION_ROWS * size.height;
    const int hidden = height - view.height;
    const int above = hidden > 0 ? int_clamp(first_row * size.height, 0, hidden) : hidden / 2;
    board->size = size;
    board->whole = (Rect){view.x + (view.width - width) / 2, view.y - above, width, height};
    board->clip = rect_overlap(board->whole, view);
}

Rect board_block(const Board *board, int block) {
    return (Rect){board->whole.x + block_column(block) * board->size.width,
                  board->whole.y + block_row(block) * board->size.height, board->size.width,
                  board->size.height};
}

void board_mark_around(Board *board, int block) {
    const DigNeighbours around =
        board->sights[block].trace > 0 ? section_traced(board->section, block) : (DigNeighbours){0};
    for (int i = 0; i < around.count; i++) {
        const int other = around.blocks[i];
        const DigSight *sight = &board->sights[other];
        board->marked[other] = !sight->known && !board->barren[other] && sight->ground != GROUND_LAVA &&
                               sight->ground != GROUND_WATER;
    }
}

void board_link_laws(Board *board, int block) {
    const bool shadowed = board->section->rules[DIG_RULE_SHADOWS] && board->sights[block].open;
    const DigNeighbours traced = shadowed ? section_traced(board->section, block) : (DigNeighbours){0};
    for (int i = 0; i < traced.count; i++) {
        board->links[traced.blocks[i]] = LINK_TRACED;
    }
    const BlockList triples = section_triples(board->section, block);
    for (int i = 0; i < triples.count; i++) {
        board->links[triples.blocks[i]] = LINK_TRIPLE;
    }
}

Tunnel board_tunnel(const Board *board, int block) {
    const DigSection *section = board->section;
    Tunnel tunnel = {0};
    if (board->routes.props[block] == NO_ROUTE) {
        return tunnel;
    }
    for (int on = block; on != NO_BLOCK; on = board->routes.before[on]) {
        tunnel.blocks++;
        tunnel.gassy = tunnel.gassy || board->gassy[on];
    }
    int earlier = tunnel.blocks;
    for (int on = block; on != NO_BLOCK; on = board->routes.before[on]) {
        const int rusted = board->sights[on].hardness + section_rusts_within(section, --earlier);
        tunnel.props += board->sights[on].cracks > 0 ? 0 : int_min(HARDEST, rusted);
    }
    const int to_slide = section_breaks_to_slide(section);
    tunnel.may_change =
        (to_slide > 0 && tunnel.blocks > to_slide) ||
        (tunnel.blocks > 1 && (section->rules[DIG_RULE_TRIPLES] || section->rules[DIG_RULE_PRESSURE]));
    return tunnel;
}
