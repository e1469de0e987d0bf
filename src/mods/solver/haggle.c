#include "mods/solver/haggle.h"

#include "base/alloc.h"
#include "base/rng.h"

#include <stdlib.h>

enum { WORK_PER_GOOD = 4, WORK_PER_TURN = 80, SWEEPS_PER_RENEWAL = 32 };

/* Shares of a good's scale: what sharing it costs, and how far a sweep moves its price. Over all the sweeps
 * each grows by about e to the power of its rise. */
#define FIRST_SURCHARGE 0.01
#define SURCHARGE_RISE 3.0
#define FIRST_PACE 0.003
#define PACE_RISE 1.5

#define TAKEN (16 * WORTH_RANGE)

struct Haggle {
    Market *market;
    Shortlists *lists;
    const Prices *prices;
    Rng rng;
    Loadout *result;
    Choice *choices; /* by buyer */
    int *order;
    double *bases; /* by good, as the next two are */
    Worth *asking;
    int *demand;
    double surcharge;
    double pace;
    int sweeps;
    int sweeps_left;
    int next_to_settle;
};

Haggle *haggle_create(Market *market, Shortlists *lists, const Prices *prices, uint64_t seed) {
    Haggle *haggle = alloc_zeroed(1, sizeof *haggle);
    const size_t goods = (size_t)prices->good_count;
    *haggle = (Haggle){.market = market,
                       .lists = lists,
                       .prices = prices,
                       .rng = rng_seeded(seed),
                       .choices = alloc_zeroed((size_t)market->buyer_count, sizeof(Choice)),
                       .order = alloc_zeroed((size_t)market->buyer_count, sizeof(int)),
                       .bases = alloc_zeroed(goods, sizeof(double)),
                       .asking = alloc_zeroed(goods, sizeof(Worth)),
                       .demand = alloc_zeroed(goods, sizeof(int))};
    return haggle;
}

void haggle_free(Haggle *haggle) {
    free(haggle->choices);
    free(haggle->order);
    free(haggle->bases);
    free(haggle->asking);
    free(haggle->demand);
    free(haggle);
}

static inline int excess_of(const Haggle *haggle, int good) {
    const int lane = good - haggle->market->item_count;
    return haggle->demand[good] - (lane < 0 ? 1 : haggle->prices->quotas[lane]);
}

static inline void ask(Haggle *haggle, int good) {
    const double surcharge = haggle->surcharge * haggle->prices->scales[good];
    const double price = haggle->bases[good] + surcharge * (excess_of(haggle, good) + 0.5);
    haggle->asking[good] = worth_from(price > 0 ? price : 0);
}

static void change_demand(Haggle *haggle, const Choice *choice, int change) {
    demand_add(haggle->demand, haggle->market, choice, change);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (choice->loadout.mods[shape] != NO_MOD) {
            ask(haggle, choice->loadout.mods[shape]);
        }
    }
    for (int i = 0; i < choice->claim_count; i++) {
        for (int tier = 0; tier < TIER_COUNT; tier++) {
            ask(haggle, haggle->market->item_count + lane_of(choice->claims[i] / TIER_COUNT, tier));
        }
    }
}

void haggle_start(Haggle *haggle, int sweeps, Loadout *loadouts) {
    haggle->result = loadouts;
    haggle->surcharge = FIRST_SURCHARGE;
    haggle->pace = FIRST_PACE;
    haggle->sweeps = haggle->sweeps_left = sweeps;
    haggle->next_to_settle = 0;
    for (int good = 0; good < haggle->prices->good_count; good++) {
        haggle->bases[good] = (double)haggle->prices->best[good];
        haggle->demand[good] = 0;
        ask(haggle, good);
    }
    for (int buyer = 0; buyer < haggle->market->buyer_count; buyer++) {
        haggle->choices[buyer] = (Choice){.loadout = LOADOUT_EMPTY};
        haggle->order[buyer] = buyer;
    }
}

/* Now and then the buyer looks beyond its list, for what the others have left. */
static void take_turn(Haggle *haggle, int buyer) {
    Choice *choice = &haggle->choices[buyer];
    const bool renews =
        haggle->sweeps >= SWEEPS_PER_RENEWAL && (haggle->sweeps_left + buyer) % SWEEPS_PER_RENEWAL == 0;
    change_demand(haggle, choice, -1);
    *choice = renews ? shortlist_renew(haggle->lists, haggle->market, buyer, &choice->loadout, haggle->asking)
                     : shortlist_choose(haggle->lists, haggle->market, buyer, haggle->asking);
    change_demand(haggle, choice, 1);
}

/* Says whether any good is shared, or has a price and no taker. */
static bool sweep(Haggle *haggle) {
    Market *market = haggle->market;
    for (int turn = 0; turn < market->buyer_count; turn++) {
        const int drawn = turn + rng_below(&haggle->rng, market->buyer_count - turn);
        const int buyer = haggle->order[drawn];
        haggle->order[drawn] = haggle->order[turn];
        haggle->order[turn] = buyer;
        take_turn(haggle, buyer);
    }
    haggle->surcharge *= 1 + SURCHARGE_RISE / haggle->sweeps;
    haggle->pace *= 1 + PACE_RISE / haggle->sweeps;
    int unsettled = 0;
    for (int good = 0; good < haggle->prices->good_count; good++) {
        const int excess = excess_of(haggle, good);
        const double base = haggle->bases[good] + haggle->pace * haggle->prices->scales[good] * excess;
        haggle->bases[good] = base > 0 ? base : 0;
        unsettled += (excess != 0) & (base > 0);
        ask(haggle, good);
    }
    market->work += WORK_PER_TURN * market->buyer_count + WORK_PER_GOOD * haggle->prices->good_count;
    return unsettled > 0;
}

/* The buyer takes the best of what it holds and what is free. What it shares with one less keen is its own.
 */
static void settle(Haggle *haggle, int buyer) {
    Market *market = haggle->market;
    if (buyer == 0) {
        for (int good = 0; good < haggle->prices->good_count; good++) {
            haggle->asking[good] = good < market->item_count && haggle->demand[good] > 0 ? TAKEN : 0;
        }
    }
    const Loadout *held = &haggle->choices[buyer].loadout;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (held->mods[shape] != NO_MOD && haggle->demand[held->mods[shape]] > 0) {
            haggle->asking[held->mods[shape]] = 0;
            haggle->demand[held->mods[shape]]--;
        }
    }
    const Offer *offers = market_offers(market, buyer);
    const Loadout taken =
        shelf_choose_among(market, buyer, offers, market->item_count, haggle->asking).loadout;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (taken.mods[shape] != NO_MOD) {
            haggle->asking[taken.mods[shape]] = TAKEN;
            haggle->demand[taken.mods[shape]] = 0;
        }
    }
    haggle->result[buyer] = taken;
}

bool haggle_step(Haggle *haggle) {
    if (haggle->sweeps_left > 0) {
        haggle->sweeps_left = sweep(haggle) ? haggle->sweeps_left - 1 : 0;
        return true;
    }
    settle(haggle, haggle->next_to_settle++);
    return haggle->next_to_settle < haggle->market->buyer_count;
}
