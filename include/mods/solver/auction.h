/* Buyers choose in turn, and pay a surcharge for an item that another holds. After each sweep of all buyers,
 * prices follow demand (an augmented Lagrangian). `annealing` runs it for its prices, `repair` for its
 * choices. */
#ifndef PAYDIRT_MODS_SOLVER_AUCTION_H
#define PAYDIRT_MODS_SOLVER_AUCTION_H

#include "mods/solver/prices.h"
#include "mods/solver/shortlist.h"

typedef struct {
    Market *market;
    Shortlists *lists;
    const Prices *prices;
    Rng rng;
    Choice *choices; /* by buyer */
    int *order;      /* of all buyers: the bidders, then those who stand aside */
    int bidder_count;
    int *open_goods; /* those that the buyers who stand aside do not hold */
    int open_count;
    int quotas[LANE_COUNT]; /* less their sets */
    double *bases;          /* by good, as the next two are: the price before any surcharge */
    Worth *asking;
    int *demand;
    /* Shares of a good's scale: what sharing it costs, and how far a sweep moves its price. */
    double surcharge;
    double pace;
} Auction;

Auction auction_create(Market *market, Shortlists *lists, const Prices *prices, uint64_t seed);
void auction_free(Auction *auction);

/* Both start from the best prices, at the surcharge that is set. */
void auction_open(Auction *auction);
/* Only the first `count` of `order` bid. The others keep their part of `loadouts`, which is legal. */
void auction_open_part(Auction *auction, int count, const Loadout *loadouts);

/* `change` is 1 as a buyer takes its choice, and -1 as it gives that up. */
void auction_count(Auction *auction, const Choice *choice, int change);
/* Bidders keep to their shortlists, which each renews where its number plus `sweep` is a multiple of `period`
 * (0 for never). */
void auction_take_turns(Auction *auction, int sweep, int period);
/* Says whether any good is shared, or has a price and no taker. */
bool auction_move_prices(Auction *auction);

#endif
