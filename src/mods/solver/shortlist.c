#include "mods/solver/shortlist.h"

#include "base/common.h"

enum { WORK_PER_SIFTING = 2, WORK_PER_RANKING = 12 };

#define MOST_JITTER 0.02 /* as a share of mod_value */
#define HELD_RANK (16 * WORTH_RANGE)

Shortlists shortlists_create(Market *market, int room) {
    const int items = market->item_count;
    room = int_min(room, items);
    Shortlists lists = {market,
                        .offers = market_array(market, market->buyer_count * room, sizeof(Offer)),
                        .counts = market_array(market, market->buyer_count, sizeof(int)),
                        .room = room,
                        .ranks = market_array(market, items, sizeof(Offer)),
                        .jitter = market_array(market, 2 * items, sizeof(uint8_t)),
                        .rng = rng_seeded(0)};
    for (int i = 0; i < 2 * items; i++) {
        lists.jitter[i] = (uint8_t)rng_next(&lists.rng);
    }
    return lists;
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
static void rank_items(Shortlists *lists, const Buyer *buyer, const Offer *offers, const Worth *prices,
                       const Rests *rests) {
    const int count = lists->market->item_count;
    const uint8_t *jitter = lists->jitter + rng_below(&lists->rng, count + 1);
    const Worth unit = worth_from(MOST_JITTER * buyer->mod_value / UINT8_MAX);
    for (int item = 0; item < count; item++) {
        lists->ranks[item] = rests_limit(rests, buyer, offers[item], prices) + unit * jitter[item] + item;
    }
}

static void list_highest(Shortlists *lists, int buyer, const Offer *offers) {
    Market *market = lists->market;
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

Choice shortlist_renew(Shortlists *lists, int buyer, const Loadout *held, const Worth *prices) {
    Market *market = lists->market;
    Rests rests;
    const Choice choice = best_loadout_of_all(market, buyer, prices, &rests);
    const Offer *offers = market_offers(market, buyer);
    rank_items(lists, &market->buyers[buyer], offers, prices, &rests);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (held->mods[shape] != NO_MOD) {
            lists->ranks[held->mods[shape]] += HELD_RANK;
        }
        if (market->buyers[buyer].needs.any && choice.loadout.mods[shape] != NO_MOD) {
            lists->ranks[choice.loadout.mods[shape]] += HELD_RANK;
        }
    }
    list_highest(lists, buyer, offers);
    market->work += (int64_t)WORK_PER_SIFTING * market->item_count;
    return choice;
}

bool shortlist_all_within(Shortlists *lists, int buyer, const Worth *prices, Worth slack) {
    Market *market = lists->market;
    Rests rests;
    const Worth floor = best_loadout_of_all(market, buyer, prices, &rests).limit - slack;
    const Offer *offers = market_offers(market, buyer);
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

Choice shortlist_choose(const Shortlists *lists, int buyer, const Worth *prices) {
    return best_loadout(
        lists->market,
        &(Request){buyer, shortlist_of(lists, buyer), lists->counts[buyer], prices, .is_rough = true}, NULL);
}
