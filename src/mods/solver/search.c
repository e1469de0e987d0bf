#include "mods/solver/search.h"

#include "base/alloc.h"
#include "base/common.h"

#include <stdlib.h>

enum { SHORTLIST_ROOM = 48, GUILD_LEVEL = 3, FIRST_PROVING_LEVEL = 4 };

/* Early drafts are quick, so that little work gives a fair answer. The last rows repeat in turn. */
static const struct {
    int rounds;
    int sweeps;
} LEVELS[] = {{8, 8},    {14, 16},  {50, 32},  {100, 64}, {100, 128}, {60, 128},
              {30, 256}, {20, 128}, {20, 256}, {20, 512}, {20, 256},  {20, 1024}};
enum { FIRST_REPEATED_LEVEL = 7 };

/* The proof gets these shares of all work, by whether it has closed enough to be likely to end. */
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
    search->record = record_create(market);
    search->bound = market->most_total;
    search->lists = shortlists_create(market, SHORTLIST_ROOM);
    search->prices = prices_create(market);
    search->haggle = haggle_create(market, &search->lists, &search->prices, problem->seed);
    search->polish = polish_create(market, &search->lists);
    search->draft = alloc_zeroed((size_t)market->buyer_count, sizeof *search->draft);
    return search;
}

void search_free(Search *search) {
    guilds_free(search->guilds);
    proof_free(search->proof);
    polish_free(search->polish);
    haggle_free(search->haggle);
    prices_free(&search->prices);
    shortlists_free(&search->lists);
    record_free(&search->record);
    market_free(&search->market);
    free(search->draft);
    free(search);
}

bool search_finished(const Search *search) {
    return search->bound <= search->record.total + market_noise(&search->market);
}

static void price(Search *search) {
    Market *market = &search->market;
    Prices *prices = &search->prices;
    const int buyer = search->turn++;
    if (buyer == 0 && search->level == 0 && search->rounds == 0) {
        prices_try_best(prices, market);
    } else if (buyer == 0 && search->guilds != NULL) {
        prices_try_these(prices, market, guilds_prices(search->guilds));
        guilds_free(search->guilds);
        search->guilds = NULL;
    } else if (buyer == 0) {
        prices_try_next(prices, market, search->record.total);
    }
    const Choice choice =
        shelf_choose_among(market, buyer, market_offers(market, buyer), market->item_count, prices->trial);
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
    shortlist_renew(&search->lists, &search->market, buyer, &search->record.loadouts[buyer],
                    search->prices.best);
    if (search->turn < search->market.buyer_count) {
        return;
    }
    if (search->proof == NULL && search->level >= FIRST_PROVING_LEVEL) {
        search->proof = proof_create(&search->market, &search->prices, &search->record);
    }
    haggle_start(search->haggle, LEVELS[search->level].sweeps, search->draft);
    enter(search, PHASE_HAGGLE);
}

static void haggle(Search *search) {
    if (!haggle_step(search->haggle)) {
        record_merge(&search->record, &search->market, search->draft);
        polish_start(search->polish, search->draft);
        enter(search, PHASE_POLISH);
    }
}

static void polish(Search *search) {
    if (!polish_step(search->polish)) {
        record_merge(&search->record, &search->market, search->draft);
        search->level = search->level + 1 < COUNT_OF(LEVELS) ? search->level + 1 : FIRST_REPEATED_LEVEL;
        if (search->level == GUILD_LEVEL) {
            search->guilds = guilds_create(&search->market, &search->prices);
        }
        enter(search, search->guilds != NULL ? PHASE_GUILDS : PHASE_PROVE);
    }
}

static void price_by_guilds(Search *search) {
    if (!guilds_step(search->guilds)) {
        enter(search, PHASE_PRICE);
    }
}

static void prove(Search *search) {
    const int64_t work = search->market.work;
    const double progress = search->proof != NULL ? proof_progress(search->proof) : 1;
    const double share = progress >= HOPEFUL_PROGRESS ? HOPEFUL_SHARE : HOPELESS_SHARE;
    if (progress >= 1 || (double)search->proof_work >= share * (double)work) {
        enter(search, PHASE_PRICE);
        return;
    }
    proof_step(search->proof);
    search->proof_work += search->market.work - work;
    search->bound = worth_min(search->bound, proof_bound(search->proof));
}

void search_step(Search *search) {
    static void (*const STEPS[])(Search *) = {
        [PHASE_PRICE] = price,   [PHASE_LIST] = list,   [PHASE_HAGGLE] = haggle,
        [PHASE_POLISH] = polish, [PHASE_PROVE] = prove, [PHASE_GUILDS] = price_by_guilds};
    STEPS[search->phase](search);
}
