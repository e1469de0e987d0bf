#include "mods/problem.h"

#include "base/alloc.h"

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

double problem_final_stat(const Problem *problem, int toon, const Loadout *loadout, FinalStat stat) {
    Mod room[SHAPE_COUNT];
    const WornMods worn = problem_worn(problem, loadout, toon_upgrades(&problem->toons[toon]), room);
    const StatTotals totals = worn_totals(&worn, problem->rules);
    return final_stat(&problem->toons[toon].stats, stat, &totals);
}

bool problem_has_shape(const Problem *problem, int shape) {
    for (int mod = 0; mod < problem->mod_count; mod++) {
        if ((int)problem->mods[mod].shape == shape && problem_can_use(problem, mod)) {
            return true;
        }
    }
    return false;
}

static RestrictionSet unmet_in(const Problem *problem, const Toon *toon, const Restrictions *restrictions,
                               const Loadout *loadout) {
    Mod room[SHAPE_COUNT];
    const WornMods worn = problem_worn(problem, loadout, toon_upgrades(toon), room);
    RestrictionSet unmet = restrictions_unmet(restrictions, &worn, &toon->stats, problem->rules);
    for (int shape = 0; restriction_in(restrictions->asked, RESTRICTION_WHOLE_SETS) && shape < SHAPE_COUNT;
         shape++) {
        if (worn.mods[shape] == NULL && problem_has_shape(problem, shape)) {
            unmet |= restriction_bit(RESTRICTION_WHOLE_SETS);
        }
    }
    return unmet;
}

static RestrictionSet unmet_of(const Problem *problem, int toon, const Restrictions *restrictions,
                               const Loadout *loadout) {
    const Toon *wearer = &problem->toons[toon];
    if (restrictions->asked == 0) {
        return 0;
    }
    const Loadout counted = wearer->locked ? *loadout : usable_part(problem, *loadout);
    const bool falls_short = restriction_in(restrictions->asked, RESTRICTION_PLEDGE) &&
                             problem_toon_score(problem, toon, loadout) < restrictions->pledge.least_score;
    return unmet_in(problem, wearer, restrictions, &counted) |
           restrictions_fragile(unmet_in(problem, wearer, restrictions, loadout)) |
           (falls_short ? restriction_bit(RESTRICTION_PLEDGE) : 0);
}

RestrictionSet problem_unmet(const Problem *problem, int toon, const Loadout *loadout) {
    return unmet_of(problem, toon, &problem->toons[toon].restrictions, loadout);
}

Limit problem_resolve(const Problem *problem, const Loadout *loadouts, Limit limit) {
    if (limit.basis != LIMIT_ABSOLUTE && limit.other != NO_TOON) {
        const double other = problem_final_stat(problem, limit.other, &loadouts[limit.other], limit.stat);
        limit.value = limit.basis == LIMIT_OFFSET ? other + limit.value : other * limit.value / 100;
        limit.basis = LIMIT_ABSOLUTE;
    }
    return limit;
}

RestrictionSet problem_unmet_among(const Problem *problem, const Loadout *loadouts, int toon) {
    Restrictions resolved = problem->toons[toon].restrictions;
    for (int i = 0; i < resolved.limit_count; i++) {
        resolved.limits[i] = problem_resolve(problem, loadouts, resolved.limits[i]);
    }
    return unmet_of(problem, toon, &resolved, &loadouts[toon]);
}

static bool leads(const Toon *toon, const Toon *other) {
    return toon->priority != other->priority ? toon->priority > other->priority : toon < other;
}

/* An insertion sort, which takes milliseconds at the limit of toons. */
int *problem_toons_in_order(const Problem *problem) {
    int *order = alloc_zeroed((size_t)problem->toon_count, sizeof *order);
    for (int toon = 0; toon < problem->toon_count; toon++) {
        int place = toon;
        for (; place > 0 && leads(&problem->toons[toon], &problem->toons[order[place - 1]]); place--) {
            order[place] = order[place - 1];
        }
        order[place] = toon;
    }
    return order;
}

bool problem_enforces(const Problem *problem, int toon, const Limit *limit) {
    if (limit->is_goal || limit->basis == LIMIT_ABSOLUTE || limit->other == NO_TOON) {
        return !limit->is_goal && limit->basis == LIMIT_ABSOLUTE;
    }
    const Toon *other = &problem->toons[limit->other];
    return other->locked || leads(other, &problem->toons[toon]);
}

bool problem_has_restrictions(const Problem *problem) {
    RestrictionSet asked = 0;
    for (int toon = 0; toon < problem->toon_count; toon++) {
        asked |= problem->toons[toon].restrictions.asked;
    }
    return asked != 0;
}

void problem_wear_as_before(const Problem *problem, Loadout *loadouts) {
    for (int toon = 0; toon < problem->toon_count; toon++) {
        loadouts[toon] = problem->toons[toon].worn;
    }
}

int problem_new_mods(const Problem *problem, int toon, const Loadout *loadout) {
    int count = 0;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int mod = loadout->mods[shape];
        count += mod != NO_MOD && mod != problem->toons[toon].worn.mods[shape];
    }
    return count;
}

int *problem_find_wearers(const Problem *problem, const Loadout *loadouts) {
    int *wearers = alloc_zeroed((size_t)problem->mod_count, sizeof *wearers);
    for (int mod = 0; mod < problem->mod_count; mod++) {
        wearers[mod] = NO_TOON;
    }
    for (int toon = 0; toon < problem->toon_count; toon++) {
        const Loadout *loadout = loadouts != NULL ? &loadouts[toon] : &problem->toons[toon].worn;
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            if (loadout->mods[shape] != NO_MOD) {
                wearers[loadout->mods[shape]] = toon;
            }
        }
    }
    return wearers;
}
