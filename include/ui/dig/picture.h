/* Draws a section, and what moves in it: the miner, crumbling blocks, flying chips and the words for a find.
 */
#ifndef PAYDIRT_UI_DIG_PICTURE_H
#define PAYDIRT_UI_DIG_PICTURE_H

#include "ui/dig/board.h"

enum { MAX_SPARKS = 256 };

/* Places are in blocks, so that they hold when the window changes. */
typedef struct {
    double born, lasts;
    double x, y, speed_x, speed_y, gravity;
    uint32_t glyph;
    int colour;
} Spark;

typedef struct {
    double until;
    int colour;
    char text[96];
} Caption;

typedef struct {
    double crumbles_at[SECTION_BLOCKS];
    double swung_at, shaken_at;
    int stand;            /* the block that the miner is in */
    int facing;           /* -1 or 1 */
    int struck;           /* the block of his last swing */
    unsigned spark_count; /* ever */
    Spark sparks[MAX_SPARKS];
    Caption gain;   /* stands in the struck block */
    Caption banner; /* stands above the section, where it hides nothing */
} DigEffects;

void effects_start(DigEffects *effects, int stand);
/* The miner goes to the open block that is best for working at this one, and faces it. */
void effects_walk(DigEffects *effects, const DigBoard *board, int block);
/* A block cracks, and crumbles after `delay` seconds. */
void effects_break(Ui *ui, DigEffects *effects, int block, int colour, double delay);
/* Gems fly out of it in a ring. */
void effects_burst(Ui *ui, DigEffects *effects, int block, int colour, double delay);

/* The board must have been placed. */
void dig_picture_draw(Ui *ui, const DigEffects *effects, DigBoard *board, int beat);

#endif
