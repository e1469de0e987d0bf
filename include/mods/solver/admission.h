/* Decides which restrictions are kept, before any thought of the score. They are taken one by one in order of
 * priority, and each is kept if an assignment is found that meets it and all that were kept before. */
#ifndef PAYDIRT_MODS_SOLVER_ADMISSION_H
#define PAYDIRT_MODS_SOLVER_ADMISSION_H

#include "mods/solver/market.h"

typedef struct Admission Admission;

/* NULL where no buyer has a restriction that is not kept yet. `start` is by buyer, and meets those that are;
 * it may be NULL where none is. */
Admission *admission_create(Market *market, const Loadout *start);
/* Settles one restriction in the market's buyers, and says whether there are more. It sets `loadouts`, by
 * buyer, to an assignment that meets all that is kept so far, with the other mods where they are worn. */
bool admission_step(Admission *admission, Loadout *loadouts);

#endif
