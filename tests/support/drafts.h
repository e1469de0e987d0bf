/* A world's board with no game around it: the kit that a player has at each sale. */
#ifndef PAYDIRT_TESTS_DRAFTS_H
#define PAYDIRT_TESTS_DRAFTS_H

#include "galleries/parcel.h"
#include "game/model/content.h"

enum { DRAFT_CHAPTERS = 13, FURTHER_DRAFT_CHAPTERS = 8 };

typedef struct {
    const Content *content;
    int world;
    BitSet stacked; /* of BoardLaw */
    uint64_t seed;
    Rng rng;
    int chapter; /* from 0, which is the first few minutes */
    Parcels parcels;
    int recruits[MAX_RECRUITS]; /* in the order in which they join */
    Kit kit;
} Draft;

void draft_begin(Draft *draft, const Content *content, int world, BitSet stacked, uint64_t seed);
int draft_chapters(const Draft *draft);
/* Whether the gullet waits for a meal. */
bool draft_is_hungry(const Draft *draft);
void draft_next_chapter(Draft *draft);
int draft_parcels_waiting(const Draft *draft);
void draft_take(Draft *draft, int offer);
/* Goes on to the chapter, taking offers at random. */
void draft_skip_to(Draft *draft, int chapter);

/* Any pieces at all, some of them improved, on any of the stages and under any laws. */
Kit random_kit(const Content *content, Rng *rng);
BoardLayout random_layout(const Kit *kit, Rng *rng);

#endif
