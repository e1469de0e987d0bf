/* The few offers that each buyer is likely to take. Auctions, polishing and branching look only at these. */
#ifndef PAYDIRT_MODS_SOLVER_SHORTLIST_H
#define PAYDIRT_MODS_SOLVER_SHORTLIST_H

#include "base/rng.h"
#include "mods/solver/best_loadout.h"

enum { SHORTLIST_MOST_ROOM = 256 };

typedef struct {
    Market *market;
    Offer *offers; /* `room` for each buyer */
    int *counts;   /* by buyer */
    int room;
    Offer *ranks;    /* by item, during a renewal */
    uint8_t *jitter; /* random, for twice as many items as there are */
    Rng rng;
} Shortlists;

Shortlists shortlists_create(Market *market, int room);

static inline Offer *shortlist_of(const Shortlists *lists, int buyer) {
    return lists->offers + (size_t)buyer * (size_t)lists->room;
}

/* Looks at every item, and lists those that the buyer holds or that cost it least to include. Returns its
 * best choice. */
Choice shortlist_renew(Shortlists *lists, int buyer, const Loadout *held, const Worth *prices);
/* Lists every item that costs the buyer less than `slack` to include. False where they do not fit. */
bool shortlist_all_within(Shortlists *lists, int buyer, const Worth *prices, Worth slack);
/* The buyer's best choice from its list. */
Choice shortlist_choose(const Shortlists *lists, int buyer, const Worth *prices);

#endif
