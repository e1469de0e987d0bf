/* What moves in the dig: the player, crumbling blocks, flying chips, and words that rise from a find. */
#ifndef PAYDIRT_UI_DIG_EFFECTS_H
#define PAYDIRT_UI_DIG_EFFECTS_H

#include "ui/dig/board.h"

enum { MAX_SPARKS = 192, MAX_CALLS = 5 };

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
} Call;

/* Starts zeroed, and then needs effects_new_section. */
typedef struct {
    double section_at;
    double crumbles_at[SECTION_BLOCKS];
    double swung_at, shaken_at, slid_at;
    int stand;                        /* the block that the player is in */
    int facing;                       /* -1 or 1 */
    unsigned spark_count, call_count; /* ever */
    Spark sparks[MAX_SPARKS];
    Call calls[MAX_CALLS];
} DigEffects;

void effects_new_section(Ui *ui, DigEffects *effects, int stand);
/* The player goes to stand beside the block, where there is room, and faces it. */
void effects_step_up(DigEffects *effects, const DigSection *section, int block);
void effects_swing(Ui *ui, DigEffects *effects, int block);
/* A block has broken, and crumbles after `delay` seconds. */
void effects_break(Ui *ui, DigEffects *effects, int block, double delay);
/* The rows of `before` have slid, and all that is in them goes along. */
void effects_slide(Ui *ui, DigEffects *effects, const DigSection *before);
/* The share of the slide that is still to come; 0 or less once it is over. */
double effects_slide_left(const Ui *ui, const DigEffects *effects);
bool effects_are_sliding(const Ui *ui, const DigEffects *effects);
/* Gems fly out of it in a ring. */
void effects_burst(Ui *ui, DigEffects *effects, int block, int colour, double delay);
void effects_call(Ui *ui, DigEffects *effects, Call call);

#endif
