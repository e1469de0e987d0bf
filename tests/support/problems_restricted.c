#include "support/problems.h"

#include <math.h>

static bool one_in(Rng *rng, int count) {
    return rng_below(rng, count) == 0;
}

static void ask(Toon *toon, bool does, int restriction) {
    toon->restrictions.asked |= does ? restriction_bit(restriction) : 0;
}

static void ask_for_sets(Toon *toon, int set, int count) {
    for (; count > 0; count--) {
        ask(toon, true, restriction_of_sets(set, count));
    }
}

/* Drawn from the mods that there are, so that they can often be met. */
static void restrict_at_random(Toon *toon, const Problem *problem, Rng *rng) {
    Restrictions *restrictions = &toon->restrictions;
    for (int draws = rng_below(rng, 4); draws > 0 && problem->mod_count > 0; draws--) {
        const Mod *mod = &problem->mods[rng_below(rng, problem->mod_count)];
        const int kind = rng_below(rng, 5);
        restrictions->primaries[mod->shape] = mod->primary.stat;
        ask(toon, kind <= 1, RESTRICTION_PRIMARY + (int)mod->shape);
        ask(toon, kind == 2, RESTRICTION_NO_SET + (int)mod->set);
        ask_for_sets(toon, (int)mod->set, kind < 3 ? 0 : 1 + one_in(rng, 4));
    }
    restrictions->min_pips = 4 + rng_below(rng, 3);
    restrictions->min_speed = toon->unmodded_speed + rng_below(rng, 30);
    restrictions->max_speed = restrictions->min_speed + rng_below(rng, 12) - 1;
    ask(toon, one_in(rng, 6), RESTRICTION_MIN_PIPS);
    ask(toon, one_in(rng, 3), RESTRICTION_MIN_SPEED);
    ask(toon, one_in(rng, 3), RESTRICTION_MAX_SPEED);
    ask(toon, one_in(rng, 5), RESTRICTION_WHOLE_SETS);
}

MadeUp problems_tiny_restricted(uint64_t seed) {
    MadeUp made_up = problems_tiny(seed);
    Rng rng = rng_seeded(~seed);
    const bool has_speed_sets = one_in(&rng, 3);
    for (Mod *mod = made_up.mods; mod < made_up.mods + made_up.problem.mod_count; mod++) {
        mod->pips = 4 + rng_below(&rng, 3);
        mod->set = has_speed_sets && !one_in(&rng, 3) ? SET_SPEED : mod->set;
        mod->secondaries[0] =
            one_in(&rng, 2) ? (StatBonus){STAT_SPEED, 3 + rng_below(&rng, 12)} : mod->secondaries[0];
    }
    for (Toon *toon = made_up.toons; toon < made_up.toons + made_up.problem.toon_count; toon++) {
        toon->priority = rng_below(&rng, 4);
        toon->low_gear = one_in(&rng, 3);
        toon->upgrades = one_in(&rng, 2) ? 0 : (unsigned)rng_below(&rng, UPGRADE_COMBINATIONS);
        toon->base_speed = one_in(&rng, 4) ? 0 : 100 + rng_below(&rng, 60);
        toon->unmodded_speed = toon->base_speed + rng_below(&rng, 3);
        if (!one_in(&rng, 3)) {
            restrict_at_random(toon, &made_up.problem, &rng);
        }
    }
    return made_up;
}

static void describe(Toon *toon, const WornMods *worn, Rules rules, Rng *rng) {
    static const Shape CHOSEN[] = {SHAPE_ARROW, SHAPE_TRIANGLE, SHAPE_CIRCLE, SHAPE_CROSS};
    for (int i = 0; i < COUNT_OF(CHOSEN); i++) {
        const Mod *mod = worn->mods[CHOSEN[i]];
        if (mod != NULL && !one_in(rng, 3)) {
            toon->restrictions.primaries[CHOSEN[i]] = mod->primary.stat;
            ask(toon, true, RESTRICTION_PRIMARY + (int)CHOSEN[i]);
        }
    }
    const bool names_sets = !one_in(rng, 3);
    for (int set = 0; set < SET_COUNT; set++) {
        const SetCount count = worn_set_count(worn, (ModSet)set);
        ask_for_sets(toon, set, names_sets ? count.bonuses : 0);
        ask(toon, count.worn == 0 && one_in(rng, 20), RESTRICTION_NO_SET + set);
    }
    const StatTotals totals = worn_totals(worn, rules);
    const double speed =
        toon->unmodded_speed + totals.of[STAT_SPEED] + toon->base_speed * totals.of[STAT_SPEED_PCT] / 100;
    toon->restrictions.min_speed = floor(speed) - rng_below(rng, 8);
    toon->restrictions.max_speed = ceil(speed) + rng_below(rng, 8);
    const int range = rng_below(rng, 6);
    ask(toon, range <= 1, RESTRICTION_MIN_SPEED);
    ask(toon, range == 1 || range == 2, RESTRICTION_MAX_SPEED);
}

void problems_restrict_like(const Problem *problem, Toon *toons) {
    Rng rng = rng_seeded(problem->seed);
    MadeUp other = problems_roster(problem->seed + 1, 0, problem->toon_count);
    for (int toon = 0; toon < problem->toon_count; toon++) {
        const bool is_outfitted = toons[toon].priority > 0;
        other.toons[toon] =
            is_outfitted && !toons[toon].locked ? other.toons[toon] : (Toon){.locked = toons[toon].locked};
        other.toons[toon].worn = toons[toon].worn;
        other.toons[toon].low_gear = toons[toon].low_gear;
    }
    Problem different = *problem;
    different.toons = other.toons;
    Optimiser *optimiser = optimiser_create(&different);
    optimiser_step(optimiser, 20 * OPTIMISER_WORK_PER_MS);
    const Outfit outfit = optimiser_best(optimiser);
    for (int toon = 0; toon < problem->toon_count; toon++) {
        if (toons[toon].priority > 0) {
            const WornMods worn = problem_worn(problem, &outfit.loadouts[toon], 0, NULL);
            toons[toon].base_speed = toons[toon].unmodded_speed = 110 + rng_below(&rng, 70);
            describe(&toons[toon], &worn, problem->rules, &rng);
        }
    }
    optimiser_free(optimiser);
    problems_free(&other);
}

void problems_restrict_greedily(const Problem *problem, Toon *toons) {
    static const Stat PRIMARIES[][3] = {{STAT_CRIT_DAMAGE_PCT, STAT_PROTECTION_PCT, STAT_OFFENSE_PCT},
                                        {STAT_HEALTH_PCT, STAT_HEALTH_PCT, STAT_POTENCY_PCT},
                                        {STAT_PROTECTION_PCT, STAT_PROTECTION_PCT, STAT_TENACITY_PCT}};
    static const ModSet FOURS[] = {SET_SPEED, SET_SPEED, SET_OFFENSE, SET_CRIT_DAMAGE};
    Rng rng = rng_seeded(problem->seed);
    for (Toon *toon = toons; toon < toons + problem->toon_count; toon++) {
        if (toon->priority <= 0) {
            continue;
        }
        const Stat *primaries = PRIMARIES[rng_below(&rng, COUNT_OF(PRIMARIES))];
        toon->restrictions.primaries[SHAPE_ARROW] = STAT_SPEED;
        ask(toon, true, RESTRICTION_PRIMARY + SHAPE_ARROW);
        for (int shape = SHAPE_TRIANGLE; shape <= SHAPE_CROSS; shape++) {
            toon->restrictions.primaries[shape] = primaries[shape - SHAPE_TRIANGLE];
            ask(toon, one_in(&rng, 2), RESTRICTION_PRIMARY + shape);
        }
        ask_for_sets(toon, (int)FOURS[rng_below(&rng, COUNT_OF(FOURS))], !one_in(&rng, 3));
        ask_for_sets(toon, one_in(&rng, 2) ? SET_HEALTH : SET_CRIT_CHANCE, one_in(&rng, 2));
        toon->base_speed = toon->unmodded_speed = 110 + rng_below(&rng, 70);
        toon->restrictions.min_speed = toon->unmodded_speed + 70 + rng_below(&rng, 50);
        ask(toon, one_in(&rng, 2), RESTRICTION_MIN_SPEED);
        ask(toon, true, RESTRICTION_WHOLE_SETS);
        toon->upgrades = UPGRADE_LEVEL;
    }
}
