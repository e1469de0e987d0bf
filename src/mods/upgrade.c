#include "mods/upgrade.h"

#include <math.h>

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
