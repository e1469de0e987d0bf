#include "mods/solver/prices.h"

#include "base/alloc.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WORK_PER_GOOD = 2 };

#define NOT_TRIED INT64_MAX
/* No buyer pays more, and a sum of such prices still fits. */
#define MOST_PRICE (2.0 * (double)WORTH_RANGE)
#define MOST_TOTAL (INT64_C(1) << 62)

void demand_add(int *demand, const Market *market, const Choice *choice, int change) {
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (choice->loadout.mods[shape] != NO_MOD) {
            demand[choice->loadout.mods[shape]] += change;
        }
    }
    for (int i = 0; i < choice->claim_count; i++) {
        const int lane = choice->claims[i];
        demand[market->item_count + lane] += change;
        if (lane % TIER_COUNT == 1) {
            demand[market->item_count + lane - 1] += change;
        }
    }
}

/* A set takes one mod of a shape at most, so `sets` of them can use no more than `sets` of each shape. */
static int count_possible_sets(const int by_shape[SHAPE_COUNT], int size) {
    for (int sets = 1;; sets++) {
        int usable = 0;
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            usable += by_shape[shape] < sets ? by_shape[shape] : sets;
        }
        if (usable < sets * size) {
            return sets - 1;
        }
    }
}

static Quotas find_quotas(const Market *market) {
    int counts[LANE_COUNT][SHAPE_COUNT] = {{0}};
    for (int item = 0; item < market->item_count; item++) {
        const int kind = market->kinds[item];
        for (int tier = 0; tier <= kind_tier(kind); tier++) {
            counts[lane_of(kind_set(kind), tier)][kind_shape(kind)]++;
        }
    }
    Quotas quotas = {{0}, {0}};
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        quotas.most[lane] = count_possible_sets(counts[lane], SET_RULES[lane / TIER_COUNT].size);
    }
    return quotas;
}

static int highest_first(const void *left, const void *right) {
    const Offer a = *(const Offer *)left;
    const Offer b = *(const Offer *)right;
    return (a < b) - (a > b);
}

/* If all buyers had the same taste, the keenest would get the best item of each shape, and each item would
 * cost what keeps the next buyer from wanting it. */
static void guess_prices(Prices *prices, Market *market) {
    double taste[STAT_COUNT] = {0};
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        for (int stat = 0; stat < STAT_COUNT; stat++) {
            taste[stat] += market->buyers[buyer].per_unit[stat] / market->buyers[buyer].keenness;
        }
    }
    const double top = market->buyers[0].keenness;
    Offer *ranks = alloc_zeroed((size_t)market->item_count, sizeof *ranks);
    for (int index = 0; index < market->item_count; index++) {
        const Item *item = &market->items[index];
        const SetRule *set = &SET_RULES[kind_set(market->kinds[index])];
        double units =
            taste[set->stat] * set->bonus[market->rules] * (1 + kind_tier(market->kinds[index])) / set->size;
        for (int i = 0; i <= MOD_MAX_SECONDARIES; i++) {
            units += taste[item->stats[i]] * item->amounts[i];
        }
        ranks[index] = worth_from(fmax(0, units * top / market->buyer_count * (double)WORTH_UNIT)) + index;
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        Offer *row = ranks + market->shape_starts[shape];
        const int count = market->shape_starts[shape + 1] - market->shape_starts[shape];
        qsort(row, (size_t)count, sizeof *row, highest_first);
        double price = 0;
        for (int rank = count - 1; rank >= 0; rank--) {
            const int last = market->buyer_count - 1;
            const Worth lead = offer_worth(row[rank]) - (rank + 1 < count ? offer_worth(row[rank + 1]) : 0);
            price += rank < last ? (double)lead * market->buyers[rank + 1].keenness / top : 0;
            prices->best[offer_item(row[rank])] = worth_from(price);
            prices->scales[offer_item(row[rank])] = market->buyers[rank < last ? rank : last].keenness;
        }
    }
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        prices->scales[market->item_count + lane] = market->buyers[market->buyer_count / 2].keenness * 1;
    }
    free(ranks);
    market->work += (int64_t)100 * market->item_count;
}

Prices prices_create(Market *market) {
    const size_t count = (size_t)market_good_count(market);
    Prices prices = {.good_count = (int)count,
                     .quotas = find_quotas(market),
                     .best = alloc_zeroed(count, sizeof(Worth)),
                     .trial = alloc_zeroed(count, sizeof(Worth)),
                     .floors = alloc_zeroed(count, sizeof(Worth)),
                     .demand = alloc_zeroed(count, sizeof(int)),
                     .excess = alloc_zeroed(count, sizeof(double)),
                     .scales = alloc_zeroed(count, sizeof(double)),
                     .stride = 0.1,
                     .freshness = 1};
    if (market->buyer_count > 0) {
        guess_prices(&prices, market);
    }
    return prices;
}

void prices_free(Prices *prices) {
    free(prices->best);
    free(prices->trial);
    free(prices->floors);
    free(prices->demand);
    free(prices->excess);
    free(prices->scales);
}

static void open_round(Prices *prices, Market *market) {
    Worth total = 0;
    for (int item = 0; item < market->item_count; item++) {
        total = worth_min(total + prices->trial[item], MOST_TOTAL);
    }
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const Worth toll = prices->trial[market->item_count + lane];
        total += toll * (toll > 0 ? prices->quotas.most[lane] : prices->quotas.least[lane]);
    }
    prices->trial_total = total;
    memset(prices->demand, 0, (size_t)prices->good_count * sizeof *prices->demand);
    market->work += (int64_t)WORK_PER_GOOD * prices->good_count;
}

void prices_try_best(Prices *prices, Market *market) {
    memcpy(prices->trial, prices->best, (size_t)prices->good_count * sizeof *prices->trial);
    prices->best_total = NOT_TRIED;
    open_round(prices, market);
}

void prices_try_next(Prices *prices, Market *market, Worth target) {
    double norm = 0;
    for (int good = 0; good < prices->good_count; good++) {
        const double excess = prices->excess[good];
        norm += excess > 0 || prices->best[good] > prices->floors[good]
                    ? excess * excess * prices->scales[good]
                    : 0;
    }
    const double step = norm > 1 ? prices->stride * (double)(prices->best_total - target) / norm : 0;
    for (int good = 0; good < prices->good_count; good++) {
        const double price = (double)prices->best[good] + step * prices->scales[good] * prices->excess[good];
        prices->trial[good] =
            offer_worth(worth_max(prices->floors[good], (Worth)(price < 0            ? 0
                                                                : price > MOST_PRICE ? MOST_PRICE
                                                                                     : price)));
    }
    open_round(prices, market);
}

void prices_count(Prices *prices, const Market *market, int buyer, const Choice *choice) {
    prices->trial_total += choice->limit;
    demand_add(prices->demand, market, choice, 1);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (choice->loadout.mods[shape] != NO_MOD) {
            double *scale = &prices->scales[choice->loadout.mods[shape]];
            *scale += (market->buyers[buyer].keenness - *scale) * 0.05;
        }
    }
}

void prices_judge(Prices *prices, Market *market) {
    double agreement = 0;
    for (int good = 0; good < prices->good_count; good++) {
        const int supply = good < market->item_count ? 1 : prices->quotas.most[good - market->item_count];
        const double excess = prices->demand[good] - supply;
        double *mean = &prices->excess[good];
        agreement += *mean > 0 || prices->best[good] > prices->floors[good]
                         ? excess * *mean * prices->scales[good]
                         : 0;
        *mean += prices->freshness * (excess - *mean);
        *mean = prices->best[good] <= prices->floors[good] && *mean < -0.1 ? -0.1 : *mean;
    }
    prices->freshness = fmax(0.05, prices->freshness / (1 + prices->freshness * 0.3));
    if (prices->trial_total < prices->best_total) {
        if (prices->best_total != NOT_TRIED) {
            prices->stride = fmin(prices->stride * (agreement > 0 ? 1.1 : 1), 2);
            prices->failures = 0;
        }
        prices->best_total = prices->trial_total;
        memcpy(prices->best, prices->trial, (size_t)prices->good_count * sizeof *prices->best);
    } else if (++prices->failures >= 5) {
        prices->stride = fmax(prices->stride * 0.66, 0.002);
        prices->failures = 0;
    }
    market->work += (int64_t)WORK_PER_GOOD * prices->good_count;
}
