#include "mods/solver/repair.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

enum { WORK_PER_BUYER = 40, SWEEPS_PER_RENEWAL = 32 };

/* Over all the sweeps the surcharge and the pace each grow by about e to the power of their rise. */
static const struct {
    double surcharge, surcharge_rise;
    double pace, pace_rise;
} SCHEDULES[REPAIR_MANNER_COUNT] = {
    [REPAIR_FIRM] = {0.01, 3, 0.003, 1.5}, [REPAIR_GENTLE] = {0.003, 4, 0.002, 1}};

#define OVERTIME_SURCHARGE 0.3
#define OVERTIME_PACE 0.045
enum { OVERTIME_PER_SWEEP = 4, OVERTIME_PER_RENEWAL = 8 };

Repair repair_create(Auction *auction) {
    return (Repair){auction, .needy_demand = alloc_zeroed((size_t)auction->prices->good_count, sizeof(int))};
}

void repair_free(Repair *repair) {
    free(repair->needy_demand);
}

static void begin(Repair *repair, RepairManner manner, int sweeps, Loadout *loadouts) {
    Auction *auction = repair->auction;
    *repair = (Repair){auction,
                       loadouts,
                       repair->needy_demand,
                       .manner = manner,
                       .sweeps = sweeps,
                       .sweeps_left = sweeps,
                       .overtime_left = auction->market->has_restrictions ? OVERTIME_PER_SWEEP * sweeps : 0};
    auction->surcharge = SCHEDULES[manner].surcharge;
    auction->pace = SCHEDULES[manner].pace;
}

void repair_start(Repair *repair, RepairManner manner, int sweeps, Loadout *loadouts) {
    begin(repair, manner, sweeps, loadouts);
    repair->renewal_period = sweeps >= SWEEPS_PER_RENEWAL ? SWEEPS_PER_RENEWAL : 0;
    auction_open(repair->auction);
}

/* Few items are open to a part, so one shortlist serves throughout. */
void repair_start_part(Repair *repair, RepairManner manner, int sweeps, int count, Loadout *loadouts) {
    Auction *auction = repair->auction;
    begin(repair, manner, sweeps, loadouts);
    auction_open_part(auction, count, loadouts);
    for (int turn = 0; turn < count; turn++) {
        const int buyer = auction->order[turn];
        shortlist_renew(auction->lists, auction->market, buyer, &loadouts[buyer], auction->asking);
    }
}

static bool sweep(Repair *repair) {
    Auction *auction = repair->auction;
    auction_take_turns(auction, repair->sweeps_left, repair->renewal_period);
    auction->surcharge *= 1 + SCHEDULES[repair->manner].surcharge_rise / repair->sweeps;
    auction->pace *= 1 + SCHEDULES[repair->manner].pace_rise / repair->sweeps;
    return auction_move_prices(auction);
}

/* Raises the price of each item that the choice shares with another buyer with Needs. Says whether there is
 * any. */
static bool raise_shared(Repair *repair, const Choice *choice) {
    Auction *auction = repair->auction;
    bool shares = false;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int item = choice->loadout.mods[shape];
        if (item != NO_MOD && repair->needy_demand[item] > 1) {
            auction->bases[item] += OVERTIME_PACE * auction->prices->scales[item];
            shares = true;
        }
    }
    return shares;
}

/* A buyer with Needs may find nothing that meets them among what is left, so no two of them may end up
 * sharing an item. Those who do choose again. Says whether any did. */
static bool play_overtime(Repair *repair) {
    Auction *auction = repair->auction;
    Market *market = auction->market;
    bool any = false;
    auction->surcharge = OVERTIME_SURCHARGE;
    memset(repair->needy_demand, 0, (size_t)market_good_count(market) * sizeof *repair->needy_demand);
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        demand_add(repair->needy_demand, market, &auction->choices[buyer], market->buyers[buyer].needs.any);
    }
    for (int turn = 0; turn < auction->bidder_count; turn++) {
        const int buyer = auction->order[turn];
        Choice *choice = &auction->choices[buyer];
        if (market->buyers[buyer].needs.any && raise_shared(repair, choice)) {
            demand_add(repair->needy_demand, market, choice, -1);
            auction_count(auction, choice, -1);
            *choice = repair->overtime_left % OVERTIME_PER_RENEWAL == 0
                          ? shortlist_renew(auction->lists, market, buyer, &choice->loadout, auction->asking)
                          : shortlist_choose(auction->lists, market, buyer, auction->asking);
            auction_count(auction, choice, 1);
            demand_add(repair->needy_demand, market, choice, 1);
            any = true;
        }
    }
    market->work += (int64_t)WORK_PER_BUYER * market->buyer_count;
    return any;
}

static int lowest_first(const void *left, const void *right) {
    return *(const int *)left - *(const int *)right;
}

/* Buyers with Needs settle first, then those to whom mods are worth most. What nobody holds is now free. */
static void prepare_to_settle(Auction *auction) {
    const Market *market = auction->market;
    for (int turn = 0; turn < auction->bidder_count; turn++) {
        auction->order[turn] += market->buyers[auction->order[turn]].needs.any ? 0 : market->buyer_count;
    }
    qsort(auction->order, (size_t)auction->bidder_count, sizeof *auction->order, lowest_first);
    for (int turn = 0; turn < auction->bidder_count; turn++) {
        auction->order[turn] %= market->buyer_count;
    }
    for (int open = 0; open < auction->open_count; open++) {
        const int good = auction->open_goods[open];
        auction->asking[good] = good < market->item_count && auction->demand[good] > 0 ? FORFEIT : 0;
    }
}

/* The buyer takes the best of what it holds and what is free. A shared item goes to the first to settle. */
static Loadout settle(Auction *auction, int buyer) {
    const Loadout *held = &auction->choices[buyer].loadout;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (held->mods[shape] != NO_MOD && auction->demand[held->mods[shape]] > 0) {
            auction->asking[held->mods[shape]] = 0;
            auction->demand[held->mods[shape]]--;
        }
    }
    const Loadout taken = best_loadout_of_all(auction->market, buyer, auction->asking, NULL).loadout;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (taken.mods[shape] != NO_MOD) {
            auction->asking[taken.mods[shape]] = FORFEIT;
            auction->demand[taken.mods[shape]] = 0;
        }
    }
    return taken;
}

bool repair_step(Repair *repair) {
    Auction *auction = repair->auction;
    if (repair->sweeps_left > 0) {
        repair->sweeps_left = sweep(repair) ? repair->sweeps_left - 1 : 0;
        return true;
    }
    if (repair->overtime_left > 0) {
        repair->overtime_left = play_overtime(repair) ? repair->overtime_left - 1 : 0;
        return true;
    }
    if (repair->next_to_settle == 0) {
        prepare_to_settle(auction);
    }
    const int buyer = auction->order[repair->next_to_settle++];
    repair->result[buyer] = settle(auction, buyer);
    return repair->next_to_settle < auction->bidder_count;
}
