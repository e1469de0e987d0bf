#include "mods/solver/guilds.h"

#include "base/alloc.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_GUILDS = 8, LEAST_MEAN_SIZE = 8, ROUNDS = 10000, WORK_PER_OFFER = 2, WORK_PER_KIND = 4 };

/* The pace is the share of its keenness that a margin moves in a round when the whole guild wants more. Over
 * all the rounds it shrinks by about e to the power of its fall. */
#define FIRST_PACE 1.0
#define PACE_FALL 8.0
#define FRESHNESS 0.1 /* the share of the last round in a running mean */

typedef struct {
    int buyer; /* the first, who speaks for all */
    int size;
    Offer *offers;              /* by item */
    double margins[KIND_COUNT]; /* what it nets from an item that it wins */
    double excess[KIND_COUNT];  /* wanted less won, as a running mean */
    Shelf tops;                 /* the best offers, were all free */
} Guild;

struct Guilds {
    Market *market;
    const int *quotas;
    Guild all[MOST_GUILDS];
    int count;
    Worth *prices; /* by good, as the next is */
    int *demand;   /* all 0 between rounds */
    double toll_excess[LANE_COUNT];
    double pace;
    int rounds;
};

static bool same_weights(const Buyer *a, const Buyer *b) {
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if (a->per_unit[stat] != b->per_unit[stat]) {
            return false;
        }
    }
    return true;
}

static bool enrol(Guilds *guilds, int buyer) {
    const Buyer *buyers = guilds->market->buyers;
    int index = 0;
    while (index < guilds->count && !same_weights(&buyers[guilds->all[index].buyer], &buyers[buyer])) {
        index++;
    }
    if (index == MOST_GUILDS) {
        return false;
    }
    if (index == guilds->count) {
        guilds->all[guilds->count++].buyer = buyer;
    }
    guilds->all[index].size++;
    return true;
}

static void open_guild(Guild *guild, Market *market, const Worth *prices) {
    guild->offers = alloc_zeroed((size_t)market->item_count, sizeof(Offer));
    memcpy(guild->offers, market_offers(market, guild->buyer), (size_t)market->item_count * sizeof(Offer));
    Shelf shelf;
    shelf_clear(&shelf);
    shelf_add(&shelf, market, guild->offers, market->item_count, prices);
    shelf_clear(&guild->tops);
    for (int item = 0; item < market->item_count; item++) {
        Offer *top = &guild->tops.best[market->kinds[item]];
        *top = worth_max(*top, guild->offers[item]);
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        guild->margins[kind] = (double)shelf.best[kind];
    }
}

Guilds *guilds_create(Market *market, const Prices *prices) {
    Guilds *guilds = alloc_zeroed(1, sizeof *guilds);
    *guilds = (Guilds){.market = market, .quotas = prices->quotas, .pace = FIRST_PACE};
    bool fits = true;
    for (int buyer = 0; fits && buyer < market->buyer_count; buyer++) {
        fits = enrol(guilds, buyer);
    }
    if (!fits || market->buyer_count < LEAST_MEAN_SIZE * guilds->count) {
        free(guilds);
        return NULL;
    }
    guilds->prices = alloc_zeroed((size_t)prices->good_count, sizeof(Worth));
    guilds->demand = alloc_zeroed((size_t)prices->good_count, sizeof(int));
    memcpy(guilds->prices, prices->best, (size_t)prices->good_count * sizeof(Worth));
    for (int index = 0; index < guilds->count; index++) {
        open_guild(&guilds->all[index], market, prices->best);
    }
    return guilds;
}

void guilds_free(Guilds *guilds) {
    if (guilds == NULL) {
        return;
    }
    for (int index = 0; index < guilds->count; index++) {
        free(guilds->all[index].offers);
    }
    free(guilds->prices);
    free(guilds->demand);
    free(guilds);
}

/* Each item costs the highest bid that leaves a guild its margin. */
static void auction(Guilds *guilds, int won[MOST_GUILDS][KIND_COUNT]) {
    Market *market = guilds->market;
    for (int item = 0; item < market->item_count; item++) {
        const int kind = market->kinds[item];
        Worth price = 0;
        int winner = 0;
        for (int index = 0; index < guilds->count; index++) {
            const Guild *guild = &guilds->all[index];
            const Worth bid = offer_worth(guild->offers[item] - (Worth)guild->margins[kind]);
            winner = bid > price ? index : winner;
            price = worth_max(price, bid);
        }
        guilds->prices[item] = price;
        won[winner][kind] += price > 0;
    }
    market->work += (int64_t)WORK_PER_OFFER * guilds->count * market->item_count;
}

/* The best item of each kind stands for all of that kind. */
static Choice choose_at_margins(const Guilds *guilds, const Guild *guild) {
    Market *market = guilds->market;
    Shelf shelf = guild->tops;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        shelf.best[kind] = worth_from(guild->margins[kind]) + offer_item(shelf.best[kind]);
    }
    const Bonuses bonuses =
        bonuses_after_tolls(&market->buyers[guild->buyer], guilds->prices + market->item_count);
    return shelf_choose(&shelf, market, guild->buyer, &bonuses);
}

/* A guild that wants more of a kind than it wins gives up some of its margin. */
static void adjust_margins(Guilds *guilds, Guild *guild, const int won[KIND_COUNT]) {
    Market *market = guilds->market;
    const Choice choice = choose_at_margins(guilds, guild);
    demand_add(guilds->demand, market, &choice, guild->size);
    const double step = guilds->pace * market->buyers[guild->buyer].keenness / guild->size;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        const Offer top = guild->tops.best[kind];
        if (top == WORTH_NONE) {
            continue;
        }
        int *wanted = &guilds->demand[offer_item(top)];
        guild->excess[kind] += FRESHNESS * (*wanted - won[kind] - guild->excess[kind]);
        guild->margins[kind] = fmin(guild->margins[kind] - step * guild->excess[kind], (double)top);
        *wanted = 0;
    }
    market->work += (int64_t)WORK_PER_KIND * KIND_COUNT;
}

static void adjust_tolls(Guilds *guilds) {
    const Market *market = guilds->market;
    const double step = guilds->pace * market->buyers[market->buyer_count / 2].keenness / market->buyer_count;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const int good = market->item_count + lane;
        double *excess = &guilds->toll_excess[lane];
        *excess += FRESHNESS * (guilds->demand[good] - guilds->quotas[lane] - *excess);
        guilds->prices[good] = worth_from(fmax(0, (double)guilds->prices[good] + step * *excess));
        guilds->demand[good] = 0;
    }
}

bool guilds_step(Guilds *guilds) {
    int won[MOST_GUILDS][KIND_COUNT] = {{0}};
    auction(guilds, won);
    for (int index = 0; index < guilds->count; index++) {
        adjust_margins(guilds, &guilds->all[index], won[index]);
    }
    adjust_tolls(guilds);
    guilds->pace *= 1 - PACE_FALL / ROUNDS;
    return ++guilds->rounds < ROUNDS;
}

const Worth *guilds_prices(const Guilds *guilds) {
    return guilds->prices;
}
