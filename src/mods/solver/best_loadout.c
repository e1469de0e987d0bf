#include "mods/solver/best_loadout.h"

#include "mods/solver/restricted.h"

#include <stddef.h>

/* Gains carry their lane in their low bits, as offers carry their item. */
enum { NO_LANE = 2 * LANE_COUNT - 1, PAIR_COUNT = 15, SPLIT_COUNT = 15 };
enum { WORK_PER_OFFER = 1, WORK_PER_CHOICE = 250, WORK_PER_RESTS = 1500 };

static const uint8_t PAIRS[PAIR_COUNT][2] = {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}, {1, 2}, {1, 3}, {1, 4},
                                             {1, 5}, {2, 3}, {2, 4}, {2, 5}, {3, 4}, {3, 5}, {4, 5}};
/* Every way to split the six slots into three of PAIRS. */
static const uint8_t SPLITS[SPLIT_COUNT][3] = {{0, 9, 14}, {0, 10, 13}, {0, 11, 12}, {1, 6, 14}, {1, 7, 13},
                                               {1, 8, 12}, {2, 5, 14},  {2, 7, 11},  {2, 8, 10}, {3, 5, 13},
                                               {3, 6, 11}, {3, 8, 9},   {4, 5, 12},  {4, 6, 10}, {4, 7, 9}};

/* In an offer: no item, so a choice shows an empty slot. */
#define NO_ITEM (WORTH_UNIT - 1)

/* By kind: the best offer less its price, or WORTH_NONE. */
typedef struct {
    Offer best[KIND_COUNT];
    Offer empty[SHAPE_COUNT]; /* for leaving the slot so */
} BestOffers;

/* By lane: what a complete set brings, less the price of the set. A set whose bonus is not above 0 is never
 * claimed. */
typedef struct {
    Worth of[LANE_COUNT];
} Bonuses;

/* What sets add to taking the best single mod in each slot. */
typedef struct {
    Offer singles[SHAPE_COUNT];
    Worth singles_total;
    int64_t pairs[PAIR_COUNT];
    int64_t fours[PAIR_COUNT]; /* by the pair that the four leaves out */
} Gains;

/* `set_prices` is by lane. A doubled set pays the prices of both its lanes. */
static Bonuses bonuses_after_prices(const Buyer *buyer, const Worth *set_prices) {
    Bonuses bonuses;
    for (int set = 0; set < SET_COUNT; set++) {
        const Worth bonus = buyer->bonus[set];
        const Worth plain = bonus - set_prices[lane_of(set, 0)];
        bonuses.of[lane_of(set, 0)] = bonus > 0 ? plain : 0;
        bonuses.of[lane_of(set, 1)] = bonus > 0 ? plain + bonus - set_prices[lane_of(set, 1)] : 0;
    }
    return bonuses;
}

static void find_best_offers(BestOffers *tops, Market *market, const Request *request) {
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        tops->best[kind] = WORTH_NONE;
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        tops->empty[shape] = NO_ITEM - (request->filled >> shape & 1) * FORFEIT;
    }
    const uint8_t *kinds = market->buyers[request->buyer].view.kinds;
    const Offer *offers = request->offers;
    const Worth *prices = request->prices;
    const int count = request->offer_count;
    for (int i = 0; i < count; i++) {
        const int item = offer_item(offers[i]);
        Offer *best = &tops->best[kinds[item]];
        *best = worth_max(*best, offers[i] - prices[item]);
    }
    market->work += (int64_t)WORK_PER_OFFER * count;
}

static inline Offer lane_offer(const BestOffers *tops, int set, int tier, int shape) {
    const Offer maxed = tops->best[kind_of(shape, set, 1)];
    return tier == 1 ? maxed : worth_max(maxed, tops->best[kind_of(shape, set, 0)]);
}

static inline int64_t gain_worth(int64_t gain) {
    return gain & ~(int64_t)NO_LANE;
}

static inline void find_losses(const BestOffers *tops, const Gains *gains, int set, int tier, Worth *losses) {
#pragma GCC unroll 6
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        losses[shape] = offer_worth(gains->singles[shape]) - offer_worth(lane_offer(tops, set, tier, shape));
    }
}

static inline void add_lane(Gains *gains, const BestOffers *tops, int set, int tier, Worth bonus) {
    Worth losses[SHAPE_COUNT];
    find_losses(tops, gains, set, tier, losses);
    int affordable = 0;
    Worth total = 0;
#pragma GCC unroll 6
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        affordable += losses[shape] < bonus;
        total += losses[shape];
    }
    if (affordable < SET_RULES[set].size) {
        return;
    }
    const int64_t tagged = bonus + lane_of(set, tier);
    if (SET_RULES[set].size == 2) {
#pragma GCC unroll 15
        for (int pair = 0; pair < PAIR_COUNT; pair++) {
            const Worth loss = losses[PAIRS[pair][0]] + losses[PAIRS[pair][1]];
            gains->pairs[pair] = worth_max(gains->pairs[pair], tagged - loss);
        }
    } else {
#pragma GCC unroll 15
        for (int pair = 0; pair < PAIR_COUNT; pair++) {
            const Worth spared = losses[PAIRS[pair][0]] + losses[PAIRS[pair][1]];
            gains->fours[pair] = worth_max(gains->fours[pair], tagged - total + spared);
        }
    }
}

static void find_gains(const BestOffers *tops, const Bonuses *bonuses, Gains *gains) {
    gains->singles_total = 0;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        Offer best = tops->empty[shape];
#pragma GCC unroll 8
        for (int set = 0; set < SET_COUNT; set++) {
            best = worth_max(best, lane_offer(tops, set, 0, shape));
        }
        gains->singles[shape] = best;
        gains->singles_total += offer_worth(best);
    }
    for (int pair = 0; pair < PAIR_COUNT; pair++) {
        gains->pairs[pair] = gains->fours[pair] = NO_LANE;
    }
    for (int set = 0; set < SET_COUNT; set++) {
        if (bonuses->of[lane_of(set, 1)] > 0) {
            add_lane(gains, tops, set, 1, bonuses->of[lane_of(set, 1)]);
        }
        if (bonuses->of[lane_of(set, 0)] <= 0) {
            continue;
        }
        Offer best_unmaxed = WORTH_NONE;
#pragma GCC unroll 6
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            best_unmaxed = worth_max(best_unmaxed, tops->best[kind_of(shape, set, 0)]);
        }
        if (best_unmaxed > WORTH_NONE) {
            add_lane(gains, tops, set, 0, bonuses->of[lane_of(set, 0)]);
        }
    }
}

static inline int64_t split_gain(const Gains *gains, int split) {
    return gain_worth(gains->pairs[SPLITS[split][0]]) + gain_worth(gains->pairs[SPLITS[split][1]]) +
           gain_worth(gains->pairs[SPLITS[split][2]]);
}

static inline int64_t four_gain(const Gains *gains, int pair) {
    return gain_worth(gains->fours[pair]) + gain_worth(gains->pairs[pair]);
}

static unsigned pair_slots(int pair) {
    return 1U << PAIRS[pair][0] | 1U << PAIRS[pair][1];
}

static void claim(Choice *choice, const BestOffers *tops, int64_t gain, unsigned slots) {
    const int lane = (int)(gain & NO_LANE);
    if (lane == NO_LANE) {
        return;
    }
    choice->claims[choice->claim_count++] = (uint8_t)lane;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int item = offer_item(lane_offer(tops, lane / TIER_COUNT, lane % TIER_COUNT, shape));
        choice->loadout.mods[shape] = (slots >> shape & 1U) != 0 ? item : choice->loadout.mods[shape];
    }
}

static Choice choose(const BestOffers *tops, const Gains *gains) {
    int64_t best = 0; /* a gain, with a split or SPLIT_COUNT + a four in its low bits */
#pragma GCC unroll 15
    for (int i = 0; i < SPLIT_COUNT; i++) {
        best = worth_max(best, worth_max(split_gain(gains, i) + i, four_gain(gains, i) + SPLIT_COUNT + i));
    }
    Choice choice = {.limit = gains->singles_total + gain_worth(best)};
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        choice.loadout.mods[shape] = offer_item(gains->singles[shape]);
    }
    const int way = (int)(best & NO_LANE);
    if (way < SPLIT_COUNT) {
        for (int i = 0; i < 3; i++) {
            claim(&choice, tops, gains->pairs[SPLITS[way][i]], pair_slots(SPLITS[way][i]));
        }
    } else {
        const int pair = way - SPLIT_COUNT;
        claim(&choice, tops, gains->fours[pair], ~pair_slots(pair));
        claim(&choice, tops, gains->pairs[pair], pair_slots(pair));
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        choice.loadout.mods[shape] =
            choice.loadout.mods[shape] == NO_ITEM ? NO_MOD : choice.loadout.mods[shape];
    }
    return choice;
}

/* By pair: the best gain from the other four slots. */
static void find_gains_beside(const Gains *gains, Worth beside[PAIR_COUNT]) {
    for (int pair = 0; pair < PAIR_COUNT; pair++) {
        beside[pair] = gain_worth(gains->fours[pair]);
    }
    for (int split = 0; split < SPLIT_COUNT; split++) {
        for (int i = 0; i < 3; i++) {
            const int pair = SPLITS[split][i];
            beside[pair] = worth_max(beside[pair], split_gain(gains, split) - gain_worth(gains->pairs[pair]));
        }
    }
}

/* By shape: raises `best` to the gain when a free mod of the lane is in that slot and in a set. */
static void raise_by_lane(const Gains *gains, const Worth *beside, const Worth *losses, int set, Worth bonus,
                          Worth *best) {
    Worth total = 0;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        total += losses[shape];
    }
#pragma GCC unroll 15
    for (int pair = 0; pair < PAIR_COUNT; pair++) {
        const int first = PAIRS[pair][0];
        const int second = PAIRS[pair][1];
        if (SET_RULES[set].size == 2) {
            best[first] = worth_max(best[first], bonus + beside[pair] - losses[second]);
            best[second] = worth_max(best[second], bonus + beside[pair] - losses[first]);
            continue;
        }
        const Worth gain = bonus + gain_worth(gains->pairs[pair]) - total + losses[first] + losses[second];
#pragma GCC unroll 6
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            if (shape != first && shape != second) {
                best[shape] = worth_max(best[shape], gain + losses[shape]);
            }
        }
    }
}

static void find_rests(const BestOffers *tops, const Gains *gains, const Bonuses *bonuses, Rests *rests) {
    Worth beside[PAIR_COUNT];
    Worth alone[SHAPE_COUNT] = {0};
    find_gains_beside(gains, beside);
    for (int pair = 0; pair < PAIR_COUNT; pair++) {
        for (int i = 0; i < 2; i++) {
            alone[PAIRS[pair][i]] = worth_max(alone[PAIRS[pair][i]], beside[pair]);
        }
    }
    for (int set = 0; set < SET_COUNT; set++) {
        Worth best[SHAPE_COUNT];
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            best[shape] = alone[shape];
        }
        for (int tier = 0; tier < TIER_COUNT; tier++) { /* a level-15 mod serves in both lanes */
            if (bonuses->of[lane_of(set, tier)] > 0) {
                Worth losses[SHAPE_COUNT];
                find_losses(tops, gains, set, tier, losses);
                raise_by_lane(gains, beside, losses, set, bonuses->of[lane_of(set, tier)], best);
            }
            for (int shape = 0; shape < SHAPE_COUNT; shape++) {
                rests->by_kind[kind_of(shape, set, tier)] =
                    (double)(gains->singles_total - offer_worth(gains->singles[shape]) + best[shape]);
            }
        }
    }
    rests->is_priced = false;
}

Choice best_loadout(Market *market, const Request *request, Rests *rests) {
    const Buyer *buyer = &market->buyers[request->buyer];
    if (buyer->needs.any) {
        return restricted_loadout(market, request, rests);
    }
    const Bonuses bonuses = bonuses_after_prices(buyer, request->prices + market->item_count);
    BestOffers tops;
    Gains gains;
    find_best_offers(&tops, market, request);
    find_gains(&tops, &bonuses, &gains);
    if (rests != NULL) {
        find_rests(&tops, &gains, &bonuses, rests);
        market->work += WORK_PER_RESTS;
    }
    market->work += WORK_PER_CHOICE;
    return choose(&tops, &gains);
}

Choice best_loadout_of_all(Market *market, int buyer, const Worth *prices, Rests *rests) {
    return best_loadout(
        market, &(Request){buyer, market_offers(market, buyer), market->item_count, .prices = prices}, rests);
}
