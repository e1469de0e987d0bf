#include "mods/solver/repair.h"

#include "base/alloc.h"
#include "base/rng.h"

#include <stdlib.h>
#include <string.h>

enum { WORK_PER_GOOD = 4, WORK_PER_TURN = 80, SWEEPS_PER_RENEWAL = 32 };

/* Shares of a good's scale: what sharing it costs, and how far a sweep moves its price. Over all the sweeps
 * each grows by about e to the power of its rise. */
#define FIRST_SURCHARGE 0.01
#define SURCHARGE_RISE 3.0
#define FIRST_PACE 0.003
#define PACE_RISE 1.5
#define OVERTIME_PACE 0.3
#define OVERTIME_RISE 1.05
#define MOST_SURCHARGE 2.0
#define MOST_ASKED ((double)FORFEIT / 2)

struct Repair {
    Market *market;
    Shortlists *lists;
    const Prices *prices;
    Rng rng;
    Loadout *result;
    Choice *choices; /* by buyer */
    int *order;
    double *bases; /* by good, as the next three are */
    Worth *asking;
    int *demand;
    int *needy_demand;
    double surcharge;
    double pace;
    int sweeps;
    int sweeps_left;
    int overtime_left;
    int next_to_settle;
};

Repair *repair_create(Market *market, Shortlists *lists, const Prices *prices, uint64_t seed) {
    Repair *repair = alloc_zeroed(1, sizeof *repair);
    const size_t goods = (size_t)prices->good_count;
    *repair = (Repair){.market = market,
                       .lists = lists,
                       .prices = prices,
                       .rng = rng_seeded(seed),
                       .choices = alloc_zeroed((size_t)market->buyer_count, sizeof(Choice)),
                       .order = alloc_zeroed((size_t)market->buyer_count, sizeof(int)),
                       .bases = alloc_zeroed(goods, sizeof(double)),
                       .asking = alloc_zeroed(goods, sizeof(Worth)),
                       .demand = alloc_zeroed(goods, sizeof(int)),
                       .needy_demand = alloc_zeroed(goods, sizeof(int))};
    return repair;
}

void repair_free(Repair *repair) {
    free(repair->choices);
    free(repair->order);
    free(repair->bases);
    free(repair->asking);
    free(repair->demand);
    free(repair->needy_demand);
    free(repair);
}

static inline int excess_of(const Repair *repair, int good) {
    const int lane = good - repair->market->item_count;
    return repair->demand[good] - (lane < 0 ? 1 : repair->prices->quotas[lane]);
}

static inline void ask(Repair *repair, int good) {
    const double surcharge = repair->surcharge * repair->prices->scales[good];
    const double price = repair->bases[good] + surcharge * (excess_of(repair, good) + 0.5);
    repair->asking[good] = worth_from(price < 0 ? 0 : price < MOST_ASKED ? price : MOST_ASKED);
}

static void change_demand(Repair *repair, const Choice *choice, int change) {
    demand_add(repair->demand, repair->market, choice, change);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (choice->loadout.mods[shape] != NO_MOD) {
            ask(repair, choice->loadout.mods[shape]);
        }
    }
    for (int i = 0; i < choice->claim_count; i++) {
        for (int tier = 0; tier < TIER_COUNT; tier++) {
            ask(repair, repair->market->item_count + lane_of(choice->claims[i] / TIER_COUNT, tier));
        }
    }
}

void repair_start(Repair *repair, int sweeps, Loadout *loadouts) {
    repair->result = loadouts;
    repair->surcharge = FIRST_SURCHARGE;
    repair->pace = FIRST_PACE;
    repair->sweeps = repair->sweeps_left = sweeps;
    repair->next_to_settle = 0;
    repair->overtime_left = repair->market->candidates != NULL ? sweeps : 0;
    for (int good = 0; good < repair->prices->good_count; good++) {
        repair->bases[good] = (double)repair->prices->best[good];
        repair->demand[good] = 0;
        ask(repair, good);
    }
    for (int buyer = 0; buyer < repair->market->buyer_count; buyer++) {
        repair->choices[buyer] = (Choice){.loadout = LOADOUT_EMPTY};
        repair->order[buyer] = buyer;
    }
}

/* Now and then the buyer looks beyond its list, for what the others have left. */
static void take_turn(Repair *repair, int buyer) {
    Choice *choice = &repair->choices[buyer];
    const bool renews =
        repair->sweeps >= SWEEPS_PER_RENEWAL && (repair->sweeps_left + buyer) % SWEEPS_PER_RENEWAL == 0;
    change_demand(repair, choice, -1);
    *choice = renews ? shortlist_renew(repair->lists, repair->market, buyer, &choice->loadout, repair->asking)
                     : shortlist_choose(repair->lists, repair->market, buyer, repair->asking);
    change_demand(repair, choice, 1);
}

/* Says whether any good is shared, or has a price and no taker. */
static bool sweep(Repair *repair) {
    Market *market = repair->market;
    for (int turn = 0; turn < market->buyer_count; turn++) {
        const int drawn = turn + rng_below(&repair->rng, market->buyer_count - turn);
        const int buyer = repair->order[drawn];
        repair->order[drawn] = repair->order[turn];
        repair->order[turn] = buyer;
        take_turn(repair, buyer);
    }
    repair->surcharge *= 1 + SURCHARGE_RISE / repair->sweeps;
    repair->pace *= 1 + PACE_RISE / repair->sweeps;
    int unsettled = 0;
    for (int good = 0; good < repair->prices->good_count; good++) {
        const int excess = excess_of(repair, good);
        const double base = repair->bases[good] + repair->pace * repair->prices->scales[good] * excess;
        repair->bases[good] = base > 0 ? base : 0;
        unsettled += (excess != 0) & (base > 0);
        ask(repair, good);
    }
    market->work += WORK_PER_TURN * market->buyer_count + WORK_PER_GOOD * repair->prices->good_count;
    return unsettled > 0;
}

/* A buyer with Needs may find nothing that meets them among what is left, so no two of them may end up
 * sharing an item. Those who do choose again, as its price goes up. Says whether any did. */
static bool part_the_needy(Repair *repair) {
    Market *market = repair->market;
    bool any = false;
    memset(repair->needy_demand, 0, (size_t)market_good_count(market) * sizeof *repair->needy_demand);
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        demand_add(repair->needy_demand, market, &repair->choices[buyer], market->buyers[buyer].needs.any);
    }
    for (int turn = 0; turn < market->buyer_count; turn++) {
        const int buyer = repair->order[turn];
        Choice *choice = &repair->choices[buyer];
        bool shares = false;
        for (int shape = 0; shape < SHAPE_COUNT && market->buyers[buyer].needs.any; shape++) {
            const int item = choice->loadout.mods[shape];
            if (item != NO_MOD && repair->needy_demand[item] > 1) {
                repair->bases[item] += repair->surcharge * OVERTIME_PACE * repair->prices->scales[item];
                shares = true;
            }
        }
        if (shares) {
            demand_add(repair->needy_demand, market, choice, -1);
            change_demand(repair, choice, -1);
            *choice = best_loadout_of_all(market, buyer, repair->asking, NULL);
            change_demand(repair, choice, 1);
            demand_add(repair->needy_demand, market, choice, 1);
            any = true;
        }
    }
    repair->surcharge = fmin(repair->surcharge * OVERTIME_RISE, MOST_SURCHARGE);
    market->work += (int64_t)WORK_PER_TURN * market->buyer_count;
    return any;
}

static void put_the_needy_first(Repair *repair) {
    int turn = 0;
    for (int needy = 1; needy >= 0; needy--) {
        for (int buyer = 0; buyer < repair->market->buyer_count; buyer++) {
            if (repair->market->buyers[buyer].needs.any == needy) {
                repair->order[turn++] = buyer;
            }
        }
    }
}

/* The buyer takes the best of what it holds and what is free. A shared item goes to the first to settle. */
static void settle(Repair *repair, int buyer) {
    Market *market = repair->market;
    if (repair->next_to_settle == 0) {
        for (int good = 0; good < repair->prices->good_count; good++) {
            repair->asking[good] = good < market->item_count && repair->demand[good] > 0 ? FORFEIT : 0;
        }
    }
    const Loadout *held = &repair->choices[buyer].loadout;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (held->mods[shape] != NO_MOD && repair->demand[held->mods[shape]] > 0) {
            repair->asking[held->mods[shape]] = 0;
            repair->demand[held->mods[shape]]--;
        }
    }
    const Loadout taken = best_loadout_of_all(market, buyer, repair->asking, NULL).loadout;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (taken.mods[shape] != NO_MOD) {
            repair->asking[taken.mods[shape]] = FORFEIT;
            repair->demand[taken.mods[shape]] = 0;
        }
    }
    repair->result[buyer] = taken;
}

bool repair_step(Repair *repair) {
    if (repair->sweeps_left > 0) {
        repair->sweeps_left = sweep(repair) ? repair->sweeps_left - 1 : 0;
        return true;
    }
    if (repair->overtime_left > 0) {
        repair->overtime_left = part_the_needy(repair) ? repair->overtime_left - 1 : 0;
        return true;
    }
    if (repair->next_to_settle == 0) {
        put_the_needy_first(repair);
    }
    settle(repair, repair->order[repair->next_to_settle]);
    return ++repair->next_to_settle < repair->market->buyer_count;
}
