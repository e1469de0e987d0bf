#include "mods/solver/branch_bound.h"

#include "mods/solver/shortlist.h"

#include <stdlib.h>
#include <string.h>

enum { ROUNDS_PER_BRANCH = 32, REMEMBERED_ROUNDS = 16, WORK_PER_PAST_CHOICE = 2 };
enum { MOST_DEPTH = 400, MOST_BUYERS = 300, MOST_ITEMS = 3000 };

/* Prices aim this share below the incumbent, since steps that aim right at it would never get there. */
#define AIM_BELOW 1e-4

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
    int counts[MOST_BUYERS];
    uint8_t filled[MOST_BUYERS];
} Fork;

struct BranchBound {
    Market *market;
    Incumbent *incumbent;
    Prices prices;
    Shortlists lists; /* a branch only shortens a list and reorders it, so the old count brings it back */
    uint8_t filled[MOST_BUYERS]; /* by buyer: a bit for each shape that may not stay empty */
    Loadout *history;            /* the last REMEMBERED_ROUNDS rounds, each by buyer */
    Fork *forks;                 /* NULL until the first start, as they take much room */
    int depth;
    Worth bound; /* of the present branch */
    int rounds;
    double share;
    double progress;
    bool is_open;
};

static Worth cutoff(const BranchBound *tree) {
    return tree->incumbent->total + market_noise(tree->market);
}

BranchBound *branch_bound_create(Incumbent *incumbent) {
    Market *market = incumbent->market;
    BranchBound *tree = market_array(market, 1, sizeof *tree);
    *tree = (BranchBound){
        market, incumbent, prices_create(market), shortlists_create(market, SHORTLIST_MOST_ROOM),
        .history = market_array(market, market->buyer_count * REMEMBERED_ROUNDS, sizeof(Loadout))};
    return tree;
}

void branch_bound_start(BranchBound *tree, const Prices *prices) {
    Market *market = tree->market;
    tree->forks = tree->forks != NULL ? tree->forks : market_array(market, MOST_DEPTH, sizeof(Fork));
    memcpy(tree->prices.best, prices->best, (size_t)market->good_count * sizeof(Worth));
    memcpy(tree->prices.scales, prices->scales, (size_t)market->good_count * sizeof(double));
    tree->bound = prices->best_total;
    tree->depth = tree->rounds = 0;
    tree->share = 1;
    tree->progress = 0;
    tree->is_open = market->buyer_count <= MOST_BUYERS && market->item_count <= MOST_ITEMS;
    for (int buyer = 0; tree->is_open && buyer < market->buyer_count; buyer++) {
        tree->filled[buyer] = 0;
        tree->is_open = shortlist_all_within(&tree->lists, buyer, prices->best, tree->bound - cutoff(tree));
    }
}

void branch_bound_stop(BranchBound *tree) {
    tree->is_open = false;
}

double branch_bound_progress(const BranchBound *tree) {
    return tree->is_open ? fmin(tree->progress, 0.99) : 1;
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
        tree->bound = cutoff(tree);
        tree->is_open = false;
        return;
    }
    const Fork *fork = &tree->forks[--tree->depth];
    memcpy(tree->lists.counts, fork->counts, (size_t)tree->market->buyer_count * sizeof *fork->counts);
    memcpy(tree->filled, fork->filled, sizeof fork->filled);
    tree->bound = fork->bound;
    tree->share = fork->share;
    enter(tree, &fork->split, !fork->split.likely);
}

static void fork_branch(BranchBound *tree, const Split *split) {
    tree->share /= 2;
    Fork *fork = &tree->forks[tree->depth++];
    *fork = (Fork){*split, tree->bound, .share = tree->share};
    memcpy(fork->counts, tree->lists.counts, (size_t)tree->market->buyer_count * sizeof *fork->counts);
    memcpy(fork->filled, tree->filled, sizeof fork->filled);
    enter(tree, split, split->likely);
}

static void keep_if_legal(BranchBound *tree, const Loadout *draft) {
    for (int item = 0; item < tree->market->item_count; item++) {
        if (tree->prices.demand[item] > 1) {
            return;
        }
    }
    incumbent_merge(tree->incumbent, draft);
}

static void play_round(BranchBound *tree) {
    Market *market = tree->market;
    Prices *prices = &tree->prices;
    if (tree->rounds == 0) {
        prices_restart(prices);
    }
    prices_try_next(prices,
                    tree->incumbent->total - (Worth)(AIM_BELOW * (double)llabs(tree->incumbent->total)));
    const int row = tree->rounds++ % REMEMBERED_ROUNDS * market->buyer_count;
    Loadout *draft = &tree->history[row];
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        const Request request = {buyer, shortlist_of(&tree->lists, buyer), tree->lists.counts[buyer],
                                 prices->trial, .filled = tree->filled[buyer]};
        const Choice choice = best_loadout(market, &request, NULL);
        draft[buyer] = choice.loadout;
        prices_count(prices, buyer, &choice);
    }
    prices_judge(prices);
    keep_if_legal(tree, draft);
    tree->bound = worth_min(tree->bound, prices->best_total);
}

Worth branch_bound_step(BranchBound *tree) {
    play_round(tree);
    if (tree->bound <= cutoff(tree)) {
        close_branch(tree);
    } else if (tree->rounds == ROUNDS_PER_BRANCH) {
        const Split split = find_split(tree);
        if (split.item == NO_MOD) {
            close_branch(tree);
        } else if (tree->depth < MOST_DEPTH) {
            fork_branch(tree, &split);
        } else {
            branch_bound_stop(tree);
        }
    }
    return worth_max(cutoff(tree), tree->depth > 0 ? tree->forks[0].bound : tree->bound);
}
