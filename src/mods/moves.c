#include "mods/moves.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Two sums of the same stats in another order differ by less than this share. */
static const double ROUNDING = 1e-13;

typedef struct {
    Problem problem;
    Loadout *loadouts;
    int *wearers; /* by mod, before the moves */
    int *holders; /* by mod, after them */
} Plan;

static double net_score(const Problem *problem, int toon, const Loadout *loadout) {
    return problem_toon_score(problem, toon, loadout) -
           problem->move_cost * problem_new_mods(problem, toon, loadout);
}

/* No score makes up for a restriction that the plan meets now. */
static double net_score_with(const Plan *plan, int toon, int shape, int mod) {
    Loadout loadout = plan->loadouts[toon];
    const Problem *problem = &plan->problem;
    const RestrictionSet unmet = problem_unmet(problem, toon, &loadout);
    loadout.mods[shape] = mod;
    if ((problem_unmet(problem, toon, &loadout) & ~unmet) != 0) {
        return -INFINITY;
    }
    return net_score(problem, toon, &loadout);
}

static void put(Plan *plan, int toon, int shape, int mod) {
    int *slot = &plan->loadouts[toon].mods[shape];
    if (*slot != NO_MOD) {
        plan->holders[*slot] = NO_TOON;
    }
    *slot = mod;
    if (mod != NO_MOD) {
        plan->holders[mod] = toon;
    }
}

static bool is_no_loss(double with_move, double without) {
    return without >= with_move - ROUNDING * fabs(with_move);
}

/* Without the move the toon keeps its old mod unless another takes that, and the new mod stays with its
 * wearer unless another replaces it there. */
static bool drop_if_needless(Plan *plan, int toon, int shape) {
    const int before = plan->problem.toons[toon].worn.mods[shape];
    const int after = plan->loadouts[toon].mods[shape];
    const int kept = before != NO_MOD && plan->holders[before] == NO_TOON ? before : NO_MOD;
    if (after == before || after == kept) {
        return false;
    }
    const int giver = after != NO_MOD ? plan->wearers[after] : NO_TOON;
    const bool returns = giver != NO_TOON && plan->loadouts[giver].mods[shape] == NO_MOD;
    double with_move = net_score_with(plan, toon, shape, after);
    double without = net_score_with(plan, toon, shape, kept);
    const bool may_stay_off = is_no_loss(with_move, without);
    if (returns) {
        with_move += net_score_with(plan, giver, shape, NO_MOD);
        without += net_score_with(plan, giver, shape, after);
    }
    if (is_no_loss(with_move, without)) {
        put(plan, toon, shape, kept);
        if (returns) {
            put(plan, giver, shape, after);
        }
        return true;
    }
    if (may_stay_off) { /* the mod only had to leave its wearer */
        put(plan, toon, shape, kept);
    }
    return may_stay_off;
}

static void drop_needless(Plan *plan) {
    for (bool dropped = true; dropped;) {
        dropped = false;
        for (int toon = 0; toon < plan->problem.toon_count; toon++) {
            for (int shape = 0; shape < SHAPE_COUNT; shape++) {
                dropped |= drop_if_needless(plan, toon, shape);
            }
        }
    }
}

/* The search rounds, so a tiny gain may be none. */
static void drop_all_if_needless(Plan *plan) {
    const Problem *problem = &plan->problem;
    double gain = 0;
    for (int toon = 0; toon < problem->toon_count; toon++) {
        const Loadout *worn = &problem->toons[toon].worn;
        const Loadout *loadout = &plan->loadouts[toon];
        if ((problem_unmet(problem, toon, worn) & ~problem_unmet(problem, toon, loadout)) != 0) {
            return;
        }
        gain += net_score(problem, toon, loadout) - net_score(problem, toon, worn);
    }
    if (gain <= 0) {
        problem_wear_as_before(problem, plan->loadouts);
        memcpy(plan->holders, plan->wearers, (size_t)problem->mod_count * sizeof(int));
    }
}

static int grade_of(const Mod *mod) {
    return mod->pips * MOD_MAX_LEVEL + mod->level;
}

/* Of spares that score alike, the one with the most pips and levels. */
static bool fill_slot(Plan *plan, int toon, int shape) {
    const Problem *problem = &plan->problem;
    const Toon *wearer = &problem->toons[toon];
    int best = NO_MOD;
    double best_score = net_score_with(plan, toon, shape, NO_MOD);
    for (int mod = 0; mod < problem->mod_count; mod++) {
        const Mod *spare = &problem->mods[mod];
        if ((int)spare->shape != shape || plan->holders[mod] != NO_TOON || !problem_can_use(problem, mod) ||
            !toon_may_take(wearer, spare->pips)) {
            continue;
        }
        const double score = net_score_with(plan, toon, shape, mod);
        if (is_no_loss(best_score, score) && (best == NO_MOD || !is_no_loss(score, best_score) ||
                                              grade_of(spare) > grade_of(&problem->mods[best]))) {
            best = mod;
            best_score = score;
        }
    }
    put(plan, toon, shape, best);
    return best != NO_MOD;
}

static void fill_slots(Plan *plan) {
    const Toon *toons = plan->problem.toons;
    int *order = problem_toons_in_order(&plan->problem);
    for (const int *toon = order; toon < order + plan->problem.toon_count; toon++) {
        for (bool filled = toons[*toon].fills_slots && !toons[*toon].locked; filled;) {
            filled = false;
            for (int shape = 0; shape < SHAPE_COUNT; shape++) {
                filled |= plan->loadouts[*toon].mods[shape] == NO_MOD && fill_slot(plan, *toon, shape);
            }
        }
    }
    free(order);
}

/* Returns how many there are. The plan's `wearers` follow them. */
static int list_moves(const Plan *plan, int toon, ModMove *moves) {
    int *wearers = plan->wearers;
    int count = 0;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int before = plan->problem.toons[toon].worn.mods[shape];
        const int after = plan->loadouts[toon].mods[shape];
        const int in_slot = before != NO_MOD && wearers[before] == toon ? before : NO_MOD;
        if (after != NO_MOD && after != before) {
            moves[count++] = (ModMove){after, wearers[after], toon, in_slot};
            wearers[after] = toon;
            if (in_slot != NO_MOD) {
                wearers[in_slot] = NO_TOON;
            }
        } else if (before != NO_MOD && plan->holders[before] == NO_TOON) {
            moves[count++] = (ModMove){before, toon, NO_TOON, NO_MOD};
        }
    }
    return count;
}

Outfit moves_plan(const Problem *problem, Loadout *loadouts, ModMove *moves, double bound) {
    Plan plan = {*problem, loadouts, problem_find_wearers(problem, NULL),
                 problem_find_wearers(problem, loadouts)};
    drop_needless(&plan);
    drop_all_if_needless(&plan);
    plan.problem.move_cost = 0; /* a slot is filled whatever the move costs */
    fill_slots(&plan);
    Outfit outfit = {loadouts, .moves = moves};
    for (int toon = 0; toon < problem->toon_count; toon++) {
        outfit.move_count += list_moves(&plan, toon, moves + outfit.move_count);
        outfit.score_before += problem_toon_score(problem, toon, &problem->toons[toon].worn);
        outfit.score += problem_toon_score(problem, toon, &loadouts[toon]);
        outfit.net_score += net_score(problem, toon, &loadouts[toon]);
    }
    outfit.bound = fmax(outfit.net_score, bound);
    free(plan.wearers);
    free(plan.holders);
    return outfit;
}
