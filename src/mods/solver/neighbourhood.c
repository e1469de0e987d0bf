#include "mods/solver/neighbourhood.h"

#include <string.h>

enum { TRIES_PER_BUYER = 3 };

/* As a share of mod_value: how much dearer an item may get once it was chosen, so that others come up. */
#define MOST_MARKUP 0.03

/* Moves the buyer to place `picked` unless it stands before that, and returns the new count. */
static int pick(Auction *auction, int picked, int buyer) {
    for (int turn = picked; turn < auction->market->buyer_count; turn++) {
        if (auction->order[turn] == buyer) {
            auction->order[turn] = auction->order[picked];
            auction->order[picked] = buyer;
            return picked + 1;
        }
    }
    return picked;
}

static int pick_any(Auction *auction, int picked) {
    const int turn = picked + rng_below(&auction->rng, auction->market->buyer_count - picked);
    return pick(auction, picked, auction->order[turn]);
}

void neighbourhood_pick(Auction *auction, const Incumbent *incumbent, int count) {
    Market *market = auction->market;
    memcpy(auction->asking, auction->prices->best,
           (size_t)market_good_count(market) * sizeof *auction->asking);
    int picked = pick_any(auction, 0);
    for (int tries = 0; picked < count && tries < TRIES_PER_BUYER * count; tries++) {
        const int buyer = auction->order[rng_below(&auction->rng, picked)];
        const Loadout wanted = best_loadout_of_all(market, buyer, auction->asking, NULL).loadout;
        for (int shape = 0; shape < SHAPE_COUNT && picked < count; shape++) {
            const int item = wanted.mods[shape];
            if (item != NO_MOD) {
                const double markup = rng_between(&auction->rng, 0, MOST_MARKUP);
                auction->asking[item] += worth_from(markup * market->buyers[buyer].mod_value);
                picked = pick(auction, picked, incumbent->holders[item]);
            }
        }
    }
    while (picked < count) {
        picked = pick_any(auction, picked);
    }
}
