#include "mods/solver/search.h"

#include "base/alloc.h"
#include "base/common.h"

#include <stdlib.h>

enum { WORK_PER_REVALUING = 100 };
enum { SHORTLIST_ROOM = 48, EQUAL_WEIGHTS_LEVEL = 3, FIRST_BRANCHING_LEVEL = 4 };

/* Early drafts are quick, so that little work gives a fair answer. The last rows repeat in turn. */
static const struct {
    int rounds;
    int sweeps;
} LEVELS[] = {{8, 8},    {14, 16},  {50, 32},  {100, 64}, {100, 128}, {60, 128},
              {30, 256}, {20, 128}, {20, 256}, {20, 512}, {20, 256},  {20, 1024}};
enum { FIRST_REPEATED_LEVEL = 7 };

/* Branch and bound gets these shares of all work, by whether it has closed enough to be likely to end. */
#define HOPEFUL_PROGRESS 0.02
#define HOPEFUL_SHARE 0.6
#define HOPELESS_SHARE 0.15

static void enter(Search *search, Phase phase) {
    search->phase = phase;
    search->turn = 0;
    search->rounds = 0;
}

Search *search_create(const Problem *problem) {
    Search *search = alloc_zeroed(1, sizeof *search);
    Market *market = &search->market;
    *market = market_create(problem);
    search->incumbent = incumbent_create(market);
    search->bound = market->most_total;
    search->lists = shortlists_create(market, SHORTLIST_ROOM);
    search->prices = prices_create(market);
    search->repair = repair_create(market, &search->lists, &search->prices, problem->seed);
    search->polish = polish_create(market, &search->lists);
    search->draft = alloc_zeroed((size_t)market->buyer_count, sizeof *search->draft);
    search->admission = admission_create(market, problem);
    enter(search, search->admission != NULL ? PHASE_ADMIT : PHASE_PRICE);
    return search;
}

void search_free(Search *search) {
    admission_free(search->admission);
    equal_weights_free(search->equal_weights);
    branch_bound_free(search->tree);
    polish_free(search->polish);
    repair_free(search->repair);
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
    equal_weights_free(search->equal_weights);
    branch_bound_free(search->tree);
    search->equal_weights = NULL;
    search->tree = NULL;
    search->bound = search->market.most_total;
    search->level = 0;
    enter(search, search->admission != NULL ? PHASE_ADMIT : PHASE_PRICE);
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
        enter(search, PHASE_PRICE);
    }
}

static void price(Search *search) {
    Market *market = &search->market;
    Prices *prices = &search->prices;
    const int buyer = search->turn++;
    if (buyer == 0 && search->level == 0 && search->rounds == 0) {
        prices_try_best(prices, market);
    } else if (buyer == 0 && search->equal_weights != NULL) {
        prices_try_these(prices, market, equal_weights_prices(search->equal_weights));
        equal_weights_free(search->equal_weights);
        search->equal_weights = NULL;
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
    if (++search->rounds == LEVELS[search->level].rounds) {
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
    if (search->tree == NULL && search->level >= FIRST_BRANCHING_LEVEL) {
        search->tree = branch_bound_create(&search->market, &search->prices, &search->incumbent);
    }
    repair_start(search->repair, LEVELS[search->level].sweeps, search->draft);
    enter(search, PHASE_REPAIR);
}

static void repair(Search *search) {
    if (!repair_step(search->repair)) {
        incumbent_merge(&search->incumbent, &search->market, search->draft);
        polish_start(search->polish, search->draft);
        enter(search, PHASE_POLISH);
    }
}

static void polish(Search *search) {
    if (!polish_step(search->polish)) {
        incumbent_merge(&search->incumbent, &search->market, search->draft);
        search->level = search->level + 1 < COUNT_OF(LEVELS) ? search->level + 1 : FIRST_REPEATED_LEVEL;
        if (search->level == EQUAL_WEIGHTS_LEVEL) {
            search->equal_weights = equal_weights_create(&search->market, &search->prices);
        }
        enter(search, search->equal_weights != NULL ? PHASE_EQUAL_WEIGHTS : PHASE_BRANCH);
    }
}

static void price_equal_weights(Search *search) {
    if (!equal_weights_step(search->equal_weights)) {
        enter(search, PHASE_PRICE);
    }
}

static void branch(Search *search) {
    const int64_t work = search->market.work;
    const double progress = search->tree != NULL ? branch_bound_progress(search->tree) : 1;
    const double share = progress >= HOPEFUL_PROGRESS ? HOPEFUL_SHARE : HOPELESS_SHARE;
    if (progress >= 1 || (double)search->tree_work >= share * (double)work) {
        enter(search, PHASE_PRICE);
        return;
    }
    branch_bound_step(search->tree);
    search->tree_work += search->market.work - work;
    search->bound = worth_min(search->bound, branch_bound_upper(search->tree));
}

void search_step(Search *search) {
    static void (*const STEPS[])(Search *) = {[PHASE_ADMIT] = admit,
                                              [PHASE_PRICE] = price,
                                              [PHASE_LIST] = list,
                                              [PHASE_REPAIR] = repair,
                                              [PHASE_POLISH] = polish,
                                              [PHASE_BRANCH] = branch,
                                              [PHASE_EQUAL_WEIGHTS] = price_equal_weights};
    STEPS[search->phase](search);
}
