/* A toon's stats as Galaxy of Heroes shows them: its own, with what its mods add. */
#ifndef PAYDIRT_MODS_FINAL_STATS_H
#define PAYDIRT_MODS_FINAL_STATS_H

#include "mods/rules.h"

typedef enum {
    FINAL_SPEED,
    FINAL_HEALTH,
    FINAL_PROTECTION,
    FINAL_PHYSICAL_DAMAGE,
    FINAL_SPECIAL_DAMAGE,
    FINAL_CRIT_CHANCE,
    FINAL_SPECIAL_CRIT_CHANCE,
    FINAL_CRIT_DAMAGE,
    FINAL_POTENCY,
    FINAL_TENACITY,
    FINAL_ARMOR,
    FINAL_RESISTANCE,
    FINAL_ACCURACY,
    FINAL_CRIT_AVOIDANCE,
    FINAL_HEALTH_AND_PROTECTION, /* the sum of two others, with no base of its own */
    FINAL_COUNT
} FinalStat;

enum { BASE_STAT_COUNT = FINAL_HEALTH_AND_PROTECTION, TOON_LEVEL_FOR_MODS = 50, TOON_TOP_LEVEL = 85 };

/* Values of a stat that differ by less are the same value. */
#define FINAL_TOLERANCE 1e-6

typedef struct {
    const char *id; /* in JSON */
    const char *label;
    Stat points; /* the stat of mods that adds to it as it is */
    Stat share;  /* the one that adds a percentage of the base; STAT_COUNT for none */
} FinalStatRule;

extern const FinalStatRule FINAL_STATS[FINAL_COUNT];

/* All zero is a toon of which nothing is known, whose final stats are what its mods add. */
typedef struct {
    int level;      /* 0 counts as the top level */
    unsigned known; /* a bit for each FinalStat that the next two hold */
    double base[BASE_STAT_COUNT];
    double unmodded[BASE_STAT_COUNT]; /* with its gear pieces */
} BaseStats;

typedef struct {
    double min, max; /* infinite where there is no limit */
} Interval;

bool final_stat_is_known(const BaseStats *stats, FinalStat stat);
bool final_stat_is_percent(FinalStat stat);
/* What the mods add in points is cut to a whole number, and armor and resistance are percentages. */
double final_stat(const BaseStats *stats, FinalStat stat, const StatTotals *mods);

/* The points that one unit of each stat of mods adds, before any cut. */
StatTotals final_stat_rates(const BaseStats *stats, FinalStat stat);
/* The points that mods must add, before any cut, for the stat to be within `shown`. For the sum of health and
 * protection, which is cut twice, it is up to a point too wide. */
Interval final_stat_points(const BaseStats *stats, FinalStat stat, Interval shown);

#endif
