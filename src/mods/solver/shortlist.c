#include "mods/solver/shortlist.h"

#include "base/alloc.h"
#include "base/common.h"

#include <stdlib.h>

enum { WORK_PER_SIFTING = 2, WORK_PER_RANKING = 12 };

#define MOST_JITTER 0.02 /* as a share of mod_value */
#define HELD_RANK (16 * WORTH_RANGE)

Shortlists shortlists_create(const Market *market, int room) {
    room = int_min(room, int_min(market->item_count, SHORTLIST_MOST_ROOM));
    const size_t buyers = (size_t)market->buyer_count;
    const size_t items = (size_t)market->item_count;
    Shortlists lists = {.offers = alloc_zeroed(buyers * (size_t)room, sizeof(Offer)),
                        .counts = alloc_zeroed(buyers, sizeof(int)),
                        .room = room,
                        .ranks = alloc_zeroed(items, sizeof(Offer)),
                        .jitter = alloc_zeroed(2 * items, sizeof(uint8_t)),
                        .rng = rng_seeded(0)};
    for (size_t i = 0; i < 2 * items; i++) {
        lists.jitter[i] = (uint8_t)rng_next(&lists.rng);
    }
    return lists;
}

void shortlists_free(Shortlists *lists) {
    free(lists->offers);
    free(lists->counts);
    free(lists->ranks);
    free(lists->jitter);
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

/* Buyers with similar weights tie on many items, and must not all list the same ones: chance breaks near
 * ties. */
static void rank_items(Shortlists *lists, const Market *market, int buyer, const Offer *offers,
                       const Worth *prices, const Rests *rests) {
    const uint8_t *jitter = lists->jitter + rng_below(&lists->rng, market->item_count + 1);
    const Worth unit = worth_from(MOST_JITTER * market->buyers[buyer].mod_value / UINT8_MAX);
    const Buyer *chooser = &market->buyers[buyer];
    Offer *ranks = lists->ranks;
    const int count = market->item_count;
    if (chooser->needs.any) {
        for (int item = 0; item < count; item++) {
            ranks[item] = rests_limit(rests, chooser, offers[item], prices) + unit * jitter[item] + item;
        }
        return;
    }
    Worth by_kind[KIND_COUNT]; /* the same in whole numbers, which is quicker */
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        by_kind[kind] = (Worth)rests->by_kind[kind];
    }
    const uint8_t *kinds = chooser->view.kinds;
    for (int item = 0; item < count; item++) {
        ranks[item] = offers[item] - prices[item] + by_kind[kinds[item]] + unit * jitter[item];
    }
}

static void list_highest(Shortlists *lists, Market *market, int buyer, const Offer *offers) {
    const Offer *ranks = lists->ranks;
    const int room = lists->room;
    Offer *list = shortlist_of(lists, buyer);
    /* The old list could fill the new one, so nothing below its worst can get in. */
    Offer floor = lists->counts[buyer] == room ? INT64_MAX : INT64_MIN;
    for (int i = 0; i < lists->counts[buyer]; i++) {
        floor = worth_min(floor, ranks[offer_item(list[i])]);
    }
    Offer highest[2 * SHORTLIST_MOST_ROOM] = {0};
    int count = 0;
    for (int item = 0, last = market->item_count - 1; item <= last; item++) {
        highest[count] = ranks[item];
        count += ranks[item] >= floor;
        if (count == 2 * room || (item == last && count > room)) {
            floor = keep_highest(highest, count, room);
            market->work += (int64_t)WORK_PER_RANKING * room;
            count = room;
        }
    }
    for (int i = 0; i < count; i++) {
        list[i] = offers[offer_item(highest[i])];
    }
    lists->counts[buyer] = count;
}

Choice shortlist_renew(Shortlists *lists, Market *market, int buyer, const Loadout *held,
                       const Worth *prices) {
    const Offer *offers = market_offers(market, buyer);
    Rests rests;
    const Choice choice =
        best_loadout(market, &(Request){buyer, offers, market->item_count, .prices = prices}, &rests);
    rank_items(lists, market, buyer, offers, prices, &rests);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (held->mods[shape] != NO_MOD) {
            lists->ranks[held->mods[shape]] += HELD_RANK;
        }
        if (market->buyers[buyer].needs.any && choice.loadout.mods[shape] != NO_MOD) {
            lists->ranks[choice.loadout.mods[shape]] += HELD_RANK;
        }
    }
    list_highest(lists, market, buyer, offers);
    market->work += (int64_t)WORK_PER_SIFTING * market->item_count;
    return choice;
}

bool shortlist_all_within(Shortlists *lists, Market *market, int buyer, const Worth *prices, Worth slack) {
    const Offer *offers = market_offers(market, buyer);
    Rests rests;
    const Worth floor =
        best_loadout(market, &(Request){buyer, offers, market->item_count, .prices = prices}, &rests).limit -
        slack;
    int count = 0;
    for (int item = 0; item < market->item_count; item++) {
        if (rests_limit(&rests, &market->buyers[buyer], offers[item], prices) <= floor) {
            continue;
        }
        if (count == lists->room) {
            return false;
        }
        shortlist_of(lists, buyer)[count++] = offers[item];
    }
    lists->counts[buyer] = count;
    return true;
}

Choice shortlist_choose(const Shortlists *lists, Market *market, int buyer, const Worth *prices) {
    return best_loadout(
        market, &(Request){buyer, shortlist_of(lists, buyer), lists->counts[buyer], prices, .is_rough = true},
        NULL);
}
