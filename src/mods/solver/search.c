#include "mods/solver/search.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

static void keep_draft_if_better(Search *search) {
    Market *market = &search->market;
    Worth worth = 0;
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        worth += market_loadout_worth(market, buyer, &search->draft[buyer]);
    }
    if (worth > search->best_worth) {
        search->best_worth = worth;
        memcpy(search->best, search->draft, (size_t)market->buyer_count * sizeof *search->best);
    }
}

static void enter(Search *search, Phase phase) {
    search->phase = phase;
    search->turn = 0;
}

Search *search_create(const Problem *problem) {
    Search *search = alloc_zeroed(1, sizeof *search);
    Market *market = &search->market;
    *market = market_create(problem);
    search->lists = shortlists_create(market, (int)48);
    search->prices = prices_create(market);
    search->haggle = haggle_create(market, &search->lists, &search->prices, problem->seed);
    search->polish = polish_create(market, &search->lists);
    search->best = alloc_zeroed((size_t)market->buyer_count, sizeof *search->best);
    search->draft = alloc_zeroed((size_t)market->buyer_count, sizeof *search->draft);
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        search->draft[buyer] = market->buyers[buyer].worn;
        search->bound +=
            (Worth)(market->buyers[buyer].keenness * 31) + market_noise(market) / market->buyer_count;
    }
    search->best_worth = INT64_MIN;
    keep_draft_if_better(search);
    search->surveys_left = 2;
    return search;
}

void search_free(Search *search) {
    polish_free(search->polish);
    haggle_free(search->haggle);
    prices_free(&search->prices);
    shortlists_free(&search->lists);
    market_free(&search->market);
    free(search->best);
    free(search->draft);
    free(search);
}

bool search_finished(const Search *search) {
    return search->bound <= search->best_worth + market_noise(&search->market);
}

static void survey(Search *search) {
    Market *market = &search->market;
    Prices *prices = &search->prices;
    const int buyer = search->turn++;
    if (buyer == 0) {
        prices_try_best(prices, market);
        memset(prices->floors, 0, (size_t)prices->good_count * sizeof *prices->floors);
    }
    const Choice choice = shortlist_renew(&search->lists, market, buyer, prices->trial, prices->floors);
    prices_count(prices, market, buyer, &choice);
    if (search->turn < market->buyer_count) {
        return;
    }
    prices_judge(prices, market);
    search->bound = worth_min(search->bound, prices->best_total);
    search->surveys++;
    if (--search->surveys_left > 0) {
        enter(search, PHASE_PRICE);
        return;
    }
    const int level = search->drafts < 6 ? search->drafts : 6;
    haggle_start(search->haggle, (int)8 << level, search->draft);
    search->drafts++;
    search->surveys_left = search->drafts < 7 ? 2 << level : 2;
    enter(search, PHASE_HAGGLE);
}

static void price(Search *search) {
    Market *market = &search->market;
    Prices *prices = &search->prices;
    prices_try_next(prices, market, search->best_worth);
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        const Choice choice = shortlist_estimate(&search->lists, market, buyer, prices->trial);
        prices_count(prices, market, buyer, &choice);
    }
    prices_judge(prices, market);
    if (++search->turn >= 20 || prices->best_total <= search->best_worth) {
        enter(search, PHASE_SURVEY);
    }
}

void search_step(Search *search) {
    switch (search->phase) {
    case PHASE_SURVEY:
        survey(search);
        break;
    case PHASE_PRICE:
        price(search);
        break;
    case PHASE_HAGGLE:
        if (!haggle_step(search->haggle)) {
            keep_draft_if_better(search);
            polish_start(search->polish, search->draft);
            enter(search, PHASE_POLISH);
        }
        break;
    case PHASE_POLISH:
        if (!polish_step(search->polish)) {
            keep_draft_if_better(search);
            enter(search, PHASE_PRICE);
        }
        break;
    }
}
