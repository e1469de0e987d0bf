/* Buyers choose in turn from their shortlists, and pay a surcharge for an item that another holds. After each
 * sweep of all buyers, prices follow demand (an augmented Lagrangian).
 *
 * With a surcharge that grows, buyers end up sharing few items, and `repair` makes an assignment of that.
 * With steps that start large and shrink, it finds good prices instead (an incremental subgradient method).
 * Buyers with similar weights all ask for the same items at fixed prices, which stalls the volume algorithm.
 * Here each sees what the others have just taken, and so they spread out. */
#ifndef PAYDIRT_MODS_SOLVER_AUCTION_H
#define PAYDIRT_MODS_SOLVER_AUCTION_H

#include "mods/solver/prices.h"
#include "mods/solver/shortlist.h"

typedef enum {
    MANNER_FIRM,
    MANNER_GENTLE,    /* from a lower surcharge: better where weights are alike, but it needs good prices */
    MANNER_WARM,      /* from the best assignment so far, so that a few sweeps can improve parts of it */
    MANNER_ANNEALING, /* for the prices */
} Manner;

typedef struct {
    Market *market;
    Shortlists *lists;
    const Prices *prices;
    Rng rng;
    Choice *choices; /* by buyer */
    int *order;      /* of the buyers in the last sweep */
    double *bases;   /* by good, as the next two are: the price before any surcharge */
    Worth *asking;
    int *demand;
    Manner manner;
    int sweeps;
    int sweeps_left;
    /* Shares of a good's scale: what sharing it costs, and how far a sweep moves its price. */
    double surcharge;
    double pace;
} Auction;

Auction auction_create(Shortlists *lists, const Prices *prices);

/* Starts from the best prices. `held` is the best assignment so far, by buyer. */
void auction_open(Auction *auction, Manner manner, int sweeps, const Loadout *held);
/* Unless it anneals, no sweeps are left after one in which no good is shared, or has a price and no taker. */
void auction_sweep(Auction *auction);
/* The buyer gives up its choice and makes a new one, from a new shortlist if it `renews`. */
void auction_bid(Auction *auction, int buyer, bool renews);

#endif
