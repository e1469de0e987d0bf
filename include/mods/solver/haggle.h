/* Turns good prices into a legal assignment. Buyers choose in turn, and pay a surcharge for what another
 * holds. The surcharge grows with each sweep while prices follow demand, until no item is shared. */
#ifndef PAYDIRT_MODS_SOLVER_HAGGLE_H
#define PAYDIRT_MODS_SOLVER_HAGGLE_H

#include "mods/solver/prices.h"
#include "mods/solver/shortlist.h"

typedef struct Haggle Haggle;

Haggle *haggle_create(Market *market, Shortlists *lists, const Prices *prices, uint64_t seed);
void haggle_free(Haggle *haggle);

/* More sweeps give a better result, which is written to `loadouts`, by buyer. */
void haggle_start(Haggle *haggle, int sweeps, Loadout *loadouts);
/* Does a little, and says whether there is more to do. */
bool haggle_step(Haggle *haggle);

#endif
