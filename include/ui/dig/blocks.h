/* What the blocks of the dig look like. */
#ifndef PAYDIRT_UI_DIG_BLOCKS_H
#define PAYDIRT_UI_DIG_BLOCKS_H

#include "ui/dig/board.h"

/* Draws all of a block but its number. One that has opened cracks while `fallen` is below 0, and crumbles
 * until it is 1. `light` is from 0, for the dark, to DIG_LAMPS. */
void block_draw(const DigBoard *board, int block, double fallen, int light);
void block_draw_aim(const DigBoard *board);

#endif
