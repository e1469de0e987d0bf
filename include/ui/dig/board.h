/* The section in hand as it lies on the screen: where its blocks are, and which of them are picked out. */
#ifndef PAYDIRT_UI_DIG_BOARD_H
#define PAYDIRT_UI_DIG_BOARD_H

#include "dig/deduction.h"
#include "game/model/depth.h"
#include "ui/ui.h"

enum { TUNNEL_PAPER = 232, ROW_TOTAL_WIDTH = 2 };

typedef struct {
    int width, height;
} BlockSize;

typedef struct {
    const DigSite *site;
    const DigSection *section;
    DigLayout layout;
    Blocks in_reach, finished;
    Place place;     /* whose rock it is */
    int rock_colour; /* never a grey, which is kept for what is dug */

    Rect whole; /* of all the blocks */
    Rect roof;  /* the row above them, where there is room for one */
    BlockSize size;

    int aim;
    bool lit_posts[POST_COUNT]; /* the numbers that bear on the aim, or on the step that is being explained */
    Blocks counted;             /* by the number that is aimed at, or by the first of a step's */
    Blocks shared;              /* what else the step rests on */
    int second_post;            /* of a step that reads two numbers, or NO_POST */
    int shown_block;            /* the step's own, or NO_BLOCK */
} DigBoard;

/* There must be a section in hand. */
void dig_board_read(DigBoard *board, const Game *game);
/* The largest that fits, and at least three cells by one. */
BlockSize dig_board_block_size(int width, int height);
/* Centres it in `view`, under a roof if there is room for one. */
void dig_board_place(DigBoard *board, Rect view, BlockSize size);
Rect dig_board_block(const DigBoard *board, int block);
/* The cell in a block where its number stands. */
Rect dig_board_middle(const DigBoard *board, int block);
const OreInfo *dig_board_vein_ore(const DigBoard *board, const Content *content, int vein);

/* Picks out what a step rests on; or where it has no block, what bears on the aim. */
void dig_board_pick_out(DigBoard *board, int aim, const Step *step);

#endif
