#include "mods/final_stats.h"

#include <math.h>

/* Armor shows as 100 x points / (this x the toon's level + points), and so does resistance. */
#define ARMOR_PER_LEVEL 7.5

const FinalStatRule FINAL_STATS[FINAL_COUNT] = {
    {"speed", "Speed", STAT_SPEED, STAT_SPEED_PCT},
    {"health", "Health", STAT_HEALTH, STAT_HEALTH_PCT},
    {"protection", "Protection", STAT_PROTECTION, STAT_PROTECTION_PCT},
    {"physical_damage", "Physical Damage", STAT_OFFENSE, STAT_OFFENSE_PCT},
    {"special_damage", "Special Damage", STAT_OFFENSE, STAT_OFFENSE_PCT},
    {"crit_chance", "Crit Chance", STAT_CRIT_CHANCE_PCT, STAT_COUNT},
    {"special_crit_chance", "Special Crit Chance", STAT_CRIT_CHANCE_PCT, STAT_COUNT},
    {"crit_damage", "Crit Damage", STAT_CRIT_DAMAGE_PCT, STAT_COUNT},
    {"potency", "Potency", STAT_POTENCY_PCT, STAT_COUNT},
    {"tenacity", "Tenacity", STAT_TENACITY_PCT, STAT_COUNT},
    {"armor", "Armor", STAT_DEFENSE, STAT_DEFENSE_PCT},
    {"resistance", "Resistance", STAT_DEFENSE, STAT_DEFENSE_PCT},
    {"accuracy", "Accuracy", STAT_ACCURACY_PCT, STAT_COUNT},
    {"crit_avoidance", "Crit Avoidance", STAT_CRIT_AVOIDANCE_PCT, STAT_COUNT},
    {"health_and_protection", "Health+Protection", STAT_HEALTH, STAT_HEALTH_PCT},
};

static bool is_armor(FinalStat stat) {
    return FINAL_STATS[stat].points == STAT_DEFENSE;
}

static bool is_cut(FinalStat stat) {
    return !STAT_RULES[FINAL_STATS[stat].points].percent;
}

static double half_armor(const BaseStats *stats) {
    return ARMOR_PER_LEVEL * (stats->level > 0 ? stats->level : TOON_TOP_LEVEL);
}

bool final_stat_is_known(const BaseStats *stats, FinalStat stat) {
    const unsigned parts =
        stat == FINAL_HEALTH_AND_PROTECTION ? 1U << FINAL_HEALTH | 1U << FINAL_PROTECTION : 1U << stat;
    return (stats->known & parts) == parts;
}

bool final_stat_is_percent(FinalStat stat) {
    return !is_cut(stat) || is_armor(stat);
}

double final_stat(const BaseStats *stats, FinalStat stat, const StatTotals *mods) {
    if (stat == FINAL_HEALTH_AND_PROTECTION) {
        return final_stat(stats, FINAL_HEALTH, mods) + final_stat(stats, FINAL_PROTECTION, mods);
    }
    const FinalStatRule *rule = &FINAL_STATS[stat];
    const double share = rule->share != STAT_COUNT ? mods->of[rule->share] / 100 : 0;
    const double added = mods->of[rule->points] + share * stats->base[stat];
    const double points = stats->unmodded[stat] + (is_cut(stat) ? floor(added + FINAL_TOLERANCE) : added);
    return is_armor(stat) ? 100 * points / (half_armor(stats) + points) : points;
}

StatTotals final_stat_rates(const BaseStats *stats, FinalStat stat) {
    const bool is_sum = stat == FINAL_HEALTH_AND_PROTECTION;
    StatTotals rates = is_sum ? final_stat_rates(stats, FINAL_PROTECTION) : (StatTotals){{0}};
    const FinalStatRule *rule = &FINAL_STATS[stat];
    rates.of[rule->points] = 1;
    if (rule->share != STAT_COUNT) {
        rates.of[rule->share] = stats->base[is_sum ? FINAL_HEALTH : stat] / 100;
    }
    return rates;
}

static double points_to_add(const BaseStats *stats, FinalStat stat, double shown) {
    if (stat == FINAL_HEALTH_AND_PROTECTION) {
        return shown - stats->unmodded[FINAL_HEALTH] - stats->unmodded[FINAL_PROTECTION];
    }
    const bool is_curved = is_armor(stat) && isfinite(shown);
    const double points = !is_curved    ? shown
                          : shown < 100 ? half_armor(stats) * shown / (100 - shown)
                                        : INFINITY;
    return points - stats->unmodded[stat];
}

Interval final_stat_points(const BaseStats *stats, FinalStat stat, Interval shown) {
    const Interval points = {points_to_add(stats, stat, shown.min - FINAL_TOLERANCE),
                             points_to_add(stats, stat, shown.max + FINAL_TOLERANCE)};
    const int cuts = stat == FINAL_HEALTH_AND_PROTECTION ? 2 : 1;
    return is_cut(stat) ? (Interval){ceil(points.min) - cuts * FINAL_TOLERANCE,
                                     floor(points.max) + cuts - FINAL_TOLERANCE}
                        : points;
}
