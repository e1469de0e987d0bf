#include "mods/solver/restricted.h"

#include "mods/solver/relaxation.h"

#include <stdlib.h>
#include <string.h>

enum { WORK_PER_SLOT = 10, WORK_PER_TRY = 2, WORK_PER_SORTING = 20 };
enum { MOST_SEARCH_WORK = 150000, ROUGH_SEARCH_WORK = 10000, FIRST_DEPTH_SHARE = 16, DEPTH_GROWTH = 3 };
enum { MOST_REMEMBERED = 64 };

#define SUM_TOLERANCE 1e-9
#define LEAST_NET (-16.0 * (double)FORFEIT)

typedef struct {
    Relaxation relaxed;
    Candidate *rows[SHAPE_COUNT]; /* the highest value first */
    int row_counts[SHAPE_COUNT];
    double floor; /* only higher values are looked at */
    int64_t last_work;
    int64_t enough_work; /* the last, once there is a filling */

    /* The rest is about the pattern that is being filled. */
    Filling filling;
    unsigned lanes[SHAPE_COUNT]; /* a bit for each that may fill the slot; LANE_COUNT is an empty one */
    Interval reach[SHAPE_COUNT + 1][MOST_GAUGES]; /* the points that this slot and the later ones can add */
    Interval limits[MOST_GAUGES];                 /* narrowed to what its sets allow */
    int singles[SET_COUNT + 1];                   /* so far, outside the sets that are claimed */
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
        const Interval limits = search->limits[gauge];
        const Interval later = search->reach[shape + 1][gauge];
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

static bool has_enough(const LoadoutSearch *search) {
    const Worth *least = search->relaxed.request->least;
    return search->relaxed.best.net > (least != NULL ? (double)*least : -INFINITY);
}

/* `value` is the most that the filling can come to, and `before` holds its points so far. Singles never
 * complete a risky set, since another pattern claims it. */
static void fill_from(LoadoutSearch *search, int shape, double value, const double *before) {
    Filling *filling = &search->filling;
    if (shape == SHAPE_COUNT) {
        if (relaxation_consider(&search->relaxed, filling)) {
            search->floor =
                fmax(search->floor, relaxation_least_of_interest(&search->relaxed) - search->relaxed.offset);
            search->last_work = has_enough(search) ? search->enough_work : search->last_work;
        }
        return;
    }
    const bool is_single = filling->pattern.roles[shape] == ROLE_SINGLE;
    const double others = value - search->relaxed.patterns.tops[filling->pattern.roles[shape]][shape];
    const double net = filling->net;
    const Candidate *row = search->rows[shape];
    const Candidate *tried[MOST_REMEMBERED];
    int tried_count = 0;
    double points[MOST_GAUGES] = {0};
    int i = 0;
    for (; i < search->row_counts[shape] && others + row[i].value > search->floor; i++) {
        const int set = kind_set(row[i].kind);
        if ((search->lanes[shape] >> kind_lane(row[i].kind) & 1U) == 0 ||
            (is_single && is_risky(search, set) && search->singles[set] + 1 == SET_RULES[set].size) ||
            others + row[i].value - find_slack(search, shape, before, &row[i], points) <= search->floor ||
            is_dominated(search, &row[i], tried, tried_count)) {
            continue;
        }
        if (tried_count < MOST_REMEMBERED) {
            tried[tried_count++] = &row[i];
        }
        filling->net = net + row[i].net;
        filling->loadout.mods[shape] = row[i].item;
        search->singles[set] += is_single;
        fill_from(search, shape + 1, others + row[i].value, points);
        search->singles[set] -= is_single;
    }
    search->relaxed.market->work += WORK_PER_SLOT + (WORK_PER_TRY + tried_count / 2) * i;
    search->floor = search->relaxed.market->work > search->last_work ? INFINITY : search->floor;
}

/* Sets the pattern's limits. Where each candidate adds whole points, as with speed, they are narrowed to what
 * can be added to its sets' points. Returns what the pattern's value then overstates, which only a long
 * search would find. */
static double narrow_limits(LoadoutSearch *search) {
    const Relaxation *relaxed = &search->relaxed;
    double excess = 0;
    for (int gauge = 0; gauge < relaxed->needs.gauge_count; gauge++) {
        const Interval wide = relaxed->buyer->gauges[gauge].points;
        const double sets = search->filling.points[gauge];
        search->limits[gauge] = relaxed->has_whole_points[gauge]
                                    ? (Interval){sets + ceil(wide.min - sets), sets + floor(wide.max - sets)}
                                    : wide;
        excess += relaxation_charge(relaxed, gauge, search->limits[gauge]) -
                  relaxation_charge(relaxed, gauge, wide);
    }
    return excess;
}

/* Finds the slot's reach, among what is above the floor where the other slots give `others`. */
static void find_reach(LoadoutSearch *search, int shape, double others) {
    const int gauge_count = search->relaxed.needs.gauge_count;
    const Candidate *row = search->rows[shape];
    const Interval *later = search->reach[shape + 1];
    Interval *reach = search->reach[shape];
    for (int gauge = 0; gauge < gauge_count; gauge++) {
        reach[gauge] = (Interval){INFINITY, -INFINITY};
    }
    for (int i = 0; i < search->row_counts[shape] && others + row[i].value > search->floor; i++) {
        search->relaxed.market->work += WORK_PER_TRY;
        if ((search->lanes[shape] >> kind_lane(row[i].kind) & 1U) == 0) {
            continue;
        }
        for (int gauge = 0; gauge < gauge_count; gauge++) {
            reach[gauge].min = smaller(reach[gauge].min, later[gauge].min + row[i].points[gauge]);
            reach[gauge].max = larger(reach[gauge].max, later[gauge].max + row[i].points[gauge]);
        }
    }
}

static void fill_pattern(void *context, const Pattern *pattern) {
    LoadoutSearch *search = context;
    const unsigned single = search->relaxed.needs.whole_sets_only ? 1U << LANE_COUNT : ~0U;
    search->filling = relaxation_begin_filling(&search->relaxed, pattern);
    const double value = pattern->value - narrow_limits(search);
    for (int shape = SHAPE_COUNT - 1; shape >= 0; shape--) {
        const int role = pattern->roles[shape];
        search->lanes[shape] = role == ROLE_SINGLE ? single : 1U << role | 1U << (role | 1);
        find_reach(search, shape, value - search->relaxed.patterns.tops[role][shape]);
    }
    fill_from(search, 0, value, search->filling.points);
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
    memset(search->singles, 0, sizeof search->singles);
    memset(search->reach[SHAPE_COUNT], 0, sizeof *search->reach);
    const int64_t work = relaxed->market->work;
    const int64_t most_work = request->most_work > 0 ? request->most_work : MOST_SEARCH_WORK;
    search->enough_work = work + (request->is_rough ? ROUGH_SEARCH_WORK : most_work);
    search->last_work = has_enough(search) ? search->enough_work : work + most_work;
    double limit = bound;
    double depth = relaxed->buyer->mod_value / FIRST_DEPTH_SHARE;
    while (limit > relaxation_least_of_interest(relaxed) && limit > LEAST_NET) {
        const double lowest_net = fmax(bound - depth, relaxation_least_of_interest(relaxed));
        search->floor = lowest_net - relaxed->offset;
        make_rows(search, rests);
        patterns_visit(&relaxed->patterns, &(Visitor){&search->floor, fill_pattern, search});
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
    const double limit =
        bound > relaxation_least_of_interest(&search.relaxed) ? search_below(&search, bound) : best->net;
    if (rests != NULL) {
        find_rests(&search.relaxed, limit > -INFINITY, rests);
    }
    market->work += search.relaxed.patterns.work;
    return (Choice){best->loadout, limit > -INFINITY ? worth_from(limit + NET_TOLERANCE / 2) : -FORFEIT,
                    best->pattern.claims};
}
