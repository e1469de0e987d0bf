#include "mods/strict.h"

#include "base/alloc.h"
#include "base/common.h"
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

/* The test of one item may take this part of a turn's allowance. */
enum { TESTS_IN_ALLOWANCE = 8 };

/* Below even six moves at the highest cost. */
#define ANY_WORTH (-2 * FORFEIT)

/* One pass through the toons. In its turn a toon keeps each restriction that can be met, and then takes its
 * best loadout, of all that the earlier toons can leave it at no loss. */
typedef struct {
    /* A toon that has had its turn asks there for what it kept, in absolute limits, and its pledge. The
     * others ask for nothing. */
    Market *market;
    const Toon *asked; /* the problem's own */
    Seating seating;
    Loadout *settled; /* by toon: its mods at the end of its turn */
    int *tested_in;   /* by item: one more than the rank whose turn last tried to free it */
    int next_rank;
    int64_t allowance; /* of work for the ties in one turn */
    double net_score;  /* of the turns so far */
    double shortfall;  /* what their searches left unproven */
    bool is_proven;
} Pass;

struct Strict {
    const Problem *problem;
    Pass *best;    /* the last pass that has finished, or else the first */
    Pass *running; /* NULL at the end */
    int next_pass;
    int64_t work_left;
};

static bool is_over(const Pass *pass) {
    return pass->next_rank == pass->market->buyer_count;
}

/* Tries by itself each held item of the loadout that this turn has not tried. One that cannot be freed now
 * never can be, so later turns are spared it. So they are where the search gave up, or each doubt would breed
 * more. Says whether there was such a one. */
static bool rule_out_any(Pass *pass, int buyer, const Loadout *wanted) {
    Seating *seating = &pass->seating;
    const bool was_cut = seating->was_cut;
    bool any = false;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int item = wanted->mods[shape];
        if (item == NO_MOD || seating->claims[item].holders == 0 || pass->tested_in[item] > pass->next_rank) {
            continue;
        }
        pass->tested_in[item] = pass->next_rank + 1;
        seating->was_cut = false;
        seating->last_work = pass->market->work + pass->allowance / TESTS_IN_ALLOWANCE;
        if (!seating_could_free(seating, buyer, item)) {
            seating->claims[item].closed_from = pass->next_rank;
            pass->is_proven &= !seating->was_cut;
            any = true;
        }
    }
    seating->was_cut = was_cut;
    return any;
}

/* Gives the buyer a loadout that is worth `least`, or leaves all as it was. */
static bool seat_at_least(Pass *pass, int buyer, Worth least, int64_t last_work) {
    Seating *seating = &pass->seating;
    const Loadout before = seating->seats[buyer].loadout;
    seating->seats[buyer].floor = least;
    seating_put(seating, buyer, LOADOUT_EMPTY);
    Choice choice;
    bool found = seating_choose(seating, buyer, REACH_ALL, least, &choice, NULL);
    while (found && rule_out_any(pass, buyer, &choice.loadout)) {
        found = seating_choose(seating, buyer, REACH_ALL, least, &choice, NULL);
    }
    seating->last_work = last_work;
    found = found && seating_make_room(seating, buyer, choice.loadout);
    if (!found) {
        seating_put(seating, buyer, before);
    }
    return found;
}

static bool take_best_free(Seating *seating, int buyer, Worth least) {
    Choice choice;
    const bool found = seating_choose(seating, buyer, REACH_FREE, least, &choice, NULL);
    if (found) {
        seating_put(seating, buyer, choice.loadout);
    }
    return found;
}

/* After a search for `least` has failed: the most that the buyer may yet be able to have, or WORTH_NONE. */
static Worth find_doubt(Pass *pass, int buyer, Worth least) {
    Seating *seating = &pass->seating;
    if (!seating->was_cut) {
        return WORTH_NONE;
    }
    Choice choice;
    seating->was_cut = false;
    const bool is_open = seating_choose(seating, buyer, REACH_ALL, least, &choice, NULL) || seating->was_cut;
    pass->is_proven &= !is_open;
    return is_open ? choice.limit : WORTH_NONE;
}

static bool can_meet(Pass *pass, int buyer, RestrictionSet restrictions) {
    Seating *seating = &pass->seating;
    market_restrict(pass->market, buyer, restrictions);
    if (buyer_accepts(&pass->market->buyers[buyer], &seating->seats[buyer].loadout) ||
        take_best_free(seating, buyer, ANY_WORTH)) {
        return true;
    }
    seating->was_cut = false;
    return seat_at_least(pass, buyer, ANY_WORTH, pass->market->work + pass->allowance);
}

/* Usually all can be met. Where not, they are tried one by one. */
static void keep_restrictions(Pass *pass, int buyer, RestrictionSet asked) {
    if (can_meet(pass, buyer, asked)) {
        return;
    }
    RestrictionSet kept = 0;
    for (RestrictionSet left = asked; left != 0; left &= left - 1) {
        const RestrictionSet more = kept | (left & -left);
        if (can_meet(pass, buyer, more)) {
            kept = more;
        } else {
            find_doubt(pass, buyer, ANY_WORTH);
        }
    }
    market_restrict(pass->market, buyer, kept);
}

static Worth worth_of(const Pass *pass, int buyer) {
    return market_loadout_worth(pass->market, buyer, &pass->seating.seats[buyer].loadout);
}

static void take_best(Pass *pass, int buyer) {
    Seating *seating = &pass->seating;
    take_best_free(seating, buyer, worth_of(pass, buyer));
    const int64_t last_work = pass->market->work + pass->allowance;
    do {
        seating->was_cut = false;
    } while (seat_at_least(pass, buyer, worth_of(pass, buyer) + SEATING_TIE, last_work));
    const Worth worth = worth_of(pass, buyer);
    const Worth most = worth_max(worth, find_doubt(pass, buyer, worth + SEATING_TIE));
    const double score_per_worth = pass->market->buyers[buyer].score_per_worth;
    seating->seats[buyer].floor = worth - SEATING_TIE;
    pass->net_score += (double)worth * score_per_worth;
    pass->shortfall += (double)(most - worth) * score_per_worth;
}

/* Each stat that a limit refers to keeps the value that it has now. */
static void make_pledge(Pass *pass, int buyer, Restrictions *restrictions) {
    Market *market = pass->market;
    const int toon = market->buyers[buyer].toon;
    pass->settled[toon] = loadout_translate(&pass->seating.seats[buyer].loadout, market->mods);
    restrictions->pledge.least_score = -INFINITY;
    for (FinalStat stat = 0; stat < FINAL_COUNT; stat++) {
        restrictions->pledge.values[stat] =
            problem_final_stat(&market->problem, toon, &pass->settled[toon], stat);
    }
    restrictions->asked = market->buyers[buyer].kept | restriction_bit(RESTRICTION_PLEDGE);
    market_restrict(market, buyer, restrictions->asked);
}

static void take_turn(Pass *pass) {
    const int buyer = pass->market->ranked[pass->next_rank];
    const int toon = pass->market->buyers[buyer].toon;
    Restrictions *restrictions = &pass->market->toons[toon].restrictions;
    restrictions->asked = pass->asked[toon].restrictions.asked;
    market_resolve_limits(pass->market, toon, pass->settled);
    keep_restrictions(pass, buyer, restrictions->asked);
    take_best(pass, buyer);
    make_pledge(pass, buyer, restrictions);
    seating_note_ties(&pass->seating, buyer);
    pass->next_rank++;
}

/* It is freed with its market. */
static Pass *create_pass(Strict *strict) {
    const Problem *problem = strict->problem;
    /* Each choice looks at every mod, so a large inventory needs more. */
    const int64_t allowance = ALLOWANCES[strict->next_pass++] * (1 + problem->mod_count / MODS_PER_ALLOWANCE);
    Market *market = market_create(problem, SCALE_APART);
    Pass *pass = market_array(market, 1, sizeof *pass);
    *pass = (Pass){market,
                   problem->toons,
                   seating_create(market, allowance),
                   .settled = market_array(market, problem->toon_count, sizeof(Loadout)),
                   .tested_in = market_array(market, market->item_count, sizeof(int)),
                   .allowance = allowance,
                   .net_score = market->locked_score,
                   .is_proven = true};
    problem_wear_as_before(problem, pass->settled);
    for (int toon = 0; toon < problem->toon_count; toon++) {
        market->toons[toon].restrictions.asked = 0;
    }
    return pass;
}

Strict *strict_create(const Problem *problem) {
    Strict *strict = alloc_zeroed(1, sizeof *strict);
    strict->problem = problem;
    strict->best = create_pass(strict);
    strict->running = is_over(strict->best) ? NULL : strict->best;
    return strict;
}

/* Ends the search, and frees the other pass where there are two. */
static void keep_only(Strict *strict, Pass *kept) {
    const Pass *other = kept == strict->best ? strict->running : strict->best;
    if (other != NULL && other != kept) {
        market_free(other->market);
    }
    strict->best = kept;
    strict->running = NULL;
}

void strict_free(Strict *strict) {
    if (strict != NULL) {
        keep_only(strict, strict->best);
        market_free(strict->best->market);
        free(strict);
    }
}

void strict_step(Strict *strict, int64_t work) {
    strict->work_left += work;
    while (strict->running != NULL && strict->work_left > 0) {
        Pass *pass = strict->running;
        const int64_t before = pass->market->work;
        take_turn(pass);
        strict->work_left -= pass->market->work - before;
        if (is_over(pass)) {
            keep_only(strict, pass);
            strict->running =
                !pass->is_proven && strict->next_pass < COUNT_OF(ALLOWANCES) ? create_pass(strict) : NULL;
        }
    }
}

bool strict_finished(const Strict *strict) {
    return strict->running == NULL;
}

bool strict_is_proven(const Strict *strict) {
    return is_over(strict->best) && strict->best->is_proven;
}

double strict_gap(const Strict *strict) {
    const Pass *pass = strict->best;
    return is_over(pass) ? gap_between(pass->net_score, pass->net_score + pass->shortfall) : INFINITY;
}

void strict_spare_moves(Strict *strict, double share) {
    keep_only(strict, strict->best);
    if (is_over(strict->best)) {
        thrift_spare_moves(&strict->best->seating, share);
    }
}

/* Each toon is pledged to its score, so that no move is dropped at one toon's cost for another's gain. */
Outfit strict_best(Strict *strict) {
    const Pass *pass = strict->best;
    Market *market = pass->market;
    Loadout *items = alloc_zeroed((size_t)market->buyer_count, sizeof *items);
    double bound = pass->net_score + pass->shortfall;
    for (int index = 0; index < market->buyer_count; index++) {
        const Buyer *buyer = &market->buyers[index];
        const bool waits = buyer->rank >= pass->next_rank;
        items[index] = pass->seating.seats[index].loadout;
        for (int shape = 0; waits && shape < SHAPE_COUNT; shape++) {
            const int worn = buyer->worn.mods[shape];
            items[index].mods[shape] =
                worn != NO_MOD && pass->seating.claims[worn].holders == 0 ? worn : NO_MOD;
        }
        const double score = market_toon_score(market, index, &items[index]);
        market->toons[buyer->toon].restrictions.pledge.least_score = score - ROUNDING * fabs(score);
        bound += buyer->score_per_worth * (double)(SEATING_TIE + (waits ? WORTH_RANGE : SEATING_TIE));
    }
    const Outfit outfit = market_outfit(market, items, bound);
    free(items);
    return outfit;
}

Optimiser *strict_trade(Strict *strict, double share) {
    const Loadout *loadouts = strict_best(strict).loadouts;
    Problem problem = strict->best->market->problem;
    Toon *toons = alloc_copy(problem.toons, (size_t)problem.toon_count, sizeof *toons);
    problem.toons = toons;
    for (int toon = 0; toon < problem.toon_count; toon++) {
        const double score = problem_toon_score(&problem, toon, &loadouts[toon]);
        Restrictions *restrictions = &toons[toon].restrictions;
        restrictions->pledge.least_score =
            share < 1 ? score - (share + FLOOR_LEEWAY) * fabs(score) : -INFINITY;
        restrictions->asked |= share < 1 ? 0 : strict->problem->toons[toon].restrictions.asked;
    }
    Optimiser *optimiser = optimiser_create_from(&problem, loadouts);
    free(toons);
    return optimiser;
}
