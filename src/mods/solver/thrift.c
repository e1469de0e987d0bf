#include "mods/solver/thrift.h"

enum { MOST_SWEEPS = 4, LONGEST_CHAIN = 12 };

/* Either is far more than the score that a toon may give up. */
#define COST_OF_MOVE (WORTH_RANGE / 64)
#define COST_OF_STRIPPING (COST_OF_MOVE / 4)
#define ROUNDING 1e-9

typedef struct {
    Market *market;
    Seating *seating;
    double share;
    bool *has_turn; /* by toon; one who has none is stripped of an item that another takes */
} Thrift;

static Pledge *pledge_of(const Thrift *thrift, int buyer) {
    return &thrift->market->toons[thrift->market->buyers[buyer].toon].restrictions.pledge;
}

static void raise_pledge(const Thrift *thrift, int buyer, const Loadout *items) {
    const double score = market_toon_score(thrift->market, buyer, items);
    Pledge *pledge = pledge_of(thrift, buyer);
    pledge->least_score =
        fmax(pledge->least_score, score - fmax(thrift->share - ROUNDING, ROUNDING) * fabs(score));
    market_restrict(thrift->market, buyer, thrift->market->buyers[buyer].kept);
}

static Worth cost_of_item(const Thrift *thrift, int buyer, int item) {
    const int wearer = thrift->market->wearers[thrift->market->mods[item]];
    return wearer == thrift->market->buyers[buyer].toon     ? -COST_OF_MOVE
           : wearer != NO_TOON && !thrift->has_turn[wearer] ? COST_OF_STRIPPING
                                                            : 0;
}

static Worth cost_of(const Thrift *thrift, int buyer, const Loadout *loadout) {
    Worth cost = 0;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        cost += loadout->mods[shape] != NO_MOD ? cost_of_item(thrift, buyer, loadout->mods[shape]) : 0;
    }
    return cost;
}

/* From what is free, what it holds alone, and what it wears in the shapes that it `takes_back`. */
static bool choose(const Thrift *thrift, int buyer, unsigned takes_back, Loadout *loadout) {
    Market *market = thrift->market;
    const Seating *seating = thrift->seating;
    for (int item = 0; item < market->item_count; item++) {
        const int shape = market_shape(market, item);
        const bool is_own = market->buyers[buyer].worn.mods[shape] == item && (takes_back >> shape & 1U) != 0;
        seating->prices[item] = seating->claims[item].holders == seating_holds(seating, buyer, item) || is_own
                                    ? cost_of_item(thrift, buyer, item)
                                    : FORFEIT;
    }
    *loadout = best_loadout_of_all(market, buyer, seating->prices, NULL).loadout;
    return buyer_accepts(&market->buyers[buyer], loadout);
}

/* The buyer changes to `loadout`, and each loser chooses again. It all stands if the cost falls. */
static bool try_chain(const Thrift *thrift, int buyer, Loadout loadout, Worth saved, int length) {
    const Loadout before = thrift->seating->seats[buyer].loadout;
    saved += cost_of(thrift, buyer, &before) - cost_of(thrift, buyer, &loadout);
    if (saved <= 0) {
        return false;
    }
    seating_put(thrift->seating, buyer, loadout);
    const int loser = seating_find_conflict(thrift->seating).holder;
    Loadout next;
    const bool stands =
        loser == NO_TOON || (length < LONGEST_CHAIN &&
                             (choose(thrift, loser, 0, &next) || choose(thrift, loser, ALL_SLOTS, &next)) &&
                             try_chain(thrift, loser, next, saved, length + 1));
    if (!stands) {
        seating_put(thrift->seating, buyer, before);
    }
    return stands;
}

/* What another has given up may be well above the buyer's own. Says whether it had to change for that. */
static bool take_up_free_items(const Thrift *thrift, int buyer) {
    Seating *seating = thrift->seating;
    const Loadout *held = &seating->seats[buyer].loadout;
    Choice best;
    if (!seating_choose(seating, buyer, REACH_FREE,
                        market_loadout_worth(thrift->market, buyer, held) + SEATING_TIE, &best, NULL)) {
        return false;
    }
    raise_pledge(thrift, buyer, &best.loadout);
    const bool falls_short = !buyer_accepts(&thrift->market->buyers[buyer], held);
    if (falls_short) {
        seating_put(seating, buyer, best.loadout);
    }
    return falls_short;
}

static bool spare_moves_of(const Thrift *thrift, int buyer) {
    const Loadout *held = &thrift->seating->seats[buyer].loadout;
    bool changed = take_up_free_items(thrift, buyer);
    Loadout wanted;
    if (!choose(thrift, buyer, ALL_SLOTS, &wanted) ||
        cost_of(thrift, buyer, &wanted) >= cost_of(thrift, buyer, held)) {
        return changed;
    }
    if (try_chain(thrift, buyer, wanted, 0, 0)) {
        return true;
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        changed |= choose(thrift, buyer, 1U << shape, &wanted) && try_chain(thrift, buyer, wanted, 0, 0);
    }
    return changed;
}

void thrift_spare_moves(Seating *seating, double share) {
    Market *market = seating->market;
    const Thrift thrift = {market, seating, share,
                           market_array(market, market->problem.toon_count, sizeof(bool))};
    /* What strict order proved about ties does not hold below its floors. */
    for (int item = 0; item < market->item_count; item++) {
        seating->claims[item] = (Claim){NO_TOON, market->buyer_count, seating->claims[item].holders};
    }
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        seating->seats[buyer].ties = NULL;
        thrift.has_turn[market->buyers[buyer].toon] = true;
        pledge_of(&thrift, buyer)->least_score = -INFINITY;
        raise_pledge(&thrift, buyer, &seating->seats[buyer].loadout);
    }
    seating->choice_work = 0;
    bool changed = true;
    for (int sweep = 0; changed && sweep < MOST_SWEEPS; sweep++) {
        changed = false;
        for (int rank = 0; rank < market->buyer_count; rank++) {
            changed |= spare_moves_of(&thrift, market->ranked[rank]);
        }
    }
}
