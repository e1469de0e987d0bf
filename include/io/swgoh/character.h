/* What exports say of a toon, and its stats as the game shows them. */
#ifndef PAYDIRT_IO_SWGOH_CHARACTER_H
#define PAYDIRT_IO_SWGOH_CHARACTER_H

#include "io/names.h"
#include "mods/problem.h"

enum { GEAR_FOR_SIX_PIPS = 12, GEAR_MAX = 99 };

typedef enum {
    FINAL_SPEED,
    FINAL_HEALTH,
    FINAL_PROTECTION,
    FINAL_PHYSICAL_DAMAGE,
    FINAL_SPECIAL_DAMAGE,
    FINAL_CRIT_CHANCE,
    FINAL_CRIT_DAMAGE,
    FINAL_POTENCY,
    FINAL_TENACITY,
    FINAL_ARMOR,
    FINAL_RESISTANCE,
    FINAL_ACCURACY,
    FINAL_CRIT_AVOIDANCE,
    FINAL_COUNT
} FinalStat;

typedef struct {
    const char *id; /* in our JSON */
    const char *label;
    const char *stats_key;  /* in a Grandivory backup's baseStats */
    const char *target_key; /* and in its targets */
    double target_unit;     /* a target's weight is for this much */
    Stat points;            /* the stat of mods that adds to it as it is */
    Stat share;             /* the one that adds a percentage of the base; STAT_COUNT for none */
} FinalStatRule;

extern const FinalStatRule FINAL_STATS[FINAL_COUNT];

typedef struct {
    Name name; /* empty where no file gives one besides the id */
    Loadout worn;
    int gear; /* 0 where it is not known */
    bool locked;
    bool selected;        /* a backup has a target for it */
    unsigned known_stats; /* a bit for each FinalStat that the next two hold */
    double base[FINAL_COUNT];
    double unmodded[FINAL_COUNT]; /* with its gear pieces */
} Character;

bool character_knows(const Character *character, FinalStat stat);
double character_final_stat(const Character *character, FinalStat stat, const StatTotals *mods);

#endif
