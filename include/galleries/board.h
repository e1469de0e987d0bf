/* A kit is the ground and the pieces that a player has, and a layout is where they stand. */
#ifndef PAYDIRT_GALLERIES_BOARD_H
#define PAYDIRT_GALLERIES_BOARD_H

#include "galleries/laws.h"

enum { MOST_RECRUITS_ON_BOARD = 5, NO_WORD = -1 };

typedef struct {
    double strength; /* multiplies what it adds: a recruit's own, or else the stage's richness */
    int16_t count;
    int8_t word;
    bool improved;
} Holding;

typedef struct {
    const Catalogue *catalogue;
    BoardStage stage;
    BoardLaws laws;
    Holding of[MAX_PIECES];
} Kit;

typedef struct {
    int at[LAYER_COUNT][MAX_BERTHS]; /* a piece, or NO_PIECE */
} BoardLayout;

/* With no pieces and no law. */
void kit_begin(Kit *kit, const Catalogue *catalogue, const BoardStage *stage);
/* A number from 1 to 2^52 that stands for all that is in the kit. */
int64_t kit_fingerprint(const Kit *kit);
BitSet kit_berths(const Kit *kit);

static inline const PieceInfo *kit_piece(const Kit *kit, int piece) {
    return &kit->catalogue->pieces[piece];
}

static inline const PieceForm *kit_form(const Kit *kit, int piece) {
    return kit->of[piece].improved ? kit_piece(kit, piece)->improved : kit_piece(kit, piece)->plain;
}

BoardLayout layout_bare(void);
BitSet layout_filled(const BoardLayout *layout, Layer layer);
/* The berths in which the two differ. */
BitSet layout_changes(const BoardLayout *a, const BoardLayout *b, Layer layer);
/* How many of the piece are in the kit and not on the board. */
int layout_spare_count(const BoardLayout *layout, const Kit *kit, int piece);
/* Lists each piece that has a spare, and returns how many. `spares` has room for MAX_PIECES. */
int layout_spares(const BoardLayout *layout, const Kit *kit, int *spares);
int layout_recruit_count(const BoardLayout *layout, const Kit *kit);

/* A sentence that says why the kit cannot make this layout, or NULL where it can. */
const char *layout_fault(const BoardLayout *layout, const Kit *kit);
/* Takes off whatever the kit cannot supply, and returns the fault that the layout had. */
const char *layout_trim(BoardLayout *layout, const Kit *kit);

/* Why the gullet cannot swallow what stands in it, or NULL where it can. */
const char *layout_meal_fault(const BoardLayout *layout, const Kit *kit);
/* The berth keeps the piece for good, and the piece itself is a spare again. */
void layout_feed_gullet(BoardLayout *layout, Kit *kit);

void layout_swap(BoardLayout *layout, Layer layer, int a, int b);
/* Moves all that is in the group of berths by one berth, and what was in its way takes the berths left
 * free. Returns the group's new berths, or 0 with nothing moved where it would leave the board. */
BitSet layout_slide(BoardLayout *layout, const Kit *kit, BitSet group, int down, int toward_face);

#endif
