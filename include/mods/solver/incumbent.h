/* The best legal assignment so far. */
#ifndef PAYDIRT_MODS_SOLVER_INCUMBENT_H
#define PAYDIRT_MODS_SOLVER_INCUMBENT_H

#include "mods/solver/market.h"

typedef struct {
    Market *market;
    Loadout *loadouts; /* by buyer */
    int *holders;      /* by item: a buyer, or NO_TOON */
    Worth total;
    int *groups; /* room for incumbent_merge, by buyer, as the next is */
    Worth *gains;
} Incumbent;

/* Starts with what is worn. */
Incumbent incumbent_create(Market *market);

/* After the caller has changed `loadouts`, or the market's worths have changed. */
void incumbent_revalue(Incumbent *incumbent);

/* `draft` gives no item to two buyers. Takes from it each group of changes that stands alone, breaks no
 * restriction and gains. */
void incumbent_merge(Incumbent *incumbent, const Loadout *draft);

#endif
