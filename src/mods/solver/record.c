#include "mods/solver/record.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

enum { WORK_PER_BUYER = 10, WORK_PER_CHANGE = 100 };

static void set_holder(Record *record, const Loadout *loadout, int from, int to) {
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (loadout->mods[shape] != NO_MOD && record->holders[loadout->mods[shape]] == from) {
            record->holders[loadout->mods[shape]] = to;
        }
    }
}

static void put_on(Record *record, const Market *market, int buyer, const Loadout *loadout) {
    const Worth worth = market_loadout_worth(market, buyer, loadout);
    record->total += worth - record->worths[buyer];
    record->worths[buyer] = worth;
    record->loadouts[buyer] = *loadout;
    set_holder(record, loadout, NO_TOON, buyer);
}

Record record_create(const Market *market) {
    const size_t buyers = (size_t)market->buyer_count;
    Record record = {.loadouts = alloc_zeroed(buyers, sizeof(Loadout)),
                     .worths = alloc_zeroed(buyers, sizeof(Worth)),
                     .holders = alloc_zeroed((size_t)market->item_count, sizeof(int)),
                     .groups = alloc_zeroed(buyers, sizeof(int)),
                     .gains = alloc_zeroed(buyers, sizeof(Worth))};
    for (int item = 0; item < market->item_count; item++) {
        record.holders[item] = NO_TOON;
    }
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        put_on(&record, market, buyer, &market->buyers[buyer].worn);
    }
    return record;
}

void record_free(Record *record) {
    free(record->loadouts);
    free(record->worths);
    free(record->holders);
    free(record->groups);
    free(record->gains);
}

static int group_of(Record *record, int buyer) {
    while (record->groups[buyer] != buyer) {
        buyer = record->groups[buyer] = record->groups[record->groups[buyer]];
    }
    return buyer;
}

static void join(Record *record, int buyer, int other) {
    const int group = group_of(record, buyer);
    const int joining = group_of(record, other);
    if (group != joining) {
        record->groups[joining] = group;
        record->gains[group] += record->gains[joining];
    }
}

/* A buyer's change depends on those whose items it takes. */
static void find_groups(Record *record, Market *market, const Loadout *draft) {
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        record->groups[buyer] = buyer;
        record->gains[buyer] = 0;
    }
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        if (memcmp(&draft[buyer], &record->loadouts[buyer], sizeof *draft) == 0) {
            continue;
        }
        record->gains[group_of(record, buyer)] +=
            market_loadout_worth(market, buyer, &draft[buyer]) - record->worths[buyer];
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            const int item = draft[buyer].mods[shape];
            if (item != NO_MOD && record->holders[item] != NO_TOON) {
                join(record, buyer, record->holders[item]);
            }
        }
        market->work += WORK_PER_CHANGE;
    }
    market->work += (int64_t)WORK_PER_BUYER * market->buyer_count;
}

bool record_merge(Record *record, Market *market, const Loadout *draft) {
    const Worth before = record->total;
    find_groups(record, market, draft);
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        if (record->gains[group_of(record, buyer)] > 0) {
            set_holder(record, &record->loadouts[buyer], buyer, NO_TOON);
        }
    }
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        if (record->gains[group_of(record, buyer)] > 0) {
            put_on(record, market, buyer, &draft[buyer]);
        }
    }
    return record->total > before;
}
