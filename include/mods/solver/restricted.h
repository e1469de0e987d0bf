/* The best loadout of a buyer with Needs. Sets are left to `patterns`. A limit on speed makes it a knapsack
 * problem: a price on speed (a Lagrange multiplier) bounds that, and a search below the bound solves it. */
#ifndef PAYDIRT_MODS_SOLVER_RESTRICTED_H
#define PAYDIRT_MODS_SOLVER_RESTRICTED_H

#include "mods/solver/choice.h"

/* Never takes an item whose price is FORFEIT. The limit is -FORFEIT where no loadout meets the needs.
 * `rests` may be NULL. */
Choice restricted_loadout(Market *market, const Request *request, Rests *rests);

#endif
