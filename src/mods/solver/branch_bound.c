#include "mods/solver/branch_bound.h"

#include "base/alloc.h"
#include "mods/solver/branch.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { REMEMBERED_ROUNDS = 16, MOST_DEPTH = 400, MOST_BUYERS = 300, MOST_ITEMS = 3000 };

/* Prices aim this share below the incumbent, since steps that aim right at it would never get there. */
#define AIM_BELOW 1e-4
#define LEAST_HEADWAY 0.2

/* A branch that was split, and whose other half is still to do. */
typedef struct {
    Split split;
    Worth bound;
    double share; /* of the whole tree, in that half */
    int *counts;
    Terms *terms;
    Worth *prices;
} Fork;

struct BranchBound {
    Market *market;
    Incumbent *incumbent;
    Prices prices;
    Branch branch;
    Choice *history;
    Loadout *draft;
    Fork forks[MOST_DEPTH];
    int depth;
    Worth bound;         /* of the present branch */
    Worth left_bound;    /* of the branches that were given up as too deep */
    Worth checked_total; /* when has_stalled last looked */
    int rounds;
    double share;
    double progress;
    bool done;
};

static Worth cutoff(const BranchBound *tree) {
    return tree->incumbent->total + market_noise(tree->market);
}

BranchBound *branch_bound_create(Market *market, const Prices *prices, Incumbent *incumbent) {
    if (market->buyer_count > MOST_BUYERS || market->item_count > MOST_ITEMS) {
        return NULL;
    }
    const Worth bound = prices->best_total;
    BranchBound *tree = alloc_zeroed(1, sizeof *tree);
    const size_t buyers = (size_t)market->buyer_count;
    tree->market = market;
    tree->incumbent = incumbent;
    tree->prices = prices_copy(prices);
    tree->branch =
        (Branch){shortlists_create(market, SHORTLIST_MOST_ROOM), alloc_zeroed(buyers, sizeof(Terms))};
    tree->history = alloc_zeroed(buyers * REMEMBERED_ROUNDS, sizeof(Choice));
    tree->draft = alloc_zeroed(buyers, sizeof(Loadout));
    tree->bound = bound;
    tree->left_bound = incumbent->total;
    tree->share = 1;
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        if (!shortlist_all_within(&tree->branch.lists, market, buyer, prices->best, bound - cutoff(tree))) {
            branch_bound_free(tree);
            return NULL;
        }
    }
    return tree;
}

void branch_bound_free(BranchBound *tree) {
    if (tree == NULL) {
        return;
    }
    for (int depth = 0; depth < MOST_DEPTH; depth++) {
        free(tree->forks[depth].counts);
        free(tree->forks[depth].terms);
        free(tree->forks[depth].prices);
    }
    prices_free(&tree->prices);
    shortlists_free(&tree->branch.lists);
    free(tree->branch.terms);
    free(tree->history);
    free(tree->draft);
    free(tree);
}

Worth branch_bound_upper(const BranchBound *tree) {
    const Worth open = tree->depth > 0 ? tree->forks[0].bound : tree->bound;
    const Worth closed = worth_max(tree->left_bound, cutoff(tree));
    return tree->done ? closed : worth_max(open, closed);
}

double branch_bound_progress(const BranchBound *tree) {
    return tree->done ? 1 : fmin(tree->progress, 0.99);
}

static void enter(BranchBound *tree, const Split *split, bool yes) {
    branch_answer(&tree->branch, tree->market, split, yes);
    tree->rounds = 0;
}

static void close_branch(BranchBound *tree) {
    tree->progress += tree->share;
    if (tree->depth == 0) {
        tree->done = true;
        return;
    }
    const Fork *fork = &tree->forks[--tree->depth];
    const size_t buyers = (size_t)tree->market->buyer_count;
    memcpy(tree->branch.lists.counts, fork->counts, buyers * sizeof *fork->counts);
    memcpy(tree->branch.terms, fork->terms, buyers * sizeof *fork->terms);
    memcpy(tree->prices.best, fork->prices, (size_t)tree->prices.good_count * sizeof *fork->prices);
    tree->bound = fork->bound;
    tree->share = fork->share;
    enter(tree, &fork->split, !fork->split.likely);
}

static void *copy_into(void *block, const void *array, int count, size_t size) {
    return memcpy(block != NULL ? block : alloc_zeroed((size_t)count, size), array, (size_t)count * size);
}

static void fork_branch(BranchBound *tree, const Split *split) {
    Fork *fork = &tree->forks[tree->depth++];
    const int buyers = tree->market->buyer_count;
    fork->split = *split;
    fork->bound = tree->bound;
    fork->share = tree->share /= 2;
    fork->counts = copy_into(fork->counts, tree->branch.lists.counts, buyers, sizeof *fork->counts);
    fork->terms = copy_into(fork->terms, tree->branch.terms, buyers, sizeof *fork->terms);
    fork->prices = copy_into(fork->prices, tree->prices.best, tree->prices.good_count, sizeof *fork->prices);
    enter(tree, split, split->likely);
}

static void keep_if_legal(BranchBound *tree) {
    for (int item = 0; item < tree->market->item_count; item++) {
        if (tree->prices.demand[item] > 1) {
            return;
        }
    }
    incumbent_merge(tree->incumbent, tree->market, tree->draft);
}

static void play_round(BranchBound *tree) {
    Market *market = tree->market;
    Prices *prices = &tree->prices;
    if (tree->rounds == 0) {
        prices_restart(prices);
        prices_try_best(prices, market);
    } else {
        prices_try_next(prices, market,
                        tree->incumbent->total - (Worth)(AIM_BELOW * (double)llabs(tree->incumbent->total)));
    }
    const int row = tree->rounds++ % REMEMBERED_ROUNDS * market->buyer_count;
    Choice *choices = &tree->history[row];
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        choices[buyer] = branch_choose(&tree->branch, market, buyer, prices->trial);
        tree->draft[buyer] = choices[buyer].loadout;
        prices_count(prices, market, buyer, &choices[buyer]);
    }
    prices_judge(prices, market);
    keep_if_legal(tree);
    tree->bound = worth_min(tree->bound, prices->best_total);
}

static void prune_lists(BranchBound *tree) {
    for (int buyer = 0; buyer < tree->market->buyer_count; buyer++) {
        branch_strike(&tree->branch, tree->market, buyer, tree->prices.best,
                      tree->prices.best_total - cutoff(tree));
    }
}

/* Going on pays while the last rounds closed a good part of what is left. */
static bool has_stalled(BranchBound *tree) {
    const Worth total = tree->prices.best_total;
    const bool stalled =
        tree->rounds > REMEMBERED_ROUNDS &&
        (double)(tree->checked_total - total) < LEAST_HEADWAY * (double)(total - cutoff(tree));
    tree->checked_total = total;
    return stalled;
}

void branch_bound_step(BranchBound *tree) {
    play_round(tree);
    if (tree->bound <= cutoff(tree)) {
        close_branch(tree);
        return;
    }
    if (tree->rounds % REMEMBERED_ROUNDS != 0 || !has_stalled(tree)) {
        return;
    }
    const Split split = branch_find_split(&tree->branch, tree->market, tree->history, REMEMBERED_ROUNDS);
    if (split.kind != SPLIT_NONE && tree->depth < MOST_DEPTH) {
        prune_lists(tree);
        fork_branch(tree, &split);
        return;
    }
    if (split.kind != SPLIT_NONE) {
        tree->left_bound = worth_max(tree->left_bound, tree->bound);
    }
    close_branch(tree);
}
