#include "mods/solver/repair.h"

#include <string.h>

enum { WORK_PER_BUYER = 40, WORK_PER_CHECK = 60, OVERTIME_PER_SWEEP = 4, OVERTIME_PER_RENEWAL = 8 };

#define OVERTIME_SURCHARGE 0.3
#define OVERTIME_PACE 0.045

Repair repair_create(Auction *auction, const Loadout *legal, Loadout *draft) {
    Market *market = auction->market;
    return (Repair){auction,
                    legal,
                    draft,
                    .has_lost = market_array(market, market->buyer_count, sizeof(bool)),
                    .holders = market_array(market, market->item_count, sizeof(int)),
                    .needy_demand = market_array(market, market->good_count, sizeof(int))};
}

void repair_start(Repair *repair, Manner manner, int sweeps) {
    auction_open(repair->auction, manner, sweeps, repair->legal);
    repair->overtime_left = repair->auction->market->has_restrictions ? OVERTIME_PER_SWEEP * sweeps : 0;
    repair->next_to_settle = 0;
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
    memset(repair->needy_demand, 0, (size_t)market->good_count * sizeof(int));
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        demand_add(repair->needy_demand, market, &auction->choices[buyer], market->buyers[buyer].needs.any);
    }
    for (int turn = 0; turn < market->buyer_count; turn++) {
        const int buyer = auction->order[turn];
        const Choice *choice = &auction->choices[buyer];
        if (market->buyers[buyer].needs.any && raise_shared(repair, choice)) {
            demand_add(repair->needy_demand, market, choice, -1);
            auction_bid(auction, buyer, repair->overtime_left % OVERTIME_PER_RENEWAL == 0);
            demand_add(repair->needy_demand, market, choice, 1);
            any = true;
        }
    }
    market->work += (int64_t)WORK_PER_BUYER * market->buyer_count;
    return any;
}

/* Buyers with Needs settle first, then those to whom mods are worth most. What nobody holds is now free. */
static void prepare_to_settle(Auction *auction) {
    const Market *market = auction->market;
    int *next = auction->order;
    for (int needy = 1; needy >= 0; needy--) {
        for (int buyer = 0; buyer < market->buyer_count; buyer++) {
            if (market->buyers[buyer].needs.any == needy) {
                *next++ = buyer;
            }
        }
    }
    for (int good = 0; good < market->good_count; good++) {
        auction->asking[good] = good < market->item_count && auction->demand[good] > 0 ? FORFEIT : 0;
    }
}

static void loadout_price(const Loadout *loadout, Worth *prices, Worth price) {
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (loadout->mods[shape] != NO_MOD) {
            prices[loadout->mods[shape]] = price;
        }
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
    loadout_price(&taken, auction->asking, FORFEIT);
    loadout_mark(&taken, auction->demand, 0);
    return taken;
}

/* Whoever held one of these items loses it. */
static void take(Repair *repair, int buyer, Loadout loadout) {
    Worth *asking = repair->auction->asking;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int item = loadout.mods[shape];
        if (item != NO_MOD && asking[item] == FORFEIT) {
            repair->draft[repair->holders[item]].mods[shape] = NO_MOD;
            repair->has_lost[repair->holders[item]] = true;
        }
    }
    loadout_price(&loadout, asking, FORFEIT);
    loadout_mark(&loadout, repair->holders, buyer);
    repair->draft[buyer] = loadout;
}

/* A buyer who lacks what it needs chooses again from what is free, or else goes back to its legal loadout. So
 * do those who lose an item to it. This ends, because a buyer who has gone back can lose nothing more. */
static void rescue(Repair *repair) {
    Market *market = repair->auction->market;
    Worth *asking = repair->auction->asking;
    memset(asking, 0, (size_t)market->good_count * sizeof *asking);
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        take(repair, buyer, repair->draft[buyer]);
        repair->has_lost[buyer] = !buyer_accepts(&market->buyers[buyer], &repair->draft[buyer]);
    }
    market->work += (int64_t)WORK_PER_CHECK * market->buyer_count;
    for (bool again = true; again;) {
        again = false;
        for (int buyer = 0; buyer < market->buyer_count; buyer++) {
            if (repair->has_lost[buyer]) {
                repair->has_lost[buyer] = false;
                loadout_price(&repair->draft[buyer], asking, 0);
                const Loadout chosen = best_loadout_of_all(market, buyer, asking, NULL).loadout;
                take(repair, buyer,
                     buyer_accepts(&market->buyers[buyer], &chosen) ? chosen : repair->legal[buyer]);
                again = true;
            }
        }
    }
}

bool repair_step(Repair *repair) {
    Auction *auction = repair->auction;
    if (auction->sweeps_left > 0) {
        auction_sweep(auction);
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
    repair->draft[buyer] = settle(auction, buyer);
    const bool goes_on = repair->next_to_settle < auction->market->buyer_count;
    if (!goes_on && auction->market->has_restrictions) {
        rescue(repair);
    }
    return goes_on;
}
