/* Closes the gap that prices alone leave, by depth-first branch and bound. */
#ifndef PAYDIRT_MODS_SOLVER_BRANCH_BOUND_H
#define PAYDIRT_MODS_SOLVER_BRANCH_BOUND_H

#include "mods/solver/incumbent.h"
#include "mods/solver/prices.h"

typedef struct BranchBound BranchBound;

/* Starts from the best prices. NULL where the problem is too large,
 * or too many offers could still be part of a better assignment. */
BranchBound *branch_bound_create(Market *market, const Prices *prices, Incumbent *incumbent);
void branch_bound_free(BranchBound *tree);

/* Does a little. It may improve the incumbent. */
void branch_bound_step(BranchBound *tree);
/* No assignment is worth more. */
Worth branch_bound_upper(const BranchBound *tree);
/* A rough share of the tree that is closed: 1 when, and only when, there is no more to do. */
double branch_bound_progress(const BranchBound *tree);

#endif
