#include "mods/solver/search.h"

#include "base/alloc.h"
#include "base/common.h"
#include "mods/solver/neighbourhood.h"
#include "mods/solver/rescue.h"

#include <stdlib.h>
#include <string.h>

enum { WORK_PER_REVALUING = 100, SHORTLIST_ROOM = 48, REPEATED_LEVELS = 4 };
/* Among like buyers a polish goes on finding tiny gains, so tidying stops after twice round the shapes. */
enum { TIDIED_SHAPES = 2 * SHAPE_COUNT };
/* Small parts are drawn more often. Under restrictions they must be small to succeed. */
enum { LEAST_PART = 12, LEAST_RESTRICTED_PART = 4, PART_SPREAD = 48, SWEEPS_PER_PART_BUYER = 5 };

/* What follows a level's draft. */
typedef enum { THEN_NOTHING, THEN_BRANCH, THEN_PARTS_AND_BRANCH } FollowUp;

typedef struct {
    int annealing_sweeps;
    int rounds;
    int sweeps;
    RepairManner manner;
    FollowUp follow_up;
} Level;

/* Early drafts are quick, so that little work gives a fair answer. The last rows repeat in turn. */
static const Level LEVELS[] = {
    {0, 8, 8, REPAIR_FIRM, THEN_NOTHING},
    {0, 14, 16, REPAIR_FIRM, THEN_NOTHING},
    {0, 50, 32, REPAIR_FIRM, THEN_NOTHING},
    {0, 100, 64, REPAIR_FIRM, THEN_NOTHING},
    {0, 100, 128, REPAIR_FIRM, THEN_BRANCH},
    {0, 20, 128, REPAIR_FIRM, THEN_BRANCH},
    {600, 20, 256, REPAIR_FIRM, THEN_BRANCH},
    {0, 20, 256, REPAIR_GENTLE, THEN_PARTS_AND_BRANCH},
    {1500, 40, 512, REPAIR_GENTLE, THEN_PARTS_AND_BRANCH},
    {0, 20, 256, REPAIR_FIRM, THEN_PARTS_AND_BRANCH},
    {0, 20, 256, REPAIR_GENTLE, THEN_PARTS_AND_BRANCH},
    {0, 20, 512, REPAIR_FIRM, THEN_PARTS_AND_BRANCH},
    {0, 20, 1024, REPAIR_GENTLE, THEN_PARTS_AND_BRANCH},
};

/* Under restrictions a choice costs some twenty times as much, so there is less of everything. */
static const Level RESTRICTED_LEVELS[] = {
    {0, 8, 8, REPAIR_FIRM, THEN_NOTHING},
    {0, 14, 16, REPAIR_FIRM, THEN_NOTHING},
    {300, 30, 128, REPAIR_FIRM, THEN_PARTS_AND_BRANCH},
    {0, 30, 256, REPAIR_GENTLE, THEN_PARTS_AND_BRANCH},
    {1000, 40, 256, REPAIR_FIRM, THEN_PARTS_AND_BRANCH},
    {0, 20, 256, REPAIR_GENTLE, THEN_PARTS_AND_BRANCH},
    {0, 20, 256, REPAIR_FIRM, THEN_PARTS_AND_BRANCH},
    {0, 20, 512, REPAIR_GENTLE, THEN_PARTS_AND_BRANCH},
    {0, 20, 512, REPAIR_FIRM, THEN_PARTS_AND_BRANCH},
};

/* What parts and branching may take, as a multiple of all the other work. Branching is hopeful once it has
 * closed enough to be likely to end. */
#define PARTS_SHARE 1.0
#define HOPEFUL_SHARE 2.0
#define HOPELESS_SHARE 0.2
#define HOPEFUL_PROGRESS 0.02

static const Level *level_of(const Search *search) {
    return &(search->market.has_restrictions ? RESTRICTED_LEVELS : LEVELS)[search->level];
}

static bool has_had_share(const Search *search, int64_t spent, double share) {
    return (double)spent >= share * (double)(search->market.work - search->work_before - search->parts_work -
                                             search->tree_work);
}

static bool is_hopeful(const Search *search) {
    return search->tree != NULL && branch_bound_progress(search->tree) >= HOPEFUL_PROGRESS;
}

static void enter(Search *search, Phase phase) {
    search->phase = phase;
    search->turn = 0;
    search->rounds = 0;
}

/* A limit or a floor leaves a buyer few items for a slot, which its shortlist would miss. */
static bool has_limits(const Problem *problem) {
    const RestrictionSet limits = restriction_bit(RESTRICTION_PLEDGE) | (restriction_bit(MOST_LIMITS) - 1)
                                                                            << RESTRICTION_LIMIT;
    RestrictionSet asked = 0;
    for (int toon = 0; toon < problem->toon_count; toon++) {
        asked |= problem->toons[toon].restrictions.asked;
    }
    return (asked & limits) != 0;
}

static void start_from(Search *search, const Loadout *start) {
    Market *market = &search->market;
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        const int toon = market->buyers[buyer].toon;
        const RestrictionSet asked = market->problem->toons[toon].restrictions.asked;
        market_restrict(market, buyer, asked & ~problem_unmet(market->problem, toon, &start[toon]));
        search->incumbent.loadouts[buyer] = market_items_of(market, &start[toon]);
    }
    incumbent_revalue(&search->incumbent, market);
}

Search *search_create(const Problem *problem, const Loadout *start) {
    Search *search = alloc_zeroed(1, sizeof *search);
    Market *market = &search->market;
    *market = market_create(problem, SCALE_SHARED);
    search->incumbent = incumbent_create(market);
    search->bound = market->most_total;
    search->lists = shortlists_create(market, SHORTLIST_ROOM);
    search->prices = prices_create(market);
    search->auction = auction_create(market, &search->lists, &search->prices, problem->seed);
    search->annealing = annealing_create(&search->auction);
    search->repair = repair_create(&search->auction);
    search->polish = polish_create(market, &search->lists);
    search->draft = alloc_zeroed((size_t)market->buyer_count, sizeof *search->draft);
    if (start != NULL) {
        start_from(search, start);
    }
    search->admission = admission_create(market, start != NULL ? search->incumbent.loadouts : NULL);
    enter(search, search->admission != NULL ? PHASE_ADMIT : start != NULL ? PHASE_TIDY : PHASE_PRICE);
    return search;
}

void search_free(Search *search) {
    admission_free(search->admission);
    branch_bound_free(search->tree);
    polish_free(search->polish);
    repair_free(&search->repair);
    annealing_free(&search->annealing);
    auction_free(&search->auction);
    prices_free(&search->prices);
    shortlists_free(&search->lists);
    incumbent_free(&search->incumbent);
    market_free(&search->market);
    free(search->draft);
    free(search);
}

static void merge_what_is_worn(Search *search) {
    for (int buyer = 0; buyer < search->market.buyer_count; buyer++) {
        search->draft[buyer] = search->market.buyers[buyer].worn;
    }
    incumbent_merge(&search->incumbent, &search->market, search->draft);
}

void search_set_move_cost(Search *search, double cost) {
    market_set_move_cost(&search->market, cost);
    incumbent_revalue(&search->incumbent, &search->market);
    merge_what_is_worn(search);
    prices_restart(&search->prices);
    branch_bound_free(search->tree);
    search->tree = NULL;
    search->bound = search->market.most_total;
    search->level = 0;
    search->parts_work = search->tree_work = 0;
    search->work_before = search->market.work;
    search->has_annealed = false;
    enter(search, search->admission != NULL ? PHASE_ADMIT : PHASE_TIDY);
}

bool search_finished(const Search *search) {
    return search->admission == NULL &&
           search->bound <= search->incumbent.total + market_noise(&search->market);
}

static void admit(Search *search) {
    const bool goes_on = admission_step(search->admission);
    admission_loadouts(search->admission, search->incumbent.loadouts);
    incumbent_revalue(&search->incumbent, &search->market);
    search->market.work += (int64_t)WORK_PER_REVALUING * search->market.buyer_count;
    if (!goes_on) {
        admission_free(search->admission);
        search->admission = NULL;
        merge_what_is_worn(search);
        search->work_before = search->market.work;
        enter(search, PHASE_PRICE);
    }
}

static void tidy(Search *search) {
    if (search->turn == 0) {
        memcpy(search->draft, search->incumbent.loadouts,
               (size_t)search->market.buyer_count * sizeof *search->draft);
        polish_start(search->polish, search->draft, true);
        search->turn = 1;
    }
    const bool goes_on = polish_step(search->polish);
    incumbent_merge(&search->incumbent, &search->market, search->draft);
    if (!goes_on || ++search->turn > TIDIED_SHAPES * search->market.buyer_count) {
        enter(search, PHASE_PRICE);
    }
}

static void price(Search *search) {
    Market *market = &search->market;
    Prices *prices = &search->prices;
    const int buyer = search->turn++;
    if (buyer == 0 && search->level == 0 && search->rounds == 0) {
        prices_try_best(prices, market);
    } else if (buyer == 0 && search->has_annealed) {
        search->has_annealed = false;
        prices_try_these(prices, market, search->annealing.prices);
    } else if (buyer == 0) {
        prices_try_next(prices, market, search->incumbent.total);
    }
    const Choice choice = best_loadout_of_all(market, buyer, prices->trial, NULL);
    prices_count(prices, market, buyer, &choice);
    if (search->turn < market->buyer_count) {
        return;
    }
    prices_judge(prices, market);
    search->bound = worth_min(search->bound, prices->best_total);
    search->turn = 0;
    if (++search->rounds == level_of(search)->rounds) {
        enter(search, PHASE_LIST);
    }
}

static void list(Search *search) {
    const int buyer = search->turn++;
    shortlist_renew(&search->lists, &search->market, buyer, &search->incumbent.loadouts[buyer],
                    search->prices.best);
    if (search->turn < search->market.buyer_count) {
        return;
    }
    if (search->tree == NULL && level_of(search)->follow_up != THEN_NOTHING) {
        search->tree = branch_bound_create(&search->market, &search->prices, &search->incumbent);
    }
    repair_start(&search->repair, level_of(search)->manner, level_of(search)->sweeps, search->draft);
    enter(search, PHASE_REPAIR);
}

/* Says whether the repair has ended, and so has been merged. */
static bool repair_and_merge(Search *search) {
    if (repair_step(&search->repair)) {
        return false;
    }
    if (search->market.has_restrictions) {
        rescue_draft(&search->market, search->draft, search->incumbent.loadouts);
    }
    incumbent_merge(&search->incumbent, &search->market, search->draft);
    return true;
}

static void repair(Search *search) {
    if (repair_and_merge(search)) {
        polish_start(search->polish, search->draft, has_limits(search->market.problem));
        enter(search, PHASE_POLISH);
    }
}

static void polish(Search *search) {
    if (!polish_step(search->polish)) {
        incumbent_merge(&search->incumbent, &search->market, search->draft);
        enter(search, PHASE_PARTS);
    }
}

/* False where there are too few buyers for a part to differ from the whole. */
static bool start_part(Search *search) {
    Market *market = &search->market;
    Rng *rng = &search->auction.rng;
    const int least = market->has_restrictions ? LEAST_RESTRICTED_PART : LEAST_PART;
    const int size = least + rng_below(rng, 1 + rng_below(rng, PART_SPREAD));
    const int count = int_min(size, market->buyer_count * 2 / 3);
    if (count < 2) {
        return false;
    }
    memcpy(search->draft, search->incumbent.loadouts, (size_t)market->buyer_count * sizeof *search->draft);
    neighbourhood_pick(&search->auction, &search->incumbent, count);
    const RepairManner manner = (RepairManner)rng_below(rng, REPAIR_MANNER_COUNT);
    repair_start_part(&search->repair, manner, SWEEPS_PER_PART_BUYER * count, count, search->draft);
    return true;
}

static void solve_parts(Search *search) {
    const int64_t work = search->market.work;
    if (search->turn == 1) {
        search->turn = !repair_and_merge(search);
    } else if (level_of(search)->follow_up == THEN_PARTS_AND_BRANCH &&
               !has_had_share(search, search->parts_work, PARTS_SHARE) && start_part(search)) {
        search->turn = 1;
    } else {
        enter(search, PHASE_BRANCH);
    }
    search->parts_work += search->market.work - work;
}

static void next_level(Search *search) {
    const int count = search->market.has_restrictions ? COUNT_OF(RESTRICTED_LEVELS) : COUNT_OF(LEVELS);
    search->level = search->level + 1 < count ? search->level + 1 : count - REPEATED_LEVELS;
    /* After a change of the move cost, the early levels would not beat the incumbent. */
    search->level = int_max(search->level, search->first_annealed_level);
    const int sweeps = level_of(search)->annealing_sweeps;
    search->has_annealed = sweeps > 0 && !is_hopeful(search);
    if (search->has_annealed) {
        search->first_annealed_level =
            search->first_annealed_level > 0 ? search->first_annealed_level : search->level;
        annealing_start(&search->annealing, sweeps);
    }
    enter(search, search->has_annealed ? PHASE_ANNEAL : PHASE_PRICE);
}

static void anneal(Search *search) {
    if (!annealing_step(&search->annealing)) {
        enter(search, PHASE_PRICE);
    }
}

static void branch(Search *search) {
    const int64_t work = search->market.work;
    const double progress = search->tree != NULL ? branch_bound_progress(search->tree) : 1;
    const double share = is_hopeful(search) ? HOPEFUL_SHARE : HOPELESS_SHARE;
    if (progress >= 1 || has_had_share(search, search->tree_work, share)) {
        next_level(search);
        return;
    }
    branch_bound_step(search->tree);
    search->tree_work += search->market.work - work;
    search->bound = worth_min(search->bound, branch_bound_upper(search->tree));
}

void search_step(Search *search) {
    static void (*const STEPS[])(Search *) = {
        [PHASE_ADMIT] = admit,   [PHASE_TIDY] = tidy,     [PHASE_PRICE] = price,
        [PHASE_LIST] = list,     [PHASE_REPAIR] = repair, [PHASE_POLISH] = polish,
        [PHASE_BRANCH] = branch, [PHASE_ANNEAL] = anneal, [PHASE_PARTS] = solve_parts};
    STEPS[search->phase](search);
}
