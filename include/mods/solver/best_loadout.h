/* The Lagrangian subproblem: one buyer's best loadout at given prices. Only the best offer of each kind
 * matters, and the six slots split into singles, pairs and fours in few ways. */
#ifndef PAYDIRT_MODS_SOLVER_BEST_LOADOUT_H
#define PAYDIRT_MODS_SOLVER_BEST_LOADOUT_H

#include "mods/solver/choice.h"

/* Hands a buyer with Needs on to `restricted`. `rests` may be NULL. */
Choice best_loadout(Market *market, const Request *request, Rests *rests);
/* Chooses among all items. */
Choice best_loadout_of_all(Market *market, int buyer, const Worth *prices, Rests *rests);

#endif
