#include "mods/solver/relaxation.h"

#include <math.h>
#include <string.h>

enum { WORK_PER_OFFER = 2, WORK_PER_RELAXATION = 150, MOST_PRICINGS = 12 };

#define MOST_SPEED_PRICE ((double)FORFEIT)

static const Candidate NO_CANDIDATE = {.net = -INFINITY, .value = -INFINITY, .item = NO_MOD};
static const Candidate EMPTY_SLOT = {.item = NO_MOD};

/* False where the terms contradict the needs. */
static bool add_terms(Needs *needs, Terms terms) {
    needs->filled |= terms.filled;
    unsigned missing = terms.required;
    for (int i = 0; i < needs->set_count; i++) {
        missing &= ~(1U << needs->sets[i]);
    }
    if (missing != 0 && needs->set_count == MOST_SETS) {
        return false;
    }
    if (missing != 0) {
        needs->sets[needs->set_count++] = (uint8_t)__builtin_ctz(missing);
    }
    return !needs->impossible;
}

static void gather(Relaxation *relaxed) {
    const Request *request = relaxed->request;
    const Buyer *buyer = relaxed->buyer;
    const bool minds_speed = needs_limit_speed(&relaxed->needs);
    Candidate *next = relaxed->market->candidates;
    for (int i = 0; i < request->offer_count; i++) {
        const int item = offer_item(request->offers[i]);
        if (offer_is_allowed(request->offers[i]) && request->prices[item] < FORFEIT) {
            *next++ = (Candidate){.net = (double)(offer_worth(request->offers[i]) - request->prices[item]),
                                  .speed = minds_speed ? buyer_item_speed(buyer, item) : 0,
                                  .item = item,
                                  .kind = buyer->view.kinds[item]};
        }
    }
    relaxed->candidate_count = (int)(next - relaxed->market->candidates);
    relaxed->market->work += (int64_t)WORK_PER_OFFER * request->offer_count;

    const Worth *set_prices = request->prices + relaxed->market->item_count;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const int set = lane / TIER_COUNT;
        const int tier = lane % TIER_COUNT;
        const Worth bonus = request->ignores_bonuses ? 0 : buyer->bonus[set] * (1 + tier);
        relaxed->lane_nets[lane] = (double)(bonus - set_prices[lane] - tier * set_prices[lane - tier]);
        relaxed->lane_speeds[lane] = minds_speed && set == SET_SPEED ? buyer->set_speed * (1 + tier) : 0;
    }
}

static inline const Candidate *better(const Candidate *a, const Candidate *b) {
    const Candidate *either[] = {a, b};
    return either[b->value > a->value];
}

static void find_tops(Relaxation *relaxed, double net_share) {
    const Candidate *tops[KIND_COUNT];
    double values[KIND_COUNT];
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        tops[kind] = &NO_CANDIDATE;
        values[kind] = -INFINITY;
    }
    const double speed_price = relaxed->speed_price;
    Candidate *candidate = relaxed->market->candidates;
    for (const Candidate *end = candidate + relaxed->candidate_count; candidate < end; candidate++) {
        const double value = candidate->value = net_share * candidate->net + speed_price * candidate->speed;
        const int kind = candidate->kind;
        const Candidate *either[] = {tops[kind], candidate}; /* a branch here would often be mispredicted */
        tops[kind] = either[value > values[kind]];
        values[kind] = value > values[kind] ? value : values[kind];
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
    relaxed->market->work += WORK_PER_RELAXATION + (int64_t)WORK_PER_OFFER * relaxed->candidate_count;
}

/* A set that is not claimed may be complete all the same, and then changes the speed, or is disliked. */
bool relaxation_consider(Relaxation *relaxed, Filling filling) {
    const Buyer *buyer = relaxed->buyer;
    if (buyer->dislikes_a_set && !relaxed->request->ignores_bonuses) {
        SetTally tally = buyer_tally_sets(buyer, &filling.loadout);
        for (int i = 0; i < filling.pattern.claim_count; i++) {
            tally.bonuses[filling.pattern.claims[i] / TIER_COUNT] -=
                1 + filling.pattern.claims[i] % TIER_COUNT;
        }
        for (int set = 0; set < SET_COUNT; set++) {
            filling.net += (double)worth_min(buyer->bonus[set], 0) * tally.bonuses[set];
        }
    }
    const bool is_best = filling.net > relaxed->best.net && buyer_speed_fits(buyer, &filling.loadout);
    if (is_best) {
        relaxed->best = filling;
    }
    return is_best;
}

Filling relaxation_begin_filling(const Relaxation *relaxed, const Pattern *pattern) {
    Filling filling = {.pattern = *pattern, .loadout = LOADOUT_EMPTY};
    for (int i = 0; i < pattern->claim_count; i++) {
        filling.net += relaxed->lane_nets[pattern->claims[i]];
        filling.speed += relaxed->lane_speeds[pattern->claims[i]];
    }
    return filling;
}

/* The filling of the highest value, whatever its speed. A `net_share` of 0 counts speed alone. */
static Filling relax(Relaxation *relaxed, double net_share, double speed_price) {
    Patterns *patterns = &relaxed->patterns;
    relaxed->speed_price = speed_price;
    relaxed->offset = speed_price > 0   ? -speed_price * relaxed->needs.min_speed
                      : speed_price < 0 ? -speed_price * relaxed->needs.max_speed
                                        : 0;
    find_tops(relaxed, net_share);
    for (int role = 0; role < ROLE_COUNT; role++) {
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            patterns->tops[role][shape] = relaxed->tops[role][shape]->value;
        }
    }
    patterns->optional_lanes = 0;
    patterns->bonuses[ROLE_SINGLE] = 0;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const bool banned = (relaxed->request->terms.banned >> lane / TIER_COUNT & 1) != 0;
        const double bonus = net_share * relaxed->lane_nets[lane] + speed_price * relaxed->lane_speeds[lane];
        const bool matters = bonus > 0 || relaxed->lane_speeds[lane] != 0 || relaxed->needs.whole_sets_only;
        patterns->bonuses[lane] = banned ? -INFINITY : bonus;
        patterns->optional_lanes |= (unsigned)(matters && !banned) << lane;
    }
    patterns_reset(patterns);
    const Pattern pattern = patterns_best(patterns);
    Filling filling = relaxation_begin_filling(relaxed, &pattern);
    if (pattern.value > -INFINITY) {
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            const Candidate *top = relaxed->tops[pattern.roles[shape]][shape];
            filling.loadout.mods[shape] = top->item;
            filling.net += top->net;
            filling.speed += top->speed;
        }
        relaxation_consider(relaxed, filling);
    }
    return filling;
}

/* Finds the price on speed that gives the lowest bound, by intersecting the lines of a filling that misses
 * the limit and one that reaches it. Returns that bound, or -INFINITY where the limit is out of reach. */
static double price_speed(Relaxation *relaxed, Filling missing) {
    const double sign = missing.speed < relaxed->needs.min_speed ? 1 : -1;
    const double limit = sign > 0 ? relaxed->needs.min_speed : relaxed->needs.max_speed;
    double *last_price = &relaxed->market->buyers[relaxed->request->buyer].last_speed_price;
    Filling reaching = *last_price * sign > 0 ? relax(relaxed, 1, *last_price * 1.5) : missing;
    if ((reaching.speed - limit) * sign < 0) {
        missing = reaching;
        reaching = relax(relaxed, 0, sign);
    }
    if ((reaching.speed - limit) * sign < 0) {
        return -INFINITY;
    }
    for (int round = 1;; round++) {
        const double even = (missing.net - reaching.net) / fabs(reaching.speed - missing.speed);
        const double price = *last_price = sign * fmax(0, fmin(even, MOST_SPEED_PRICE));
        const Filling found = relax(relaxed, 1, price);
        if (round == MOST_PRICINGS ||
            found.pattern.value <= missing.net + price * missing.speed + NET_TOLERANCE) {
            return found.pattern.value + relaxed->offset;
        }
        *((found.speed - limit) * sign < 0 ? &missing : &reaching) = found;
    }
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
    if (!add_terms(&relaxed->needs, request->terms)) {
        return -INFINITY;
    }
    gather(relaxed);
    const Filling unlimited = relax(relaxed, 1, 0);
    const double bound = unlimited.pattern.value;
    const bool misses =
        unlimited.speed < relaxed->needs.min_speed || unlimited.speed > relaxed->needs.max_speed;
    return misses && bound > relaxed->best.net + NET_TOLERANCE ? fmin(bound, price_speed(relaxed, unlimited))
                                                               : bound;
}
