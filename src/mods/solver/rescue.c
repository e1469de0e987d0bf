#include "mods/solver/rescue.h"

#include "base/alloc.h"
#include "mods/solver/best_loadout.h"

#include <stdlib.h>

enum { WORK_PER_CHECK = 60 };

typedef struct {
    Loadout *draft;
    int *holders;   /* by item, where it is taken */
    Worth *prices;  /* by good: FORFEIT where it is taken */
    bool *has_lost; /* by buyer */
} Rescue;

static void give_up(Rescue *rescue, int buyer) {
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (rescue->draft[buyer].mods[shape] != NO_MOD) {
            rescue->prices[rescue->draft[buyer].mods[shape]] = 0;
        }
    }
}

static void take(Rescue *rescue, int buyer, Loadout loadout) {
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int item = loadout.mods[shape];
        if (item == NO_MOD) {
            continue;
        }
        if (rescue->prices[item] == FORFEIT) {
            rescue->draft[rescue->holders[item]].mods[shape] = NO_MOD;
            rescue->has_lost[rescue->holders[item]] = true;
        }
        rescue->prices[item] = FORFEIT;
        rescue->holders[item] = buyer;
    }
    rescue->draft[buyer] = loadout;
}

/* It ends, because a buyer who has gone back can lose nothing more. */
void rescue_draft(Market *market, Loadout *draft, const Loadout *legal) {
    Rescue rescue = {draft, alloc_zeroed((size_t)market->item_count, sizeof(int)),
                     alloc_zeroed((size_t)market_good_count(market), sizeof(Worth)),
                     alloc_zeroed((size_t)market->buyer_count, sizeof(bool))};
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        take(&rescue, buyer, draft[buyer]);
        rescue.has_lost[buyer] = !buyer_accepts(&market->buyers[buyer], &draft[buyer]);
    }
    market->work += (int64_t)WORK_PER_CHECK * market->buyer_count;
    for (bool again = true; again;) {
        again = false;
        for (int buyer = 0; buyer < market->buyer_count; buyer++) {
            if (rescue.has_lost[buyer]) {
                rescue.has_lost[buyer] = false;
                give_up(&rescue, buyer);
                const Loadout chosen = best_loadout_of_all(market, buyer, rescue.prices, NULL).loadout;
                take(&rescue, buyer, buyer_accepts(&market->buyers[buyer], &chosen) ? chosen : legal[buyer]);
                again = true;
            }
        }
    }
    free(rescue.holders);
    free(rescue.prices);
    free(rescue.has_lost);
}
