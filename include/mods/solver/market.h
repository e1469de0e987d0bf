/* A problem as the solver sees it: only the toons that may change (buyers) and the mods that they may
 * take (items). */
#ifndef PAYDIRT_MODS_SOLVER_MARKET_H
#define PAYDIRT_MODS_SOLVER_MARKET_H

#include "base/alloc.h"
#include "mods/moves.h"
#include "mods/solver/buyer.h"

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
    Problem problem; /* points at the toons below */
    Toon *toons;     /* a copy, whose restrictions the solver settles */
    int *wearers;    /* by mod: a toon, or NO_TOON */
    Buyer *buyers;   /* in order of mod_value, the highest first */
    int *ranked;     /* the buyers in order of priority */
    int buyer_count;
    int *mods;  /* by item; items are in order of shape */
    int *items; /* by mod, or NO_MOD */
    int item_count;
    int good_count; /* the goods, which have prices, are the items and then the lanes */
    int shape_starts[SHAPE_COUNT + 1];
    ItemView views[UPGRADE_COMBINATIONS]; /* the first, with no upgrade, and those that a buyer uses */
    const uint8_t *kinds;                 /* of the first: right for shape and set, but a tier is by buyer */
    Offer *offers; /* a row for each buyer, or one row for all where that would be too many */
    bool keeps_rows;
    int last_taker;        /* whose offers that one row holds */
    Candidate *candidates; /* room for `relaxation` */
    double *points;        /* room for theirs */
    Loadout *outfitted;    /* room for market_outfit, by toon */
    ModMove *moves;        /* room for its moves */
    bool has_restrictions;
    bool has_gauges;
    Worth most_total; /* a first, crude bound */
    double score_per_worth;
    double locked_score;
    int64_t work; /* done so far; every part adds its own */
    Arena *arena;
} Market;

/* Its buyers start with no restriction kept. It copies the problem's toons, but the mods must outlive it. */
Market *market_create(const Problem *problem, MarketScale scale);
/* A zeroed array that is freed with the market. Every part of the solver takes its memory from here. */
void *market_array(Market *market, int count, size_t size);
void market_free(Market *market);

/* Makes the toon's limits absolute by these loadouts, by toon, and stops asking for those that are not
 * enforced. */
void market_resolve_limits(Market *market, int toon, const Loadout *loadouts);
void market_restrict(Market *market, int buyer, RestrictionSet kept);
/* `cost` is in points of score. */
void market_set_move_cost(Market *market, double cost);

/* Rounded up, less the cost of moving it. Staying put wins a tie. */
Worth market_item_worth(const Market *market, int buyer, int item);
/* The same for every item, but see offer_is_allowed. Good until the next call. */
const Offer *market_offers(Market *market, int buyer);
Worth market_loadout_worth(const Market *market, int buyer, const Loadout *loadout);

/* The toon's own score with these items. */
double market_toon_score(const Market *market, int buyer, const Loadout *items);
/* The buyers get their `items`, and every other mod stays where it is, unless its slot is needed or it could
 * break a restriction. The outfit points at the market's arrays. */
Outfit market_outfit(Market *market, const Loadout *items, double bound);
/* With the market's `items` it gives the usable mods as items, and with its `mods` the items as mods. */
Loadout loadout_translate(const Loadout *loadout, const int *numbers);

/* Differences below this come from rounding. */
Worth market_noise(const Market *market);
/* Fills `holders`, by item, with the buyer whose loadout has it, or NO_TOON. */
void market_find_holders(const Market *market, const Loadout *loadouts, int *holders);
/* The net score of a total over all buyers. */
double market_score(const Market *market, Worth total);

static inline int market_shape(const Market *market, int item) {
    return kind_shape(market->kinds[item]);
}

/* Sets the entry of each of the loadout's items, in an array by item. */
static inline void loadout_mark(const Loadout *loadout, int *entries, int mark) {
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (loadout->mods[shape] != NO_MOD) {
            entries[loadout->mods[shape]] = mark;
        }
    }
}

#endif
