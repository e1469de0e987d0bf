/* A mod, as the crew and imported inventories both have it. */
#ifndef PAYDIRT_MODS_MOD_H
#define PAYDIRT_MODS_MOD_H

typedef enum {
    SHAPE_SQUARE,
    SHAPE_ARROW,
    SHAPE_DIAMOND,
    SHAPE_TRIANGLE,
    SHAPE_CIRCLE,
    SHAPE_CROSS,
    SHAPE_COUNT
} Shape;

typedef enum {
    SET_HEALTH,
    SET_OFFENSE,
    SET_DEFENSE,
    SET_SPEED,
    SET_CRIT_CHANCE,
    SET_CRIT_DAMAGE,
    SET_POTENCY,
    SET_TENACITY,
    SET_COUNT
} ModSet;

typedef enum {
    STAT_SPEED,
    STAT_SPEED_PCT,
    STAT_POTENCY_PCT,
    STAT_TENACITY_PCT,
    STAT_OFFENSE,
    STAT_OFFENSE_PCT,
    STAT_PROTECTION,
    STAT_PROTECTION_PCT,
    STAT_CRIT_CHANCE_PCT,
    STAT_CRIT_DAMAGE_PCT,
    STAT_DEFENSE,
    STAT_DEFENSE_PCT,
    STAT_HEALTH,
    STAT_HEALTH_PCT,
    STAT_ACCURACY_PCT, /* this and the next occur in imported files only */
    STAT_CRIT_AVOIDANCE_PCT,
    STAT_COUNT
} Stat;

enum { GAME_STAT_COUNT = STAT_ACCURACY_PCT, MOD_MAX_LEVEL = 15, MOD_MAX_SECONDARIES = 4 };

typedef struct {
    Stat stat;
    double value; /* a percentage is in points: 5.88 for 5.88% */
} StatBonus;

typedef struct {
    Shape shape;
    ModSet set;
    int pips;
    int level;
    StatBonus primary;
    int secondary_count;
    StatBonus secondaries[MOD_MAX_SECONDARIES];
} Mod;

#endif
