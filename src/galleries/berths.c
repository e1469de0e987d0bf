#include "galleries/berths.h"

const char *const SPAN_IDS[SPAN_COUNT] = {"here",   "beside",  "corners", "around", "upright",
                                          "level",  "above",   "below",   "over",   "under",
                                          "behind", "gallery", "mine",    "passed"};

static const BitSet WHOLE_BOARD = 0xFFFFFF;
static const BitSet FIRST_COLUMN = 0x010101;
static const BitSet FIRST_GALLERY = 0xFF;

BitSet berths_of_board(int galleries, int columns) {
    return set_of_first(columns) * FIRST_COLUMN & set_of_first(galleries * GALLERY_LENGTH);
}

static BitSet level_with(BitSet berths) {
    return (berths & ~FIRST_COLUMN) >> 1 | (berths << 1 & ~FIRST_COLUMN & WHOLE_BOARD);
}

static BitSet upright_of(BitSet berths) {
    return berths >> GALLERY_LENGTH | (berths << GALLERY_LENGTH & WHOLE_BOARD);
}

BitSet berths_beside(BitSet berths) {
    return level_with(berths) | upright_of(berths);
}

BitSet berths_in_span(int berth, Span span) {
    const BitSet here = set_of(berth);
    const BitSet gallery = FIRST_GALLERY << berth_at(berth_gallery(berth), 0) & ~here;
    const BitSet column = FIRST_COLUMN << berth_column(berth) & ~here;
    switch (span) {
    case SPAN_HERE:
        return here;
    case SPAN_BESIDE:
        return berths_beside(here);
    case SPAN_CORNERS:
        return upright_of(level_with(here));
    case SPAN_AROUND:
        return level_with(here) | upright_of(here | level_with(here));
    case SPAN_UPRIGHT:
        return upright_of(here);
    case SPAN_LEVEL:
        return level_with(here);
    case SPAN_ABOVE:
        return here >> GALLERY_LENGTH;
    case SPAN_BELOW:
        return here << GALLERY_LENGTH & WHOLE_BOARD;
    case SPAN_OVER:
        return column & set_of_first(berth);
    case SPAN_UNDER:
        return column & ~set_of_first(berth);
    case SPAN_BEHIND:
        return gallery & ~set_of_first(berth);
    case SPAN_GALLERY:
        return gallery;
    case SPAN_MINE:
        return WHOLE_BOARD & ~here;
    case SPAN_PASSED:
    case SPAN_COUNT:
        break;
    }
    return 0;
}
