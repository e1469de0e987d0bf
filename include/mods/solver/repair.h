/* Repairs the relaxed solution, in which buyers share items, into a legal assignment. Buyers choose in turn,
 * and pay a surcharge for an item that another holds. The surcharge grows with each sweep while prices
 * follow demand (an augmented Lagrangian), until no item is shared. */
#ifndef PAYDIRT_MODS_SOLVER_REPAIR_H
#define PAYDIRT_MODS_SOLVER_REPAIR_H

#include "mods/solver/prices.h"
#include "mods/solver/shortlist.h"

typedef struct Repair Repair;

Repair *repair_create(Market *market, Shortlists *lists, const Prices *prices, uint64_t seed);
void repair_free(Repair *repair);

/* More sweeps give a better result, which is written to `loadouts`, by buyer. */
void repair_start(Repair *repair, int sweeps, Loadout *loadouts);
/* Does a little, and says whether there is more to do. */
bool repair_step(Repair *repair);

#endif
