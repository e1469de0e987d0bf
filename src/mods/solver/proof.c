#include "mods/solver/proof.h"

#include "base/alloc.h"
#include "mods/solver/branch.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { REMEMBERED_ROUNDS = 16, MOST_DEPTH = 400, MOST_BUYERS = 300, MOST_ITEMS = 3000 };

/* Prices aim this share below the record, since steps that aim right at it would never get there. */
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

struct Proof {
    Market *market;
    Record *record;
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

static Worth cutoff(const Proof *proof) {
    return proof->record->total + market_noise(proof->market);
}

Proof *proof_create(Market *market, const Prices *prices, Record *record) {
    if (market->buyer_count > MOST_BUYERS || market->item_count > MOST_ITEMS) {
        return NULL;
    }
    const Worth bound = prices->best_total;
    Proof *proof = alloc_zeroed(1, sizeof *proof);
    const size_t buyers = (size_t)market->buyer_count;
    proof->market = market;
    proof->record = record;
    proof->prices = prices_copy(prices);
    proof->branch =
        (Branch){shortlists_create(market, SHORTLIST_MOST_ROOM), alloc_zeroed(buyers, sizeof(Terms))};
    proof->history = alloc_zeroed(buyers * REMEMBERED_ROUNDS, sizeof(Choice));
    proof->draft = alloc_zeroed(buyers, sizeof(Loadout));
    proof->bound = bound;
    proof->left_bound = record->total;
    proof->share = 1;
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        if (!shortlist_all_within(&proof->branch.lists, market, buyer, prices->best, bound - cutoff(proof))) {
            proof_free(proof);
            return NULL;
        }
    }
    return proof;
}

void proof_free(Proof *proof) {
    if (proof == NULL) {
        return;
    }
    for (int depth = 0; depth < MOST_DEPTH; depth++) {
        free(proof->forks[depth].counts);
        free(proof->forks[depth].terms);
        free(proof->forks[depth].prices);
    }
    prices_free(&proof->prices);
    shortlists_free(&proof->branch.lists);
    free(proof->branch.terms);
    free(proof->history);
    free(proof->draft);
    free(proof);
}

Worth proof_bound(const Proof *proof) {
    const Worth open = proof->depth > 0 ? proof->forks[0].bound : proof->bound;
    const Worth closed = worth_max(proof->left_bound, cutoff(proof));
    return proof->done ? closed : worth_max(open, closed);
}

double proof_progress(const Proof *proof) {
    return proof->done ? 1 : fmin(proof->progress, 0.99);
}

static void enter(Proof *proof, const Split *split, bool yes) {
    branch_answer(&proof->branch, proof->market, split, yes);
    proof->rounds = 0;
}

static void close_branch(Proof *proof) {
    proof->progress += proof->share;
    if (proof->depth == 0) {
        proof->done = true;
        return;
    }
    const Fork *fork = &proof->forks[--proof->depth];
    const size_t buyers = (size_t)proof->market->buyer_count;
    memcpy(proof->branch.lists.counts, fork->counts, buyers * sizeof *fork->counts);
    memcpy(proof->branch.terms, fork->terms, buyers * sizeof *fork->terms);
    memcpy(proof->prices.best, fork->prices, (size_t)proof->prices.good_count * sizeof *fork->prices);
    proof->bound = fork->bound;
    proof->share = fork->share;
    enter(proof, &fork->split, !fork->split.likely);
}

static void *copy_into(void *block, const void *array, int count, size_t size) {
    return memcpy(block != NULL ? block : alloc_zeroed((size_t)count, size), array, (size_t)count * size);
}

static void fork_branch(Proof *proof, const Split *split) {
    Fork *fork = &proof->forks[proof->depth++];
    const int buyers = proof->market->buyer_count;
    fork->split = *split;
    fork->bound = proof->bound;
    fork->share = proof->share /= 2;
    fork->counts = copy_into(fork->counts, proof->branch.lists.counts, buyers, sizeof *fork->counts);
    fork->terms = copy_into(fork->terms, proof->branch.terms, buyers, sizeof *fork->terms);
    fork->prices =
        copy_into(fork->prices, proof->prices.best, proof->prices.good_count, sizeof *fork->prices);
    enter(proof, split, split->likely);
}

static void keep_if_legal(Proof *proof) {
    for (int item = 0; item < proof->market->item_count; item++) {
        if (proof->prices.demand[item] > 1) {
            return;
        }
    }
    record_merge(proof->record, proof->market, proof->draft);
}

static void play_round(Proof *proof) {
    Market *market = proof->market;
    Prices *prices = &proof->prices;
    if (proof->rounds == 0) {
        prices_restart(prices);
        prices_try_best(prices, market);
    } else {
        prices_try_next(prices, market,
                        proof->record->total - (Worth)(AIM_BELOW * (double)llabs(proof->record->total)));
    }
    const int row = proof->rounds++ % REMEMBERED_ROUNDS * market->buyer_count;
    Choice *choices = &proof->history[row];
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        choices[buyer] = branch_choose(&proof->branch, market, buyer, prices->trial);
        proof->draft[buyer] = choices[buyer].loadout;
        prices_count(prices, market, buyer, &choices[buyer]);
    }
    prices_judge(prices, market);
    keep_if_legal(proof);
    proof->bound = worth_min(proof->bound, prices->best_total);
}

static void strike_hopeless(Proof *proof) {
    for (int buyer = 0; buyer < proof->market->buyer_count; buyer++) {
        branch_strike(&proof->branch, proof->market, buyer, proof->prices.best,
                      proof->prices.best_total - cutoff(proof));
    }
}

/* Going on pays while the last rounds closed a good part of what is left. */
static bool has_stalled(Proof *proof) {
    const Worth total = proof->prices.best_total;
    const bool stalled =
        proof->rounds > REMEMBERED_ROUNDS &&
        (double)(proof->checked_total - total) < LEAST_HEADWAY * (double)(total - cutoff(proof));
    proof->checked_total = total;
    return stalled;
}

void proof_step(Proof *proof) {
    play_round(proof);
    if (proof->bound <= cutoff(proof)) {
        close_branch(proof);
        return;
    }
    if (proof->rounds % REMEMBERED_ROUNDS != 0 || !has_stalled(proof)) {
        return;
    }
    const Split split = branch_find_split(&proof->branch, proof->market, proof->history, REMEMBERED_ROUNDS);
    if (split.kind != SPLIT_NONE && proof->depth < MOST_DEPTH) {
        strike_hopeless(proof);
        fork_branch(proof, &split);
        return;
    }
    if (split.kind != SPLIT_NONE) {
        proof->left_bound = worth_max(proof->left_bound, proof->bound);
    }
    close_branch(proof);
}
