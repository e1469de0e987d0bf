/* What a world's law does to the board. In its own world a law brings a gift, and a second one at the turn.
 * Laid on another world it brings only its burden. No gift takes anything away, so neither the turn nor a
 * new line nor a meal can lower a haul. */
#ifndef PAYDIRT_GALLERIES_LAWS_H
#define PAYDIRT_GALLERIES_LAWS_H

#include "galleries/piece.h"

typedef enum { LAW_NONE, LAW_LIGHT, LAW_RUST, LAW_GULLET, LAW_LINES, LAW_COUNT } BoardLaw;

enum {
    TURN_DEPTH = 4,
    MAX_LAW_MARKS = 7, /* of renown: each brings a meal, or a line */
    FIRST_LINES = 3,
    MAX_LINES = FIRST_LINES + MAX_LAW_MARKS,
    STACKED_LINES = 5
};

#define DAWN_FACTOR 1.5
#define RUST_FACTOR 1.3
#define LINE_FACTOR 1.3
#define KIND_FACTOR 1.3
#define LOST_LINE_FACTOR 0.6

/* All zeroes is no law. */
typedef struct {
    BoardLaw home;
    BitSet stacked; /* of BoardLaw */
    bool turned;

    BitSet lines[MAX_LINES]; /* in the order of dealing */
    int lines_dealt;

    int track[MAX_LAW_MARKS]; /* the gullet's berths, in order */
    int meals;
    int swallowed[MAX_LAW_MARKS]; /* the piece of each meal */
} BoardLaws;

extern const char *const BOARD_LAW_IDS[LAW_COUNT];

/* The seed draws the lines and the track. `marks` have been passed, and nothing is swallowed yet. */
BoardLaws laws_begin(BoardLaw home, BitSet stacked, uint64_t seed, int depth, int marks);

static inline bool laws_have(const BoardLaws *laws, BoardLaw law) {
    return laws->home == law || set_has(laws->stacked, (int)law);
}

/* Whether each mark of renown brings something: a meal, or a line. */
static inline bool law_has_marks(BoardLaw law) {
    return law == LAW_GULLET || law == LAW_LINES;
}

/* The berth that she feeds on next, or -1. */
int laws_gullet(const BoardLaws *laws);
/* How many meals come before the berth's: 0 for the gullet, and -1 where none is to come. */
int laws_meals_away(const BoardLaws *laws, int berth);
/* The lines that a player can see in the berth: those dealt, and the one that is dealt next. */
BitSet laws_lines_through(const BoardLaws *laws, int berth);
/* The piece that the berth keeps, or NO_PIECE. */
int laws_swallowed_at(const BoardLaws *laws, int berth);
/* Where nothing works, because the gullet's law is laid on another world. */
BitSet laws_dead_berths(const BoardLaws *laws);

/* Whether the form speaks of nothing that only another law brings about. */
bool form_suits_law(const PieceForm *form, BoardLaw law);

#endif
