#include "io/swgoh/character.h"

const FinalStatRule FINAL_STATS[FINAL_COUNT] = {
    {"speed", "Speed", "speed", "speed", 20, STAT_SPEED, STAT_SPEED_PCT},
    {"health", "Health", "health", "health", 2000, STAT_HEALTH, STAT_HEALTH_PCT},
    {"protection", "Protection", "protection", "protection", 4000, STAT_PROTECTION, STAT_PROTECTION_PCT},
    {"physical_damage", "Physical Damage", "physDmg", "physDmg", 300, STAT_OFFENSE, STAT_OFFENSE_PCT},
    {"special_damage", "Special Damage", "specDmg", "specDmg", 600, STAT_OFFENSE, STAT_OFFENSE_PCT},
    {"crit_chance", "Crit Chance", "physCritChance", "critChance", 10, STAT_CRIT_CHANCE_PCT, STAT_COUNT},
    {"crit_damage", "Crit Damage", "critDmg", "critDmg", 30, STAT_CRIT_DAMAGE_PCT, STAT_COUNT},
    {"potency", "Potency", "potency", "potency", 15, STAT_POTENCY_PCT, STAT_COUNT},
    {"tenacity", "Tenacity", "tenacity", "tenacity", 15, STAT_TENACITY_PCT, STAT_COUNT},
    {"armor", "Armor", "armor", "armor", 33, STAT_DEFENSE, STAT_DEFENSE_PCT},
    {"resistance", "Resistance", "resistance", "resistance", 33, STAT_DEFENSE, STAT_DEFENSE_PCT},
    {"accuracy", "Accuracy", "accuracy", "accuracy", 10, STAT_ACCURACY_PCT, STAT_COUNT},
    {"crit_avoidance", "Crit Avoidance", "critAvoid", "critAvoid", 10, STAT_CRIT_AVOIDANCE_PCT, STAT_COUNT},
};

bool character_knows(const Character *character, FinalStat stat) {
    return (character->known_stats >> stat & 1U) != 0;
}

double character_final_stat(const Character *character, FinalStat stat, const StatTotals *mods) {
    const FinalStatRule *rule = &FINAL_STATS[stat];
    const double share = rule->share != STAT_COUNT ? mods->of[rule->share] / 100 : 0;
    return character->unmodded[stat] + mods->of[rule->points] + share * character->base[stat];
}
