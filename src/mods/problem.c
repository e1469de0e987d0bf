#include "mods/problem.h"

#include <stddef.h>

bool problem_can_use(const Problem *problem, int mod) {
    return problem->usable == NULL || problem->usable[mod];
}

WornMods problem_worn(const Problem *problem, const Loadout *loadout, unsigned upgrades,
                      Mod room[SHAPE_COUNT]) {
    WornMods worn;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int mod = loadout->mods[shape];
        worn.mods[shape] = mod != NO_MOD ? &problem->mods[mod] : NULL;
        if (mod != NO_MOD && upgrades != 0 && problem_can_use(problem, mod)) {
            room[shape] = mod_upgraded(&problem->mods[mod], upgrades);
            worn.mods[shape] = &room[shape];
        }
    }
    return worn;
}

static Loadout usable_part(const Problem *problem, Loadout loadout) {
    for (int shape = 0; problem->usable != NULL && shape < SHAPE_COUNT; shape++) {
        const int mod = loadout.mods[shape];
        loadout.mods[shape] = mod != NO_MOD && problem->usable[mod] ? mod : NO_MOD;
    }
    return loadout;
}

double problem_toon_score(const Problem *problem, int toon, const Loadout *loadout) {
    const Loadout counted = usable_part(problem, *loadout);
    Mod room[SHAPE_COUNT];
    const WornMods worn = problem_worn(problem, &counted, toon_upgrades(&problem->toons[toon]), room);
    return worn_score(&worn, problem->rules, problem->toons[toon].per_unit);
}

static RestrictionSet unmet_in(const Problem *problem, const Toon *toon, const Loadout *loadout) {
    Mod room[SHAPE_COUNT];
    const WornMods worn = problem_worn(problem, loadout, toon_upgrades(toon), room);
    const StatTotals totals = worn_totals(&worn, problem->rules);
    const double speed =
        toon->unmodded_speed + totals.of[STAT_SPEED] + toon->base_speed * totals.of[STAT_SPEED_PCT] / 100;
    return restrictions_unmet(&toon->restrictions, &worn, speed);
}

RestrictionSet problem_unmet(const Problem *problem, int toon, const Loadout *loadout) {
    const Toon *wearer = &problem->toons[toon];
    if (wearer->restrictions.asked == 0) {
        return 0;
    }
    const Loadout counted = wearer->locked ? *loadout : usable_part(problem, *loadout);
    return unmet_in(problem, wearer, &counted) | restrictions_limits(unmet_in(problem, wearer, loadout));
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
