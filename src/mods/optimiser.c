#include "mods/optimiser.h"

#include "base/alloc.h"
#include "mods/solver/search.h"

#include <math.h>
#include <stdlib.h>

struct Optimiser {
    Problem problem; /* points at the three copies below */
    Mod *mods;
    bool *usable;
    Toon *toons;
    Search *search;
    int64_t work_given;
    Loadout *loadouts;
    ModMove *moves;
};

Optimiser *optimiser_create(const Problem *problem) {
    Optimiser *optimiser = alloc_zeroed(1, sizeof *optimiser);
    optimiser->problem = *problem;
    optimiser->problem.mods = optimiser->mods =
        alloc_copy(problem->mods, (size_t)problem->mod_count, sizeof(Mod));
    optimiser->problem.toons = optimiser->toons =
        alloc_copy(problem->toons, (size_t)problem->toon_count, sizeof(Toon));
    if (problem->usable != NULL) {
        optimiser->problem.usable = optimiser->usable =
            alloc_copy(problem->usable, (size_t)problem->mod_count, sizeof(bool));
    }
    optimiser->search = search_create(&optimiser->problem);
    optimiser->loadouts = alloc_zeroed((size_t)problem->toon_count, sizeof(Loadout));
    optimiser->moves = alloc_zeroed((size_t)problem->toon_count * SHAPE_COUNT, sizeof(ModMove));
    return optimiser;
}

void optimiser_free(Optimiser *optimiser) {
    if (optimiser == NULL) {
        return;
    }
    search_free(optimiser->search);
    free(optimiser->mods);
    free(optimiser->usable);
    free(optimiser->toons);
    free(optimiser->loadouts);
    free(optimiser->moves);
    free(optimiser);
}

void optimiser_set_move_cost(Optimiser *optimiser, double cost) {
    optimiser->problem.move_cost = cost;
    search_set_move_cost(optimiser->search, cost);
}

bool optimiser_finished(const Optimiser *optimiser) {
    return search_finished(optimiser->search);
}

static double gap_between(double net_score, double bound) {
    return bound > net_score ? (bound - net_score) / fmax(fabs(bound), fabs(net_score)) : 0;
}

double optimiser_net_score(const Optimiser *optimiser) {
    return market_score(&optimiser->search->market, optimiser->search->incumbent.total);
}

double optimiser_gap(const Optimiser *optimiser) {
    const Search *search = optimiser->search;
    if (search_finished(search) || search->admission != NULL) {
        return search->admission != NULL ? INFINITY : 0;
    }
    return gap_between(optimiser_net_score(optimiser), market_score(&search->market, search->bound));
}

double outfit_gap(const Outfit *outfit) {
    return gap_between(outfit->net_score, outfit->bound);
}

void optimiser_run(Optimiser *optimiser, int64_t work, double gap) {
    Search *search = optimiser->search;
    optimiser->work_given +=
        work < INT64_MAX - optimiser->work_given ? work : INT64_MAX - optimiser->work_given;
    while (search->market.work < optimiser->work_given && !search_finished(search)) {
        if (gap > 0 && optimiser_gap(optimiser) <= gap) {
            optimiser->work_given = search->market.work;
            return;
        }
        search_step(search);
    }
}

void optimiser_step(Optimiser *optimiser, int64_t work) {
    optimiser_run(optimiser, work, 0);
}

static void wear_as_before(Optimiser *optimiser) {
    for (int toon = 0; toon < optimiser->problem.toon_count; toon++) {
        optimiser->loadouts[toon] = optimiser->toons[toon].worn;
    }
}

/* Buyers get their items. Every other mod stays where it is, unless its slot is needed or it could
 * break a restriction. */
static void wear_best(Optimiser *optimiser) {
    const Problem *problem = &optimiser->problem;
    const Market *market = &optimiser->search->market;
    int *wearers = alloc_zeroed((size_t)problem->mod_count, sizeof *wearers);
    problem_find_wearers(problem, wearers);
    wear_as_before(optimiser);
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        const bool has_limits = restrictions_limits(market->buyers[buyer].restrictions.asked) != 0;
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            int *slot = &optimiser->loadouts[market->buyers[buyer].toon].mods[shape];
            const int item = optimiser->search->incumbent.loadouts[buyer].mods[shape];
            if (item == NO_MOD) {
                *slot = *slot != NO_MOD && (has_limits || problem_can_use(problem, *slot)) ? NO_MOD : *slot;
                continue;
            }
            const int mod = market->mods[item];
            if (wearers[mod] != NO_TOON && optimiser->loadouts[wearers[mod]].mods[shape] == mod) {
                optimiser->loadouts[wearers[mod]].mods[shape] = NO_MOD;
            }
            *slot = mod;
        }
    }
    free(wearers);
}

static Outfit appraise(Optimiser *optimiser) {
    const Problem *problem = &optimiser->problem;
    Outfit outfit = {.loadouts = optimiser->loadouts, .moves = optimiser->moves};
    int new_mods = 0;
    for (int toon = 0; toon < problem->toon_count; toon++) {
        outfit.score_before += problem_toon_score(problem, toon, &problem->toons[toon].worn);
        outfit.score += problem_toon_score(problem, toon, &optimiser->loadouts[toon]);
        new_mods += problem_new_mods(problem, toon, &optimiser->loadouts[toon]);
    }
    outfit.net_score = outfit.score - problem->move_cost * new_mods;
    outfit.move_count = moves_list(problem, optimiser->loadouts, optimiser->moves);
    return outfit;
}

static bool meets_more_than_before(const Optimiser *optimiser) {
    const Problem *problem = &optimiser->problem;
    for (int toon = 0; toon < problem->toon_count; toon++) {
        if ((problem_unmet(problem, toon, &problem->toons[toon].worn) &
             ~problem_unmet(problem, toon, &optimiser->loadouts[toon])) != 0) {
            return true;
        }
    }
    return false;
}

Outfit optimiser_best(Optimiser *optimiser) {
    const Search *search = optimiser->search;
    wear_best(optimiser);
    moves_drop_needless(&optimiser->problem, optimiser->loadouts);
    Outfit outfit = appraise(optimiser);
    /* The search rounds, so a tiny gain may be none. */
    if (outfit.net_score <= outfit.score_before && !meets_more_than_before(optimiser)) {
        wear_as_before(optimiser);
        outfit = appraise(optimiser);
    }
    outfit.bound = fmax(outfit.net_score, market_score(&search->market, search->bound));
    return outfit;
}
