#include "mods/solver/restricted.h"

#include "mods/solver/relaxation.h"

#include <math.h>
#include <stdlib.h>

enum { WORK_PER_SLOT = 10, WORK_PER_TRY = 2, WORK_PER_SORTING = 20 };
enum { MOST_SEARCH_WORK = 150000, ROUGH_SEARCH_WORK = 10000, FIRST_DEPTH_SHARE = 16, DEPTH_GROWTH = 3 };

#define SPEED_LANES (3U << SET_SPEED * TIER_COUNT)
#define LEAST_NET (-16.0 * (double)FORFEIT)

typedef struct {
    Relaxation relaxed;
    Candidate *rows[SHAPE_COUNT]; /* the highest value first */
    int row_counts[SHAPE_COUNT];
    double floor; /* only higher values are looked at */
    int64_t last_work;
    int64_t enough_work; /* the last, once there is a filling */
} LoadoutSearch;

/* What may fill the slots of a pattern. */
typedef struct {
    unsigned lanes[SHAPE_COUNT]; /* a bit for each; bit LANE_COUNT allows an empty slot */
    double tops[SHAPE_COUNT];
    double least_speed[SHAPE_COUNT + 1]; /* that this slot and the later ones can add */
    double most_speed[SHAPE_COUNT + 1];
} Slots;

/* Of two candidates with one speed the first will do, unless their sets matter. `tried` has a bit for each
 * whole speed. */
static inline bool is_new_speed(const LoadoutSearch *search, uint64_t *tried, double speed) {
    const bool is_whole = speed >= 0 && speed < 64 && speed == (int)speed;
    const uint64_t bit = is_whole && !search->relaxed.buyer->dislikes_a_set ? UINT64_C(1) << (int)speed : 0;
    const bool is_new = (*tried & bit) == 0;
    *tried |= bit;
    return is_new;
}

/* `value` is the most that the filling can come to. `speed_mods_left` is how many more of that set may come.
 */
static void fill_from(LoadoutSearch *search, const Slots *slots, Filling *filling, int shape, double value,
                      int speed_mods_left) {
    if (shape == SHAPE_COUNT) {
        if (relaxation_consider(&search->relaxed, *filling)) {
            search->floor =
                fmax(search->floor, search->relaxed.best.net + NET_TOLERANCE - search->relaxed.offset);
            search->last_work = search->enough_work;
        }
        return;
    }
    const unsigned lanes = slots->lanes[shape] & (speed_mods_left > 0 ? ~0U : ~SPEED_LANES);
    const double others = value - slots->tops[shape];
    const double net = filling->net;
    const double speed = filling->speed;
    const double least = search->relaxed.needs.min_speed - speed - slots->most_speed[shape + 1];
    const double most = search->relaxed.needs.max_speed - speed - slots->least_speed[shape + 1];
    const Candidate *row = search->rows[shape];
    uint64_t tried[2] = {0, 0}; /* speeds, outside the speed set and in it */
    int i = 0;
    for (; i < search->row_counts[shape] && others + row[i].value > search->floor; i++) {
        const unsigned lane = 1U << kind_lane(row[i].kind);
        if (((lanes & lane) != 0) & (row[i].speed >= least) & (row[i].speed <= most) &&
            is_new_speed(search, &tried[(lane & SPEED_LANES) != 0], row[i].speed)) {
            filling->speed = speed + row[i].speed;
            filling->net = net + row[i].net;
            filling->loadout.mods[shape] = row[i].item;
            fill_from(search, slots, filling, shape + 1, others + row[i].value,
                      speed_mods_left - ((lane & SPEED_LANES) != 0));
        }
    }
    search->relaxed.market->work += WORK_PER_SLOT + WORK_PER_TRY * i;
    search->floor = search->relaxed.market->work > search->last_work ? INFINITY : search->floor;
}

static void fill_slots(LoadoutSearch *search, const Pattern *pattern, Slots slots, int speed_mods) {
    double value = pattern->value;
    for (int shape = SHAPE_COUNT - 1; shape >= 0; shape--) {
        const double others = value - search->relaxed.patterns.tops[pattern->roles[shape]][shape];
        const Candidate *row = search->rows[shape];
        double top = -INFINITY;
        double least = INFINITY;
        double most = -INFINITY;
        for (int i = 0; i < search->row_counts[shape] && others + row[i].value > search->floor; i++) {
            if ((slots.lanes[shape] >> kind_lane(row[i].kind) & 1U) != 0) {
                top = row[i].value > top ? row[i].value : top;
                least = row[i].speed < least ? row[i].speed : least;
                most = row[i].speed > most ? row[i].speed : most;
            }
            search->relaxed.market->work += WORK_PER_TRY;
        }
        if (top == -INFINITY) {
            return;
        }
        value = others + top;
        slots.tops[shape] = top;
        slots.least_speed[shape] = slots.least_speed[shape + 1] + least;
        slots.most_speed[shape] = slots.most_speed[shape + 1] + most;
    }
    Filling filling = relaxation_begin_filling(&search->relaxed, pattern);
    fill_from(search, &slots, &filling, 0, value, speed_mods);
}

/* Under a limit on speed the speed set must be just as the pattern says: not complete where it is not
 * claimed, and with a mod below level 15 where it is claimed as plain. Other patterns cover the rest. */
static void fill_pattern(void *context, const Pattern *pattern) {
    LoadoutSearch *search = context;
    const int plain = lane_of(SET_SPEED, 0);
    const bool is_exact = search->relaxed.lane_speeds[plain] != 0;
    const unsigned single = search->relaxed.needs.whole_sets_only ? 1U << LANE_COUNT : ~0U;
    Slots slots = {0};
    bool claims_speed = false;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int role = pattern->roles[shape];
        slots.lanes[shape] = role == ROLE_SINGLE ? single : 1U << role | 1U << (role | 1);
        claims_speed |= role / TIER_COUNT == SET_SPEED;
    }
    bool is_split = false;
    for (int shape = 0; is_exact && shape < SHAPE_COUNT; shape++) {
        if (pattern->roles[shape] == plain) { /* this is the first such mod, or else it is at level 15 */
            slots.lanes[shape] = 1U << plain;
            fill_slots(search, pattern, slots, SHAPE_COUNT);
            slots.lanes[shape] = 1U << lane_of(SET_SPEED, 1);
            is_split = true;
        }
    }
    if (!is_split) {
        fill_slots(search, pattern, slots,
                   is_exact && !claims_speed ? SET_RULES[SET_SPEED].size - 1 : SHAPE_COUNT);
    }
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
            kept[count++] = (Candidate){.item = NO_MOD, .kind = kind_of(shape, SET_COUNT, 0)}; /* of no set */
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
    double rests[KIND_COUNT];
    patterns_find_rests(&search->relaxed.patterns, rests);
    const int64_t work = search->relaxed.market->work;
    search->enough_work = work + (search->relaxed.request->is_rough ? ROUGH_SEARCH_WORK : MOST_SEARCH_WORK);
    search->last_work = search->relaxed.best.net > -INFINITY ? search->enough_work : work + MOST_SEARCH_WORK;
    double limit = bound;
    double depth =
        fmax(search->relaxed.buyer->mod_value, fabs(search->relaxed.speed_price) * FIRST_DEPTH_SHARE) /
        FIRST_DEPTH_SHARE;
    while (limit > search->relaxed.best.net + NET_TOLERANCE && limit > LEAST_NET) {
        const double lowest_net = fmax(bound - depth, search->relaxed.best.net + NET_TOLERANCE);
        search->floor = lowest_net - search->relaxed.offset;
        make_rows(search, rests);
        patterns_visit(&search->relaxed.patterns, &search->floor, fill_pattern, search);
        if (search->relaxed.market->work > search->last_work) {
            break;
        }
        limit = lowest_net;
        depth *= DEPTH_GROWTH;
    }
    return limit > LEAST_NET ? fmax(limit, search->relaxed.best.net) : -INFINITY;
}

static void find_rests(Relaxation *relaxed, bool any_loadout, Rests *rests) {
    if (any_loadout) {
        patterns_find_rests(&relaxed->patterns, rests->by_kind);
    }
    rests->per_speed = any_loadout ? relaxed->speed_price : 0;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        rests->by_kind[kind] =
            any_loadout ? rests->by_kind[kind] + relaxed->offset + NET_TOLERANCE : -INFINITY;
    }
}

Choice restricted_loadout(Market *market, const Request *request, Rests *rests) {
    LoadoutSearch search;
    const Filling *best = &search.relaxed.best;
    const double bound = relaxation_solve(&search.relaxed, market, request);
    const double limit = bound > best->net + NET_TOLERANCE ? search_below(&search, bound) : best->net;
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
