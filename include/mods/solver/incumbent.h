/* The best legal assignment so far. */
#ifndef PAYDIRT_MODS_SOLVER_INCUMBENT_H
#define PAYDIRT_MODS_SOLVER_INCUMBENT_H

#include "mods/solver/market.h"

typedef struct {
    Loadout *loadouts; /* by buyer, as the next is */
    Worth *worths;
    int *holders; /* by item: a buyer, or NO_TOON */
    Worth total;
    int *groups; /* room for incumbent_merge, by buyer, as the next is */
    Worth *gains;
} Incumbent;

/* Starts with what is worn. */
Incumbent incumbent_create(const Market *market);
void incumbent_free(Incumbent *incumbent);

/* After the caller has changed `loadouts`, or the market's worths have changed. */
void incumbent_revalue(Incumbent *incumbent, const Market *market);

/* `draft` gives no item to two buyers. Takes from it each group of changes that stands alone, breaks no
 * restriction and gains. Says whether any did. */
bool incumbent_merge(Incumbent *incumbent, Market *market, const Loadout *draft);

#endif
