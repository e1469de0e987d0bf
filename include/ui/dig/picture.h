/* Draws a section with its numbers, and what moves in it: the miner, flying chips and the money won. */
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
    Text words;
} Caption;

/* Starts zeroed, but for where the miner stands. A time of 0 is never. */
typedef struct {
    double crumbles_at[SECTION_BLOCKS];
    double swung_at, shaken_at;
    int stand; /* the block that the miner is in */
    bool faces_left;
    int struck;           /* the block of his last swing */
    unsigned spark_count; /* ever */
    Spark sparks[MAX_SPARKS];
    Caption gain;   /* stands in the struck block */
    Caption banner; /* stands above the section, where it hides nothing */
} DigEffects;

/* The miner goes to the open block that is best for working at this one, and faces it. */
void effects_walk(DigEffects *effects, const DigBoard *board, int block);
/* Words a number as "3", "2+" or "odd", with no arrow. */
Text sign_label(const DigBoard *board, int post);
void dig_picture_draw(const Ui *ui, const DigEffects *effects, DigBoard *board);

#endif
