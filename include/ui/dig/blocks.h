/* What the blocks of the dig look like. */
#ifndef PAYDIRT_UI_DIG_BLOCKS_H
#define PAYDIRT_UI_DIG_BLOCKS_H

#include "ui/dig/board.h"

/* Of a block of each hardness, from 1. */
uint32_t block_shade(int hardness);
int block_rock_colour(const Ui *ui);
int block_vein_colour(const Game *game, int vein);

/* As rock, even if it is open and has only to crumble. Water, lava and gems move with `beat`. */
void block_draw_solid(Ui *ui, const Board *board, int block, bool aimed, int beat);
/* The hollow, and then what is written in it. `side` is -1 or 1 to keep the writing to that side, for the
 * player to stand beside it, and 0 for the middle. */
void block_draw_hollow(Ui *ui, const Board *board, int block, bool lit, int beat);
void block_draw_signs(Ui *ui, const Board *board, int block, int side, int beat);
void block_draw_aim(Ui *ui, const Board *board, int block);

#endif
