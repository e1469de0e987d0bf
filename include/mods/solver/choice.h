/* The question that the solver asks most: which loadout does one buyer choose at given prices? */
#ifndef PAYDIRT_MODS_SOLVER_CHOICE_H
#define PAYDIRT_MODS_SOLVER_CHOICE_H

#include "mods/solver/market.h"

/* What a buyer is held to in one part of the search, besides its own restrictions. */
typedef struct {
    uint8_t filled;   /* a bit for each shape that may not stay empty */
    uint8_t banned;   /* a bit for each set that it may not complete */
    uint8_t required; /* a bit for the set of four that it must complete */
} Terms;

typedef struct {
    int buyer;
    const Offer *offers;
    int offer_count;
    const Worth *prices; /* by item, and then by lane */
    Terms terms;
    bool is_rough;        /* a good loadout will do, and the limit need not be tight */
    bool ignores_bonuses; /* for restricted_loadout only: a set is then worth nothing */
} Request;

typedef struct {
    Loadout loadout; /* where none is found that meets the restrictions, one that does not */
    Worth limit;     /* no loadout nets more; this one does, unless the search for it was cut short */
    uint8_t claim_count;
    uint8_t claims[MOST_SETS]; /* the lanes of the complete sets that `limit` counts */
} Choice;

/* Bounds on what the other five slots and the set bonuses can add to an item. */
typedef struct {
    double by_kind[KIND_COUNT];
    double per_speed; /* to add for each point of the item's speed; 0 unless a limit on speed binds */
} Rests;

/* No loadout that holds the offer's item nets more. */
static inline Worth rests_limit(const Rests *rests, const Buyer *buyer, Offer offer, const Worth *prices) {
    const int item = offer_item(offer);
    const double for_speed = rests->per_speed != 0 ? rests->per_speed * buyer_item_speed(buyer, item) : 0;
    const double rest = rests->by_kind[buyer->view.kinds[item]] + for_speed;
    const bool is_possible = offer_is_allowed(offer) & (rest > (double)WORTH_NONE);
    return is_possible ? offer_worth(offer) - prices[item] +
                             worth_from(rest < -(double)WORTH_NONE ? rest : -(double)WORTH_NONE)
                       : WORTH_NONE;
}

#endif
