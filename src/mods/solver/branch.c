#include "mods/solver/branch.h"

#include <math.h>

enum { WORK_PER_PAST_CHOICE = 25, WORK_PER_STRIKE = 2 };

/* What depends on one slot, as a share of its set's bonus, and on one item, as a share of mod_value. */
#define SLOT_STAKE 0.2
#define ITEM_STAKE 0.02

static Choice choose(const Branch *branch, Market *market, int buyer, const Worth *prices, Rests *rests) {
    const Request request = {buyer, shortlist_of(&branch->lists, buyer), branch->lists.counts[buyer], prices,
                             .terms = branch->terms[buyer]};
    return best_loadout(market, &request, rests);
}

Choice branch_choose(const Branch *branch, Market *market, int buyer, const Worth *prices) {
    return choose(branch, market, buyer, prices, NULL);
}

static void strike(Branch *branch, int buyer, int place) {
    Offer *list = shortlist_of(&branch->lists, buyer);
    const int last = --branch->lists.counts[buyer];
    const Offer offer = list[place];
    list[place] = list[last];
    list[last] = offer;
}

void branch_strike(Branch *branch, Market *market, int buyer, const Worth *prices, Worth slack) {
    Rests rests;
    const Worth floor = choose(branch, market, buyer, prices, &rests).limit - slack;
    const Offer *list = shortlist_of(&branch->lists, buyer);
    market->work += (int64_t)WORK_PER_STRIKE * branch->lists.counts[buyer];
    for (int place = branch->lists.counts[buyer] - 1; place >= 0; place--) {
        if (rests_limit(&rests, &market->buyers[buyer], list[place], prices) <= floor) {
            strike(branch, buyer, place);
        }
    }
}

typedef struct {
    const Branch *branch;
    const Market *market;
    const Choice *history;
    int rounds;
    Split best;
    double best_merit;
} SplitSearch;

static const Choice *past_choice(const SplitSearch *search, int round, int buyer) {
    return &search->history[round * search->market->buyer_count + buyer];
}

/* `share` of the rounds said yes, and `stake` is about what hangs on the answer. */
static void propose(SplitSearch *search, Split split, double share, double stake) {
    const double merit = share * (1 - share) * stake;
    if (merit > search->best_merit) {
        split.likely = share > 0.5;
        search->best = split;
        search->best_merit = merit;
    }
}

static void propose_sets(SplitSearch *search, int buyer) {
    const Buyer *chooser = &search->market->buyers[buyer];
    const Terms terms = search->branch->terms[buyer];
    int claims[SET_COUNT] = {0};
    int in_slot[SET_COUNT][SHAPE_COUNT] = {{0}};
    for (int round = 0; round < search->rounds; round++) {
        const Choice *choice = past_choice(search, round, buyer);
        for (int i = 0; i < choice->claim_count; i++) {
            claims[choice->claims[i] / TIER_COUNT]++;
        }
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            if (choice->loadout.mods[shape] != NO_MOD) {
                in_slot[kind_set(search->market->kinds[choice->loadout.mods[shape]])][shape]++;
            }
        }
    }
    for (int set = 0; set < SET_COUNT; set++) {
        const double stake = fabs((double)chooser->bonus[set]);
        if (SET_RULES[set].size == 4 && terms.required == 0) {
            propose(search, (Split){SPLIT_FOUR, buyer, .which = set}, (double)claims[set] / search->rounds,
                    stake);
        }
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            propose(search, (Split){SPLIT_SLOT_SET, buyer, shape, .which = set},
                    (double)in_slot[set][shape] / search->rounds,
                    SLOT_STAKE * stake + ITEM_STAKE * chooser->mod_value);
        }
    }
}

/* Any offer whose taking is still open can be asked about, so that splitting always comes to an end. */
static void propose_items(SplitSearch *search, int buyer) {
    const Offer *list = shortlist_of(&search->branch->lists, buyer);
    const int count = search->branch->lists.counts[buyer];
    int options[SHAPE_COUNT];
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        options[shape] = (search->branch->terms[buyer].filled >> shape & 1) == 0;
    }
    for (int place = 0; place < count; place++) {
        options[kind_shape(search->market->kinds[offer_item(list[place])])]++;
    }
    for (int place = 0; place < count; place++) {
        const int item = offer_item(list[place]);
        const int shape = kind_shape(search->market->kinds[item]);
        double takings = 0.25; /* above 0, so that one never taken can be asked about */
        for (int round = 0; round < search->rounds; round++) {
            takings += past_choice(search, round, buyer)->loadout.mods[shape] == item;
        }
        if (options[shape] > 1) {
            propose(search, (Split){SPLIT_ITEM, buyer, shape, .which = item}, takings / (search->rounds + 1),
                    ITEM_STAKE * search->market->buyers[buyer].mod_value);
        }
    }
}

Split branch_find_split(const Branch *branch, Market *market, const Choice *history, int rounds) {
    SplitSearch search = {branch, market, history, rounds, {.kind = SPLIT_NONE}, 0};
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        propose_sets(&search, buyer);
        propose_items(&search, buyer);
        market->work += (int64_t)rounds * (WORK_PER_PAST_CHOICE + branch->lists.counts[buyer]);
    }
    return search.best;
}

static void answer_about_slot(Branch *branch, const Market *market, const Split *split, bool yes) {
    const Offer *list = shortlist_of(&branch->lists, split->buyer);
    for (int place = branch->lists.counts[split->buyer] - 1; place >= 0; place--) {
        const int item = offer_item(list[place]);
        const bool is_asked =
            (split->kind == SPLIT_ITEM ? item : kind_set(market->kinds[item])) == split->which;
        if (kind_shape(market->kinds[item]) == split->shape && is_asked != yes) {
            strike(branch, split->buyer, place);
        }
    }
    branch->terms[split->buyer].filled |= (uint8_t)(yes << split->shape);
}

void branch_answer(Branch *branch, const Market *market, const Split *split, bool yes) {
    if (split->kind == SPLIT_FOUR) {
        Terms *terms = &branch->terms[split->buyer];
        *(yes ? &terms->required : &terms->banned) |= (uint8_t)(1U << split->which);
    } else {
        answer_about_slot(branch, market, split, yes);
    }
    for (int buyer = 0; yes && split->kind == SPLIT_ITEM && buyer < market->buyer_count; buyer++) {
        if (buyer != split->buyer) {
            answer_about_slot(branch, market,
                              &(Split){SPLIT_ITEM, buyer, split->shape, .which = split->which}, false);
        }
    }
}
