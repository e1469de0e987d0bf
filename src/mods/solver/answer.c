#include "mods/solver/answer.h"

#include "base/alloc.h"

#include <stdlib.h>

Answer answer_create(const Problem *problem) {
    return (Answer){alloc_zeroed((size_t)problem->toon_count, sizeof(Loadout)),
                    alloc_zeroed((size_t)problem->toon_count * SHAPE_COUNT, sizeof(ModMove))};
}

void answer_free(Answer *answer) {
    free(answer->loadouts);
    free(answer->moves);
}

static void wear_as_before(Answer *answer, const Problem *problem) {
    for (int toon = 0; toon < problem->toon_count; toon++) {
        answer->loadouts[toon] = problem->toons[toon].worn;
    }
}

void answer_wear(Answer *answer, const Market *market, const Loadout *items) {
    const Problem *problem = market->problem;
    int *wearers = problem_find_wearers(problem, NULL);
    wear_as_before(answer, problem);
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        const bool is_fragile = restrictions_fragile(market->buyers[buyer].kept) != 0;
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            int *slot = &answer->loadouts[market->buyers[buyer].toon].mods[shape];
            const int item = items[buyer].mods[shape];
            if (item == NO_MOD) {
                *slot = *slot != NO_MOD && (is_fragile || problem_can_use(problem, *slot)) ? NO_MOD : *slot;
                continue;
            }
            const int mod = market->mods[item];
            if (wearers[mod] != NO_TOON && answer->loadouts[wearers[mod]].mods[shape] == mod) {
                answer->loadouts[wearers[mod]].mods[shape] = NO_MOD;
            }
            *slot = mod;
        }
    }
    free(wearers);
}

static Outfit appraise(const Answer *answer, const Problem *problem) {
    Outfit outfit = {.loadouts = answer->loadouts, .moves = answer->moves};
    int new_mods = 0;
    for (int toon = 0; toon < problem->toon_count; toon++) {
        outfit.score_before += problem_toon_score(problem, toon, &problem->toons[toon].worn);
        outfit.score += problem_toon_score(problem, toon, &answer->loadouts[toon]);
        new_mods += problem_new_mods(problem, toon, &answer->loadouts[toon]);
    }
    outfit.net_score = outfit.score - problem->move_cost * new_mods;
    return outfit;
}

static bool meets_more_than_before(const Answer *answer, const Problem *problem) {
    for (int toon = 0; toon < problem->toon_count; toon++) {
        if ((problem_unmet(problem, toon, &problem->toons[toon].worn) &
             ~problem_unmet(problem, toon, &answer->loadouts[toon])) != 0) {
            return true;
        }
    }
    return false;
}

Outfit answer_finish(Answer *answer, const Problem *problem, double bound) {
    moves_drop_needless(problem, answer->loadouts);
    Outfit outfit = appraise(answer, problem);
    /* The search rounds, so a tiny gain may be none. */
    if (outfit.net_score <= outfit.score_before && !meets_more_than_before(answer, problem)) {
        wear_as_before(answer, problem);
    }
    moves_fill_slots(problem, answer->loadouts);
    outfit = appraise(answer, problem);
    outfit.move_count = moves_list(problem, answer->loadouts, answer->moves);
    outfit.bound = fmax(outfit.net_score, bound);
    return outfit;
}
