#include "support/problems.h"

#include "base/alloc.h"
#include "mods/strict.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static double net_score(const Problem *problem, int toon, const Loadout *loadout) {
    return problem_toon_score(problem, toon, loadout) -
           problem->move_cost * problem_new_mods(problem, toon, loadout);
}

static unsigned mods_of(const Loadout *loadout) {
    unsigned mods = 0;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        mods |= loadout->mods[shape] != NO_MOD ? 1U << loadout->mods[shape] : 0;
    }
    return mods;
}

/* False where the mods, a bit for each, do not fit one toon. */
static bool loadout_of(const Problem *problem, unsigned mods, Loadout *loadout) {
    *loadout = LOADOUT_EMPTY;
    for (int mod = 0; mod < problem->mod_count; mod++) {
        int *slot = &loadout->mods[problem->mods[mod].shape];
        if ((mods >> mod & 1U) != 0) {
            if (*slot != NO_MOD || !problem_can_use(problem, mod)) {
                return false;
            }
            *slot = mod;
        }
    }
    return true;
}

static bool is_too_weak_for(const Problem *problem, int toon, int mod) {
    const Toon *wearer = &problem->toons[toon];
    return (wearer->stats.level > 0 && wearer->stats.level < 50) ||
           (wearer->low_gear && problem->mods[mod].pips == 6);
}

static bool breaks_gear_rule(const Problem *problem, int toon, const Loadout *loadout) {
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int mod = loadout->mods[shape];
        if (mod != NO_MOD && is_too_weak_for(problem, toon, mod) &&
            mod != problem->toons[toon].worn.mods[shape]) {
            return true;
        }
    }
    return false;
}

/* `before` and `after` hold the best that the toons so far make of each subset of the mods. */
static void add_toon(const Problem *problem, int toon, LoadoutTest allows, const void *context,
                     const double *before, double *after) {
    const unsigned all = (1U << problem->mod_count) - 1;
    for (unsigned mods = 0; mods <= all; mods++) {
        after[mods] = -INFINITY;
    }
    for (unsigned mods = 0; mods <= all; mods++) {
        Loadout loadout;
        if (!loadout_of(problem, mods, &loadout) || breaks_gear_rule(problem, toon, &loadout) ||
            !allows(context, toon, &loadout)) {
            continue;
        }
        const double net = net_score(problem, toon, &loadout);
        for (unsigned with = mods; with <= all; with = (with + 1) | mods) {
            const double total = before[with ^ mods] + net;
            after[with] = total > after[with] ? total : after[with];
        }
    }
}

double problems_brute_force_if(const Problem *problem, LoadoutTest allows, const void *context) {
    const size_t subsets = (size_t)1 << problem->mod_count;
    double *before = alloc_zeroed(subsets, sizeof *before);
    double *after = alloc_zeroed(subsets, sizeof *after);
    unsigned free_mods = (unsigned)subsets - 1;
    double locked_score = 0;
    for (int toon = 0; toon < problem->toon_count; toon++) {
        if (problem->toons[toon].locked) {
            free_mods &= ~mods_of(&problem->toons[toon].worn);
            locked_score += net_score(problem, toon, &problem->toons[toon].worn);
        } else {
            add_toon(problem, toon, allows, context, before, after);
            memcpy(before, after, subsets * sizeof *before);
        }
    }
    const double best = locked_score + before[free_mods];
    free(before);
    free(after);
    return best;
}

typedef struct {
    const Problem *problem;
    const RestrictionSet *kept;
} Kept;

static bool meets_kept(const void *context, int toon, const Loadout *loadout) {
    const Kept *terms = context;
    return terms->kept == NULL || (problem_unmet(terms->problem, toon, loadout) & terms->kept[toon]) == 0;
}

double problems_brute_force(const Problem *problem, const RestrictionSet *kept) {
    const Kept terms = {problem, kept};
    for (int toon = 0; toon < problem->toon_count; toon++) {
        if (problem->toons[toon].locked && !meets_kept(&terms, toon, &problem->toons[toon].worn)) {
            return -INFINITY;
        }
    }
    return problems_brute_force_if(problem, meets_kept, &terms);
}

int problems_count_unmet(const Problem *problem, const Loadout *loadouts) {
    int count = 0;
    for (int toon = 0; toon < problem->toon_count; toon++) {
        count += __builtin_popcountll(loadouts != NULL ? problem_unmet_among(problem, loadouts, toon)
                                                       : problem->toons[toon].restrictions.asked);
    }
    return count;
}

Greedy problems_greedy(const Problem *problem) {
    bool *left = alloc_zeroed((size_t)problem->mod_count, sizeof *left);
    bool *served = alloc_zeroed((size_t)problem->toon_count, sizeof *served);
    for (int mod = 0; mod < problem->mod_count; mod++) {
        left[mod] = problem_can_use(problem, mod);
    }
    Greedy greedy = {0};
    for (int turn = 0; turn < problem->toon_count; turn++) {
        int next = NO_TOON;
        for (int toon = 0; toon < problem->toon_count; toon++) {
            next = !served[toon] &&
                           (next == NO_TOON || problem->toons[toon].priority > problem->toons[next].priority)
                       ? toon
                       : next;
        }
        served[next] = true;
        Toon alone = problem->toons[next];
        alone.worn = LOADOUT_EMPTY;
        const Problem own = {problem->mods, problem->mod_count, left, &alone, 1, problem->rules, 0, 0};
        Optimiser *optimiser = optimiser_create(&own);
        optimiser_run(optimiser, 100 * OPTIMISER_WORK_PER_MS, 0);
        const Outfit outfit = optimiser_best(optimiser);
        greedy.score += outfit.score;
        greedy.unmet += problems_count_unmet(&own, outfit.loadouts);
        for (int i = 0; i < outfit.move_count; i++) {
            left[outfit.moves[i].mod] = false;
        }
        optimiser_free(optimiser);
    }
    free(left);
    free(served);
    return greedy;
}

static const char *follow_move(const Problem *problem, const ModMove *move, int *wearers, Loadout *loadouts) {
    const Shape shape = problem->mods[move->mod].shape;
    if (wearers[move->mod] != move->from || move->from == move->to) {
        return "a move names the wrong wearer";
    }
    if (move->from != NO_TOON) {
        loadouts[move->from].mods[shape] = NO_MOD;
    }
    wearers[move->mod] = move->to;
    if (move->to == NO_TOON) {
        return NULL;
    }
    if (!problem_can_use(problem, move->mod) || loadouts[move->to].mods[shape] != move->replaces) {
        return "a move takes a filtered mod, or replaces the wrong one";
    }
    if (move->replaces != NO_MOD) {
        wearers[move->replaces] = NO_TOON;
    }
    loadouts[move->to].mods[shape] = move->mod;
    return NULL;
}

/* Moves keep an assignment legal, so one that they reach is legal too. */
static const char *find_fault_in_moves(const Problem *problem, const Outfit *outfit) {
    int *wearers = problem_find_wearers(problem, NULL);
    Loadout *loadouts = alloc_zeroed((size_t)problem->toon_count, sizeof *loadouts);
    for (int toon = 0; toon < problem->toon_count; toon++) {
        loadouts[toon] = problem->toons[toon].worn;
    }
    const char *fault = NULL;
    for (int i = 0; fault == NULL && i < outfit->move_count; i++) {
        fault = follow_move(problem, &outfit->moves[i], wearers, loadouts);
    }
    if (fault == NULL &&
        memcmp(loadouts, outfit->loadouts, (size_t)problem->toon_count * sizeof *loadouts) != 0) {
        fault = "the moves do not lead to the assignment";
    }
    free(wearers);
    free(loadouts);
    return fault;
}

static bool could_fill(const Problem *problem, const Loadout *loadouts, int toon, int mod) {
    const Shape shape = problem->mods[mod].shape;
    for (int other = 0; other < problem->toon_count; other++) {
        const Restrictions *restrictions = &problem->toons[other].restrictions;
        bool refers = false;
        for (int i = 0; i < restrictions->limit_count; i++) {
            refers |= restrictions->limits[i].basis != LIMIT_ABSOLUTE &&
                      (restrictions->limits[i].other == toon || other == toon);
        }
        if (loadouts[other].mods[shape] == mod || refers) {
            return false;
        }
    }
    Loadout filled = loadouts[toon];
    filled.mods[shape] = mod;
    return problem_can_use(problem, mod) && !is_too_weak_for(problem, toon, mod) &&
           problem_toon_score(problem, toon, &filled) >= problem_toon_score(problem, toon, &loadouts[toon]) &&
           (problem_unmet(problem, toon, &filled) & ~problem_unmet(problem, toon, &loadouts[toon])) == 0;
}

static bool leaves_a_slot_empty(const Problem *problem, const Loadout *loadouts, int toon) {
    for (int mod = 0;
         problem->toons[toon].fills_slots && !problem->toons[toon].locked && mod < problem->mod_count;
         mod++) {
        if (loadouts[toon].mods[problem->mods[mod].shape] == NO_MOD &&
            could_fill(problem, loadouts, toon, mod)) {
            return true;
        }
    }
    return false;
}

static const char *find_fault(const Problem *problem, const Outfit *outfit, bool may_fall) {
    double before = 0;
    double score = 0;
    double net = 0;
    double size = 0;
    bool meets_more = false;
    for (int toon = 0; toon < problem->toon_count; toon++) {
        const Toon *each = &problem->toons[toon];
        const Loadout *loadout = &outfit->loadouts[toon];
        if (each->locked && memcmp(loadout, &each->worn, sizeof *loadout) != 0) {
            return "a locked toon has changed";
        }
        if (breaks_gear_rule(problem, toon, loadout)) {
            return "a toon is given a mod that its level or gear rules out";
        }
        if (leaves_a_slot_empty(problem, outfit->loadouts, toon)) {
            return "a slot is empty that a spare would fill";
        }
        meets_more |=
            (problem_unmet(problem, toon, &each->worn) & ~problem_unmet(problem, toon, loadout)) != 0;
        before += problem_toon_score(problem, toon, &each->worn);
        score += problem_toon_score(problem, toon, loadout);
        net += net_score(problem, toon, loadout);
        size += fabs(problem_toon_score(problem, toon, loadout)) +
                problem->move_cost * problem_new_mods(problem, toon, loadout);
    }
    if (before != outfit->score_before || score != outfit->score ||
        !(fabs(net - outfit->net_score) <= 1e-9 * size)) {
        return "a score is not the true one";
    }
    if (!((outfit->net_score >= before || meets_more || may_fall) && outfit->bound >= outfit->net_score &&
          isfinite(outfit->bound))) {
        return "the net score is not between the score as worn and the bound";
    }
    return find_fault_in_moves(problem, outfit);
}

const char *problems_find_fault(const Problem *problem, const Outfit *outfit) {
    return find_fault(problem, outfit, false);
}

const char *problems_find_fault_in_order(const Problem *problem, const Outfit *outfit) {
    return find_fault(problem, outfit, true);
}

bool problems_solves_soundly(const Problem *problem) {
    Optimiser *optimiser = optimiser_create(problem);
    optimiser_run(optimiser, OPTIMISER_WORK_PER_MS / 5, 0);
    const Outfit outfit = optimiser_best(optimiser);
    Strict *strict = strict_create(problem);
    strict_step(strict, OPTIMISER_WORK_PER_MS);
    strict_spare_moves(strict, 0.001);
    const Outfit ordered = strict_best(strict);
    const bool sound = problems_find_fault(problem, &outfit) == NULL &&
                       problems_find_fault_in_order(problem, &ordered) == NULL;
    strict_free(strict);
    optimiser_free(optimiser);
    return sound;
}
