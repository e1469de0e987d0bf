/* The Lagrangian subproblem: one buyer's best loadout at given prices. Only the best offer of each kind
 * matters, and the six slots split into singles, pairs and fours in few ways. */
#ifndef PAYDIRT_MODS_SOLVER_BEST_LOADOUT_H
#define PAYDIRT_MODS_SOLVER_BEST_LOADOUT_H

#include "mods/solver/choice.h"

/* In an offer: no item, so a choice shows an empty slot. */
#define NO_ITEM (WORTH_UNIT - 1)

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

/* `set_prices` is by lane. A doubled set pays the prices of both its lanes. */
Bonuses bonuses_after_prices(const Buyer *buyer, const Worth *set_prices);

void best_offers_clear(BestOffers *tops);
void best_offers_add(BestOffers *tops, Market *market, const Request *request);
/* For a buyer with no Needs. */
Choice best_loadout_from(const BestOffers *tops, Market *market, int buyer, const Bonuses *bonuses);

/* For any buyer. `rests` may be NULL. */
Choice best_loadout(Market *market, const Request *request, Rests *rests);
/* Among all items, and on no terms. */
Choice best_loadout_of_all(Market *market, int buyer, const Worth *prices, Rests *rests);

#endif
