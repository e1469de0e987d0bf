/* The best loadout of a buyer with Needs. A gauge makes that a knapsack problem: this searches depth
 * first below the bound that `relaxation` gives. */
#ifndef PAYDIRT_MODS_SOLVER_RESTRICTED_H
#define PAYDIRT_MODS_SOLVER_RESTRICTED_H

#include "mods/solver/best_loadout.h"

/* Never takes an item whose price is FORFEIT. The limit is -FORFEIT where no loadout meets the needs.
 * `rests` may be NULL. */
Choice restricted_loadout(Market *market, const Request *request, Rests *rests);

#endif
