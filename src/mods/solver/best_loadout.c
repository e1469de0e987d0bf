#include "mods/solver/best_loadout.h"

#include "mods/solver/restricted.h"

#include <string.h>

/* Gains carry their lane in their low bits, as offers carry their item. */
enum { NO_LANE = 2 * LANE_COUNT - 1, PAIR_COUNT = 15, SPLIT_COUNT = 15 };
enum { WORK_PER_CHOICE = 250, WORK_PER_RESTS = 1500 };

static const uint8_t PAIRS[PAIR_COUNT][2] = {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}, {1, 2}, {1, 3}, {1, 4},
                                             {1, 5}, {2, 3}, {2, 4}, {2, 5}, {3, 4}, {3, 5}, {4, 5}};
/* Every way to split the six slots into three of PAIRS. */
static const uint8_t SPLITS[SPLIT_COUNT][3] = {{0, 9, 14}, {0, 10, 13}, {0, 11, 12}, {1, 6, 14}, {1, 7, 13},
                                               {1, 8, 12}, {2, 5, 14},  {2, 7, 11},  {2, 8, 10}, {3, 5, 13},
                                               {3, 6, 11}, {3, 8, 9},   {4, 5, 12},  {4, 6, 10}, {4, 7, 9}};

/* In an offer: no item, so a choice shows an empty slot. */
#define NO_ITEM (WORTH_UNIT - 1)

/* What sets add to taking the best single mod in each slot. */
typedef struct {
    Offer tops[KIND_COUNT];     /* the best offer less its price, or WORTH_NONE */
    Offer singles[SHAPE_COUNT]; /* the best of those, or an empty slot */
    Worth singles_total;
    Worth bonuses[LANE_COUNT]; /* less the price of the set; a set is claimed only where this is above 0 */
    int64_t pairs[PAIR_COUNT];
    int64_t fours[PAIR_COUNT]; /* by the pair that the four leaves out */
} Gains;

static void find_tops(Gains *gains, const uint8_t *kinds, const Request *request) {
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        gains->tops[kind] = WORTH_NONE;
    }
    const Worth *prices = request->prices;
    for (const Offer *offer = request->offers, *end = offer + request->offer_count; offer < end; offer++) {
        Offer *top = &gains->tops[kinds[offer_item(*offer)]];
        *top = worth_max(*top, *offer - prices[offer_item(*offer)]);
    }
}

static inline Offer lane_offer(const Gains *gains, int set, int tier, int shape) {
    const Offer maxed = gains->tops[kind_of(shape, set, 1)];
    return tier == 1 ? maxed : worth_max(maxed, gains->tops[kind_of(shape, set, 0)]);
}

static void find_singles(Gains *gains, unsigned filled) {
    gains->singles_total = 0;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        Offer best = NO_ITEM - (filled >> shape & 1) * FORFEIT;
#pragma GCC unroll 8
        for (int set = 0; set < SET_COUNT; set++) {
            best = worth_max(best, lane_offer(gains, set, 0, shape));
        }
        gains->singles[shape] = best;
        gains->singles_total += offer_worth(best);
    }
}

static inline int64_t gain_worth(int64_t gain) {
    return gain & ~(int64_t)NO_LANE;
}

/* By shape: what the lane's best offer nets less than the single. Returns the sum. */
static inline Worth find_losses(const Gains *gains, int set, int tier, Worth *losses) {
    Worth total = 0;
#pragma GCC unroll 6
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        losses[shape] = offer_worth(gains->singles[shape]) - offer_worth(lane_offer(gains, set, tier, shape));
        total += losses[shape];
    }
    return total;
}

static inline void add_lane(Gains *gains, int set, int tier) {
    const Worth bonus = gains->bonuses[lane_of(set, tier)];
    Worth losses[SHAPE_COUNT];
    const Worth total = find_losses(gains, set, tier, losses);
    int affordable = 0;
#pragma GCC unroll 6
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        affordable += losses[shape] < bonus;
    }
    if (affordable < SET_RULES[set].size) {
        return;
    }
    const int64_t tagged = bonus + lane_of(set, tier);
    const bool is_pair = SET_RULES[set].size == 2;
    int64_t *best = is_pair ? gains->pairs : gains->fours;
#pragma GCC unroll 15
    for (int pair = 0; pair < PAIR_COUNT; pair++) {
        const Worth loss = losses[PAIRS[pair][0]] + losses[PAIRS[pair][1]];
        best[pair] = worth_max(best[pair], tagged - (is_pair ? loss : total - loss));
    }
}

/* `set_prices` is by lane. A doubled set pays the prices of both its lanes. */
static void add_sets(Gains *gains, const Buyer *buyer, const Worth *set_prices) {
    for (int pair = 0; pair < PAIR_COUNT; pair++) {
        gains->pairs[pair] = gains->fours[pair] = NO_LANE;
    }
    for (int set = 0; set < SET_COUNT; set++) {
        const int lane = lane_of(set, 0);
        gains->bonuses[lane] = buyer->bonus[set] - set_prices[lane];
        gains->bonuses[lane + 1] = gains->bonuses[lane] + buyer->bonus[set] - set_prices[lane + 1];
        if (gains->bonuses[lane + 1] > 0) {
            add_lane(gains, set, 1);
        }
        Offer best_unmaxed = WORTH_NONE;
#pragma GCC unroll 6
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            best_unmaxed = worth_max(best_unmaxed, gains->tops[kind_of(shape, set, 0)]);
        }
        if (gains->bonuses[lane] > 0 && best_unmaxed > WORTH_NONE) {
            add_lane(gains, set, 0);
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

static void wear(Choice *choice, int shape, Offer offer) {
    choice->loadout.mods[shape] = offer_item(offer) != NO_ITEM ? offer_item(offer) : NO_MOD;
}

static void claim(Choice *choice, const Gains *gains, int64_t gain, unsigned slots) {
    const int lane = (int)(gain & NO_LANE);
    if (lane == NO_LANE) {
        return;
    }
    choice->claims.lanes[choice->claims.count++] = (uint8_t)lane;
    for (; slots != 0; slots &= slots - 1) {
        const int shape = __builtin_ctz(slots);
        wear(choice, shape, lane_offer(gains, lane / TIER_COUNT, lane % TIER_COUNT, shape));
    }
}

static Choice choose(const Gains *gains) {
    int64_t best = 0; /* a gain, with a split or SPLIT_COUNT + a four in its low bits */
#pragma GCC unroll 15
    for (int i = 0; i < SPLIT_COUNT; i++) {
        best = worth_max(best, worth_max(split_gain(gains, i) + i, four_gain(gains, i) + SPLIT_COUNT + i));
    }
    Choice choice = {.limit = gains->singles_total + gain_worth(best)};
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        wear(&choice, shape, gains->singles[shape]);
    }
    const int way = (int)(best & NO_LANE);
    if (way < SPLIT_COUNT) {
        for (int i = 0; i < 3; i++) {
            claim(&choice, gains, gains->pairs[SPLITS[way][i]], pair_slots(SPLITS[way][i]));
        }
    } else {
        const int pair = way - SPLIT_COUNT;
        claim(&choice, gains, gains->fours[pair], ALL_SLOTS ^ pair_slots(pair));
        claim(&choice, gains, gains->pairs[pair], pair_slots(pair));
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
static void raise_by_lane(const Gains *gains, const Worth *beside, int set, int tier, Worth *best) {
    const Worth bonus = gains->bonuses[lane_of(set, tier)];
    Worth losses[SHAPE_COUNT];
    const Worth total = find_losses(gains, set, tier, losses);
    const bool is_pair = SET_RULES[set].size == 2;
#pragma GCC unroll 15
    for (int pair = 0; pair < PAIR_COUNT; pair++) {
        const Worth loss = losses[PAIRS[pair][0]] + losses[PAIRS[pair][1]];
        const Worth gain =
            bonus + (is_pair ? beside[pair] - loss : gain_worth(gains->pairs[pair]) - (total - loss));
#pragma GCC unroll 6
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            if ((pair_slots(pair) >> shape & 1U) == is_pair) {
                best[shape] = worth_max(best[shape], gain + losses[shape]);
            }
        }
    }
}

static void find_rests(const Gains *gains, Rests *rests) {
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
        memcpy(best, alone, sizeof best);
        for (int tier = 0; tier < TIER_COUNT; tier++) { /* a level-15 mod serves in both lanes */
            if (gains->bonuses[lane_of(set, tier)] > 0) {
                raise_by_lane(gains, beside, set, tier, best);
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
    Gains gains;
    find_tops(&gains, buyer->view.kinds, request);
    find_singles(&gains, request->filled);
    add_sets(&gains, buyer, request->prices + market->item_count);
    if (rests != NULL) {
        find_rests(&gains, rests);
        market->work += WORK_PER_RESTS;
    }
    market->work += WORK_PER_CHOICE + request->offer_count;
    return choose(&gains);
}

Choice best_loadout_of_all(Market *market, int buyer, const Worth *prices, Rests *rests) {
    return best_loadout(
        market, &(Request){buyer, market_offers(market, buyer), market->item_count, .prices = prices}, rests);
}
