#include "mods/problem.h"

#include <stddef.h>

bool problem_can_use(const Problem *problem, int mod) {
    return problem->usable == NULL || problem->usable[mod];
}

WornMods problem_counted_mods(const Problem *problem, const Loadout *loadout) {
    WornMods worn;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int mod = loadout->mods[shape];
        worn.mods[shape] = mod != NO_MOD && problem_can_use(problem, mod) ? &problem->mods[mod] : NULL;
    }
    return worn;
}

double problem_toon_score(const Problem *problem, int toon, const Loadout *loadout) {
    const WornMods worn = problem_counted_mods(problem, loadout);
    return worn_score(&worn, problem->rules, problem->toons[toon].per_unit);
}

int problem_new_mods(const Problem *problem, int toon, const Loadout *loadout) {
    int count = 0;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int mod = loadout->mods[shape];
        count += mod != NO_MOD && mod != problem->toons[toon].worn.mods[shape];
    }
    return count;
}

void problem_find_wearers(const Problem *problem, int *wearers) {
    for (int mod = 0; mod < problem->mod_count; mod++) {
        wearers[mod] = NO_TOON;
    }
    for (int toon = 0; toon < problem->toon_count; toon++) {
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            const int mod = problem->toons[toon].worn.mods[shape];
            if (mod != NO_MOD) {
                wearers[mod] = toon;
            }
        }
    }
}
