#include "mods/solver/branch_bound.h"

#include "base/alloc.h"
#include "mods/solver/shortlist.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    REMEMBERED_ROUNDS = 16,
    MOST_DEPTH = 400,
    MOST_BUYERS = 300,
    MOST_ITEMS = 3000,
    WORK_PER_PAST_CHOICE = 2
};

/* Prices aim this share below the incumbent, since steps that aim right at it would never get there. */
#define AIM_BELOW 1e-4
#define LEAST_HEADWAY 0.2

/* What hangs on one slot's set, as a share of its bonus, and on one item, as a share of mod_value. */
#define SET_STAKE 0.2
#define ITEM_STAKE 0.02

/* A question that splits a branch in two: has the buyer this item, or else a mod of its shape and set? */
typedef struct {
    int buyer;
    int item; /* NO_MOD where only one assignment is left */
    bool is_of_set;
    bool likely; /* the answer that the prices lean to */
    double merit;
} Split;

/* A branch that was split, and whose other half is still to do. */
typedef struct {
    Split split;
    Worth bound;
    double share; /* of the whole tree, in that half */
    int *counts;
    uint8_t *filled;
    Worth *prices;
} Fork;

struct BranchBound {
    Market *market;
    Incumbent *incumbent;
    Prices prices;
    Shortlists lists; /* a branch only shortens a list and reorders it, so the old count brings it back */
    uint8_t *filled;  /* by buyer: a bit for each shape that may not stay empty */
    Loadout *history; /* the last REMEMBERED_ROUNDS rounds, each by buyer */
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
    tree->lists = shortlists_create(market, SHORTLIST_MOST_ROOM);
    tree->filled = alloc_zeroed(buyers, sizeof *tree->filled);
    tree->history = alloc_zeroed(buyers * REMEMBERED_ROUNDS, sizeof(Loadout));
    tree->bound = bound;
    tree->left_bound = incumbent->total;
    tree->share = 1;
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        if (!shortlist_all_within(&tree->lists, market, buyer, prices->best, bound - cutoff(tree))) {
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
        free(tree->forks[depth].filled);
        free(tree->forks[depth].prices);
    }
    prices_free(&tree->prices);
    shortlists_free(&tree->lists);
    free(tree->filled);
    free(tree->history);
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

static bool says_yes(const Market *market, const Split *split, int item) {
    return item == split->item || (split->is_of_set && item != NO_MOD &&
                                   kind_set(market->kinds[item]) == kind_set(market->kinds[split->item]));
}

/* The best question is the one on which recent rounds disagree most, with most at stake. */
static void propose(const BranchBound *tree, Split split, Split *best) {
    const Market *market = tree->market;
    const Buyer *buyer = &market->buyers[split.buyer];
    const int shape = market_shape(market, split.item);
    int yeses = 0;
    for (int round = 0; round < REMEMBERED_ROUNDS; round++) {
        yeses +=
            says_yes(market, &split, tree->history[round * market->buyer_count + split.buyer].mods[shape]);
    }
    /* An item that was never taken can still be asked about, so that splitting always comes to an end. */
    const double share =
        split.is_of_set ? (double)yeses / REMEMBERED_ROUNDS : (yeses + 0.25) / (REMEMBERED_ROUNDS + 1);
    const double bonus =
        split.is_of_set ? fabs((double)buyer->bonus[kind_set(market->kinds[split.item])]) : 0;
    split.likely = share > 0.5;
    split.merit = share * (1 - share) * (SET_STAKE * bonus + ITEM_STAKE * buyer->mod_value);
    *best = split.merit > best->merit ? split : *best;
}

static Split find_split(const BranchBound *tree) {
    Market *market = tree->market;
    Split best = {.item = NO_MOD};
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        const Offer *list = shortlist_of(&tree->lists, buyer);
        const int count = tree->lists.counts[buyer];
        int offered[SHAPE_COUNT] = {0};
        for (int place = 0; place < count; place++) {
            offered[market_shape(market, offer_item(list[place]))]++;
        }
        for (int place = 0; place < count; place++) {
            const int item = offer_item(list[place]);
            const int shape = market_shape(market, item);
            if (offered[shape] > 1 || (tree->filled[buyer] >> shape & 1) == 0) {
                propose(tree, (Split){buyer, item, .is_of_set = true}, &best);
                propose(tree, (Split){buyer, item, .is_of_set = false}, &best);
            }
        }
        market->work += (int64_t)WORK_PER_PAST_CHOICE * REMEMBERED_ROUNDS * count;
    }
    return best;
}

/* Strikes off the buyer's offers of that shape that go against its answer. */
static void narrow_list(BranchBound *tree, int buyer, const Split *split, bool yes) {
    const int shape = market_shape(tree->market, split->item);
    Offer *list = shortlist_of(&tree->lists, buyer);
    int *count = &tree->lists.counts[buyer];
    for (int place = *count - 1; place >= 0; place--) {
        const Offer offer = list[place];
        if (market_shape(tree->market, offer_item(offer)) == shape &&
            says_yes(tree->market, split, offer_item(offer)) != yes) {
            list[place] = list[--*count];
            list[*count] = offer;
        }
    }
    tree->filled[buyer] |= (uint8_t)(yes << shape);
}

static void enter(BranchBound *tree, const Split *split, bool yes) {
    for (int buyer = 0; buyer < tree->market->buyer_count; buyer++) {
        if (buyer == split->buyer || (yes && !split->is_of_set)) {
            narrow_list(tree, buyer, split, yes && buyer == split->buyer);
        }
    }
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
    memcpy(tree->lists.counts, fork->counts, buyers * sizeof *fork->counts);
    memcpy(tree->filled, fork->filled, buyers * sizeof *fork->filled);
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
    fork->counts = copy_into(fork->counts, tree->lists.counts, buyers, sizeof *fork->counts);
    fork->filled = copy_into(fork->filled, tree->filled, buyers, sizeof *fork->filled);
    fork->prices = copy_into(fork->prices, tree->prices.best, tree->prices.good_count, sizeof *fork->prices);
    enter(tree, split, split->likely);
}

static void keep_if_legal(BranchBound *tree, const Loadout *draft) {
    for (int item = 0; item < tree->market->item_count; item++) {
        if (tree->prices.demand[item] > 1) {
            return;
        }
    }
    incumbent_merge(tree->incumbent, tree->market, draft);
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
    Loadout *draft = &tree->history[row];
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        const Request request = {buyer, shortlist_of(&tree->lists, buyer), tree->lists.counts[buyer],
                                 prices->trial, .filled = tree->filled[buyer]};
        const Choice choice = best_loadout(market, &request, NULL);
        draft[buyer] = choice.loadout;
        prices_count(prices, market, buyer, &choice);
    }
    prices_judge(prices, market);
    keep_if_legal(tree, draft);
    tree->bound = worth_min(tree->bound, prices->best_total);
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
    const Split split = find_split(tree);
    if (split.item != NO_MOD && tree->depth < MOST_DEPTH) {
        fork_branch(tree, &split);
        return;
    }
    if (split.item != NO_MOD) {
        tree->left_bound = worth_max(tree->left_bound, tree->bound);
    }
    close_branch(tree);
}
