/* What moves in the dig: the miner, crumbling blocks, flying chips, and words that rise from a find. */
#ifndef PAYDIRT_UI_DIG_EFFECTS_H
#define PAYDIRT_UI_DIG_EFFECTS_H

#include "ui/dig/board.h"

enum { MAX_SPARKS = 256, MAX_SHOUTS = 4 };

/* Places are in blocks, so that they hold when the window changes. */
typedef struct {
    double born, lasts;
    double x, y, speed_x, speed_y, gravity;
    uint32_t glyph;
    int colour;
} Spark;

typedef struct {
    double born;
    int block;
    int colour;
    bool loud; /* on a band of its colour, and for longer */
    char text[64];
} Shout;

/* Starts zeroed, and then needs effects_new_section. */
typedef struct {
    double section_at;
    double crumbles_at[SECTION_BLOCKS];
    double swung_at, shaken_at;
    int stand;                         /* the block that the miner is in */
    int facing;                        /* -1 or 1 */
    unsigned spark_count, shout_count; /* ever */
    Spark sparks[MAX_SPARKS];
    Shout shouts[MAX_SHOUTS];
} DigEffects;

void effects_new_section(Ui *ui, DigEffects *effects, int stand);
/* The miner goes to the best place to stand among those that were open, and swings at the block. */
void effects_swing(Ui *ui, DigEffects *effects, const DigBoard *board, Blocks was_open, int block);
/* A block cracks, and crumbles after `delay` seconds. */
void effects_break(Ui *ui, DigEffects *effects, int block, int colour, double delay);
/* Gems fly out of it in a ring. */
void effects_burst(Ui *ui, DigEffects *effects, int block, int colour, double delay);
void effects_shout(Ui *ui, DigEffects *effects, Shout shout);

#endif
