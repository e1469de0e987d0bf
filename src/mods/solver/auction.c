#include "mods/solver/auction.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

enum { WORK_PER_GOOD = 4, WORK_PER_TURN = 80 };

#define MOST_ASKED ((double)FORFEIT / 2)

Auction auction_create(Market *market, Shortlists *lists, const Prices *prices, uint64_t seed) {
    const size_t goods = (size_t)prices->good_count;
    return (Auction){.market = market,
                     .lists = lists,
                     .prices = prices,
                     .rng = rng_seeded(seed),
                     .choices = alloc_zeroed((size_t)market->buyer_count, sizeof(Choice)),
                     .order = alloc_zeroed((size_t)market->buyer_count, sizeof(int)),
                     .open_goods = alloc_zeroed(goods, sizeof(int)),
                     .bases = alloc_zeroed(goods, sizeof(double)),
                     .asking = alloc_zeroed(goods, sizeof(Worth)),
                     .demand = alloc_zeroed(goods, sizeof(int))};
}

void auction_free(Auction *auction) {
    free(auction->choices);
    free(auction->order);
    free(auction->open_goods);
    free(auction->bases);
    free(auction->asking);
    free(auction->demand);
}

static inline int excess_of(const Auction *auction, int good) {
    const int lane = good - auction->market->item_count;
    return auction->demand[good] - (lane < 0 ? 1 : auction->quotas[lane]);
}

static inline void ask(Auction *auction, int good) {
    const double surcharge = auction->surcharge * auction->prices->scales[good];
    const double price = auction->bases[good] + surcharge * (excess_of(auction, good) + 0.5);
    const double positive = price > 0 ? price : 0;
    auction->asking[good] = worth_from(positive < MOST_ASKED ? positive : MOST_ASKED);
}

static void set_aside(Auction *auction, int buyer, const Loadout *loadout) {
    const SetTally tally = buyer_tally_sets(&auction->market->buyers[buyer], loadout);
    for (int set = 0; set < SET_COUNT; set++) {
        const int complete = tally.worn[set] / SET_RULES[set].size;
        auction->quotas[lane_of(set, 0)] -= complete;
        auction->quotas[lane_of(set, 1)] -= tally.bonuses[set] - complete;
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (loadout->mods[shape] != NO_MOD) {
            auction->asking[loadout->mods[shape]] = FORFEIT;
        }
    }
    auction->market->work += WORK_PER_TURN;
}

void auction_open_part(Auction *auction, int count, const Loadout *loadouts) {
    const Prices *prices = auction->prices;
    auction->bidder_count = count;
    memcpy(auction->quotas, prices->quotas, sizeof auction->quotas);
    memset(auction->asking, 0, (size_t)prices->good_count * sizeof *auction->asking);
    memset(auction->demand, 0, (size_t)prices->good_count * sizeof *auction->demand);
    for (int turn = 0; turn < auction->market->buyer_count; turn++) {
        const int buyer = auction->order[turn];
        auction->choices[buyer] = (Choice){.loadout = LOADOUT_EMPTY};
        if (turn >= count) {
            set_aside(auction, buyer, &loadouts[buyer]);
        }
    }
    auction->open_count = 0;
    for (int good = 0; good < prices->good_count; good++) {
        if (auction->asking[good] != FORFEIT) {
            auction->open_goods[auction->open_count++] = good;
            auction->bases[good] = (double)prices->best[good];
            ask(auction, good);
        }
    }
}

void auction_open(Auction *auction) {
    for (int buyer = 0; buyer < auction->market->buyer_count; buyer++) {
        auction->order[buyer] = buyer;
    }
    auction_open_part(auction, auction->market->buyer_count, NULL);
}

void auction_count(Auction *auction, const Choice *choice, int change) {
    demand_add(auction->demand, auction->market, choice, change);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (choice->loadout.mods[shape] != NO_MOD) {
            ask(auction, choice->loadout.mods[shape]);
        }
    }
    for (int i = 0; i < choice->claim_count; i++) {
        for (int tier = 0; tier < TIER_COUNT; tier++) {
            ask(auction, auction->market->item_count + lane_of(choice->claims[i] / TIER_COUNT, tier));
        }
    }
}

void auction_take_turns(Auction *auction, int sweep, int period) {
    Market *market = auction->market;
    for (int turn = 0; turn < auction->bidder_count; turn++) {
        const int drawn = turn + rng_below(&auction->rng, auction->bidder_count - turn);
        const int buyer = auction->order[drawn];
        auction->order[drawn] = auction->order[turn];
        auction->order[turn] = buyer;
        Choice *choice = &auction->choices[buyer];
        auction_count(auction, choice, -1);
        *choice = period > 0 && (sweep + buyer) % period == 0
                      ? shortlist_renew(auction->lists, market, buyer, &choice->loadout, auction->asking)
                      : shortlist_choose(auction->lists, market, buyer, auction->asking);
        auction_count(auction, choice, 1);
    }
    market->work += (int64_t)WORK_PER_TURN * auction->bidder_count;
}

bool auction_move_prices(Auction *auction) {
    int unsettled = 0;
    for (int open = 0; open < auction->open_count; open++) {
        const int good = auction->open_goods[open];
        const int excess = excess_of(auction, good);
        const double base = auction->bases[good] + auction->pace * auction->prices->scales[good] * excess;
        auction->bases[good] = base > 0 ? base : 0;
        unsettled += (excess != 0) & (base > 0);
        ask(auction, good);
    }
    auction->market->work += (int64_t)WORK_PER_GOOD * auction->open_count;
    return unsettled > 0;
}
