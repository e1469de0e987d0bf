/* The Lagrangian subproblem: one buyer's best loadout at given prices. Only the best offer of each kind
 * matters, and the six slots split into singles, pairs and fours in few ways. */
#ifndef PAYDIRT_MODS_SOLVER_BEST_LOADOUT_H
#define PAYDIRT_MODS_SOLVER_BEST_LOADOUT_H

#include "mods/solver/market.h"

/* In an offer: no item, so a choice shows an empty slot. */
#define NO_ITEM (WORTH_UNIT - 1)
/* So large that no loadout makes up for it. */
#define FORFEIT (16 * WORTH_RANGE)

/* By kind: the best offer less its price, or WORTH_NONE. */
typedef struct {
    Offer best[KIND_COUNT];
    Offer empty[SHAPE_COUNT]; /* for leaving the slot so */
} BestOffers;

/* By lane: what a complete set brings, less the price of the set. A set whose bonus is not above 0 is never
 * claimed. */
typedef struct {
    Worth of[LANE_COUNT];
} Bonuses;

enum { MOST_CLAIMS = SHAPE_COUNT / 2 };

typedef struct {
    Loadout loadout;
    Worth limit; /* no loadout from these offers nets more; this one does, unless the buyer dislikes a set */
    uint8_t claim_count;
    uint8_t claims[MOST_CLAIMS]; /* the lanes of the complete sets that `limit` counts */
} Choice;

/* `set_prices` is by lane. A doubled set pays the prices of both its lanes. */
Bonuses bonuses_after_prices(const Buyer *buyer, const Worth *set_prices);

void best_offers_clear(BestOffers *tops);
void best_offers_add(BestOffers *tops, Market *market, const Offer *offers, int count, const Worth *prices);
Choice best_loadout(const BestOffers *tops, Market *market, int buyer, const Bonuses *bonuses);
/* The three above at once. `prices` is by item, and then by lane. */
Choice best_loadout_among(Market *market, int buyer, const Offer *offers, int count, const Worth *prices);

/* By kind: the most that the rest of a loadout with such a mod can net, all its set bonuses included. */
void best_loadout_rests(const BestOffers *tops, Market *market, const Bonuses *bonuses,
                        Worth rests[KIND_COUNT]);

#endif
