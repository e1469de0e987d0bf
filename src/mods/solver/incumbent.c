#include "mods/solver/incumbent.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

enum { WORK_PER_BUYER = 10, WORK_PER_CHANGE = 100 };

static void set_holder(Incumbent *incumbent, const Loadout *loadout, int from, int to) {
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (loadout->mods[shape] != NO_MOD && incumbent->holders[loadout->mods[shape]] == from) {
            incumbent->holders[loadout->mods[shape]] = to;
        }
    }
}

static void put_on(Incumbent *incumbent, const Market *market, int buyer, const Loadout *loadout) {
    const Worth worth = market_loadout_worth(market, buyer, loadout);
    incumbent->total += worth - incumbent->worths[buyer];
    incumbent->worths[buyer] = worth;
    incumbent->loadouts[buyer] = *loadout;
    set_holder(incumbent, loadout, NO_TOON, buyer);
}

Incumbent incumbent_create(const Market *market) {
    const size_t buyers = (size_t)market->buyer_count;
    Incumbent incumbent = {.loadouts = alloc_zeroed(buyers, sizeof(Loadout)),
                           .worths = alloc_zeroed(buyers, sizeof(Worth)),
                           .holders = alloc_zeroed((size_t)market->item_count, sizeof(int)),
                           .groups = alloc_zeroed(buyers, sizeof(int)),
                           .gains = alloc_zeroed(buyers, sizeof(Worth))};
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        incumbent.loadouts[buyer] = market->buyers[buyer].worn;
    }
    incumbent_revalue(&incumbent, market);
    return incumbent;
}

void incumbent_revalue(Incumbent *incumbent, const Market *market) {
    for (int item = 0; item < market->item_count; item++) {
        incumbent->holders[item] = NO_TOON;
    }
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        const Loadout loadout = incumbent->loadouts[buyer];
        put_on(incumbent, market, buyer, &loadout);
    }
}

void incumbent_free(Incumbent *incumbent) {
    free(incumbent->loadouts);
    free(incumbent->worths);
    free(incumbent->holders);
    free(incumbent->groups);
    free(incumbent->gains);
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
static void find_groups(Incumbent *incumbent, Market *market, const Loadout *draft) {
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        incumbent->groups[buyer] = buyer;
        incumbent->gains[buyer] = 0;
    }
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        if (memcmp(&draft[buyer], &incumbent->loadouts[buyer], sizeof *draft) == 0) {
            continue;
        }
        incumbent->gains[group_of(incumbent, buyer)] +=
            market_loadout_worth(market, buyer, &draft[buyer]) - incumbent->worths[buyer];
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

bool incumbent_merge(Incumbent *incumbent, Market *market, const Loadout *draft) {
    const Worth before = incumbent->total;
    find_groups(incumbent, market, draft);
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        if (incumbent->gains[group_of(incumbent, buyer)] > 0) {
            set_holder(incumbent, &incumbent->loadouts[buyer], buyer, NO_TOON);
        }
    }
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        if (incumbent->gains[group_of(incumbent, buyer)] > 0) {
            put_on(incumbent, market, buyer, &draft[buyer]);
        }
    }
    return incumbent->total > before;
}
