/* One berth in the picture of a board: its piece, fitting, figure and name, and what water and the laws make
 * of it. */
#ifndef PAYDIRT_UI_BOARD_BERTH_H
#define PAYDIRT_UI_BOARD_BERTH_H

#include "ui/board/picture.h"

/* One board as it is being drawn. */
typedef struct {
    Canvas *canvas;
    const BoardPlan *plan;
    const BoardSight *sight;
    double seconds;
    int beat;
    bool moves;
    BitSet stirring; /* the pieces that show their second frame, or hop */
} Picture;

/* One character, on the paper that is there. */
void picture_put(const Picture *picture, int x, int y, uint32_t glyph, Style style);
/* As much of the text as fits, in the middle of the row. It keeps the paper under it, unless it has one. */
void picture_write(const Picture *picture, Rect row, Style style, const char *text);

void berth_draw(const Picture *picture, int number);

#endif
