#include "mods/solver/seating.h"

#include "base/common.h"

#include <string.h>

enum { WORK_PER_PRICE = 2, WORK_PER_SEAT = 6 };

/* Of loadouts that tie, a buyer takes the one that disturbs the others least. */
#define NUDGE_IF_WORN (2 * WORTH_UNIT)
#define NUDGE_IF_HELD (24 * WORTH_UNIT)
#define MARGIN (SEATING_TIE / 4)

Seating seating_create(Market *market, int64_t choice_work) {
    const Seating seating = {market,
                             market_array(market, market->buyer_count, sizeof(Seat)),
                             market_array(market, market->item_count, sizeof(Claim)),
                             market_array(market, market->good_count, sizeof(Worth)),
                             market_array(market, market->item_count, sizeof(bool)),
                             market_array(market, market->item_count, sizeof(Offer)),
                             .choice_work = choice_work};
    for (int item = 0; item < market->item_count; item++) {
        seating.claims[item] = (Claim){NO_TOON, .closed_from = market->buyer_count};
    }
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        seating.seats[buyer].loadout = LOADOUT_EMPTY;
    }
    return seating;
}

void seating_put(Seating *seating, int buyer, Loadout loadout) {
    Seat *seat = &seating->seats[buyer];
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (seat->loadout.mods[shape] != NO_MOD) {
            seating->claims[seat->loadout.mods[shape]].holders--;
        }
        if (loadout.mods[shape] != NO_MOD) {
            seating->claims[loadout.mods[shape]].holders++;
        }
    }
    seat->loadout = loadout;
    seat->chosen_at = ++seating->choice_count;
}

bool seating_holds(const Seating *seating, int buyer, int item) {
    return seating->seats[buyer].loadout.mods[market_shape(seating->market, item)] == item;
}

static Worth price_for(const Seating *seating, int buyer, Reach reach, int item) {
    const Market *market = seating->market;
    const Claim *claim = &seating->claims[item];
    const bool is_held = claim->holders > seating_holds(seating, buyer, item);
    if ((claim->owner != NO_TOON && claim->owner != buyer) ||
        claim->closed_from <= market->buyers[buyer].rank || (is_held && reach == REACH_FREE)) {
        return FORFEIT;
    }
    return is_held ? NUDGE_IF_HELD : market->wearers[market->mods[item]] != NO_TOON ? NUDGE_IF_WORN : 0;
}

bool seating_choose(Seating *seating, int buyer, Reach reach, Worth least, Choice *choice, Rests *rests) {
    Market *market = seating->market;
    const Seat *seat = &seating->seats[buyer];
    const Worth least_net = least - SHAPE_COUNT * NUDGE_IF_HELD;
    const Request request = {buyer,
                             seat->ties != NULL ? seat->ties : market_offers(market, buyer),
                             seat->ties != NULL ? seat->tie_count : market->item_count,
                             seating->prices,
                             .most_work = seating->choice_work,
                             .is_rough = seat->ties != NULL,
                             .margin = MARGIN,
                             .least = &least_net};
    for (int i = 0; i < request.offer_count; i++) {
        const int item = offer_item(request.offers[i]);
        seating->prices[item] = price_for(seating, buyer, reach, item);
    }
    for (const Denial *denial = seating->denials; denial < seating->denials + seating->denial_count;
         denial++) {
        seating->prices[denial->item] = denial->buyer == buyer ? FORFEIT : seating->prices[denial->item];
    }
    market->work += (int64_t)WORK_PER_PRICE * (request.offer_count + seating->denial_count);
    *choice = best_loadout(market, &request, rests);
    const bool found = buyer_accepts(&market->buyers[buyer], &choice->loadout) &&
                       market_loadout_worth(market, buyer, &choice->loadout) >= least;
    seating->was_cut |= !found && choice->limit != -FORFEIT && choice->limit > least + MARGIN;
    return found;
}

Conflict seating_find_conflict(Seating *seating) {
    Market *market = seating->market;
    const Seat *seats = seating->seats;
    Conflict conflict = {NO_MOD, NO_TOON, NO_TOON};
    market->work += (int64_t)WORK_PER_SEAT * market->buyer_count;
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            const int item = seats[buyer].loadout.mods[shape];
            if (item != NO_MOD && seating->claims[item].holders > 1 &&
                (conflict.item == NO_MOD || seats[buyer].chosen_at > seats[conflict.taker].chosen_at)) {
                conflict = (Conflict){item, buyer, NO_TOON};
            }
        }
    }
    if (conflict.item != NO_MOD && seating->claims[conflict.item].owner != NO_TOON) {
        conflict.taker = seating->claims[conflict.item].owner;
    }
    for (int buyer = 0; conflict.item != NO_MOD && conflict.holder == NO_TOON; buyer++) {
        conflict.holder =
            seating_holds(seating, buyer, conflict.item) && buyer != conflict.taker ? buyer : NO_TOON;
    }
    return conflict;
}

static bool resolve(Seating *seating, bool keeps);

/* `keeps` says whether a success stands, or is undone as a failure is. */
static bool put_and_resolve(Seating *seating, int buyer, Loadout loadout, bool keeps) {
    const Seat before = seating->seats[buyer];
    seating_put(seating, buyer, loadout);
    seating->depth++;
    const bool solved = resolve(seating, keeps);
    seating->depth--;
    if (!solved || !keeps) {
        seating_put(seating, buyer, before.loadout);
        seating->seats[buyer].chosen_at = before.chosen_at;
    }
    return solved;
}

static bool choose_again(Seating *seating, int buyer, bool keeps) {
    const Seat *seat = &seating->seats[buyer];
    Choice choice;
    return seating_choose(seating, buyer, REACH_ALL, seat->floor, &choice, NULL) &&
           put_and_resolve(seating, buyer, choice.loadout, keeps);
}

static bool resolve(Seating *seating, bool keeps) {
    const Conflict conflict = seating_find_conflict(seating);
    if (conflict.item == NO_MOD) {
        return true;
    }
    if (seating->market->work >= seating->last_work || seating->depth >= SEATING_MOST_DEPTH) {
        seating->was_cut = true;
        return false;
    }
    int *owner = &seating->claims[conflict.item].owner;
    const int owner_before = *owner;
    *owner = conflict.taker;
    bool solved = choose_again(seating, conflict.holder, keeps);
    *owner = owner_before;
    if (!solved && owner_before == NO_TOON) {
        seating->denials[seating->denial_count++] = (Denial){conflict.taker, conflict.item};
        solved = choose_again(seating, conflict.taker, keeps);
        seating->denial_count--;
    }
    return solved;
}

bool seating_make_room(Seating *seating, int buyer, Loadout wanted) {
    return put_and_resolve(seating, buyer, wanted, true);
}

bool seating_could_free(Seating *seating, int buyer, int item) {
    Loadout alone = LOADOUT_EMPTY;
    alone.mods[market_shape(seating->market, item)] = item;
    seating->claims[item].owner = buyer;
    const bool could = put_and_resolve(seating, buyer, alone, false);
    seating->claims[item].owner = NO_TOON;
    return could;
}

static void list_ties(Seating *seating, int buyer) {
    Market *market = seating->market;
    Seat *seat = &seating->seats[buyer];
    Choice choice;
    Rests rests;
    seating_choose(seating, buyer, REACH_ALL, seat->floor, &choice, &rests);
    const Offer *offers = market_offers(market, buyer);
    for (int item = 0; item < market->item_count; item++) {
        seating->ties[seat->tie_count] = offers[item];
        seat->tie_count += rests_limit(&rests, &market->buyers[buyer], offers[item], seating->prices) >=
                           seat->floor - SEATING_TIE;
    }
    seat->ties = market_array(market, seat->tie_count, sizeof(Offer));
    memcpy(seat->ties, seating->ties, (size_t)seat->tie_count * sizeof(Offer));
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

/* Makes the buyer the owner of each item that it must have, and notes which other slots it must fill. */
static void find_needs(Seating *seating, int buyer) {
    Seat *seat = &seating->seats[buyer];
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
static bool mark_loose(Seating *seating, const Seat *seat) {
    bool *is_loose = seating->is_loose;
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

/* Closes to later ranks each item from which no chain of ties leads to a free item or an empty slot. Five
 * buyers who tie on five items need them all (Hall's theorem), which a search would take long to prove. */
static void close_items(Seating *seating, int next_rank) {
    const Market *market = seating->market;
    bool *is_loose = seating->is_loose;
    for (int item = 0; item < market->item_count; item++) {
        is_loose[item] = seating->claims[item].holders == 0;
    }
    for (bool grew = true; grew;) {
        grew = false;
        for (int buyer = 0; buyer < market->buyer_count; buyer++) {
            grew |= mark_loose(seating, &seating->seats[buyer]);
        }
    }
    for (int item = 0; item < market->item_count; item++) {
        Claim *claim = &seating->claims[item];
        claim->closed_from = is_loose[item] ? claim->closed_from : int_min(claim->closed_from, next_rank);
    }
}

void seating_note_ties(Seating *seating, int buyer) {
    list_ties(seating, buyer);
    find_needs(seating, buyer);
    close_items(seating, seating->market->buyers[buyer].rank + 1);
}
