/* What the rates layer derives from the state. None of it is saved. */
#ifndef PAYDIRT_GAME_MODEL_DERIVED_H
#define PAYDIRT_GAME_MODEL_DERIVED_H

#include "galleries/board.h"
#include "game/model/content.h"
#include "game/model/crew/state.h"
#include "mods/problem.h"

typedef struct {
    int level;       /* 0 for one who has not joined */
    Loadout loadout; /* indices into the bag */
    StatTotals gear;
    Attributes attributes;
    double strength; /* their number on the board: 1 for a new recruit with no mods */
    bool wears_set;  /* the one that the player picked for them is complete */
    ModSet set;      /* that one, where it is */
} Profile;

/* All zeros stands for no crew. */
typedef struct {
    Profile of[MAX_RECRUITS];
    uint64_t revision; /* rises with each change to the bag or the roster */
} CrewProfiles;

typedef struct {
    double rig_rock[MAX_RIGS]; /* a second, from all the rigs of a kind */
    double rock;               /* a second in all: the count that goes into the mine function */
    double click_rock;         /* in every swing by hand */
    double click_bonus_rock;   /* more, in at most five swings a second */
    double chances[MAX_ORES];
    double rock_value; /* in money, on average */
    double income;     /* rock × rock_value */
} Production;

/* In money, on average, for a swing by hand that is paid in full. */
static inline double production_swing_value(const Production *production) {
    return (production->click_rock + production->click_bonus_rock) * production->rock_value;
}

/* What multiplies all output. The ledger shows these. */
typedef struct {
    double haul, renown, achievements, settlers, depth;
} Factors;

/* All that production depends on, but for the rig counts. */
typedef struct {
    double rig_swings[MAX_RIGS]; /* of one rig, before milestones */
    double chances[MAX_ORES];    /* before luck */
    double ore_prices[MAX_ORES];
    BitSet ores, rare_ores; /* the world's: the arrays hold 0 for any other */
    double output, luck;
    double milestone_factor;
    int milestone_lead;
    double pick_power, pick_share, auto_swings;
} Basis;

typedef struct {
    Modifiers modifiers; /* without timed effects */
    Kit kit;
    int64_t kit_fingerprint;
    double haul;
    Factors factors;
    Basis basis;
    double tallies[TALLY_COUNT]; /* as they were when all this was derived */
    int seasons[MAX_WORLDS];     /* likewise, of each law in force */
    int shaft_ore;
    double shaft_cost;
    Production steady; /* without timed effects: its income is the game's "income" */
    Production now;    /* with them */
    uint64_t revision; /* rises whenever any of this changes */
} Rates;

#endif
