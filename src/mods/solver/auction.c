#include "mods/solver/auction.h"

enum { WORK_PER_GOOD = 4, WORK_PER_TURN = 80 };

#define MOST_ASKED ((double)FORFEIT / 2)

/* Over all the sweeps the surcharge and the pace each grow by about e to the power of their rise. */
typedef struct {
    double surcharge, surcharge_rise;
    double pace, pace_rise;
    int sweeps_per_renewal; /* of a buyer's shortlist */
} Schedule;

static const Schedule SCHEDULES[] = {
    [MANNER_FIRM] = {0.01, 3, 0.003, 1.5, 32},
    [MANNER_GENTLE] = {0.003, 4, 0.002, 1, 32},
    [MANNER_WARM] = {0.005, 3, 0.002, 1.5, 32},
    [MANNER_ANNEALING] = {0.6, -8.5, 0.6, -8.5, 8},
};

Auction auction_create(Shortlists *lists, const Prices *prices) {
    Market *market = lists->market;
    return (Auction){market,
                     lists,
                     prices,
                     rng_seeded(market->problem.seed),
                     .choices = market_array(market, market->buyer_count, sizeof(Choice)),
                     .order = market_array(market, market->buyer_count, sizeof(int)),
                     .bases = market_array(market, market->good_count, sizeof(double)),
                     .asking = market_array(market, market->good_count, sizeof(Worth)),
                     .demand = market_array(market, market->good_count, sizeof(int))};
}

static inline int excess_of(const Auction *auction, int good) {
    return auction->demand[good] - prices_supply(auction->prices, good);
}

static inline void ask(Auction *auction, int good) {
    const double surcharge = auction->surcharge * auction->prices->scales[good];
    const double price = auction->bases[good] + surcharge * (excess_of(auction, good) + 0.5);
    auction->asking[good] = worth_from(smaller(larger(price, 0), MOST_ASKED));
}

/* `change` is 1 as a buyer takes its choice, and -1 as it gives that up. */
static void count_choice(Auction *auction, const Choice *choice, int change) {
    demand_add(auction->demand, auction->market, choice, change);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (choice->loadout.mods[shape] != NO_MOD) {
            ask(auction, choice->loadout.mods[shape]);
        }
    }
    for (int i = 0; i < choice->claims.count; i++) {
        for (int tier = 0; tier < TIER_COUNT; tier++) {
            ask(auction, auction->market->item_count + lane_of(choice->claims.lanes[i] / TIER_COUNT, tier));
        }
    }
}

void auction_open(Auction *auction, Manner manner, int sweeps, const Loadout *held) {
    auction->manner = manner;
    auction->sweeps = auction->sweeps_left = sweeps;
    auction->surcharge = SCHEDULES[manner].surcharge;
    auction->pace = SCHEDULES[manner].pace;
    for (int good = 0; good < auction->market->good_count; good++) {
        auction->bases[good] = (double)auction->prices->best[good];
        auction->demand[good] = 0;
        ask(auction, good);
    }
    for (int buyer = 0; buyer < auction->market->buyer_count; buyer++) {
        auction->order[buyer] = buyer;
        auction->choices[buyer] = (Choice){.loadout = manner == MANNER_WARM ? held[buyer] : LOADOUT_EMPTY};
        count_choice(auction, &auction->choices[buyer], 1);
    }
}

void auction_bid(Auction *auction, int buyer, bool renews) {
    Choice *choice = &auction->choices[buyer];
    count_choice(auction, choice, -1);
    *choice = renews ? shortlist_renew(auction->lists, buyer, &choice->loadout, auction->asking)
                     : shortlist_choose(auction->lists, buyer, auction->asking);
    count_choice(auction, choice, 1);
}

void auction_sweep(Auction *auction) {
    Market *market = auction->market;
    const Schedule *schedule = &SCHEDULES[auction->manner];
    const int period = schedule->sweeps_per_renewal;
    for (int turn = 0; turn < market->buyer_count; turn++) {
        const int drawn = turn + rng_below(&auction->rng, market->buyer_count - turn);
        const int buyer = auction->order[drawn];
        auction->order[drawn] = auction->order[turn];
        auction->order[turn] = buyer;
        auction_bid(auction, buyer,
                    auction->sweeps >= period && (auction->sweeps_left + buyer) % period == 0);
    }
    auction->surcharge *= 1 + schedule->surcharge_rise / auction->sweeps;
    auction->pace *= 1 + schedule->pace_rise / auction->sweeps;
    int unsettled = 0;
    for (int good = 0; good < market->good_count; good++) {
        const int excess = excess_of(auction, good);
        const double base = auction->bases[good] + auction->pace * auction->prices->scales[good] * excess;
        auction->bases[good] = larger(base, 0);
        unsettled += (excess != 0) & (base > 0);
        ask(auction, good);
    }
    auction->sweeps_left =
        unsettled > 0 || auction->manner == MANNER_ANNEALING ? auction->sweeps_left - 1 : 0;
    market->work += WORK_PER_TURN * market->buyer_count + WORK_PER_GOOD * market->good_count;
}
