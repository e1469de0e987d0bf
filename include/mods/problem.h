/* What the optimiser is asked: which mods there are, who wears them, and what each toon values. */
#ifndef PAYDIRT_MODS_PROBLEM_H
#define PAYDIRT_MODS_PROBLEM_H

#include "mods/restrictions.h"
#include "mods/upgrade.h"

#include <stdint.h>

enum { NO_MOD = -1, NO_TOON = -1, PROBLEM_MAX_MODS = 50000, PROBLEM_MAX_TOONS = 5000 };

/* By shape: an index into the problem's mods, or NO_MOD. */
typedef struct {
    int mods[SHAPE_COUNT];
} Loadout;

#define LOADOUT_EMPTY ((Loadout){{NO_MOD, NO_MOD, NO_MOD, NO_MOD, NO_MOD, NO_MOD}})

/* A toon who values nothing and has no restriction is given nothing, and keeps what no other takes. */
typedef struct {
    double per_unit[STAT_COUNT]; /* finite, of either sign: see stat_per_unit */
    Loadout worn;
    bool locked; /* keeps exactly what it wears */

    /* The rest is for real rosters, and may stay zero. */
    bool low_gear;     /* takes no 6-pip mod, though it may keep one that it wears */
    unsigned upgrades; /* UPGRADE_ bits: its mods count as if these were done */
    Restrictions restrictions;
    double priority;       /* restrictions of the lowest give way first; between equals, the later toon's */
    double base_speed;     /* what Speed % is a share of */
    double unmodded_speed; /* what the mods add to */
} Toon;

/* A locked toon's mods count as they are, and low gear rules out slicing. */
static inline unsigned toon_upgrades(const Toon *toon) {
    return toon->locked ? 0 : toon->low_gear ? toon->upgrades & UPGRADE_LEVEL : toon->upgrades;
}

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
/* The mods of a loadout with the usable ones upgraded. The result points into `room`, or at the problem's
 * own. */
WornMods problem_worn(const Problem *problem, const Loadout *loadout, unsigned upgrades,
                      Mod room[SHAPE_COUNT]);
double problem_toon_score(const Problem *problem, int toon, const Loadout *loadout);
/* A mod that is not usable meets no restriction, but can break one. */
RestrictionSet problem_unmet(const Problem *problem, int toon, const Loadout *loadout);
/* How many of the loadout's mods the toon does not wear now. */
int problem_new_mods(const Problem *problem, int toon, const Loadout *loadout);
/* Fills `wearers`, by mod, with a toon or NO_TOON. */
void problem_find_wearers(const Problem *problem, int *wearers);

#endif
