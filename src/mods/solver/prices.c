#include "mods/solver/prices.h"

#include "base/alloc.h"
#include "base/common.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WORK_PER_GOOD = 3, WORK_PER_GUESS = 100, MOST_FAILURES = 5 };

#define FIRST_STRIDE 0.1
#define RESTART_STRIDE 0.2
#define LEAST_STRIDE 0.0005
#define DRIFTING_STRIDE 0.005
#define MOST_STRIDE 2.0
#define STRIDE_AFTER_GAIN 1.1
#define STRIDE_AFTER_DRIFT 0.97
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
static Offer *appraise_items(const Market *market) {
    double taste[STAT_COUNT] = {0};
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        const double scale =
            market->buyers[0].mod_value / market->buyers[buyer].mod_value / market->buyer_count;
        for (int stat = 0; stat < STAT_COUNT; stat++) {
            taste[stat] += market->buyers[buyer].per_unit[stat] * scale;
        }
    }
    Offer *offers = alloc_zeroed((size_t)market->item_count, sizeof *offers);
    for (int index = 0; index < market->item_count; index++) {
        const ItemStats *item = &market->views[0].stats[index];
        const SetRule *set = &SET_RULES[kind_set(market->kinds[index])];
        const double bonus = set->bonus[market->problem->rules] * (1 + kind_tier(market->kinds[index]));
        double units = taste[set->stat] * bonus / set->size;
        for (int i = 0; i <= MOD_MAX_SECONDARIES; i++) {
            units += taste[item->stats[i]] * item->amounts[i];
        }
        offers[index] = worth_from(fmax(0, units * (double)WORTH_UNIT)) + index;
    }
    return offers;
}

/* If all buyers had the same weights, the first would get the best item of each shape, and each item would
 * cost what keeps the next buyer from wanting it. */
static void guess_prices(Prices *prices, Market *market) {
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
    free(offers);
    market->work += (int64_t)WORK_PER_GUESS * market->item_count;
}

static Prices allocate(int good_count) {
    const size_t count = (size_t)good_count;
    return (Prices){.good_count = good_count,
                    .best = alloc_zeroed(count, sizeof(Worth)),
                    .trial = alloc_zeroed(count, sizeof(Worth)),
                    .demand = alloc_zeroed(count, sizeof(int)),
                    .excess = alloc_zeroed(count, sizeof(double)),
                    .scales = alloc_zeroed(count, sizeof(double)),
                    .stride = FIRST_STRIDE,
                    .freshness = 1};
}

Prices prices_create(Market *market) {
    Prices prices = allocate(market_good_count(market));
    find_quotas(&prices, market);
    if (market->buyer_count > 0) {
        guess_prices(&prices, market);
    }
    return prices;
}

Prices prices_copy(const Prices *prices) {
    Prices copy = allocate(prices->good_count);
    memcpy(copy.quotas, prices->quotas, sizeof copy.quotas);
    memcpy(copy.best, prices->best, (size_t)prices->good_count * sizeof *copy.best);
    memcpy(copy.scales, prices->scales, (size_t)prices->good_count * sizeof *copy.scales);
    return copy;
}

void prices_restart(Prices *prices) {
    prices->stride = RESTART_STRIDE;
    prices->freshness = RESTART_FRESHNESS;
    prices->failures = 0;
}

void prices_free(Prices *prices) {
    free(prices->best);
    free(prices->trial);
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
        total =
            worth_min(total + prices->trial[market->item_count + lane] * prices->quotas[lane], MOST_TOTAL);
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

static inline Worth price_from(double price) {
    return worth_from(price < 0 ? 0 : price > MOST_PRICE ? MOST_PRICE : price);
}

void prices_try_these(Prices *prices, Market *market, const Worth *trial) {
    for (int good = 0; good < prices->good_count; good++) {
        prices->trial[good] = price_from((double)trial[good]);
    }
    open_round(prices, market);
}

/* A price of 0 with too little demand has nowhere to go. */
static inline double pressure_on(const Prices *prices, int good) {
    const double excess = prices->excess[good];
    return excess > 0 || prices->best[good] > 0 ? excess * prices->scales[good] : 0;
}

void prices_try_next(Prices *prices, Market *market, Worth target) {
    double norm = 0;
    for (int good = 0; good < prices->good_count; good++) {
        norm += pressure_on(prices, good) * prices->excess[good];
    }
    prices->aim = prices->stride * (double)(prices->best_total - target);
    const double step = norm > 1 ? prices->aim / norm : 0;
    for (int good = 0; good < prices->good_count; good++) {
        const double price = (double)prices->best[good] + step * prices->scales[good] * prices->excess[good];
        prices->trial[good] = price_from(price);
    }
    open_round(prices, market);
}

void prices_count(Prices *prices, const Market *market, int buyer, const Choice *choice) {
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
static bool note_demand(Prices *prices, const Market *market) {
    double agreement = 0;
    for (int good = 0; good < prices->good_count; good++) {
        const int supply = good < market->item_count ? 1 : prices->quotas[good - market->item_count];
        const double excess = prices->demand[good] - supply;
        agreement += pressure_on(prices, good) * excess;
        const double mean = prices->excess[good] + prices->freshness * (excess - prices->excess[good]);
        const bool is_free = prices->best[good] == 0;
        prices->excess[good] = is_free && mean < LEAST_IDLE_EXCESS ? LEAST_IDLE_EXCESS : mean;
    }
    prices->freshness = fmax(LEAST_FRESHNESS, prices->freshness / (1 + prices->freshness * FRESHNESS_DECAY));
    return agreement > 0;
}

static void adopt_trial(Prices *prices) {
    prices->best_total = prices->trial_total;
    memcpy(prices->best, prices->trial, (size_t)prices->good_count * sizeof *prices->best);
}

static void scale_stride(Prices *prices, double factor) {
    prices->stride = fmax(LEAST_STRIDE, fmin(prices->stride * factor, MOST_STRIDE));
    prices->failures = 0;
}

void prices_judge(Prices *prices, Market *market) {
    const bool agrees = note_demand(prices, market);
    if (prices->best_total == NOT_TRIED) {
        adopt_trial(prices);
    } else if (prices->trial_total < prices->best_total) {
        adopt_trial(prices);
        scale_stride(prices, agrees ? STRIDE_AFTER_GAIN : 1);
    } else if (prices->stride < DRIFTING_STRIDE &&
               (double)(prices->trial_total - prices->best_total) < prices->aim) {
        adopt_trial(prices); /* a little uphill, or it would stick at a kink */
        scale_stride(prices, STRIDE_AFTER_DRIFT);
    } else if (++prices->failures == MOST_FAILURES) {
        scale_stride(prices, STRIDE_AFTER_FAILURES);
    }
    market->work += (int64_t)WORK_PER_GOOD * prices->good_count;
}
