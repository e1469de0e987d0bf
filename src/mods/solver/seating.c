#include "mods/solver/seating.h"

#include "base/alloc.h"

#include <limits.h>
#include <stdlib.h>

enum { WORK_PER_PRICE = 2, WORK_PER_SEAT = 6 };

/* Of loadouts that tie, a buyer takes the one that disturbs the others least. */
#define NUDGE_IF_WORN (2 * WORTH_UNIT)
#define NUDGE_IF_HELD (24 * WORTH_UNIT)
#define MARGIN (SEATING_TIE / 4)

Seating seating_create(Market *market, int64_t choice_work) {
    const Seating seating = {market, alloc_zeroed((size_t)market->buyer_count, sizeof(Seat)),
                             alloc_zeroed((size_t)market->item_count, sizeof(Claim)),
                             alloc_zeroed((size_t)market_good_count(market), sizeof(Worth)),
                             .choice_work = choice_work};
    int *wearers = problem_find_wearers(market->problem, NULL);
    for (int item = 0; item < market->item_count; item++) {
        seating.claims[item] = (Claim){NO_TOON, INT_MAX, .is_worn = wearers[market->mods[item]] != NO_TOON};
    }
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        seating.seats[buyer].loadout = LOADOUT_EMPTY;
    }
    free(wearers);
    return seating;
}

void seating_free(Seating *seating) {
    for (int buyer = 0; buyer < seating->market->buyer_count; buyer++) {
        free(seating->seats[buyer].ties);
    }
    free(seating->seats);
    free(seating->claims);
    free(seating->prices);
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

static Worth price_for(const Seating *seating, int buyer, Reach reach, int item) {
    const Seat *seat = &seating->seats[buyer];
    const Claim *claim = &seating->claims[item];
    const bool holds = seat->loadout.mods[market_shape(seating->market, item)] == item;
    const bool is_held = claim->holders > holds;
    if ((claim->owner != NO_TOON && claim->owner != buyer) || claim->closed_from <= seat->rank ||
        (is_held && reach == REACH_FREE)) {
        return FORFEIT;
    }
    return is_held ? NUDGE_IF_HELD : claim->is_worn ? NUDGE_IF_WORN : 0;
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

/* An item that two buyers hold, and the one of them who chose last. */
typedef struct {
    int item, taker, holder;
} Conflict;

static Conflict find_conflict(Seating *seating) {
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
        const bool holds = seats[buyer].loadout.mods[market_shape(market, conflict.item)] == conflict.item;
        conflict.holder = holds && buyer != conflict.taker ? buyer : NO_TOON;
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
    const Conflict conflict = find_conflict(seating);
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
