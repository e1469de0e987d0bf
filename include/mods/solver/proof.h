/* Closes the gap that prices alone leave, by depth-first branch and bound. */
#ifndef PAYDIRT_MODS_SOLVER_PROOF_H
#define PAYDIRT_MODS_SOLVER_PROOF_H

#include "mods/solver/prices.h"
#include "mods/solver/record.h"

typedef struct Proof Proof;

/* Starts from the best prices. NULL where the problem is too large,
 * or too many offers could still be part of a better assignment. */
Proof *proof_create(Market *market, const Prices *prices, Record *record);
void proof_free(Proof *proof);

/* Does a little. It may improve the record. */
void proof_step(Proof *proof);
/* No assignment is worth more. */
Worth proof_bound(const Proof *proof);
/* A rough share of the tree that is closed: 1 when, and only when, there is no more to do. */
double proof_progress(const Proof *proof);

#endif
