/* A problem as the solver sees it: only the toons that may change (buyers) and the mods that they may
 * take (items). */
#ifndef PAYDIRT_MODS_SOLVER_MARKET_H
#define PAYDIRT_MODS_SOLVER_MARKET_H

#include "mods/solver/buyer.h"

#include <stddef.h>

/* An offer as `relaxation` weighs it. */
typedef struct {
    double net;
    double value;
    const double *points; /* by gauge */
    int item;
    int kind;
} Candidate;

/* Apart, each buyer's worths have a scale of their own, and only its own can be compared. */
typedef enum { SCALE_SHARED, SCALE_APART } MarketScale;

typedef struct {
    const Problem *problem;
    Buyer *buyers; /* in order of mod_value, the highest first */
    int buyer_count;
    int *mods;  /* by item; items are in order of shape */
    int *items; /* by mod, or NO_MOD */
    int item_count;
    int shape_starts[SHAPE_COUNT + 1];
    ItemView views[UPGRADE_COMBINATIONS]; /* the first, with no upgrade, and those that a buyer uses */
    const uint8_t *kinds;                 /* of the first: right for shape and set, but a tier is by buyer */
    Offer *offers;         /* a row for each buyer, or one row for all where that would be too many */
    bool *has_row;         /* by buyer; NULL where there is one row */
    Candidate *candidates; /* room for `relaxation` */
    double *points;        /* room for theirs */
    int point_room;        /* for each item */
    bool has_restrictions;
    Worth most_total; /* a first, crude bound */
    double score_per_worth;
    double locked_score;
    int64_t work; /* done so far; every part adds its own */
} Market;

/* Its buyers start with no restriction kept. The problem must outlive it. */
Market market_create(const Problem *problem, MarketScale scale);
void market_free(Market *market);

void market_restrict(Market *market, int buyer, RestrictionSet kept);
/* `cost` is in points of score. */
void market_set_move_cost(Market *market, double cost);

/* Rounded up, less the cost of moving it. Staying put wins a tie. */
Worth market_item_worth(const Market *market, int buyer, int item);
/* The same for every item, but see offer_is_allowed. Good until the next call. */
const Offer *market_offers(Market *market, int buyer);
Worth market_loadout_worth(const Market *market, int buyer, const Loadout *loadout);

/* By priority, the highest first. The caller frees it. */
int *market_buyers_in_order(const Market *market);
/* A toon's usable mods as items, and a buyer's items as mods. */
Loadout market_items_of(const Market *market, const Loadout *mods);
Loadout market_mods_of(const Market *market, const Loadout *items);

/* Differences below this come from rounding. */
Worth market_noise(const Market *market);
/* The net score of a total over all buyers. */
double market_score(const Market *market, Worth total);

static inline int market_shape(const Market *market, int item) {
    return kind_shape(market->kinds[item]);
}

/* The goods, which have prices, are the items and then the lanes. */
static inline int market_good_count(const Market *market) {
    return market->item_count + LANE_COUNT;
}

#endif
