/* A section as it lies on the screen: where its blocks are, and what the player knows of each. */
#ifndef PAYDIRT_UI_DIG_BOARD_H
#define PAYDIRT_UI_DIG_BOARD_H

#include "dig/route.h"
#include "ui/ui.h"

enum { TUNNEL_PAPER = 232 };

typedef struct {
    int width, height;
} BlockSize;

/* Why a block is picked out for the one that is aimed at. */
typedef enum {
    LINK_NONE,
    LINK_TOOL,   /* the partner's tool would reach it */
    LINK_TRACED, /* the trace counts it */
    LINK_TRIPLE, /* it would break too */
    LINK_COUNT
} BlockLink;

typedef struct {
    const DigSection *section; /* for its rules: what is in the blocks is read from `sights` */
    Rect whole;                /* of all the blocks */
    Rect clip;                 /* the part that is in view */
    BlockSize size;
    DigSight sights[SECTION_BLOCKS];
    bool barren[SECTION_BLOCKS];     /* a trace of nothing rules out a vein */
    bool gassy[SECTION_BLOCKS];      /* it is beside a hiss, and beside no quiet block */
    bool marked[SECTION_BLOCKS];     /* the screen's to set: it may be what a trace counts */
    BlockLink links[SECTION_BLOCKS]; /* likewise */
    Routes routes;                   /* round what is gassy, where that is not much dearer */
} Board;

/* The largest that fits, and at least two cells by one. */
BlockSize board_block_size(int width, int height);
void board_read(Board *board, const DigSection *section);
/* Centres it in `view`, or where it is too tall shows it from `first_row` on. */
void board_place(Board *board, Rect view, BlockSize size, int first_row);
/* Not clipped. */
Rect board_block(const Board *board, int block);
/* Marks the blocks that an open one's trace may be counting. */
void board_mark_around(Board *board, int block);
/* Links what the section's laws join to the block. */
void board_link_laws(Board *board, int block);

typedef struct {
    int blocks, props;
    bool gassy;
    bool may_change; /* the digging itself may alter the rock on the way */
} Tunnel;

/* What it takes to dig to a block. No blocks where it cannot be dug. */
Tunnel board_tunnel(const Board *board, int block);

#endif
