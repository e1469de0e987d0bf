#include "mods/solver/ties.h"

#include "base/alloc.h"
#include "base/common.h"

#include <stdlib.h>

static void list_offers(Seating *seating, int buyer) {
    Market *market = seating->market;
    Seat *seat = &seating->seats[buyer];
    Choice choice;
    Rests rests;
    seating_choose(seating, buyer, REACH_ALL, seat->floor, &choice, &rests);
    const Offer *offers = market_offers(market, buyer);
    Offer *ties = alloc_resize(NULL, (size_t)market->item_count, sizeof *ties);
    for (int item = 0; item < market->item_count; item++) {
        if (rests_limit(&rests, &market->buyers[buyer], offers[item], seating->prices) >=
            seat->floor - SEATING_TIE) {
            ties[seat->tie_count++] = offers[item];
        }
    }
    seat->ties = alloc_resize(ties, (size_t)seat->tie_count, sizeof *ties);
    market->work += market->item_count;
}

/* Strikes off the ties of that shape, but for `kept`. They go to the end, so the old count brings them back.
 */
static void strike_shape(const Market *market, Seat *seat, int shape, int kept) {
    for (int i = seat->tie_count - 1; i >= 0; i--) {
        const Offer offer = seat->ties[i];
        if (market_shape(market, offer_item(offer)) == shape && offer_item(offer) != kept) {
            seat->ties[i] = seat->ties[--seat->tie_count];
            seat->ties[seat->tie_count] = offer;
        }
    }
}

static bool may_reach_floor(Seating *seating, int buyer) {
    Choice choice;
    seating->was_cut = false;
    return seating_choose(seating, buyer, REACH_ALL, seating->seats[buyer].floor, &choice, NULL) ||
           seating->was_cut;
}

static bool must_have(Seating *seating, int buyer, int item) {
    seating->denials[seating->denial_count++] = (Denial){buyer, item};
    const bool must = !may_reach_floor(seating, buyer);
    seating->denial_count--;
    return must;
}

void ties_list(Seating *seating, int buyer) {
    Seat *seat = &seating->seats[buyer];
    list_offers(seating, buyer);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int item = seat->loadout.mods[shape];
        if (item != NO_MOD && must_have(seating, buyer, item)) {
            seating->claims[item].owner = buyer;
            strike_shape(seating->market, seat, shape, item);
        } else if (item != NO_MOD) {
            const int count = seat->tie_count;
            strike_shape(seating->market, seat, shape, NO_MOD);
            seat->needed |= (uint8_t)(!may_reach_floor(seating, buyer) << shape);
            seat->tie_count = count;
        }
    }
}

/* Marks the buyer's items that it could give up for a marked one. Says whether there is any new one. */
static bool mark_loose(Seating *seating, const Seat *seat, bool *is_loose) {
    unsigned shapes = ~(unsigned)seat->needed;
    for (int i = 0; i < seat->tie_count; i++) {
        const int item = offer_item(seat->ties[i]);
        shapes |= (unsigned)is_loose[item] << market_shape(seating->market, item);
    }
    seating->market->work += SHAPE_COUNT + seat->tie_count;
    bool any = false;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int item = seat->loadout.mods[shape];
        if (item != NO_MOD && !is_loose[item] && seating->claims[item].owner == NO_TOON &&
            (shapes >> shape & 1U) != 0) {
            is_loose[item] = any = true;
        }
    }
    return any;
}

void ties_close_items(Seating *seating, int next_rank) {
    const Market *market = seating->market;
    bool *is_loose = alloc_zeroed((size_t)market->item_count, sizeof *is_loose);
    for (int item = 0; item < market->item_count; item++) {
        is_loose[item] = seating->claims[item].holders == 0;
    }
    for (bool grew = true; grew;) {
        grew = false;
        for (int buyer = 0; buyer < market->buyer_count; buyer++) {
            grew |= mark_loose(seating, &seating->seats[buyer], is_loose);
        }
    }
    for (int item = 0; item < market->item_count; item++) {
        Claim *claim = &seating->claims[item];
        claim->closed_from = is_loose[item] ? claim->closed_from : int_min(claim->closed_from, next_rank);
    }
    free(is_loose);
}
