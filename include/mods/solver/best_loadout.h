/* The question that the solver asks most (the Lagrangian subproblem): which loadout does one buyer choose at
 * given prices? Only the best offer of each kind matters, and the six slots split into singles, pairs and
 * fours in few ways. */
#ifndef PAYDIRT_MODS_SOLVER_BEST_LOADOUT_H
#define PAYDIRT_MODS_SOLVER_BEST_LOADOUT_H

#include "mods/solver/market.h"

/* The lanes of a loadout's complete sets. */
typedef struct {
    uint8_t count;
    uint8_t lanes[MOST_SETS];
} Claims;

typedef struct {
    int buyer;
    const Offer *offers;
    int offer_count;
    const Worth *prices;  /* by item, and then by lane */
    uint8_t filled;       /* a bit for each shape that may not stay empty, besides those of its Needs */
    int64_t most_work;    /* for restricted_loadout only, as the next four are; 0 for the usual */
    bool is_rough;        /* a good loadout will do, and the limit need not be tight */
    Worth margin;         /* a gain of less is not worth a search, and the limit may be as much too low */
    const Worth *least;   /* NULL, or a net worth below which no loadout counts, for the limit either */
    bool ignores_bonuses; /* a set is then worth nothing */
} Request;

typedef struct {
    Loadout loadout; /* where none is found that meets the restrictions, one that does not */
    Worth limit;     /* no loadout nets more; this one does, unless the search for it was cut short */
    Claims claims;   /* those that `limit` counts */
} Choice;

/* Bounds on what the other five slots and the set bonuses can add to an item. */
typedef struct {
    double by_kind[KIND_COUNT];
    bool is_priced; /* a gauge binds, and so an item's stats add to its rest at these rates */
    StatTotals rates;
} Rests;

/* Hands a buyer with Needs on to `restricted`. `rests` may be NULL. */
Choice best_loadout(Market *market, const Request *request, Rests *rests);
/* Chooses among all items. */
Choice best_loadout_of_all(Market *market, int buyer, const Worth *prices, Rests *rests);

/* No loadout that holds the offer's item nets more. */
static inline Worth rests_limit(const Rests *rests, const Buyer *buyer, Offer offer, const Worth *prices) {
    const int item = offer_item(offer);
    const double for_gauges = rests->is_priced ? item_sum(&buyer->view.stats[item], rests->rates.of) : 0;
    const double rest = rests->by_kind[buyer->view.kinds[item]] + for_gauges;
    const bool is_possible = offer_is_allowed(offer) & (rest > (double)WORTH_NONE);
    return is_possible ? offer_worth(offer) - prices[item] + worth_from(smaller(rest, -(double)WORTH_NONE))
                       : WORTH_NONE;
}

#endif
