#include "mods/solver/restricted.h"

#include "mods/solver/relaxation.h"

#include <math.h>
#include <stdlib.h>

enum { WORK_PER_SLOT = 10, WORK_PER_TRY = 2, WORK_PER_SORTING = 20 };
enum { MOST_SEARCH_WORK = 150000, ROUGH_SEARCH_WORK = 10000, FIRST_DEPTH_SHARE = 16, DEPTH_GROWTH = 3 };

enum { MOST_REMEMBERED = 64 };

#define SUM_TOLERANCE 1e-9
#define LEAST_NET (-16.0 * (double)FORFEIT)

/* What may fill the slots of a pattern. */
typedef struct {
    unsigned lanes[SHAPE_COUNT]; /* a bit for each; bit LANE_COUNT allows an empty slot */
    double tops[SHAPE_COUNT];
    Interval reach[SHAPE_COUNT + 1][MOST_GAUGES]; /* the points that this slot and the later ones can add */
    Interval limits[MOST_GAUGES];                 /* narrowed to what its sets allow */
    int singles[SET_COUNT + 1];                   /* so far, outside the sets that are claimed */
} Slots;

typedef struct {
    Relaxation relaxed;
    Slots slots;
    Candidate *rows[SHAPE_COUNT]; /* the highest value first */
    int row_counts[SHAPE_COUNT];
    double floor; /* only higher values are looked at */
    int64_t last_work;
    int64_t enough_work; /* the last, once there is a filling */
} LoadoutSearch;

static inline bool is_risky(const LoadoutSearch *search, int set) {
    return (search->relaxed.needs.risky >> set & 1) != 0;
}

/* Whether `first` would do wherever `later` does, and net as much. */
static inline bool dominates(const LoadoutSearch *search, const Candidate *first, const Candidate *later) {
    if (first->net < later->net || (is_risky(search, kind_set(first->kind)) && first->kind != later->kind)) {
        return false;
    }
    for (int i = 0; i < search->relaxed.needs.gauge_count; i++) {
        const Gauge *gauge = &search->relaxed.buyer->gauges[i];
        if ((first->points[i] < later->points[i] && gauge->points.min > -INFINITY) ||
            (first->points[i] > later->points[i] && gauge->points.max < INFINITY) ||
            gauge->stat == FINAL_HEALTH_AND_PROTECTION) {
            return false;
        }
    }
    return true;
}

static inline bool is_dominated(const LoadoutSearch *search, const Candidate *candidate,
                                const Candidate *const *tried, int count) {
    for (int i = 0; i < count; i++) {
        if (dominates(search, tried[i], candidate)) {
            return true;
        }
    }
    return false;
}

/* Sets `points` to those with the candidate in that slot. A value counts every priced gauge as just at its
 * limit: this returns how much too high that must be, or INFINITY where the later slots cannot reach the
 * limits. */
static inline double find_slack(const LoadoutSearch *search, int shape, const double *before,
                                const Candidate *candidate, double *points) {
    double slack = 0;
    for (int gauge = 0; gauge < search->relaxed.needs.gauge_count; gauge++) {
        const Interval limits = search->slots.limits[gauge];
        const Interval later = search->slots.reach[shape + 1][gauge];
        const double price = search->relaxed.prices[gauge];
        points[gauge] = before[gauge] + candidate->points[gauge];
        const Interval total = {points[gauge] + later.min, points[gauge] + later.max};
        if (total.max < limits.min - SUM_TOLERANCE || total.min > limits.max + SUM_TOLERANCE) {
            return INFINITY;
        }
        slack += price > 0 && total.min > limits.min   ? price * (total.min - limits.min)
                 : price < 0 && total.max < limits.max ? price * (total.max - limits.max)
                                                       : 0;
    }
    return slack;
}

static double least_of_interest(const LoadoutSearch *search) {
    const Request *request = search->relaxed.request;
    return fmax(search->relaxed.best.net + NET_TOLERANCE + (double)request->margin,
                request->least != NULL ? (double)*request->least - NET_TOLERANCE : -INFINITY);
}

static bool has_enough(const LoadoutSearch *search) {
    const Worth *least = search->relaxed.request->least;
    return search->relaxed.best.net > (least != NULL ? (double)*least : -INFINITY);
}

/* `value` is the most that the filling can come to, and `before` holds its points so far. Singles never
 * complete a risky set, since another pattern claims it. */
static void fill_from(LoadoutSearch *search, Slots *slots, Filling *filling, int shape, double value,
                      const double *before) {
    if (shape == SHAPE_COUNT) {
        if (relaxation_consider(&search->relaxed, filling)) {
            search->floor = fmax(search->floor, least_of_interest(search) - search->relaxed.offset);
            search->last_work = has_enough(search) ? search->enough_work : search->last_work;
        }
        return;
    }
    const bool is_single = filling->pattern.roles[shape] == ROLE_SINGLE;
    const double others = value - slots->tops[shape];
    const double net = filling->net;
    const Candidate *row = search->rows[shape];
    const Candidate *tried[MOST_REMEMBERED];
    int tried_count = 0;
    double points[MOST_GAUGES] = {0};
    int i = 0;
    for (; i < search->row_counts[shape] && others + row[i].value > search->floor; i++) {
        const int set = kind_set(row[i].kind);
        if ((slots->lanes[shape] >> kind_lane(row[i].kind) & 1U) == 0 ||
            (is_single && is_risky(search, set) && slots->singles[set] + 1 == SET_RULES[set].size) ||
            others + row[i].value - find_slack(search, shape, before, &row[i], points) <= search->floor ||
            is_dominated(search, &row[i], tried, tried_count)) {
            continue;
        }
        if (tried_count < MOST_REMEMBERED) {
            tried[tried_count++] = &row[i];
        }
        filling->net = net + row[i].net;
        filling->loadout.mods[shape] = row[i].item;
        slots->singles[set] += is_single;
        fill_from(search, slots, filling, shape + 1, others + row[i].value, points);
        slots->singles[set] -= is_single;
    }
    search->relaxed.market->work += WORK_PER_SLOT + (WORK_PER_TRY + tried_count / 2) * i;
    search->floor = search->relaxed.market->work > search->last_work ? INFINITY : search->floor;
}

/* Sets the slots' limits. Returns what the pattern's value overstates, as its sets' points keep it from the
 * very limits that are priced. */
static double narrow_limits(const Relaxation *relaxed, const Filling *filling, Slots *slots) {
    double excess = 0;
    for (int gauge = 0; gauge < relaxed->needs.gauge_count; gauge++) {
        const double price = relaxed->prices[gauge];
        const Interval own = slots->limits[gauge] = relaxation_limits(relaxed, gauge, filling->points[gauge]);
        excess += price > 0   ? price * (own.min - relaxed->limits[gauge].min)
                  : price < 0 ? price * (own.max - relaxed->limits[gauge].max)
                              : 0;
    }
    return excess;
}

static void fill_slots(LoadoutSearch *search, const Pattern *pattern, Slots *slots) {
    const int gauge_count = search->relaxed.needs.gauge_count;
    Filling filling = relaxation_begin_filling(&search->relaxed, pattern);
    double value = pattern->value - narrow_limits(&search->relaxed, &filling, slots);
    search->relaxed.market->work += WORK_PER_SLOT;
    for (int shape = SHAPE_COUNT - 1; shape >= 0; shape--) {
        const double others = value - search->relaxed.patterns.tops[pattern->roles[shape]][shape];
        const Candidate *row = search->rows[shape];
        const Interval *later = slots->reach[shape + 1];
        Interval *reach = slots->reach[shape];
        double top = -INFINITY;
        for (int gauge = 0; gauge < gauge_count; gauge++) {
            reach[gauge] = (Interval){INFINITY, -INFINITY};
        }
        for (int i = 0; i < search->row_counts[shape] && others + row[i].value > search->floor; i++) {
            search->relaxed.market->work += WORK_PER_TRY;
            if ((slots->lanes[shape] >> kind_lane(row[i].kind) & 1U) == 0) {
                continue;
            }
            top = row[i].value > top ? row[i].value : top;
            for (int gauge = 0; gauge < gauge_count; gauge++) {
                const Interval with = {later[gauge].min + row[i].points[gauge],
                                       later[gauge].max + row[i].points[gauge]};
                reach[gauge].min = with.min < reach[gauge].min ? with.min : reach[gauge].min;
                reach[gauge].max = with.max > reach[gauge].max ? with.max : reach[gauge].max;
            }
        }
        if (top == -INFINITY) {
            return;
        }
        value = others + top;
        slots->tops[shape] = top;
    }
    fill_from(search, slots, &filling, 0, value, filling.points);
}

/* A risky set that is claimed as plain must have a mod below level 15, or it would be doubled. For each of
 * those `plain` lanes, this tries each slot as the first that has one. */
static void split_plain_sets(LoadoutSearch *search, const Pattern *pattern, Slots *slots, unsigned plain) {
    if (plain == 0) {
        fill_slots(search, pattern, slots);
        return;
    }
    const int lane = __builtin_ctz(plain);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        slots->lanes[shape] = pattern->roles[shape] == lane ? 3U << lane : slots->lanes[shape];
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (pattern->roles[shape] == lane) {
            slots->lanes[shape] = 1U << lane;
            split_plain_sets(search, pattern, slots, plain & (plain - 1));
            slots->lanes[shape] = 2U << lane;
        }
    }
}

static void fill_pattern(void *context, const Pattern *pattern) {
    LoadoutSearch *search = context;
    const unsigned single = search->relaxed.needs.whole_sets_only ? 1U << LANE_COUNT : ~0U;
    Slots *slots = &search->slots;
    unsigned plain = 0;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int role = pattern->roles[shape];
        slots->lanes[shape] = role == ROLE_SINGLE ? single : 1U << role | 1U << (role | 1);
        plain |= (unsigned)(role % TIER_COUNT == 0 && is_risky(search, role / TIER_COUNT)) << role;
    }
    split_plain_sets(search, pattern, slots, plain);
    search->floor = search->relaxed.market->work > search->last_work ? INFINITY : search->floor;
}

static int by_shape_then_value(const void *left, const void *right) {
    const Candidate *a = left;
    const Candidate *b = right;
    return kind_shape(a->kind) != kind_shape(b->kind) ? kind_shape(a->kind) - kind_shape(b->kind)
           : a->value != b->value                     ? (a->value < b->value ? 1 : -1)
                                                      : a->item - b->item;
}

/* Of the candidates that can be in a filling above the floor. */
static void make_rows(LoadoutSearch *search, const double rests[KIND_COUNT]) {
    Candidate *kept = search->relaxed.market->candidates + search->relaxed.candidate_count;
    int count = 0;
    for (int i = 0; i < search->relaxed.candidate_count; i++) {
        const Candidate *candidate = &search->relaxed.market->candidates[i];
        if (candidate->value + rests[candidate->kind] > search->floor) {
            kept[count++] = *candidate;
        }
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if ((search->relaxed.needs.filled >> shape & 1) == 0) {
            kept[count] = EMPTY_SLOT;
            kept[count++].kind = kind_of(shape, SET_COUNT, 0); /* of no set */
        }
        search->row_counts[shape] = 0;
    }
    qsort(kept, (size_t)count, sizeof *kept, by_shape_then_value);
    for (int i = count - 1; i >= 0; i--) {
        search->rows[kind_shape(kept[i].kind)] = &kept[i];
        search->row_counts[kind_shape(kept[i].kind)]++;
    }
    search->relaxed.market->work += search->relaxed.candidate_count + (int64_t)WORK_PER_SORTING * count;
}

/* Looks ever deeper below the bound, until the best filling is proven or the work is spent.
 * Returns a limit. */
static double search_below(LoadoutSearch *search, double bound) {
    Relaxation *relaxed = &search->relaxed;
    const Request *request = relaxed->request;
    double rests[KIND_COUNT];
    patterns_find_rests(&relaxed->patterns, rests);
    search->slots = (Slots){0};
    const int64_t work = relaxed->market->work;
    const int64_t most_work = request->most_work > 0 ? request->most_work : MOST_SEARCH_WORK;
    search->enough_work = work + (request->is_rough ? ROUGH_SEARCH_WORK : most_work);
    search->last_work = has_enough(search) ? search->enough_work : work + most_work;
    double limit = bound;
    double depth = relaxed->buyer->mod_value / FIRST_DEPTH_SHARE;
    while (limit > least_of_interest(search) && limit > LEAST_NET) {
        const double lowest_net = fmax(bound - depth, least_of_interest(search));
        search->floor = lowest_net - relaxed->offset;
        make_rows(search, rests);
        patterns_visit(&relaxed->patterns, &search->floor, fill_pattern, search);
        if (relaxed->market->work > search->last_work) {
            return fmax(limit, relaxed->best.net);
        }
        limit = lowest_net;
        depth *= DEPTH_GROWTH;
    }
    return relaxed->best.net;
}

static void find_rests(Relaxation *relaxed, bool any_loadout, Rests *rests) {
    if (any_loadout) {
        patterns_find_rests(&relaxed->patterns, rests->by_kind);
    }
    rests->is_priced = false;
    rests->rates = (StatTotals){{0}};
    for (int gauge = 0; any_loadout && gauge < relaxed->needs.gauge_count; gauge++) {
        rests->is_priced |= relaxed->prices[gauge] != 0;
        for (int stat = 0; stat < STAT_COUNT; stat++) {
            rests->rates.of[stat] += relaxed->prices[gauge] * relaxed->buyer->gauges[gauge].rates.of[stat];
        }
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        rests->by_kind[kind] =
            any_loadout ? rests->by_kind[kind] + relaxed->offset + NET_TOLERANCE : -INFINITY;
    }
}

Choice restricted_loadout(Market *market, const Request *request, Rests *rests) {
    LoadoutSearch search;
    const Filling *best = &search.relaxed.best;
    const double bound = relaxation_solve(&search.relaxed, market, request);
    const double limit = bound > least_of_interest(&search) ? search_below(&search, bound) : best->net;
    if (rests != NULL) {
        find_rests(&search.relaxed, limit > -INFINITY, rests);
    }
    market->work += search.relaxed.patterns.work;
    Choice choice = {.loadout = best->loadout,
                     .limit = limit > -INFINITY ? worth_from(limit + NET_TOLERANCE / 2) : -FORFEIT,
                     .claim_count = best->pattern.claim_count};
    for (int i = 0; i < choice.claim_count; i++) {
        choice.claims[i] = best->pattern.claims[i];
    }
    return choice;
}
