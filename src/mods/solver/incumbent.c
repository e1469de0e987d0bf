#include "mods/solver/incumbent.h"

#include <string.h>

enum { WORK_PER_BUYER = 10, WORK_PER_CHANGE = 100 };

Incumbent incumbent_create(Market *market) {
    const int buyers = market->buyer_count;
    Incumbent incumbent = {market, .loadouts = market_array(market, buyers, sizeof(Loadout)),
                           .holders = market_array(market, market->item_count, sizeof(int)),
                           .groups = market_array(market, buyers, sizeof(int)),
                           .gains = market_array(market, buyers, sizeof(Worth))};
    for (int buyer = 0; buyer < buyers; buyer++) {
        incumbent.loadouts[buyer] = market->buyers[buyer].worn;
    }
    incumbent_revalue(&incumbent);
    return incumbent;
}

void incumbent_revalue(Incumbent *incumbent) {
    incumbent->total = 0;
    for (int buyer = 0; buyer < incumbent->market->buyer_count; buyer++) {
        incumbent->total += market_loadout_worth(incumbent->market, buyer, &incumbent->loadouts[buyer]);
    }
    market_find_holders(incumbent->market, incumbent->loadouts, incumbent->holders);
}

static int group_of(Incumbent *incumbent, int buyer) {
    while (incumbent->groups[buyer] != buyer) {
        buyer = incumbent->groups[buyer] = incumbent->groups[incumbent->groups[buyer]];
    }
    return buyer;
}

static void join(Incumbent *incumbent, int buyer, int other) {
    const int group = group_of(incumbent, buyer);
    const int joining = group_of(incumbent, other);
    if (group != joining) {
        incumbent->groups[joining] = group;
        incumbent->gains[group] += incumbent->gains[joining];
    }
}

/* A buyer's change depends on those whose items it takes. */
static void find_groups(Incumbent *incumbent, const Loadout *draft) {
    Market *market = incumbent->market;
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        incumbent->groups[buyer] = buyer;
        incumbent->gains[buyer] = 0;
    }
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        if (memcmp(&draft[buyer], &incumbent->loadouts[buyer], sizeof *draft) == 0) {
            continue;
        }
        incumbent->gains[group_of(incumbent, buyer)] +=
            market_loadout_worth(market, buyer, &draft[buyer]) -
            market_loadout_worth(market, buyer, &incumbent->loadouts[buyer]);
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            const int item = draft[buyer].mods[shape];
            if (item != NO_MOD && incumbent->holders[item] != NO_TOON) {
                join(incumbent, buyer, incumbent->holders[item]);
            }
        }
        market->work += WORK_PER_CHANGE;
    }
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        if (!buyer_accepts(&market->buyers[buyer], &draft[buyer])) {
            incumbent->gains[group_of(incumbent, buyer)] = 0;
        }
    }
    market->work += (int64_t)WORK_PER_BUYER * market->buyer_count;
}

void incumbent_merge(Incumbent *incumbent, const Loadout *draft) {
    find_groups(incumbent, draft);
    bool gains = false;
    for (int buyer = 0; buyer < incumbent->market->buyer_count; buyer++) {
        if (incumbent->gains[group_of(incumbent, buyer)] > 0) {
            incumbent->loadouts[buyer] = draft[buyer];
            gains = true;
        }
    }
    if (gains) {
        incumbent_revalue(incumbent);
    }
}
