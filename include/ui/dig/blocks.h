/* What the blocks of the dig look like. */
#ifndef PAYDIRT_UI_DIG_BLOCKS_H
#define PAYDIRT_UI_DIG_BLOCKS_H

#include "ui/dig/board.h"

/* As rock, even if it is open and has only to crumble. `cracked` is the share of it that has split. Lava and
 * gems move with `beat`. */
void block_draw_rock(Ui *ui, const DigBoard *board, int block, double cracked, int beat);
/* A tunnel, a length of vein or a pool, without its number. `light` is from 0, for the dark, to DIG_LAMPS. */
void block_draw_open(Ui *ui, const DigBoard *board, int block, int light, int beat);
void block_draw_aim(Ui *ui, const DigBoard *board);

#endif
