#include "mods/optimiser.h"

#include "base/alloc.h"
#include "mods/solver/answer.h"
#include "mods/solver/search.h"

#include <math.h>
#include <stdlib.h>

struct Optimiser {
    Problem problem; /* points at the toons below, whose limits are resolved */
    Toon *toons;
    Search *search;
    int64_t work_given;
    Answer answer;
};

/* A limit that refers to a locked toon is as good as absolute. */
static void keep_what_is_enforced(Optimiser *optimiser) {
    const Problem *problem = &optimiser->problem;
    for (int toon = 0; toon < problem->toon_count; toon++) {
        optimiser->answer.loadouts[toon] = problem->toons[toon].worn;
    }
    for (Toon *toon = optimiser->toons; toon < optimiser->toons + problem->toon_count; toon++) {
        for (int i = 0; i < toon->restrictions.limit_count; i++) {
            Limit *limit = &toon->restrictions.limits[i];
            if (limit->basis != LIMIT_ABSOLUTE && limit->other != NO_TOON &&
                problem->toons[limit->other].locked) {
                *limit = problem_resolve(problem, optimiser->answer.loadouts, *limit);
            }
            if (limit->is_goal || limit->basis != LIMIT_ABSOLUTE) {
                toon->restrictions.asked &= ~restriction_bit(RESTRICTION_LIMIT + i);
            }
        }
    }
}

Optimiser *optimiser_create(const Problem *problem) {
    return optimiser_create_from(problem, NULL);
}

Optimiser *optimiser_create_from(const Problem *problem, const Loadout *start) {
    Optimiser *optimiser = alloc_zeroed(1, sizeof *optimiser);
    optimiser->problem = *problem;
    optimiser->problem.toons = optimiser->toons =
        alloc_copy(problem->toons, (size_t)problem->toon_count, sizeof(Toon));
    optimiser->answer = answer_create(problem);
    keep_what_is_enforced(optimiser);
    optimiser->search = search_create(&optimiser->problem, start);
    return optimiser;
}

void optimiser_free(Optimiser *optimiser) {
    if (optimiser == NULL) {
        return;
    }
    search_free(optimiser->search);
    free(optimiser->toons);
    answer_free(&optimiser->answer);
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

Outfit optimiser_best(Optimiser *optimiser) {
    const Search *search = optimiser->search;
    answer_wear(&optimiser->answer, &search->market, search->incumbent.loadouts);
    return answer_finish(&optimiser->answer, &optimiser->problem,
                         market_score(&search->market, search->bound));
}
