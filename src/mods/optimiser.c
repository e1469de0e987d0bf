/* The search for the best sum. It decides what to work on next, and keeps the best assignment and the lowest
 * bound.
 *
 * Toons are buyers and mods are items in a `market`. At given prices, one buyer's best loadout is quick to
 * find (`best_loadout`; under restrictions `patterns`, `relaxation` and `restricted`). Any prices so give an
 * upper bound, which `prices` and an annealing `auction` lower, and `branch_bound` closes on small problems.
 * Good prices also suggest an answer: `repair` turns them into a draft, `polish` improves that a shape at a
 * time, and the `incumbent` takes from it what gains. Before all this, `admission` settles the restrictions.
 *
 * Strict order shares the market and the best loadout, but not the search: see `strict`. */
#include "mods/optimiser.h"

#include "base/common.h"
#include "mods/solver/admission.h"
#include "mods/solver/branch_bound.h"
#include "mods/solver/polish.h"
#include "mods/solver/repair.h"

#include <string.h>

enum { WORK_PER_REVALUING = 100, SHORTLIST_ROOM = 48 };
/* Among like buyers a polish goes on finding tiny gains, so tidying stops after twice round the shapes. */
enum { TIDIED_SHAPES = 2 * SHAPE_COUNT };

/* A level of effort anneals, prices, renews the shortlists, repairs, polishes and branches, in that order. */
typedef struct {
    int annealing_sweeps;
    int rounds; /* of pricing */
    int sweeps; /* of the repair */
    Manner manner;
} Level;

enum { FIRST_SKIPPED_LEVEL = 2, FIRST_BRANCHING_LEVEL = 4 };
enum { FIRST_ANNEALING_LEVEL = 6, FIRST_REPEATED_LEVEL = 9 };

/* Early drafts are quick, so that little work gives a fair answer. The last rows repeat in turn. */
static const Level LEVELS[] = {
    {0, 8, 8, MANNER_FIRM},
    {0, 14, 16, MANNER_FIRM},
    [FIRST_SKIPPED_LEVEL] = {0, 50, 32, MANNER_FIRM},
    {0, 100, 64, MANNER_FIRM},
    [FIRST_BRANCHING_LEVEL] = {0, 100, 128, MANNER_FIRM},
    {0, 20, 128, MANNER_FIRM},
    [FIRST_ANNEALING_LEVEL] = {300, 30, 256, MANNER_FIRM},
    {0, 30, 256, MANNER_GENTLE},
    {1500, 40, 512, MANNER_GENTLE},
    [FIRST_REPEATED_LEVEL] = {0, 20, 256, MANNER_FIRM},
    {0, 20, 256, MANNER_GENTLE},
    {0, 20, 512, MANNER_FIRM},
    {0, 20, 1024, MANNER_GENTLE},
};

/* From the first annealing on, each level's repair is followed by so many warm ones of half its length. */
enum { WARM_REPAIRS = 5 };

/* What branching may take, as a multiple of all the other work. It is hopeful once it has closed enough to be
 * likely to end. */
#define HOPEFUL_SHARE 2.0
#define HOPELESS_SHARE 0.2
#define HOPEFUL_PROGRESS 0.02

/* Does a little, adds it to the market's work, and enters the next phase when this one is over. */
typedef void Phase(Optimiser *optimiser);

struct Optimiser {
    Market *market;
    Admission *admission; /* NULL after its phase */
    Incumbent incumbent;
    Worth bound;
    Shortlists lists;
    Prices prices;
    Auction auction;
    Repair repair;
    Polish *polish;
    BranchBound *tree;
    Loadout *draft; /* by buyer */
    Phase *phase;
    int steps;        /* in this phase */
    int level;        /* in LEVELS */
    int warm_repairs; /* so far at this level */
    bool has_annealed;
    int64_t work_given;
    int64_t work_before; /* the first level */
    int64_t tree_work;
};

static Phase price, repair;

static void enter(Optimiser *optimiser, Phase *phase) {
    optimiser->phase = phase;
    optimiser->steps = 0;
}

static bool is_hopeful(const Optimiser *optimiser) {
    const double progress = branch_bound_progress(optimiser->tree);
    return progress >= HOPEFUL_PROGRESS && progress < 1;
}

static void anneal(Optimiser *optimiser) {
    auction_sweep(&optimiser->auction);
    if (optimiser->auction.sweeps_left == 0) {
        enter(optimiser, price);
    }
}

/* The levels before annealing cost too much under restrictions, and would not beat what it has found at
 * another move cost. */
static void next_level(Optimiser *optimiser) {
    const int next = optimiser->level + 1 < COUNT_OF(LEVELS) ? optimiser->level + 1 : FIRST_REPEATED_LEVEL;
    const bool skips = optimiser->has_annealed || optimiser->market->has_restrictions;
    optimiser->level = next == FIRST_SKIPPED_LEVEL && skips ? FIRST_ANNEALING_LEVEL : next;
    const int sweeps = LEVELS[optimiser->level].annealing_sweeps;
    if (sweeps > 0 && !is_hopeful(optimiser)) {
        optimiser->has_annealed = true;
        auction_open(&optimiser->auction, MANNER_ANNEALING, sweeps, NULL);
        enter(optimiser, anneal);
    } else {
        enter(optimiser, price);
    }
}

static void branch(Optimiser *optimiser) {
    const int64_t work = optimiser->market->work;
    const double other_work = (double)(work - optimiser->work_before - optimiser->tree_work);
    if (branch_bound_progress(optimiser->tree) >= 1 ||
        (double)optimiser->tree_work >=
            (is_hopeful(optimiser) ? HOPEFUL_SHARE : HOPELESS_SHARE) * other_work) {
        next_level(optimiser);
        return;
    }
    optimiser->bound = worth_min(optimiser->bound, branch_bound_step(optimiser->tree));
    optimiser->tree_work += optimiser->market->work - work;
}

static void polish(Optimiser *optimiser) {
    if (polish_step(optimiser->polish)) {
        return;
    }
    incumbent_merge(&optimiser->incumbent, optimiser->draft);
    if (optimiser->level >= FIRST_ANNEALING_LEVEL && optimiser->warm_repairs++ < WARM_REPAIRS) {
        repair_start(&optimiser->repair, MANNER_WARM, LEVELS[optimiser->level].sweeps / 2);
        enter(optimiser, repair);
    } else {
        enter(optimiser, branch);
    }
}

static void repair(Optimiser *optimiser) {
    if (!repair_step(&optimiser->repair)) {
        incumbent_merge(&optimiser->incumbent, optimiser->draft);
        /* A gauge leaves a buyer few items for a slot, which its shortlist would miss. */
        polish_start(optimiser->polish, optimiser->market->has_gauges);
        enter(optimiser, polish);
    }
}

static void list(Optimiser *optimiser) {
    const int buyer = optimiser->steps++;
    shortlist_renew(&optimiser->lists, buyer, &optimiser->incumbent.loadouts[buyer], optimiser->prices.best);
    if (optimiser->steps < optimiser->market->buyer_count) {
        return;
    }
    if (optimiser->level >= FIRST_BRANCHING_LEVEL && branch_bound_progress(optimiser->tree) >= 1) {
        branch_bound_start(optimiser->tree, &optimiser->prices);
    }
    repair_start(&optimiser->repair, LEVELS[optimiser->level].manner, LEVELS[optimiser->level].sweeps);
    optimiser->warm_repairs = 0;
    enter(optimiser, repair);
}

static void price(Optimiser *optimiser) {
    Market *market = optimiser->market;
    Prices *prices = &optimiser->prices;
    const int buyer = optimiser->steps % market->buyer_count;
    if (optimiser->steps == 0 && optimiser->auction.manner == MANNER_ANNEALING) {
        prices_try_these(prices, optimiser->auction.bases);
    } else if (buyer == 0) {
        prices_try_next(prices, optimiser->incumbent.total);
    }
    const Choice choice = best_loadout_of_all(market, buyer, prices->trial, NULL);
    prices_count(prices, buyer, &choice);
    if (buyer == market->buyer_count - 1) {
        prices_judge(prices);
        optimiser->bound = worth_min(optimiser->bound, prices->best_total);
    }
    if (++optimiser->steps == LEVELS[optimiser->level].rounds * market->buyer_count) {
        enter(optimiser, list);
    }
}

/* From a given start, or at a new move cost, a polish of the incumbent comes before the first level. */
static void tidy(Optimiser *optimiser) {
    const int buyers = optimiser->market->buyer_count;
    if (optimiser->steps == 0) {
        memcpy(optimiser->draft, optimiser->incumbent.loadouts, (size_t)buyers * sizeof(Loadout));
        polish_start(optimiser->polish, true);
    }
    const bool goes_on = polish_step(optimiser->polish);
    if (++optimiser->steps % buyers == 0) {
        incumbent_merge(&optimiser->incumbent, optimiser->draft);
    }
    if (!goes_on || optimiser->steps == TIDIED_SHAPES * buyers) {
        enter(optimiser, price);
    }
}

static void merge_what_is_worn(Optimiser *optimiser) {
    for (int buyer = 0; buyer < optimiser->market->buyer_count; buyer++) {
        optimiser->draft[buyer] = optimiser->market->buyers[buyer].worn;
    }
    incumbent_merge(&optimiser->incumbent, optimiser->draft);
    optimiser->work_before = optimiser->market->work;
}

static void admit(Optimiser *optimiser) {
    const bool goes_on = admission_step(optimiser->admission, optimiser->incumbent.loadouts);
    incumbent_revalue(&optimiser->incumbent);
    optimiser->market->work += (int64_t)WORK_PER_REVALUING * optimiser->market->buyer_count;
    if (!goes_on) {
        optimiser->admission = NULL;
        merge_what_is_worn(optimiser);
        enter(optimiser, price);
    }
}

static void start_from(Optimiser *optimiser, const Loadout *start) {
    Market *market = optimiser->market;
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        const int toon = market->buyers[buyer].toon;
        const RestrictionSet asked = market->toons[toon].restrictions.asked;
        market_restrict(market, buyer, asked & ~problem_unmet(&market->problem, toon, &start[toon]));
        optimiser->incumbent.loadouts[buyer] = loadout_translate(&start[toon], market->items);
    }
    incumbent_revalue(&optimiser->incumbent);
}

Optimiser *optimiser_create_from(const Problem *problem, const Loadout *start) {
    Market *market = market_create(problem, SCALE_SHARED);
    problem_wear_as_before(problem, market->outfitted);
    for (int toon = 0; toon < problem->toon_count; toon++) {
        market_resolve_limits(market, toon, market->outfitted);
    }
    Optimiser *optimiser = market_array(market, 1, sizeof *optimiser);
    *optimiser = (Optimiser){market,
                             .incumbent = incumbent_create(market),
                             .bound = market->most_total,
                             .lists = shortlists_create(market, SHORTLIST_ROOM),
                             .prices = prices_create(market),
                             .draft = market_array(market, market->buyer_count, sizeof(Loadout))};
    if (market->buyer_count > 0) {
        prices_guess(&optimiser->prices);
    }
    optimiser->auction = auction_create(&optimiser->lists, &optimiser->prices);
    optimiser->repair = repair_create(&optimiser->auction, optimiser->incumbent.loadouts, optimiser->draft);
    optimiser->polish = polish_create(&optimiser->lists, optimiser->draft);
    optimiser->tree = branch_bound_create(&optimiser->incumbent);
    if (start != NULL) {
        start_from(optimiser, start);
    }
    optimiser->admission = admission_create(market, start != NULL ? optimiser->incumbent.loadouts : NULL);
    enter(optimiser, optimiser->admission != NULL ? admit : start != NULL ? tidy : price);
    return optimiser;
}

Optimiser *optimiser_create(const Problem *problem) {
    return optimiser_create_from(problem, NULL);
}

void optimiser_free(Optimiser *optimiser) {
    if (optimiser != NULL) {
        market_free(optimiser->market);
    }
}

void optimiser_set_move_cost(Optimiser *optimiser, double cost) {
    market_set_move_cost(optimiser->market, cost);
    incumbent_revalue(&optimiser->incumbent);
    merge_what_is_worn(optimiser);
    prices_restart(&optimiser->prices);
    branch_bound_stop(optimiser->tree);
    optimiser->bound = optimiser->market->most_total;
    optimiser->level = 0;
    optimiser->tree_work = 0;
    optimiser->auction.manner = MANNER_FIRM; /* so that half-annealed prices are not tried */
    enter(optimiser, optimiser->admission != NULL ? admit : tidy);
}

bool optimiser_finished(const Optimiser *optimiser) {
    return optimiser->admission == NULL &&
           optimiser->bound <= optimiser->incumbent.total + market_noise(optimiser->market);
}

double optimiser_net_score(const Optimiser *optimiser) {
    return market_score(optimiser->market, optimiser->incumbent.total);
}

double gap_between(double score, double bound) {
    return bound > score ? (bound - score) / fmax(fabs(bound), fabs(score)) : 0;
}

double optimiser_gap(const Optimiser *optimiser) {
    return optimiser->admission != NULL    ? INFINITY
           : optimiser_finished(optimiser) ? 0
                                           : gap_between(optimiser_net_score(optimiser),
                                                         market_score(optimiser->market, optimiser->bound));
}

void optimiser_run(Optimiser *optimiser, int64_t work, double gap) {
    optimiser->work_given += work;
    while (optimiser->market->work < optimiser->work_given && !optimiser_finished(optimiser)) {
        if (gap > 0 && optimiser_gap(optimiser) <= gap) {
            optimiser->work_given = optimiser->market->work;
            return;
        }
        optimiser->phase(optimiser);
    }
}

Outfit optimiser_best(Optimiser *optimiser) {
    Market *market = optimiser->market;
    return market_outfit(market, optimiser->incumbent.loadouts, market_score(market, optimiser->bound));
}
