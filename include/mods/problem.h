/* What the optimiser is asked: which mods there are, who wears them, and what each toon values. */
#ifndef PAYDIRT_MODS_PROBLEM_H
#define PAYDIRT_MODS_PROBLEM_H

#include "mods/rules.h"

#include <stdint.h>

enum { NO_MOD = -1, NO_TOON = -1, PROBLEM_MAX_MODS = 50000, PROBLEM_MAX_TOONS = 5000 };

/* By shape: an index into the problem's mods, or NO_MOD. */
typedef struct {
    int mods[SHAPE_COUNT];
} Loadout;

#define LOADOUT_EMPTY ((Loadout){{NO_MOD, NO_MOD, NO_MOD, NO_MOD, NO_MOD, NO_MOD}})

/* A toon who values nothing is given nothing, and keeps what no other takes. */
typedef struct {
    double per_unit[STAT_COUNT]; /* finite, of either sign: see stat_per_unit */
    Loadout worn;
    bool locked; /* keeps exactly what it wears */
} Toon;

/* A worn mod must be in the slot of its shape, and on one toon only. */
typedef struct {
    const Mod *mods;
    int mod_count;
    /* By mod, or NULL for all. The others count for nothing, and stay put unless their slot is needed. */
    const bool *usable;
    const Toon *toons;
    int toon_count;
    Rules rules;
    double move_cost; /* 0 or more, for each mod put on a toon who was not wearing it */
    uint64_t seed;
} Problem;

bool problem_can_use(const Problem *problem, int mod);
/* The mods of a loadout that count. */
WornMods problem_counted_mods(const Problem *problem, const Loadout *loadout);
double problem_toon_score(const Problem *problem, int toon, const Loadout *loadout);
/* How many of the loadout's mods the toon does not wear now. */
int problem_new_mods(const Problem *problem, int toon, const Loadout *loadout);
/* Fills `wearers`, by mod, with a toon or NO_TOON. */
void problem_find_wearers(const Problem *problem, int *wearers);

#endif
