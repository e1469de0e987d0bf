/* The few offers that each buyer is likely to take. Most work looks at these alone. */
#ifndef PAYDIRT_MODS_SOLVER_SHORTLIST_H
#define PAYDIRT_MODS_SOLVER_SHORTLIST_H

#include "mods/solver/shelf.h"

#include <stddef.h>

typedef struct {
    Offer *offers; /* `room` for each buyer */
    int *counts;   /* by buyer */
    Shelf *others; /* by buyer: the best unlisted offers, at the prices of the last renewal */
    int room;
} Shortlists;

Shortlists shortlists_create(const Market *market, int room);
void shortlists_free(Shortlists *lists);

static inline Offer *shortlist_of(const Shortlists *lists, int buyer) {
    return lists->offers + (size_t)buyer * (size_t)lists->room;
}

/* Looks at every item, and lists those that cost the buyer least to include. Returns its best choice.
 * Raises `floors`, by item, to the price at which the buyer would want an item that it does not list. */
Choice shortlist_renew(Shortlists *lists, Market *market, int buyer, const Worth *prices, Worth *floors);
/* With stand-ins for the unlisted items, which keep prices from running away when all want the same few. */
Choice shortlist_estimate(const Shortlists *lists, Market *market, int buyer, const Worth *prices);
/* The buyer's best choice from its list. */
Choice shortlist_choose(const Shortlists *lists, Market *market, int buyer, const Worth *prices);

#endif
