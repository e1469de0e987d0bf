#include "mods/solver/prices.h"

#include "base/common.h"

#include <stdlib.h>
#include <string.h>

enum { WORK_PER_GOOD = 3, WORK_PER_GUESS = 100, MOST_FAILURES = 5 };

#define FIRST_STRIDE 0.1
#define RESTART_STRIDE 0.2
#define LEAST_STRIDE 0.0005
#define MOST_STRIDE 2.0
#define STRIDE_AFTER_GAIN 1.1
#define STRIDE_AFTER_FAILURES 0.66

#define RESTART_FRESHNESS 0.08
#define LEAST_FRESHNESS 0.02
#define FRESHNESS_DECAY 0.3
#define SCALE_FRESHNESS 0.02
/* So that a good which nobody wanted answers quickly to new demand. */
#define LEAST_IDLE_EXCESS (-0.1)
/* Demand in a lane with many sets swings widely, so its price moves slowly. */
#define SET_PRICE_DAMPING 0.2

#define NOT_TRIED INT64_MAX
/* No buyer pays more. */
#define MOST_PRICE (2.0 * (double)WORTH_RANGE)
/* Sums of prices stop here: above any assignment, and short of overflow. */
#define MOST_TOTAL (INT64_C(1) << 61)

void demand_add(int *demand, const Market *market, const Choice *choice, int change) {
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (choice->loadout.mods[shape] != NO_MOD) {
            demand[choice->loadout.mods[shape]] += change;
        }
    }
    for (int i = 0; i < choice->claims.count; i++) {
        const int lane = choice->claims.lanes[i];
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
            usable += int_min(by_shape[shape], sets);
        }
        if (usable < sets * size) {
            return sets - 1;
        }
    }
}

static void find_quotas(Prices *prices, const Market *market) {
    int counts[LANE_COUNT][SHAPE_COUNT] = {{0}};
    const bool any_levels = market->views[UPGRADE_LEVEL].kinds != NULL ||
                            market->views[UPGRADE_LEVEL | UPGRADE_SLICE].kinds != NULL;
    for (int item = 0; item < market->item_count; item++) {
        const int kind = market->kinds[item];
        for (int tier = 0; tier <= (any_levels ? 1 : kind_tier(kind)); tier++) {
            counts[lane_of(kind_set(kind), tier)][kind_shape(kind)]++;
        }
    }
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const int size = SET_RULES[lane / TIER_COUNT].size;
        prices->quotas[lane] =
            int_min(count_possible_sets(counts[lane], size), SHAPE_COUNT / size * market->buyer_count);
    }
}

static int highest_first(const void *left, const void *right) {
    const Offer a = *(const Offer *)left;
    const Offer b = *(const Offer *)right;
    return (a < b) - (a > b);
}

/* Every item, at what it is worth to the first buyer if it had the mean weights, with its share of a set. */
static Offer *appraise_items(Market *market) {
    double taste[STAT_COUNT] = {0};
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        const double scale =
            market->buyers[0].mod_value / market->buyers[buyer].mod_value / market->buyer_count;
        for (int stat = 0; stat < STAT_COUNT; stat++) {
            taste[stat] += market->buyers[buyer].per_unit[stat] * scale;
        }
    }
    Offer *offers = market_array(market, market->item_count, sizeof *offers);
    for (int item = 0; item < market->item_count; item++) {
        const SetRule *set = &SET_RULES[kind_set(market->kinds[item])];
        const double bonus = set->bonus[market->problem.rules] * (1 + kind_tier(market->kinds[item]));
        const double units =
            taste[set->stat] * bonus / set->size + item_sum(&market->views[0].stats[item], taste);
        offers[item] = worth_from(fmax(0, units * (double)WORTH_UNIT)) + item;
    }
    return offers;
}

/* If all buyers had the same weights, the first would get the best item of each shape, and each item would
 * cost what keeps the next buyer from wanting it. */
void prices_guess(Prices *prices) {
    Market *market = prices->market;
    const Buyer *buyers = market->buyers;
    const int last = market->buyer_count - 1;
    Offer *offers = appraise_items(market);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        Offer *row = offers + market->shape_starts[shape];
        const int count = market->shape_starts[shape + 1] - market->shape_starts[shape];
        qsort(row, (size_t)count, sizeof *row, highest_first);
        double price = 0;
        for (int rank = count - 1; rank >= 0; rank--) {
            const Worth lead = offer_worth(row[rank]) - (rank + 1 < count ? offer_worth(row[rank + 1]) : 0);
            price += rank < last ? (double)lead * buyers[rank + 1].mod_value / buyers[0].mod_value : 0;
            prices->best[offer_item(row[rank])] = worth_from(price);
            prices->scales[offer_item(row[rank])] = buyers[rank < last ? rank : last].mod_value;
        }
    }
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        prices->scales[market->item_count + lane] =
            buyers[last / 2].mod_value / (1 + SET_PRICE_DAMPING * prices->quotas[lane]);
    }
    market->work += (int64_t)WORK_PER_GUESS * market->item_count;
}

Prices prices_create(Market *market) {
    Prices prices = {market,
                     .best = market_array(market, market->good_count, sizeof(Worth)),
                     .trial = market_array(market, market->good_count, sizeof(Worth)),
                     .demand = market_array(market, market->good_count, sizeof(int)),
                     .excess = market_array(market, market->good_count, sizeof(double)),
                     .scales = market_array(market, market->good_count, sizeof(double)),
                     .best_total = NOT_TRIED,
                     .stride = FIRST_STRIDE,
                     .freshness = 1};
    find_quotas(&prices, market);
    return prices;
}

void prices_restart(Prices *prices) {
    prices->best_total = NOT_TRIED;
    prices->stride = RESTART_STRIDE;
    prices->freshness = RESTART_FRESHNESS;
    prices->failures = 0;
}

static void open_round(Prices *prices) {
    prices->trial_total = 0;
    for (int good = 0; good < prices->market->good_count; good++) {
        prices->trial_total =
            worth_min(prices->trial_total + prices->trial[good] * prices_supply(prices, good), MOST_TOTAL);
        prices->demand[good] = 0;
    }
    prices->market->work += (int64_t)WORK_PER_GOOD * prices->market->good_count;
}

static inline Worth price_from(double price) {
    return worth_from(smaller(larger(price, 0), MOST_PRICE));
}

void prices_try_these(Prices *prices, const double *trial) {
    for (int good = 0; good < prices->market->good_count; good++) {
        prices->trial[good] = price_from(trial[good]);
    }
    open_round(prices);
}

/* A price of 0 with too little demand has nowhere to go. */
static inline double pressure_on(const Prices *prices, int good) {
    const double excess = prices->excess[good];
    return excess > 0 || prices->best[good] > 0 ? excess * prices->scales[good] : 0;
}

void prices_try_next(Prices *prices, Worth target) {
    double norm = 0;
    for (int good = 0; good < prices->market->good_count; good++) {
        norm += pressure_on(prices, good) * prices->excess[good];
    }
    const bool steps = prices->best_total != NOT_TRIED && norm > 1;
    const double step = steps ? prices->stride * (double)(prices->best_total - target) / norm : 0;
    for (int good = 0; good < prices->market->good_count; good++) {
        const double price = (double)prices->best[good] + step * prices->scales[good] * prices->excess[good];
        prices->trial[good] = price_from(price);
    }
    open_round(prices);
}

void prices_count(Prices *prices, int buyer, const Choice *choice) {
    const Market *market = prices->market;
    prices->trial_total += choice->limit;
    demand_add(prices->demand, market, choice, 1);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (choice->loadout.mods[shape] != NO_MOD) {
            double *scale = &prices->scales[choice->loadout.mods[shape]];
            *scale += (market->buyers[buyer].mod_value - *scale) * SCALE_FRESHNESS;
        }
    }
}

/* Says whether this round's demand points the way that the last step went. */
static bool note_demand(Prices *prices) {
    double agreement = 0;
    for (int good = 0; good < prices->market->good_count; good++) {
        const double excess = prices->demand[good] - prices_supply(prices, good);
        agreement += pressure_on(prices, good) * excess;
        const double mean = prices->excess[good] + prices->freshness * (excess - prices->excess[good]);
        const bool is_free = prices->best[good] == 0;
        prices->excess[good] = is_free && mean < LEAST_IDLE_EXCESS ? LEAST_IDLE_EXCESS : mean;
    }
    prices->freshness = fmax(LEAST_FRESHNESS, prices->freshness / (1 + prices->freshness * FRESHNESS_DECAY));
    return agreement > 0;
}

static void scale_stride(Prices *prices, double factor) {
    prices->stride = fmax(LEAST_STRIDE, fmin(prices->stride * factor, MOST_STRIDE));
    prices->failures = 0;
}

void prices_judge(Prices *prices) {
    const bool agrees = note_demand(prices);
    if (prices->trial_total < prices->best_total) {
        scale_stride(prices, agrees && prices->best_total != NOT_TRIED ? STRIDE_AFTER_GAIN : 1);
        prices->best_total = prices->trial_total;
        memcpy(prices->best, prices->trial, (size_t)prices->market->good_count * sizeof(Worth));
    } else if (++prices->failures == MOST_FAILURES) {
        scale_stride(prices, STRIDE_AFTER_FAILURES);
    }
    prices->market->work += (int64_t)WORK_PER_GOOD * prices->market->good_count;
}
