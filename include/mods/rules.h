/* The rules of mods: names, limits, set bonuses, what a toon's mods add up to, and levelling and slicing. */
#ifndef PAYDIRT_MODS_RULES_H
#define PAYDIRT_MODS_RULES_H

#include "mods/mod.h"

#include <stdbool.h>

typedef enum { RULES_2017, RULES_CURRENT, RULES_COUNT } Rules;

enum { MOD_MAX_PIPS = 6, SHAPE_MAX_PRIMARIES = 6 };

/* Ids are for files and never change: "square", "critdamage", "crit_chance_pct", "2017". */
extern const char *const SHAPE_IDS[SHAPE_COUNT];
extern const char *const SET_IDS[SET_COUNT];
extern const char *const STAT_IDS[STAT_COUNT];
extern const char *const RULES_IDS[RULES_COUNT];

/* Names are for people: "Square", "Crit Damage", "Critical Chance %". */
extern const char *const SHAPE_NAMES[SHAPE_COUNT];
extern const char *const SET_NAMES[SET_COUNT];
extern const char *const STAT_NAMES[STAT_COUNT];

typedef struct {
    const char *label; /* short, to follow a value: "Crit Chance" */
    bool percent;
    double ceiling;        /* scales the score, and caps nothing */
    double best_primary;   /* at 5 pips and level 15; 0 if it is never a primary */
    double best_secondary; /* at 5 pips; 0 if it is never a secondary */
} StatRule;

typedef struct {
    Stat stat;
    int size;                  /* mods needed for one bonus */
    double bonus[RULES_COUNT]; /* doubled when those mods are all at level 15 */
} SetRule;

/* The primaries of the mods that the game makes. Imported arrows have two more. */
typedef struct {
    int primary_count;
    Stat primaries[SHAPE_MAX_PRIMARIES];
} ShapeRule;

extern const StatRule STAT_RULES[STAT_COUNT];
extern const SetRule SET_RULES[SET_COUNT];
extern const ShapeRule SHAPE_RULES[SHAPE_COUNT];

bool shape_allows_primary(Shape shape, Stat stat);

/* What one toon wears, by shape. An empty slot is NULL. */
typedef struct {
    const Mod *mods[SHAPE_COUNT];
} WornMods;

typedef struct {
    int worn;    /* mods of the set */
    int bonuses; /* complete sets */
    int doubled; /* of those */
} SetCount;

typedef struct {
    double of[STAT_COUNT];
} StatTotals;

SetCount worn_set_count(const WornMods *worn, ModSet set);
/* Primaries, secondaries and set bonuses. */
StatTotals worn_totals(const WornMods *worn, Rules rules);

/* What one unit of a stat adds to the score: priority x weight / ceiling. */
double stat_per_unit(Stat stat, double priority, double weight);
double worn_score(const WornMods *worn, Rules rules, const double per_unit[STAT_COUNT]);

/* Bits. Slicing takes a mod of level 15 from 5 pips to 6. */
enum { UPGRADE_LEVEL = 1, UPGRADE_SLICE = 2, UPGRADE_COMBINATIONS = 4 };

/* 0 for a stat that is never a primary. */
double primary_at_max_level(Stat stat, int pips);
/* The primary grows. Slicing raises the secondaries too; levelling does not, as its rolls are yet to come. */
Mod mod_upgraded(const Mod *mod, unsigned upgrades);

#endif
