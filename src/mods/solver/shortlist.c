#include "mods/solver/shortlist.h"

#include "base/alloc.h"
#include "base/common.h"

#include <stdlib.h>

enum { MOST_ROOM = 256, WORK_PER_SIFTING = 2, WORK_PER_RANKING = 12 };

Shortlists shortlists_create(const Market *market, int room) {
    room = int_min(room, int_min(market->item_count, MOST_ROOM));
    const size_t buyers = (size_t)market->buyer_count;
    return (Shortlists){alloc_zeroed(buyers * (size_t)room, sizeof(Offer)), alloc_zeroed(buyers, sizeof(int)),
                        alloc_zeroed(buyers, sizeof(Shelf)), room};
}

void shortlists_free(Shortlists *lists) {
    free(lists->offers);
    free(lists->counts);
    free(lists->others);
}

/* Moves the `keep` highest to the front, and returns the lowest of them. No two are equal. */
static Offer keep_highest(Offer *offers, int count, int keep) {
    for (int low = 0, high = count - 1; low < high;) {
        const Offer pivot = offers[(low + high) / 2];
        offers[(low + high) / 2] = offers[high];
        int above = low;
        for (int i = low; i < high; i++) {
            const Offer offer = offers[i];
            offers[i] = offers[above];
            offers[above] = offer;
            above += offer > pivot;
        }
        offers[high] = offers[above];
        offers[above] = pivot;
        low = above <= keep - 1 ? above + 1 : low;
        high = above >= keep - 1 ? above - 1 : high;
    }
    return offers[keep - 1];
}

Choice shortlist_renew(Shortlists *lists, Market *market, int buyer, const Worth *prices, Worth *floors) {
    const Offer *offers = market_offers(market, buyer);
    const int item_count = market->item_count;
    const uint8_t *kinds = market->kinds;
    const Bonuses bonuses = bonuses_after_tolls(&market->buyers[buyer], prices + item_count);
    Shelf shelf;
    Worth rests[KIND_COUNT];
    shelf_clear(&shelf);
    shelf_add(&shelf, market, offers, item_count, prices);
    shelf_find_rests(&shelf, market, &bonuses, rests);

    /* The old list fills the new one, so nothing below its worst can get in. */
    Offer *list = shortlist_of(lists, buyer);
    Offer floor = lists->counts[buyer] == lists->room ? INT64_MAX : INT64_MIN;
    for (int i = 0; i < lists->counts[buyer]; i++) {
        const int item = offer_item(list[i]);
        floor = worth_min(floor, list[i] - prices[item] + rests[kinds[item]]);
    }
    Offer totals[2 * MOST_ROOM];
    int count = 0;
    for (int item = 0; item < item_count; item++) {
        totals[count] = offers[item] - prices[item] + rests[kinds[item]];
        count += totals[count] >= floor;
        if (count == 2 * lists->room || (item == item_count - 1 && count > lists->room)) {
            floor = keep_highest(totals, count, lists->room);
            market->work += (int64_t)WORK_PER_RANKING * lists->room;
            count = lists->room;
        }
    }
    for (int i = 0; i < count; i++) {
        list[i] = offers[offer_item(totals[i])];
    }
    lists->counts[buyer] = count;
    market->work += (int64_t)WORK_PER_SIFTING * item_count;
    const Choice choice = shelf_choose(&shelf, market, buyer, &bonuses);
    Shelf *others = &lists->others[buyer];
    shelf_clear(others);
    for (int item = 0; item < item_count; item++) {
        const Offer gross = offers[item] + rests[kinds[item]];
        if (gross - prices[item] < floor) {
            floors[item] = worth_max(floors[item], gross - choice.limit);
            others->best[kinds[item]] =
                worth_max(others->best[kinds[item]], (offers[item] - prices[item]) | NO_ITEM);
        }
    }
    return choice;
}

Choice shortlist_choose(const Shortlists *lists, Market *market, int buyer, const Worth *prices) {
    const Bonuses bonuses = bonuses_after_tolls(&market->buyers[buyer], prices + market->item_count);
    Shelf shelf;
    shelf_clear(&shelf);
    shelf_add(&shelf, market, shortlist_of(lists, buyer), lists->counts[buyer], prices);
    return shelf_choose(&shelf, market, buyer, &bonuses);
}

Choice shortlist_estimate(const Shortlists *lists, Market *market, int buyer, const Worth *prices) {
    const Bonuses bonuses = bonuses_after_tolls(&market->buyers[buyer], prices + market->item_count);
    Shelf shelf = lists->others[buyer];
    shelf_add(&shelf, market, shortlist_of(lists, buyer), lists->counts[buyer], prices);
    return shelf_choose(&shelf, market, buyer, &bonuses);
}
