/* The section in hand as it lies on the screen: where its blocks are, and which of them are picked out. */
#ifndef PAYDIRT_UI_DIG_BOARD_H
#define PAYDIRT_UI_DIG_BOARD_H

#include "base/text.h"
#include "dig/deduction.h"
#include "game/model/depth.h"
#include "ui/ui.h"

/* Rock that a number counts is purple. What else a step rests on is blue. */
enum { TUNNEL_PAPER = 232, COUNTED_PAPER = 54, SHARED_PAPER = 25, ROW_TOTAL_WIDTH = 2 };
enum { CACHE_COLOUR = 178, GEODE_COLOUR = 87 };

typedef struct {
    const Content *content;
    const DigSite *site;
    const DigSection *section;
    DigLayout layout;
    Blocks in_reach, finished;
    Blocks tunnels;   /* open, and neither vein nor lava */
    Place place;      /* whose rock it is */
    int rock_colour;  /* never a grey, which is kept for what is dug */
    int totals_width; /* of the rows' numbers at its right, or 0 */

    /* The page sets these, in order to draw it. */
    Canvas *canvas;
    Rect whole; /* of all the blocks */
    Rect roof;  /* the row above them, where there is room for one */
    int block_width, block_height;
    int beat;
    int aim;
    Step step; /* that is being explained */
} DigBoard;

/* Ores that lie together differ in their gems, since their colours may be alike. */
typedef struct {
    const char *name;
    int colour;
    uint32_t gem;
} OreLook;

/* `section` is the one in hand, or a copy of it as it was. */
DigBoard dig_board_of(const Game *game, const DigSection *section);
Rect dig_board_block(const DigBoard *board, int block);
/* The cell in a block where its number stands. */
Rect dig_board_middle(const DigBoard *board, int block);
OreLook dig_board_ore(const DigBoard *board, int rank);
DigSign dig_board_sign(const DigBoard *board, int post);
Blocks dig_board_counted(const DigBoard *board, int post);

/* The rock that veins might go on into from any ends among these blocks, but for what a rule forbids. */
Blocks dig_board_ways_on(const DigBoard *board, Blocks blocks);
/* What an open block shows to be vein with no reasoning: all the rock of a number that needs it all, or the
 * only way on of an unfinished vein. */
Blocks dig_board_plain_cuts(const DigBoard *board, int block);

#endif
