#include "mods/rules.h"

#include <math.h>
#include <stddef.h>

const char *const SHAPE_IDS[SHAPE_COUNT] = {"square", "arrow", "diamond", "triangle", "circle", "cross"};
const char *const SHAPE_NAMES[SHAPE_COUNT] = {"Square", "Arrow", "Diamond", "Triangle", "Circle", "Cross"};

const char *const SET_IDS[SET_COUNT] = {"health",     "offense",    "defense", "speed",
                                        "critchance", "critdamage", "potency", "tenacity"};
const char *const SET_NAMES[SET_COUNT] = {"Health",      "Offense",     "Defense", "Speed",
                                          "Crit Chance", "Crit Damage", "Potency", "Tenacity"};

const char *const RULES_IDS[RULES_COUNT] = {"2017", "current"};

const char *const STAT_IDS[STAT_COUNT] = {
    "speed",      "speed_pct",      "potency_pct",     "tenacity_pct",      "offense", "offense_pct",
    "protection", "protection_pct", "crit_chance_pct", "crit_damage_pct",   "defense", "defense_pct",
    "health",     "health_pct",     "accuracy_pct",    "crit_avoidance_pct"};

const char *const STAT_NAMES[STAT_COUNT] = {
    "Speed",      "Speed %",      "Potency %",         "Tenacity %",          "Offense", "Offense %",
    "Protection", "Protection %", "Critical Chance %", "Critical Damage %",   "Defense", "Defense %",
    "Health",     "Health %",     "Accuracy %",        "Critical Avoidance %"};

const StatRule STAT_RULES[STAT_COUNT] = {
    [STAT_SPEED] = {"Speed", false, 165, 30, 27},
    [STAT_SPEED_PCT] = {"Speed", true, 10, 0, 0},
    [STAT_POTENCY_PCT] = {"Potency", true, 111.78, 24, 9.63},
    [STAT_TENACITY_PCT] = {"Tenacity", true, 115.14, 24, 10.19},
    [STAT_OFFENSE] = {"Offense", false, 1206, 0, 201},
    [STAT_OFFENSE_PCT] = {"Offense", true, 48.16, 5.88, 2.44},
    [STAT_PROTECTION] = {"Protection", false, 21780, 0, 3630},
    [STAT_PROTECTION_PCT] = {"Protection", true, 152.44, 23.5, 9.74},
    [STAT_CRIT_CHANCE_PCT] = {"Crit Chance", true, 87.84, 12, 10.14},
    [STAT_CRIT_DAMAGE_PCT] = {"Crit Damage", true, 66, 36, 0},
    [STAT_DEFENSE] = {"Defense", false, 246, 0, 41},
    [STAT_DEFENSE_PCT] = {"Defense", true, 105.62, 11.75, 7.27},
    [STAT_HEALTH] = {"Health", false, 11496, 0, 1916},
    [STAT_HEALTH_PCT] = {"Health", true, 68.58, 5.88, 5.01},
    [STAT_ACCURACY_PCT] = {"Accuracy", true, 12, 12, 0},
    [STAT_CRIT_AVOIDANCE_PCT] = {"Crit Avoidance", true, 24, 24, 0},
};

const SetRule SET_RULES[SET_COUNT] = {
    [SET_HEALTH] = {STAT_HEALTH_PCT, 2, {2.5, 5}},
    [SET_OFFENSE] = {STAT_OFFENSE_PCT, 4, {5, 7.5}},
    [SET_DEFENSE] = {STAT_DEFENSE_PCT, 2, {2.5, 12.5}},
    [SET_SPEED] = {STAT_SPEED_PCT, 4, {5, 5}},
    [SET_CRIT_CHANCE] = {STAT_CRIT_CHANCE_PCT, 2, {2.5, 4}},
    [SET_CRIT_DAMAGE] = {STAT_CRIT_DAMAGE_PCT, 4, {15, 15}},
    [SET_POTENCY] = {STAT_POTENCY_PCT, 2, {5, 7.5}},
    [SET_TENACITY] = {STAT_TENACITY_PCT, 2, {5, 10}},
};

#define COMMON_PRIMARIES STAT_OFFENSE_PCT, STAT_DEFENSE_PCT, STAT_HEALTH_PCT, STAT_PROTECTION_PCT

const ShapeRule SHAPE_RULES[SHAPE_COUNT] = {
    [SHAPE_SQUARE] = {1, {STAT_OFFENSE_PCT}},
    [SHAPE_ARROW] = {5, {STAT_SPEED, COMMON_PRIMARIES}},
    [SHAPE_DIAMOND] = {1, {STAT_DEFENSE_PCT}},
    [SHAPE_TRIANGLE] = {6, {STAT_CRIT_CHANCE_PCT, STAT_CRIT_DAMAGE_PCT, COMMON_PRIMARIES}},
    [SHAPE_CIRCLE] = {2, {STAT_HEALTH_PCT, STAT_PROTECTION_PCT}},
    [SHAPE_CROSS] = {6, {STAT_POTENCY_PCT, STAT_TENACITY_PCT, COMMON_PRIMARIES}},
};

bool shape_allows_primary(Shape shape, Stat stat) {
    for (int i = 0; i < SHAPE_RULES[shape].primary_count; i++) {
        if (SHAPE_RULES[shape].primaries[i] == stat) {
            return true;
        }
    }
    return false;
}

SetCount worn_set_count(const WornMods *worn, ModSet set) {
    int count = 0;
    int maxed = 0;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const Mod *mod = worn->mods[shape];
        if (mod != NULL && mod->set == set) {
            count++;
            maxed += mod->level == MOD_MAX_LEVEL;
        }
    }
    const int size = SET_RULES[set].size;
    return (SetCount){.worn = count, .bonuses = count / size, .doubled = maxed / size};
}

StatTotals worn_totals(const WornMods *worn, Rules rules) {
    StatTotals totals = {{0}};
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const Mod *mod = worn->mods[shape];
        if (mod == NULL) {
            continue;
        }
        totals.of[mod->primary.stat] += mod->primary.value;
        for (int i = 0; i < mod->secondary_count; i++) {
            totals.of[mod->secondaries[i].stat] += mod->secondaries[i].value;
        }
    }
    for (ModSet set = 0; set < SET_COUNT; set++) {
        const SetCount count = worn_set_count(worn, set);
        totals.of[SET_RULES[set].stat] += SET_RULES[set].bonus[rules] * (count.bonuses + count.doubled);
    }
    return totals;
}

double stat_per_unit(Stat stat, double priority, double weight) {
    return priority * weight / STAT_RULES[stat].ceiling;
}

double worn_score(const WornMods *worn, Rules rules, const double per_unit[STAT_COUNT]) {
    const StatTotals totals = worn_totals(worn, rules);
    double score = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        score += per_unit[stat] * totals.of[stat];
    }
    return score;
}

static const double PRIMARIES[STAT_COUNT][MOD_MAX_PIPS] = {
    [STAT_SPEED] = {17, 19, 21, 26, 30, 32},
    [STAT_OFFENSE_PCT] = {1.88, 2, 3.88, 4, 5.88, 8.5},
    [STAT_HEALTH_PCT] = {1.88, 2, 3.88, 4, 5.88, 16},
    [STAT_DEFENSE_PCT] = {3.75, 4, 7.75, 8, 11.75, 20},
    [STAT_PROTECTION_PCT] = {7.5, 8, 15.5, 16, 23.5, 24},
    [STAT_CRIT_CHANCE_PCT] = {7.5, 8, 8.75, 10.5, 12, 20},
    [STAT_ACCURACY_PCT] = {7.5, 8, 8.75, 10.5, 12, 30},
    [STAT_CRIT_DAMAGE_PCT] = {22.5, 24, 27, 31.5, 36, 42},
    [STAT_POTENCY_PCT] = {15, 16, 18, 21, 24, 30},
    [STAT_TENACITY_PCT] = {15, 16, 18, 21, 24, 35},
    [STAT_CRIT_AVOIDANCE_PCT] = {15, 16, 18, 21, 24, 35},
};

/* What slicing multiplies a secondary by. Speed gains a point instead. */
static const double SLICE_FACTORS[STAT_COUNT] = {
    [STAT_OFFENSE_PCT] = 3.02,    [STAT_DEFENSE_PCT] = 2.34,     [STAT_HEALTH_PCT] = 1.86,
    [STAT_DEFENSE] = 1.63,        [STAT_POTENCY_PCT] = 1.33,     [STAT_TENACITY_PCT] = 1.33,
    [STAT_PROTECTION_PCT] = 1.33, [STAT_HEALTH] = 1.26,          [STAT_PROTECTION] = 1.11,
    [STAT_OFFENSE] = 1.10,        [STAT_CRIT_CHANCE_PCT] = 1.04,
};

double primary_at_max_level(Stat stat, int pips) {
    return PRIMARIES[stat][pips - 1];
}

Mod mod_upgraded(const Mod *mod, unsigned upgrades) {
    Mod upgraded = *mod;
    if ((upgrades & UPGRADE_LEVEL) != 0) {
        upgraded.level = MOD_MAX_LEVEL;
    }
    if ((upgrades & UPGRADE_SLICE) != 0 && upgraded.level == MOD_MAX_LEVEL && mod->pips == MOD_MAX_PIPS - 1) {
        upgraded.pips = MOD_MAX_PIPS;
        for (int i = 0; i < mod->secondary_count; i++) {
            StatBonus *bonus = &upgraded.secondaries[i];
            bonus->value = bonus->value * fmax(1, SLICE_FACTORS[bonus->stat]) + (bonus->stat == STAT_SPEED);
        }
    }
    if (upgraded.level != mod->level || upgraded.pips != mod->pips) {
        upgraded.primary.value =
            fmax(mod->primary.value, primary_at_max_level(mod->primary.stat, upgraded.pips));
    }
    return upgraded;
}
