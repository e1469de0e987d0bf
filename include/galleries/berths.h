/* The places of a board. A berth is gallery × GALLERY_LENGTH + column. Gallery 0 is the top one and column 0
 * is next to the shaft, so a board grows without moving any berth. */
#ifndef PAYDIRT_GALLERIES_BERTHS_H
#define PAYDIRT_GALLERIES_BERTHS_H

#include "base/set.h"

enum { MAX_GALLERIES = 3, GALLERY_LENGTH = 8, MAX_BERTHS = MAX_GALLERIES * GALLERY_LENGTH };

/* Where a clause looks, from its own berth. */
typedef enum {
    SPAN_HERE,
    SPAN_BESIDE,
    SPAN_CORNERS,
    SPAN_AROUND,
    SPAN_UPRIGHT,
    SPAN_LEVEL,
    SPAN_ABOVE,
    SPAN_BELOW,
    SPAN_OVER,
    SPAN_UNDER,
    SPAN_BEHIND, /* between it and the face */
    SPAN_GALLERY,
    SPAN_MINE,
    SPAN_PASSED, /* by the cart, which only a run knows */
    SPAN_COUNT
} Span;

extern const char *const SPAN_IDS[SPAN_COUNT];

static inline int berth_at(int gallery, int column) {
    return gallery * GALLERY_LENGTH + column;
}

static inline int berth_gallery(int berth) {
    return berth / GALLERY_LENGTH;
}

static inline int berth_column(int berth) {
    return berth % GALLERY_LENGTH;
}

BitSet berths_of_board(int galleries, int columns);
/* Those that are beside any of these. */
BitSet berths_beside(BitSet berths);
/* Only SPAN_HERE includes the berth itself. The set may have berths that a small board lacks. */
BitSet berths_in_span(int berth, Span span);

#endif
