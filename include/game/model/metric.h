/* The figures of a game that content can refer to: in conditions, scales and achievements. */
#ifndef PAYDIRT_GAME_MODEL_METRIC_H
#define PAYDIRT_GAME_MODEL_METRIC_H

#include "base/set.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Game Game;

/* Counts and records, kept in the save. Earnings, depth and renown start afresh in each world. */
typedef enum {
    TALLY_CLICKS,
    TALLY_TICKS, /* those run live */
    TALLY_EARNED,
    TALLY_SALES, /* by hand */
    TALLY_BEST_DEPTH,
    TALLY_GLINTS,
    TALLY_CLAIMS,
    TALLY_RENOWN,
    TALLY_SPINS,
    TALLY_WINS,
    TALLY_BEST_PRIZE, /* per $1 of stake */
    TALLY_LONGEST_LOSS,
    TALLY_METERS,
    TALLY_RECRUITS,
    TALLY_BEST_LEVEL,
    TALLY_MODS_FOUND,
    TALLY_BEST_PIPS,
    TALLY_OUTFITS,
    TALLY_FIGHTS_LOST,
    TALLY_RANKS, /* of the ladder, climbed */
    TALLY_VEINS, /* struck */
    TALLY_SECTIONS,
    TALLY_NIGHTS,
    TALLY_NIGHTS_WON,
    TALLY_PROMOTIONS,
    TALLY_CURIOS, /* offers taken from parcels */
    TALLY_WORLDS_LEFT,
    TALLY_COUNT
} Tally;

/* The tallies before this one change too often for rates or offers to depend on them. */
enum { TALLY_FIRST_STEADY = TALLY_BEST_DEPTH };

typedef enum {
    METRIC_NONE,
    METRIC_TALLY, /* subject: a Tally */
    METRIC_SECONDS,
    METRIC_MONEY,
    METRIC_INCOME,
    METRIC_HAUL,
    METRIC_MINED,       /* subject: a set of ores; lifetime */
    METRIC_RIGS,        /* subject: a set of rigs; how many in all */
    METRIC_FEWEST_RIGS, /* subject: a set of rigs; how many of the scarcest kind */
    METRIC_DEPTH,
    METRIC_UPGRADES,
    METRIC_PERKS,
    METRIC_ACHIEVEMENTS,
    METRIC_HARD_CLAIMS,
    METRIC_VEIN_BLOCKS, /* that count in this world */
    METRIC_SWEPT,       /* this world's strata whose section has been swept with a lamp left */
    METRIC_DEPTH_IN,    /* subject: a world; the deepest reached since arriving there, or 0 elsewhere */
    METRIC_CENTRES,     /* worlds whose centre has been reached */
    METRIC_RIGHTS,
    METRIC_LUCK,       /* the rounds cleared in the latest night, up to seven, times what its stakes pay */
    METRIC_BEST_ROUND, /* the most rounds cleared in one night in this world */
    METRIC_COUNT
} MetricKind;

typedef struct {
    MetricKind kind;
    BitSet subject; /* a set is a mask: bit i is row i of the content */
} Metric;

/* METRIC_NONE always holds. */
typedef struct {
    Metric metric;
    double at_least;
} Condition;

extern const char *const TALLY_IDS[TALLY_COUNT];
extern const char *const METRIC_IDS[METRIC_COUNT];

double metric_value(const Game *game, Metric metric);
bool metric_counts_rigs(Metric metric);
/* For a metric that counts rigs, with these counts in place of the game's. */
int metric_rig_count(Metric metric, const int *rigs);
/* True where it changes by the tick or the click, so that no effect may depend on it. */
bool metric_is_running(Metric metric);
bool metric_grows_with_ore(Metric metric);

bool condition_holds(const Game *game, const Condition *condition);
/* From 0 to 1. */
double condition_progress(const Game *game, const Condition *condition);

#endif
