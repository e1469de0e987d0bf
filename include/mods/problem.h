/* What the optimiser is asked: which mods there are, who wears them, and what each toon values. */
#ifndef PAYDIRT_MODS_PROBLEM_H
#define PAYDIRT_MODS_PROBLEM_H

#include "mods/restrictions.h"
#include "mods/rules.h"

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
    bool fills_slots;  /* takes a spare mod for an empty slot, even where that gains nothing */
    unsigned upgrades; /* UPGRADE_ bits: its mods count as if these were done */
    Restrictions restrictions;
    double priority; /* sets the order, of turns and of restrictions; between equals the earlier toon leads */
    BaseStats stats;
} Toon;

/* A locked toon's mods count as they are, and low gear rules out slicing. */
static inline unsigned toon_upgrades(const Toon *toon) {
    return toon->locked ? 0 : toon->low_gear ? toon->upgrades & UPGRADE_LEVEL : toon->upgrades;
}

static inline bool toon_takes_mods(const Toon *toon) {
    return toon->stats.level == 0 || toon->stats.level >= TOON_LEVEL_FOR_MODS;
}

/* Whether its level and gear let it put on a mod that it does not wear. */
static inline bool toon_may_take(const Toon *toon, int pips) {
    return toon_takes_mods(toon) && !(toon->low_gear && pips == MOD_MAX_PIPS);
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
/* With every mod of the loadout, usable or not. */
double problem_final_stat(const Problem *problem, int toon, const Loadout *loadout, FinalStat stat);
/* Of the toon alone, so a relative limit is unmet. A mod that is not usable meets no restriction, but can
 * break one. Whole sets are unmet with an empty slot, unless there is no mod of its shape at all. */
RestrictionSet problem_unmet(const Problem *problem, int toon, const Loadout *loadout);
/* The same among all the toons' loadouts, which give the relative limits their values. */
RestrictionSet problem_unmet_among(const Problem *problem, const Loadout *loadouts, int toon);
/* The absolute limit that this one is, among all the toons' loadouts. */
Limit problem_resolve(const Problem *problem, const Loadout *loadouts, Limit limit);
/* The highest priority first. The caller frees it. */
int *problem_toons_in_order(const Problem *problem);
/* It is no goal, and any toon that it refers to is locked or comes earlier. */
bool problem_enforces(const Problem *problem, int toon, const Limit *limit);
/* Whether any mod of the shape is usable. */
bool problem_has_shape(const Problem *problem, int shape);
/* Whether any toon asks for one. */
bool problem_has_restrictions(const Problem *problem);
/* Sets the loadouts, by toon, to what is worn. */
void problem_wear_as_before(const Problem *problem, Loadout *loadouts);
/* How many of the loadout's mods the toon does not wear now. */
int problem_new_mods(const Problem *problem, int toon, const Loadout *loadout);
/* Returns a toon or NO_TOON for each mod, by these loadouts, or for NULL by what is worn. The caller frees
 * it. */
int *problem_find_wearers(const Problem *problem, const Loadout *loadouts);

#endif
