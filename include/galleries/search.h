/* Two ways to look for a better layout: the foreman's, a move at a time, and the search behind the marks. */
#ifndef PAYDIRT_GALLERIES_SEARCH_H
#define PAYDIRT_GALLERIES_SEARCH_H

#include "base/rng.h"
#include "galleries/board.h"

extern const BitSet NOTHING_FIXED[LAYER_COUNT];

/* Makes the one move that raises the haul most, and returns false where none does. He places a spare, or else
 * swaps two berths: on a small board, only two that are beside each other. Whatever stands in the `fixed`
 * berths of a layer stays. It takes about a millisecond. */
bool foreman_move(const Kit *kit, BoardLayout *layout, const BitSet fixed[LAYER_COUNT]);
/* The layout that the foreman comes to from this one, with a free hand. */
BoardLayout foreman_layout(const Kit *kit, BoardLayout from);

/* Stands in the gullet the piece that would haul most if she swallowed it, and then had a spare put on it. */
void gullet_fill(const Kit *kit, BoardLayout *layout);

/* Simulated annealing, which the caller does in steps. The same start and seed give the same result. */
typedef struct {
    Rng rng;
    int tries, done;
    BoardLayout present, best;
    double present_haul, best_haul;
    int owned[LAYER_COUNT][MAX_PIECES];
    int owned_count[LAYER_COUNT];
} LayoutSearch;

void layout_search_begin(LayoutSearch *search, const Kit *kit, const BoardLayout *from, int tries,
                         uint64_t seed);
/* Makes up to this many tries, of about a microsecond each. Returns whether any are left. */
bool layout_search_advance(LayoutSearch *search, const Kit *kit, int tries);
/* A layout that one random change makes of the search's present one. The kit can make it too. */
BoardLayout layout_search_neighbour(LayoutSearch *search, const Kit *kit);

#endif
