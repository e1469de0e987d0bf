#include "mods/solver/relaxation.h"

#include <string.h>

enum { WORK_PER_OFFER = 2, WORK_PER_RELAXATION = 150, MOST_PRICINGS = 12 };

/* A price times its limit stays below this, so that values keep their precision. */
#define MOST_CHARGE (100 * (double)FORFEIT)

static const double NO_POINTS[MOST_GAUGES];
static const Candidate NO_CANDIDATE = {
    .net = -INFINITY, .value = -INFINITY, .points = NO_POINTS, .item = NO_MOD};
const Candidate EMPTY_SLOT = {.points = NO_POINTS, .item = NO_MOD};

static double lane_points(const Relaxation *relaxed, int gauge, int lane) {
    return relaxed->buyer->gauges[gauge].per_set[lane / TIER_COUNT] * (1 + lane % TIER_COUNT);
}

/* Returns a bit for each lane that a candidate is of. */
static unsigned gather(Relaxation *relaxed) {
    const Request *request = relaxed->request;
    const Buyer *buyer = relaxed->buyer;
    Market *market = relaxed->market;
    const int gauge_count = relaxed->needs.gauge_count;
    Candidate *next = market->candidates;
    double *points = market->points;
    unsigned lanes = 0;
    for (int gauge = 0; gauge < gauge_count; gauge++) {
        relaxed->has_whole_points[gauge] = buyer->gauges[gauge].stat == FINAL_SPEED;
    }
    for (int i = 0; i < request->offer_count; i++) {
        const int item = offer_item(request->offers[i]);
        if (!offer_is_allowed(request->offers[i]) || request->prices[item] >= FORFEIT) {
            continue;
        }
        for (int gauge = 0; gauge < gauge_count; gauge++) {
            points[gauge] = item_sum(&buyer->view.stats[item], buyer->gauges[gauge].rates.of);
            relaxed->has_whole_points[gauge] =
                relaxed->has_whole_points[gauge] && points[gauge] == (double)(int64_t)points[gauge];
        }
        const int kind = buyer->view.kinds[item];
        *next++ = (Candidate){(double)(offer_worth(request->offers[i]) - request->prices[item]), 0, points,
                              item, kind};
        lanes |= 1U << kind_lane(kind);
        points += gauge_count;
    }
    relaxed->candidate_count = (int)(next - market->candidates);
    market->work += (int64_t)WORK_PER_OFFER * (request->offer_count + gauge_count * relaxed->candidate_count);
    return lanes;
}

/* A risky set cannot pass for plain where all of its mods are at level 15. */
static void value_lanes(Relaxation *relaxed, unsigned present) {
    const Request *request = relaxed->request;
    const Worth *set_prices = request->prices + relaxed->market->item_count;
    relaxed->closed_lanes = 0;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const int set = lane / TIER_COUNT;
        const int tier = lane % TIER_COUNT;
        const Worth bonus = request->ignores_bonuses ? 0 : relaxed->buyer->bonus[set] * (1 + tier);
        relaxed->lane_nets[lane] = (double)(bonus - set_prices[lane] - tier * set_prices[lane - tier]);
        const bool is_barred = (relaxed->needs.barred >> set & 1) != 0;
        const bool is_absent = (present >> lane & 1U) == 0 && (relaxed->needs.risky >> set & 1) != 0;
        relaxed->closed_lanes |= (unsigned)(is_barred || is_absent) << lane;
    }
}

static inline const Candidate *better(const Candidate *a, const Candidate *b) {
    const Candidate *either[] = {a, b};
    return either[b->value > a->value];
}

static void find_tops(Relaxation *relaxed, double net_share, const double *prices) {
    const Candidate *tops[KIND_COUNT];
    double values[KIND_COUNT];
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        tops[kind] = &NO_CANDIDATE;
        values[kind] = -INFINITY;
    }
    const int gauge_count = relaxed->needs.gauge_count;
    Candidate *candidate = relaxed->market->candidates;
    for (const Candidate *end = candidate + relaxed->candidate_count; candidate < end; candidate++) {
        double value = net_share * candidate->net;
        for (int gauge = 0; gauge < gauge_count; gauge++) {
            value += prices[gauge] * candidate->points[gauge];
        }
        candidate->value = value;
        const int kind = candidate->kind;
        const Candidate *either[] = {tops[kind], candidate}; /* a branch here would often be mispredicted */
        tops[kind] = either[value > values[kind]];
        values[kind] = larger(value, values[kind]);
    }
    memcpy((void *)relaxed->tops, (const void *)tops, sizeof tops);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const Candidate *single = (relaxed->needs.filled >> shape & 1) != 0 ? &NO_CANDIDATE : &EMPTY_SLOT;
        for (int set = 0; set < SET_COUNT; set++) {
            const Candidate **any_level = &relaxed->tops[lane_of(set, 0)][shape];
            *any_level = better(relaxed->tops[lane_of(set, 1)][shape], *any_level);
            single = relaxed->needs.whole_sets_only ? single : better(single, *any_level);
        }
        relaxed->tops[ROLE_SINGLE][shape] = single;
    }
    relaxed->market->work +=
        WORK_PER_RELAXATION + (int64_t)(WORK_PER_OFFER + gauge_count) * relaxed->candidate_count;
}

/* A set that is not claimed may be complete all the same, and then moves a gauge, or is disliked. */
bool relaxation_consider(Relaxation *relaxed, const Filling *filling) {
    const Buyer *buyer = relaxed->buyer;
    double net = filling->net;
    if (buyer->dislikes_a_set && !relaxed->request->ignores_bonuses) {
        SetTally tally = buyer_tally_sets(buyer, &filling->loadout);
        for (int i = 0; i < filling->pattern.claims.count; i++) {
            const int lane = filling->pattern.claims.lanes[i];
            tally.bonuses[lane / TIER_COUNT] -= 1 + lane % TIER_COUNT;
        }
        for (int set = 0; set < SET_COUNT; set++) {
            net += (double)worth_min(buyer->bonus[set], 0) * tally.bonuses[set];
        }
    }
    const bool is_best = net > relaxed->best.net && buyer_keeps_limits(buyer, &filling->loadout);
    if (is_best) {
        relaxed->best = *filling;
        relaxed->best.net = net;
    }
    return is_best;
}

Filling relaxation_begin_filling(const Relaxation *relaxed, const Pattern *pattern) {
    Filling filling = {.pattern = *pattern, .loadout = LOADOUT_EMPTY};
    for (int i = 0; i < pattern->claims.count; i++) {
        filling.net += relaxed->lane_nets[pattern->claims.lanes[i]];
        for (int gauge = 0; gauge < relaxed->needs.gauge_count; gauge++) {
            filling.points[gauge] += lane_points(relaxed, gauge, pattern->claims.lanes[i]);
        }
    }
    return filling;
}

/* The filling of the highest value, whatever its points. A `net_share` of 0 counts points alone. */
static Filling relax(Relaxation *relaxed, double net_share, const double *prices) {
    Patterns *patterns = &relaxed->patterns;
    const int gauge_count = relaxed->needs.gauge_count;
    find_tops(relaxed, net_share, prices);
    for (int role = 0; role < ROLE_COUNT; role++) {
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            patterns->tops[role][shape] = relaxed->tops[role][shape]->value;
        }
    }
    patterns->optional_lanes = 0;
    patterns->bonuses[ROLE_SINGLE] = 0;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const bool is_closed = (relaxed->closed_lanes >> lane & 1U) != 0;
        double bonus = net_share * relaxed->lane_nets[lane];
        bool matters = relaxed->needs.whole_sets_only || (relaxed->needs.risky >> lane / TIER_COUNT & 1) != 0;
        for (int gauge = 0; gauge < gauge_count; gauge++) {
            bonus += prices[gauge] * lane_points(relaxed, gauge, lane);
            matters |= lane_points(relaxed, gauge, lane) != 0;
        }
        patterns->bonuses[lane] = is_closed ? -INFINITY : bonus;
        patterns->optional_lanes |= (unsigned)((matters || bonus > 0) && !is_closed) << lane;
    }
    patterns_reset(patterns);
    const Pattern pattern = patterns_best(patterns);
    Filling filling = relaxation_begin_filling(relaxed, &pattern);
    if (pattern.value > -INFINITY) {
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            const Candidate *top = relaxed->tops[pattern.roles[shape]][shape];
            filling.loadout.mods[shape] = top->item;
            filling.net += top->net;
            for (int gauge = 0; gauge < gauge_count; gauge++) {
                filling.points[gauge] += top->points[gauge];
            }
        }
        relaxation_consider(relaxed, &filling);
    }
    return filling;
}

double relaxation_charge(const Relaxation *relaxed, int gauge, Interval limits) {
    const double price = relaxed->prices[gauge];
    return price > 0 ? price * limits.min : price < 0 ? price * limits.max : 0;
}

static Filling relax_at(Relaxation *relaxed, int gauge, double price) {
    relaxed->prices[gauge] = price;
    relaxed->offset = 0;
    for (int each = 0; each < relaxed->needs.gauge_count; each++) {
        relaxed->offset -= relaxation_charge(relaxed, each, relaxed->buyer->gauges[each].points);
    }
    return relax(relaxed, 1, relaxed->prices);
}

/* With the other gauges at their prices. */
static double value_without(const Relaxation *relaxed, const Filling *filling, int gauge) {
    double value = filling->net;
    for (int each = 0; each < relaxed->needs.gauge_count; each++) {
        value += each != gauge ? relaxed->prices[each] * filling->points[each] : 0;
    }
    return value;
}

/* Finds the gauge's price that gives the lowest bound, by intersecting the lines of a filling that misses
 * the limit and one that reaches it. `top` is the best filling at the present prices, before and after. False
 * where the limit is out of reach. */
static bool price_gauge(Relaxation *relaxed, int gauge, Filling *top) {
    const Interval limits = relaxed->buyer->gauges[gauge].points;
    if (interval_holds(limits, top->points[gauge])) {
        return true;
    }
    Filling missing = *top;
    const double sign = missing.points[gauge] < limits.min ? 1 : -1;
    const double limit = (sign > 0 ? limits.min : limits.max) - sign * FINAL_TOLERANCE;
    double *last_price = &relaxed->buyer->gauges[gauge].last_price;
    Filling reaching = *last_price * sign > 0 ? relax_at(relaxed, gauge, *last_price * 1.5) : missing;
    if ((reaching.points[gauge] - limit) * sign < 0) {
        double alone[MOST_GAUGES] = {0};
        alone[gauge] = sign;
        missing = reaching;
        reaching = relax(relaxed, 0, alone);
    }
    if ((reaching.points[gauge] - limit) * sign < 0) {
        return false;
    }
    for (int round = 1;; round++) {
        const double missing_value = value_without(relaxed, &missing, gauge);
        const double even = (missing_value - value_without(relaxed, &reaching, gauge)) /
                            fabs(reaching.points[gauge] - missing.points[gauge]);
        const double price = *last_price = sign * fmax(0, fmin(even, MOST_CHARGE / fmax(100, fabs(limit))));
        *top = relax_at(relaxed, gauge, price);
        if (round == MOST_PRICINGS ||
            top->pattern.value <= missing_value + price * missing.points[gauge] + NET_TOLERANCE) {
            return true;
        }
        *((top->points[gauge] - limit) * sign < 0 ? &missing : &reaching) = *top;
    }
}

double relaxation_least_of_interest(const Relaxation *relaxed) {
    const Request *request = relaxed->request;
    return fmax(relaxed->best.net + NET_TOLERANCE + (double)request->margin,
                request->least != NULL ? (double)*request->least - NET_TOLERANCE : -INFINITY);
}

double relaxation_solve(Relaxation *relaxed, Market *market, const Request *request) {
    /* One by one, since most of it is tables that are filled as they are needed. */
    relaxed->market = market;
    relaxed->request = request;
    relaxed->buyer = &market->buyers[request->buyer];
    relaxed->needs = relaxed->buyer->needs;
    relaxed->best = (Filling){.loadout = LOADOUT_EMPTY, .net = -INFINITY};
    relaxed->patterns.needs = &relaxed->needs;
    relaxed->patterns.work = 0;
    relaxed->needs.filled |= request->filled;
    if (relaxed->needs.impossible) {
        return -INFINITY;
    }
    value_lanes(relaxed, gather(relaxed));
    memset(relaxed->prices, 0, sizeof relaxed->prices);
    Filling top = relax_at(relaxed, 0, 0);
    double bound = top.pattern.value;
    for (int gauge = 0; gauge < relaxed->needs.gauge_count && bound > relaxation_least_of_interest(relaxed);
         gauge++) {
        if (!price_gauge(relaxed, gauge, &top)) {
            return -INFINITY;
        }
        bound = fmin(bound, top.pattern.value + relaxed->offset);
    }
    return bound;
}
