#include "mods/solver/equal_weights.h"

#include "base/alloc.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_GROUPS = 8, LEAST_MEAN_SIZE = 8, ROUNDS = 10000, WORK_PER_OFFER = 2, WORK_PER_KIND = 4 };

/* The pace is the share of its mod_value that a margin moves in a round when the whole group wants more. Over
 * all the rounds it shrinks by about e to the power of its fall. */
#define FIRST_PACE 1.0
#define PACE_FALL 8.0
#define FRESHNESS 0.1 /* the share of the last round in a running mean */

typedef struct {
    int buyer; /* the first, which stands for all */
    int size;
    Offer *offers;              /* by item */
    double margins[KIND_COUNT]; /* what it nets from an item that it wins */
    double excess[KIND_COUNT];  /* wanted less won, as a running mean */
    BestOffers tops;            /* the best offers at a price of 0 */
} Group;

struct EqualWeights {
    Market *market;
    const int *quotas;
    Group all[MOST_GROUPS];
    int count;
    Worth *prices; /* by good, as the next is */
    int *demand;   /* all 0 between rounds */
    double set_price_excess[LANE_COUNT];
    double pace;
    int rounds;
};

static bool same_weights(const Buyer *a, const Buyer *b) {
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if (a->per_unit[stat] != b->per_unit[stat]) {
            return false;
        }
    }
    return a->low_gear == b->low_gear;
}

static bool add_to_group(EqualWeights *groups, int buyer) {
    const Buyer *buyers = groups->market->buyers;
    int index = 0;
    while (index < groups->count && !same_weights(&buyers[groups->all[index].buyer], &buyers[buyer])) {
        index++;
    }
    if (index == MOST_GROUPS || buyers[buyer].restrictions.asked != 0 ||
        buyers[buyer].view.kinds != groups->market->kinds) {
        return false;
    }
    if (index == groups->count) {
        groups->all[groups->count++].buyer = buyer;
    }
    groups->all[index].size++;
    return true;
}

static void open_group(Group *group, Market *market, const Worth *prices) {
    group->offers = alloc_zeroed((size_t)market->item_count, sizeof(Offer));
    memcpy(group->offers, market_offers(market, group->buyer), (size_t)market->item_count * sizeof(Offer));
    BestOffers tops;
    best_offers_clear(&tops);
    best_offers_add(&tops, market,
                    &(Request){group->buyer, group->offers, market->item_count, .prices = prices});
    best_offers_clear(&group->tops);
    for (int item = 0; item < market->item_count; item++) {
        Offer *top = &group->tops.best[market->kinds[item]];
        *top = offer_is_allowed(group->offers[item]) ? worth_max(*top, group->offers[item]) : *top;
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        group->margins[kind] =
            group->tops.best[kind] != WORTH_NONE ? (double)tops.best[kind] : (double)WORTH_NONE;
    }
}

EqualWeights *equal_weights_create(Market *market, const Prices *prices) {
    EqualWeights *groups = alloc_zeroed(1, sizeof *groups);
    *groups = (EqualWeights){.market = market, .quotas = prices->quotas, .pace = FIRST_PACE};
    bool fits = true;
    for (int buyer = 0; fits && buyer < market->buyer_count; buyer++) {
        fits = add_to_group(groups, buyer);
    }
    if (!fits || market->buyer_count < LEAST_MEAN_SIZE * groups->count) {
        free(groups);
        return NULL;
    }
    groups->prices = alloc_zeroed((size_t)prices->good_count, sizeof(Worth));
    groups->demand = alloc_zeroed((size_t)prices->good_count, sizeof(int));
    memcpy(groups->prices, prices->best, (size_t)prices->good_count * sizeof(Worth));
    for (int index = 0; index < groups->count; index++) {
        open_group(&groups->all[index], market, prices->best);
    }
    return groups;
}

void equal_weights_free(EqualWeights *groups) {
    if (groups == NULL) {
        return;
    }
    for (int index = 0; index < groups->count; index++) {
        free(groups->all[index].offers);
    }
    free(groups->prices);
    free(groups->demand);
    free(groups);
}

/* Each item costs the highest bid that leaves a group its margin. */
static void auction(EqualWeights *groups, int won[MOST_GROUPS][KIND_COUNT]) {
    Market *market = groups->market;
    for (int item = 0; item < market->item_count; item++) {
        const int kind = market->kinds[item];
        Worth price = 0;
        int winner = 0;
        for (int index = 0; index < groups->count; index++) {
            const Group *group = &groups->all[index];
            const Offer offer = group->offers[item];
            const Worth bid = offer_is_allowed(offer) ? offer_worth(offer - (Worth)group->margins[kind]) : 0;
            winner = bid > price ? index : winner;
            price = worth_max(price, bid);
        }
        groups->prices[item] = price;
        won[winner][kind] += price > 0;
    }
    market->work += (int64_t)WORK_PER_OFFER * groups->count * market->item_count;
}

/* The best item of each kind stands for all of that kind. */
static Choice choose_at_margins(const EqualWeights *groups, const Group *group) {
    Market *market = groups->market;
    BestOffers tops = group->tops;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        tops.best[kind] = worth_from(group->margins[kind]) + offer_item(tops.best[kind]);
    }
    const Bonuses bonuses =
        bonuses_after_prices(&market->buyers[group->buyer], groups->prices + market->item_count);
    return best_loadout_from(&tops, market, group->buyer, &bonuses);
}

/* A group that wants more of a kind than it wins gives up some of its margin. */
static void adjust_margins(EqualWeights *groups, Group *group, const int won[KIND_COUNT]) {
    Market *market = groups->market;
    const Choice choice = choose_at_margins(groups, group);
    demand_add(groups->demand, market, &choice, group->size);
    const double step = groups->pace * market->buyers[group->buyer].mod_value / group->size;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        const Offer top = group->tops.best[kind];
        if (top == WORTH_NONE) {
            continue;
        }
        int *wanted = &groups->demand[offer_item(top)];
        group->excess[kind] += FRESHNESS * (*wanted - won[kind] - group->excess[kind]);
        group->margins[kind] = fmin(group->margins[kind] - step * group->excess[kind], (double)top);
        *wanted = 0;
    }
    market->work += (int64_t)WORK_PER_KIND * KIND_COUNT;
}

static void adjust_set_prices(EqualWeights *groups) {
    const Market *market = groups->market;
    const double step =
        groups->pace * market->buyers[market->buyer_count / 2].mod_value / market->buyer_count;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const int good = market->item_count + lane;
        double *excess = &groups->set_price_excess[lane];
        *excess += FRESHNESS * (groups->demand[good] - groups->quotas[lane] - *excess);
        groups->prices[good] = worth_from(fmax(0, (double)groups->prices[good] + step * *excess));
        groups->demand[good] = 0;
    }
}

bool equal_weights_step(EqualWeights *groups) {
    int won[MOST_GROUPS][KIND_COUNT] = {{0}};
    auction(groups, won);
    for (int index = 0; index < groups->count; index++) {
        adjust_margins(groups, &groups->all[index], won[index]);
    }
    adjust_set_prices(groups);
    groups->pace *= 1 - PACE_FALL / ROUNDS;
    return ++groups->rounds < ROUNDS;
}

const Worth *equal_weights_prices(const EqualWeights *groups) {
    return groups->prices;
}
