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

static Limit *add_limit(Toon *toon, FinalStat stat, bool is_max, double value) {
    Restrictions *restrictions = &toon->restrictions;
    ask(toon, true, RESTRICTION_LIMIT + restrictions->limit_count);
    Limit *limit = &restrictions->limits[restrictions->limit_count++];
    *limit = (Limit){stat, is_max, .other = NO_TOON, .value = value};
    return limit;
}

static void limit_speed(Toon *toon, bool has_min, double min, bool has_max, double max) {
    if (has_min) {
        add_limit(toon, FINAL_SPEED, false, min);
    }
    if (has_max) {
        add_limit(toon, FINAL_SPEED, true, max);
    }
}

static void set_speed(Toon *toon, double base, double from_gear) {
    toon->stats.base[FINAL_SPEED] = base;
    toon->stats.unmodded[FINAL_SPEED] = base + from_gear;
}

static void draw_other_stats(Toon *toon, Rng *rng) {
    static const double USUAL[BASE_STAT_COUNT] = {0,   40000, 50000, 4000, 5000, 50, 20,
                                                  150, 40,    50,    400,  200,  0,  0};
    for (int stat = FINAL_SPEED + 1; stat < BASE_STAT_COUNT; stat++) {
        toon->stats.base[stat] = toon->stats.unmodded[stat] = floor(USUAL[stat] * rng_between(rng, 0.9, 1.1));
    }
}

/* At what some of the mods would give, often exactly, since rounding goes wrong there if anywhere. */
static void limit_any_stat(Toon *toon, const Problem *problem, Rng *rng) {
    const FinalStat stat =
        one_in(rng, 5) ? FINAL_HEALTH_AND_PROTECTION : (FinalStat)rng_below(rng, FINAL_ACCURACY);
    for (int end = rng_below(rng, 2); end < 2; end += 1 + rng_below(rng, 2)) {
        Loadout some = LOADOUT_EMPTY;
        for (int draws = 3 + 4 * end; draws > 0 && problem->mod_count > 0; draws--) {
            const int mod = rng_below(rng, problem->mod_count);
            some.mods[problem->mods[mod].shape] = mod;
        }
        const double value = problem_final_stat(problem, (int)(toon - problem->toons), &some, stat);
        add_limit(toon, stat, end == 1, value + (one_in(rng, 2) ? 0 : rng_below(rng, 3) - 1));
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
        ask(toon, kind == 2, (one_in(rng, 3) ? RESTRICTION_NO_SET : RESTRICTION_NO_BONUS) + (int)mod->set);
        ask_for_sets(toon, (int)mod->set, kind < 3 ? 0 : 1 + one_in(rng, 4));
    }
    restrictions->min_pips = 4 + rng_below(rng, 3);
    ask(toon, one_in(rng, 6), RESTRICTION_MIN_PIPS);
    const double least = toon->stats.unmodded[FINAL_SPEED] + rng_below(rng, 30);
    const double most = least + rng_below(rng, 12) - 1;
    const int ends = rng_below(rng, 9);
    limit_speed(toon, ends % 3 == 0, least, ends < 3, most);
    for (int draws = rng_below(rng, 4) - 1; draws > 0; draws--) {
        limit_any_stat(toon, problem, rng);
    }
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
        const double base_speed = one_in(&rng, 4) ? 0 : 100 + rng_below(&rng, 60);
        set_speed(toon, base_speed, rng_below(&rng, 3));
        draw_other_stats(toon, &rng);
        toon->stats.level = one_in(&rng, 10) ? 49 : 50 + rng_below(&rng, 36);
        if (!one_in(&rng, 3)) {
            restrict_at_random(toon, &made_up.problem, &rng);
        }
    }
    return made_up;
}

static void refer_to_another(Toon *toon, const Problem *problem, Rng *rng) {
    const FinalStat stat = one_in(rng, 2) ? FINAL_SPEED : (FinalStat)rng_below(rng, FINAL_COUNT);
    const bool is_percent = one_in(rng, 3);
    const bool is_max = one_in(rng, 2);
    const int other = rng_below(rng, problem->toon_count);
    const int step = rng_below(rng, 21) - 10;
    if (&problem->toons[other] != toon) {
        Limit *limit = add_limit(toon, stat, is_max, is_percent ? 100 + step : step);
        *limit = (Limit){stat,  is_max,      one_in(rng, 8), is_percent ? LIMIT_PERCENT : LIMIT_OFFSET,
                         other, limit->value};
    }
}

MadeUp problems_tiny_ordered(uint64_t seed) {
    MadeUp made_up = problems_tiny_restricted(seed);
    Rng rng = rng_seeded(seed * 3 + 1);
    const bool has_ties = one_in(&rng, 2);
    for (Mod *mod = made_up.mods; has_ties && mod < made_up.mods + made_up.problem.mod_count; mod++) {
        for (int i = 0; i < mod->secondary_count; i++) {
            mod->secondaries[i].stat =
                mod->secondaries[i].stat == STAT_SPEED ? STAT_DEFENSE : mod->secondaries[i].stat;
        }
        mod->secondaries[0] = (StatBonus){STAT_SPEED, 5 * rng_below(&rng, 3)};
    }
    for (Toon *toon = made_up.toons; toon < made_up.toons + made_up.problem.toon_count; toon++) {
        const bool values_speed_alone = has_ties && !one_in(&rng, 3);
        for (int stat = 0; values_speed_alone && stat < STAT_COUNT; stat++) {
            toon->per_unit[stat] = stat == STAT_SPEED;
        }
        if (toon->stats.base[FINAL_SPEED] > 0) { /* near each other, so that a relative limit can bind */
            const double change = 130 + rng_below(&rng, 8) - toon->stats.unmodded[FINAL_SPEED];
            set_speed(toon, toon->stats.unmodded[FINAL_SPEED] + change, 0);
            for (int i = 0; i < toon->restrictions.limit_count; i++) {
                toon->restrictions.limits[i].value +=
                    toon->restrictions.limits[i].stat == FINAL_SPEED ? change : 0;
            }
        }
        toon->fills_slots = made_up.problem.move_cost == 0 && one_in(&rng, 2);
        for (int draws = rng_below(&rng, 5) - 2; draws > 0; draws--) {
            refer_to_another(toon, &made_up.problem, &rng);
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
    const double speed = final_stat(&toon->stats, FINAL_SPEED, &totals);
    const double least = speed - rng_below(rng, 8);
    const double most = speed + rng_below(rng, 8);
    const int range = rng_below(rng, 6);
    limit_speed(toon, range <= 1, least, range == 1 || range == 2, most);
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
    optimiser_run(optimiser, 20 * OPTIMISER_WORK_PER_MS, 0);
    const Outfit outfit = optimiser_best(optimiser);
    for (int toon = 0; toon < problem->toon_count; toon++) {
        if (toons[toon].priority > 0) {
            const WornMods worn = problem_worn(problem, &outfit.loadouts[toon], 0, NULL);
            set_speed(&toons[toon], 110 + rng_below(&rng, 70), 0);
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
        set_speed(toon, 110 + rng_below(&rng, 70), 0);
        const double least = toon->stats.unmodded[FINAL_SPEED] + 70 + rng_below(&rng, 50);
        limit_speed(toon, one_in(&rng, 2), least, false, 0);
        ask(toon, true, RESTRICTION_WHOLE_SETS);
        toon->upgrades = UPGRADE_LEVEL;
    }
}

void problems_aim_like_players(const Problem *problem, Toon *toons) {
    enum { SQUAD = 5 };
    static const FinalStat VALUED[] = {FINAL_HEALTH, FINAL_PROTECTION, FINAL_PHYSICAL_DAMAGE,
                                       FINAL_CRIT_DAMAGE, FINAL_POTENCY};
    static const double UNITS[] = {2000, 4000, 225, 30, 15};
    Rng rng = rng_seeded(problem->seed);
    for (int rank = 0; rank < problem->toon_count && toons[rank].priority > 0; rank++) {
        Toon *toon = &toons[rank];
        *toon = (Toon){.worn = toon->worn,
                       .fills_slots = true,
                       .upgrades = UPGRADE_LEVEL,
                       .priority = problem->toon_count - rank};
        set_speed(toon, 130 + rng_below(&rng, 30), 0);
        draw_other_stats(toon, &rng);
        for (int draws = rng_below(&rng, 4); draws >= 0; draws--) {
            const int which = rng_below(&rng, COUNT_OF(VALUED));
            const StatTotals rates = final_stat_rates(&toon->stats, draws == 0 ? FINAL_SPEED : VALUED[which]);
            const double weight = draws == 0 ? 100.0 / 20 : 25 * (1 + rng_below(&rng, 2)) / UNITS[which];
            for (int stat = 0; stat < STAT_COUNT; stat++) {
                toon->per_unit[stat] += toon->priority * weight * rates.of[stat];
            }
        }
        if (rank % SQUAD > 0 && rank / SQUAD % 3 == 0) {
            *add_limit(toon, FINAL_SPEED, true, 0) =
                (Limit){FINAL_SPEED, true, false, LIMIT_OFFSET, rank - 1, -1};
        }
        if (one_in(&rng, 4)) {
            const FinalStat stat = one_in(&rng, 2) ? FINAL_HEALTH_AND_PROTECTION : FINAL_POTENCY;
            add_limit(toon, stat, false,
                      final_stat(&toon->stats, stat, &(StatTotals){{0}}) *
                          (stat == FINAL_POTENCY ? 1.8 : 1.25));
        }
    }
}
