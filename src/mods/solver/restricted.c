#include "mods/solver/restricted.h"

#include "mods/solver/patterns.h"

#include <math.h>
#include <stdlib.h>

enum { WORK_PER_OFFER = 2, WORK_PER_RELAXATION = 150, WORK_PER_TRY = 3, WORK_PER_SORTING = 20 };
enum { MOST_PRICINGS = 12, MOST_SEARCH_WORK = 150000, FIRST_DEPTH_SHARE = 16, DEPTH_GROWTH = 3 };

/* Net worths are multiples of WORTH_UNIT, so this much is rounding. */
#define SLACK ((double)WORTH_UNIT / 2)
#define MOST_SPEED_PRICE ((double)FORFEIT)
#define LEAST_NET (-16.0 * (double)FORFEIT)

/* A loadout with the sets that it claims. */
typedef struct {
    Pattern pattern;
    Loadout loadout;
    double net;
    double speed;
} Filling;

typedef struct {
    Market *market;
    const Request *request;
    const Buyer *buyer;
    Needs needs;
    int candidate_count;          /* in the market's `candidates` */
    double lane_nets[LANE_COUNT]; /* a set's bonus less its price */
    double lane_speeds[LANE_COUNT];
    Patterns patterns;
    const Candidate *tops[ROLE_COUNT][SHAPE_COUNT];
    double speed_price; /* a value is a net worth, plus this for each point of speed */
    double offset;      /* a net worth within the limits on speed is at most its value plus this */
    Filling best;       /* of those that meet the needs; its net is -INFINITY until there is one */

    /* The search below the bound. */
    Candidate *rows[SHAPE_COUNT]; /* the highest value first */
    int row_counts[SHAPE_COUNT];
    double floor; /* only higher values are looked at */
    int64_t last_work;
} Solver;

static const Candidate NO_CANDIDATE = {.net = -INFINITY, .value = -INFINITY, .item = NO_MOD};
static const Candidate EMPTY_SLOT = {.item = NO_MOD, .lane = ROLE_SINGLE};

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

static void gather(Solver *solver) {
    const Request *request = solver->request;
    const Buyer *buyer = solver->buyer;
    const bool minds_speed = needs_limit_speed(&solver->needs);
    Candidate *next = solver->market->candidates;
    for (int i = 0; i < request->offer_count; i++) {
        const int item = offer_item(request->offers[i]);
        const int kind = buyer->view.kinds[item];
        *next = (Candidate){.net = (double)(offer_worth(request->offers[i]) - request->prices[item]),
                            .speed = minds_speed ? buyer_item_speed(buyer, item) : 0,
                            .item = item,
                            .lane = (uint8_t)kind_lane(kind),
                            .shape = (uint8_t)kind_shape(kind)};
        next += offer_is_allowed(request->offers[i]) & (request->prices[item] < FORFEIT);
    }
    solver->candidate_count = (int)(next - solver->market->candidates);
    solver->market->work += (int64_t)WORK_PER_OFFER * request->offer_count;

    const Worth *set_prices = request->prices + solver->market->item_count;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const int set = lane / TIER_COUNT;
        const int tier = lane % TIER_COUNT;
        const Worth bonus = request->ignores_bonuses ? 0 : buyer->bonus[set] * (1 + tier);
        solver->lane_nets[lane] = (double)(bonus - set_prices[lane] - tier * set_prices[lane - tier]);
        solver->lane_speeds[lane] = minds_speed && set == SET_SPEED ? buyer->set_speed * (1 + tier) : 0;
    }
}

static inline const Candidate *better(const Candidate *a, const Candidate *b) {
    return b->value > a->value ? b : a;
}

static void find_tops(Solver *solver, double net_share) {
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            solver->tops[lane][shape] = &NO_CANDIDATE;
        }
    }
    for (int i = 0; i < solver->candidate_count; i++) {
        Candidate *candidate = &solver->market->candidates[i];
        const Candidate **top = &solver->tops[candidate->lane][candidate->shape];
        candidate->value = net_share * candidate->net + solver->speed_price * candidate->speed;
        *top = better(*top, candidate);
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const Candidate *single = (solver->needs.filled >> shape & 1) != 0 ? &NO_CANDIDATE : &EMPTY_SLOT;
        for (int set = 0; set < SET_COUNT; set++) {
            const Candidate **any_level = &solver->tops[lane_of(set, 0)][shape];
            *any_level = better(solver->tops[lane_of(set, 1)][shape], *any_level);
            single = solver->needs.whole_sets_only ? single : better(single, *any_level);
        }
        solver->tops[ROLE_SINGLE][shape] = single;
    }
    solver->market->work += WORK_PER_RELAXATION + (int64_t)WORK_PER_OFFER * solver->candidate_count;
}

/* A set that is not claimed may be complete all the same, and then changes the speed, or is disliked. */
static void consider(Solver *solver, Filling filling) {
    const Buyer *buyer = solver->buyer;
    if (buyer->dislikes_a_set && !solver->request->ignores_bonuses) {
        SetTally tally = buyer_tally_sets(buyer, &filling.loadout);
        for (int i = 0; i < filling.pattern.claim_count; i++) {
            tally.bonuses[filling.pattern.claims[i] / TIER_COUNT] -=
                1 + filling.pattern.claims[i] % TIER_COUNT;
        }
        for (int set = 0; set < SET_COUNT; set++) {
            filling.net += (double)worth_min(buyer->bonus[set], 0) * tally.bonuses[set];
        }
    }
    if (filling.net > solver->best.net && buyer_speed_fits(buyer, &filling.loadout)) {
        solver->best = filling;
        solver->floor = fmax(solver->floor, filling.net + SLACK - solver->offset);
    }
}

static Filling begin_filling(const Solver *solver, const Pattern *pattern) {
    Filling filling = {.pattern = *pattern, .loadout = LOADOUT_EMPTY};
    for (int i = 0; i < pattern->claim_count; i++) {
        filling.net += solver->lane_nets[pattern->claims[i]];
        filling.speed += solver->lane_speeds[pattern->claims[i]];
    }
    return filling;
}

/* The filling of the highest value, whatever its speed. A `net_share` of 0 counts speed alone. */
static Filling relax(Solver *solver, double net_share, double speed_price) {
    Patterns *patterns = &solver->patterns;
    solver->speed_price = speed_price;
    solver->offset = speed_price > 0   ? -speed_price * solver->needs.min_speed
                     : speed_price < 0 ? -speed_price * solver->needs.max_speed
                                       : 0;
    find_tops(solver, net_share);
    for (int role = 0; role < ROLE_COUNT; role++) {
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            patterns->tops[role][shape] = solver->tops[role][shape]->value;
        }
    }
    patterns->optional_lanes = 0;
    patterns->bonuses[ROLE_SINGLE] = 0;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const bool banned = (solver->request->terms.banned >> lane / TIER_COUNT & 1) != 0;
        const double bonus = net_share * solver->lane_nets[lane] + speed_price * solver->lane_speeds[lane];
        const bool matters = bonus > 0 || solver->lane_speeds[lane] != 0 || solver->needs.whole_sets_only;
        patterns->bonuses[lane] = banned ? -INFINITY : bonus;
        patterns->optional_lanes |= (unsigned)(matters && !banned) << lane;
    }
    patterns_reset(patterns);
    const Pattern pattern = patterns_best(patterns);
    Filling filling = begin_filling(solver, &pattern);
    if (pattern.value > -INFINITY) {
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            const Candidate *top = solver->tops[pattern.roles[shape]][shape];
            filling.loadout.mods[shape] = top->item;
            filling.net += top->net;
            filling.speed += top->speed;
        }
        consider(solver, filling);
    }
    return filling;
}

/* Finds the price on speed that gives the lowest bound, by intersecting the lines of a filling that misses
 * the limit and one that reaches it. Returns that bound, or -INFINITY where the limit is out of reach. */
static double price_speed(Solver *solver, Filling missing) {
    const double sign = missing.speed < solver->needs.min_speed ? 1 : -1;
    const double limit = sign > 0 ? solver->needs.min_speed : solver->needs.max_speed;
    double *last_price = &solver->market->buyers[solver->request->buyer].last_speed_price;
    Filling reaching = *last_price * sign > 0 ? relax(solver, 1, *last_price * 1.5) : missing;
    if ((reaching.speed - limit) * sign < 0) {
        missing = reaching;
        reaching = relax(solver, 0, sign);
    }
    if ((reaching.speed - limit) * sign < 0) {
        return -INFINITY;
    }
    for (int round = 1;; round++) {
        const double even = (missing.net - reaching.net) / fabs(reaching.speed - missing.speed);
        const double price = *last_price = sign * fmax(0, fmin(even, MOST_SPEED_PRICE));
        const Filling found = relax(solver, 1, price);
        if (round == MOST_PRICINGS || found.pattern.value <= missing.net + price * missing.speed + SLACK) {
            return found.pattern.value + solver->offset;
        }
        *((found.speed - limit) * sign < 0 ? &missing : &reaching) = found;
    }
}

static bool fits_role(const Solver *solver, const Candidate *candidate, int role) {
    return role == ROLE_SINGLE ? candidate->item == NO_MOD || !solver->needs.whole_sets_only
                               : candidate->lane == role || candidate->lane == (role | 1);
}

/* By shape: the range of speed that this slot and the later ones can add. */
typedef struct {
    double least[SHAPE_COUNT + 1];
    double most[SHAPE_COUNT + 1];
} SpeedReach;

/* `value` is the most that the filling can come to. */
static void fill_from(Solver *solver, const SpeedReach *reach, Filling *filling, int shape, double value) {
    if (shape == SHAPE_COUNT) {
        consider(solver, *filling);
        return;
    }
    const int role = filling->pattern.roles[shape];
    const double others = value - solver->patterns.tops[role][shape];
    const double net = filling->net;
    const double speed = filling->speed;
    for (int i = 0; i < solver->row_counts[shape]; i++) {
        const Candidate *candidate = &solver->rows[shape][i];
        if ((solver->market->work += WORK_PER_TRY) > solver->last_work) {
            solver->floor = INFINITY;
        }
        if (others + candidate->value <= solver->floor) {
            break;
        }
        filling->speed = speed + candidate->speed;
        if (fits_role(solver, candidate, role) &&
            filling->speed + reach->most[shape + 1] >= solver->needs.min_speed &&
            filling->speed + reach->least[shape + 1] <= solver->needs.max_speed) {
            filling->net = net + candidate->net;
            filling->loadout.mods[shape] = candidate->item;
            fill_from(solver, reach, filling, shape + 1, others + candidate->value);
        }
    }
}

static void fill_pattern(void *context, const Pattern *pattern) {
    Solver *solver = context;
    SpeedReach reach = {{0}, {0}};
    for (int shape = SHAPE_COUNT - 1; shape >= 0; shape--) {
        const int role = pattern->roles[shape];
        const double lowest = solver->floor - pattern->value + solver->patterns.tops[role][shape];
        const Candidate *row = solver->rows[shape];
        double least = INFINITY;
        double most = -INFINITY;
        for (int i = 0; i < solver->row_counts[shape] && row[i].value > lowest; i++) {
            if (fits_role(solver, &row[i], role)) {
                least = row[i].speed < least ? row[i].speed : least;
                most = row[i].speed > most ? row[i].speed : most;
            }
            solver->market->work += WORK_PER_TRY;
        }
        reach.least[shape] = reach.least[shape + 1] + least;
        reach.most[shape] = reach.most[shape + 1] + most;
    }
    Filling filling = begin_filling(solver, pattern);
    fill_from(solver, &reach, &filling, 0, pattern->value);
}

static int by_shape_then_value(const void *left, const void *right) {
    const Candidate *a = left;
    const Candidate *b = right;
    return a->shape != b->shape   ? a->shape - b->shape
           : a->value != b->value ? (a->value < b->value ? 1 : -1)
                                  : a->item - b->item;
}

/* Of the candidates that can be in a filling above the floor. */
static void make_rows(Solver *solver, const double rests[KIND_COUNT]) {
    Candidate *kept = solver->market->candidates + solver->candidate_count;
    int count = 0;
    for (int i = 0; i < solver->candidate_count; i++) {
        const Candidate *candidate = &solver->market->candidates[i];
        if (candidate->value + rests[candidate->lane * SHAPE_COUNT + candidate->shape] > solver->floor) {
            kept[count++] = *candidate;
        }
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if ((solver->needs.filled >> shape & 1) == 0) {
            kept[count] = EMPTY_SLOT;
            kept[count++].shape = (uint8_t)shape;
        }
        solver->row_counts[shape] = 0;
    }
    qsort(kept, (size_t)count, sizeof *kept, by_shape_then_value);
    for (int i = count - 1; i >= 0; i--) {
        solver->rows[kept[i].shape] = &kept[i];
        solver->row_counts[kept[i].shape]++;
    }
    solver->market->work += solver->candidate_count + (int64_t)WORK_PER_SORTING * count;
}

/* Looks ever deeper below the bound, until the best filling is proven or the work is spent. Returns a limit.
 */
static double search_below(Solver *solver, double bound) {
    double rests[KIND_COUNT];
    patterns_find_rests(&solver->patterns, rests);
    solver->last_work = solver->market->work + MOST_SEARCH_WORK;
    double limit = bound;
    double depth =
        fmax(solver->buyer->mod_value, fabs(solver->speed_price) * FIRST_DEPTH_SHARE) / FIRST_DEPTH_SHARE;
    while (limit > solver->best.net + SLACK && limit > LEAST_NET) {
        const double lowest_net = fmax(bound - depth, solver->best.net + SLACK);
        solver->floor = lowest_net - solver->offset;
        make_rows(solver, rests);
        patterns_visit(&solver->patterns, &solver->floor, fill_pattern, solver);
        if (solver->market->work > solver->last_work) {
            break;
        }
        limit = lowest_net;
        depth *= DEPTH_GROWTH;
    }
    return limit > LEAST_NET ? fmax(limit, solver->best.net) : -INFINITY;
}

static double solve(Solver *solver) {
    gather(solver);
    const Filling free_of_speed = relax(solver, 1, 0);
    double bound = free_of_speed.pattern.value;
    if (bound > solver->best.net + SLACK &&
        (free_of_speed.speed < solver->needs.min_speed || free_of_speed.speed > solver->needs.max_speed)) {
        bound = price_speed(solver, free_of_speed);
    }
    return bound > solver->best.net + SLACK ? search_below(solver, bound) : solver->best.net;
}

static void find_rests(Solver *solver, bool any_loadout, Rests *rests) {
    double by_kind[KIND_COUNT];
    if (any_loadout) {
        patterns_find_rests(&solver->patterns, by_kind);
    }
    rests->per_speed = any_loadout ? solver->speed_price : 0;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        rests->by_kind[kind] = any_loadout ? by_kind[kind] + solver->offset + SLACK : -INFINITY;
    }
}

Choice restricted_loadout(Market *market, const Request *request, Rests *rests) {
    Solver solver; /* not cleared, since most of it is tables that are filled as they are needed */
    solver.market = market;
    solver.request = request;
    solver.buyer = &market->buyers[request->buyer];
    solver.needs = solver.buyer->needs;
    solver.best = (Filling){.loadout = LOADOUT_EMPTY, .net = -INFINITY};
    solver.floor = -INFINITY;
    solver.patterns.needs = &solver.needs;
    solver.patterns.work = 0;
    const double limit = add_terms(&solver.needs, request->terms) ? solve(&solver) : -INFINITY;
    if (rests != NULL) {
        find_rests(&solver, limit > -INFINITY, rests);
    }
    market->work += solver.patterns.work;
    Choice choice = {.loadout = solver.best.loadout,
                     .limit = limit > -INFINITY ? worth_from(limit + SLACK / 2) : -FORFEIT,
                     .claim_count = solver.best.pattern.claim_count};
    for (int i = 0; i < choice.claim_count; i++) {
        choice.claims[i] = solver.best.pattern.claims[i];
    }
    return choice;
}
