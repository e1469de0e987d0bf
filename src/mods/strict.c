#include "mods/strict.h"

#include "base/alloc.h"
#include "base/common.h"
#include "mods/solver/answer.h"
#include "mods/solver/thrift.h"

#include <stdlib.h>

/* The work for the ties of one turn, in each pass. A pass that leaves a doubt is followed by the next. */
static const int64_t ALLOWANCES[] = {OPTIMISER_WORK_PER_MS, 10 * OPTIMISER_WORK_PER_MS,
                                     100 * OPTIMISER_WORK_PER_MS};

enum { MODS_PER_ALLOWANCE = 2500 };

/* Two sums of the same stats in another order differ by less than this share. */
#define ROUNDING 1e-12
/* So that a score which is just at its floor is above it however it is summed. */
#define FLOOR_LEEWAY 1e-10

struct Strict {
    const Problem *problem;
    Turns *best;    /* the first pass, until a later one beats it */
    Turns *running; /* NULL at the end */
    int pass;
    int64_t work_left;
    Answer answer;
};

/* Each choice looks at every mod, so a large inventory needs more. */
static Turns *create_pass(const Problem *problem, int pass) {
    return turns_create(problem, ALLOWANCES[pass] * (1 + problem->mod_count / MODS_PER_ALLOWANCE));
}

Strict *strict_create(const Problem *problem) {
    Strict *strict = alloc_zeroed(1, sizeof *strict);
    Turns *first = create_pass(problem, 0);
    *strict =
        (Strict){problem, first, turns_finished(first) ? NULL : first, .answer = answer_create(problem)};
    return strict;
}

static void end_pass(Strict *strict) {
    if (strict->running != strict->best) {
        turns_free(strict->running);
    }
    strict->running = NULL;
}

void strict_free(Strict *strict) {
    if (strict == NULL) {
        return;
    }
    end_pass(strict);
    turns_free(strict->best);
    answer_free(&strict->answer);
    free(strict);
}

static void start_next_pass(Strict *strict) {
    Turns *finished = strict->running;
    if (finished->is_proven || turns_beat(finished, strict->best)) {
        strict->running = strict->best;
        strict->best = finished;
    }
    end_pass(strict);
    if (!strict->best->is_proven && ++strict->pass < COUNT_OF(ALLOWANCES)) {
        strict->running = create_pass(strict->problem, strict->pass);
    }
}

void strict_step(Strict *strict, int64_t work) {
    strict->work_left += work;
    while (strict->running != NULL && strict->work_left > 0) {
        const int64_t before = strict->running->market.work;
        turns_take_next(strict->running);
        strict->work_left -= strict->running->market.work - before;
        if (turns_finished(strict->running)) {
            start_next_pass(strict);
        }
    }
}

bool strict_finished(const Strict *strict) {
    return strict->running == NULL;
}

bool strict_is_proven(const Strict *strict) {
    return turns_finished(strict->best) && strict->best->is_proven;
}

static double bound_of(const Turns *turns) {
    double bound = turns->net_score + turns->shortfall;
    for (int rank = 0; rank < turns->market.buyer_count; rank++) {
        const Buyer *buyer = &turns->market.buyers[turns->buyers[rank]];
        bound += buyer->score_per_worth *
                 (rank < turns->next_rank ? 2 * (double)SEATING_TIE : (double)(WORTH_RANGE + SEATING_TIE));
    }
    return bound;
}

double strict_gap(const Strict *strict) {
    const Turns *turns = strict->best;
    const Outfit outfit = {.net_score = turns->net_score, .bound = turns->net_score + turns->shortfall};
    return turns_finished(turns) ? outfit_gap(&outfit) : INFINITY;
}

void strict_spare_moves(Strict *strict, double share) {
    end_pass(strict);
    if (turns_finished(strict->best)) {
        thrift_spare_moves(strict->best, share);
    }
}

/* By toon, each pledged to its present score less that share. */
static Toon *pledged_toons(const Turns *turns, const Loadout *loadouts, double share) {
    Toon *toons = alloc_copy(turns->toons, (size_t)turns->problem.toon_count, sizeof *toons);
    for (int toon = 0; toon < turns->problem.toon_count; toon++) {
        const double score = problem_toon_score(&turns->problem, toon, &loadouts[toon]);
        toons[toon].restrictions.pledge.least_score = share < 1 ? score - share * fabs(score) : -INFINITY;
    }
    return toons;
}

Outfit strict_best(Strict *strict) {
    const Turns *turns = strict->best;
    const Market *market = &turns->market;
    Loadout *items = alloc_zeroed((size_t)market->buyer_count, sizeof *items);
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        const Seat *seat = &turns->seating.seats[buyer];
        items[buyer] = seat->loadout;
        for (int shape = 0; seat->rank >= turns->next_rank && shape < SHAPE_COUNT; shape++) {
            const int worn = market->buyers[buyer].worn.mods[shape]; /* kept by one whose turn has not come */
            items[buyer].mods[shape] =
                worn != NO_MOD && turns->seating.claims[worn].holders == 0 ? worn : NO_MOD;
        }
    }
    answer_wear(&strict->answer, market, items);
    Problem pledged = turns->problem;
    Toon *toons = pledged_toons(turns, strict->answer.loadouts, ROUNDING);
    pledged.toons = toons;
    const Outfit outfit = answer_finish(&strict->answer, &pledged, bound_of(turns));
    free(toons);
    free(items);
    return outfit;
}

Optimiser *strict_trade(Strict *strict, double share) {
    const Loadout *loadouts = strict_best(strict).loadouts;
    Problem problem = strict->best->problem;
    Toon *toons = pledged_toons(strict->best, loadouts, share + FLOOR_LEEWAY);
    problem.toons = toons;
    for (int toon = 0; share >= 1 && toon < problem.toon_count; toon++) {
        toons[toon].restrictions.asked |= strict->problem->toons[toon].restrictions.asked;
    }
    Optimiser *optimiser = optimiser_create_from(&problem, loadouts);
    free(toons);
    return optimiser;
}
