/* With five shapes held, the best use of the sixth is a linear assignment problem, set bonuses included.
 * This solves one shape after another by shortest augmenting paths, until none gains. */
#ifndef PAYDIRT_MODS_SOLVER_POLISH_H
#define PAYDIRT_MODS_SOLVER_POLISH_H

#include "mods/solver/shortlist.h"

typedef struct Polish Polish;

/* `loadouts` is by buyer. It must be legal at each start, and stays so as it is improved in place. */
Polish *polish_create(const Shortlists *lists, Loadout *loadouts);
/* A wide polish looks at every item, not just the shortlists, where the market is small enough. */
void polish_start(Polish *polish, bool is_wide);
/* Does a little, and says whether there is more to do. */
bool polish_step(Polish *polish);

#endif
