/* Closes the gap that prices alone leave, by depth-first branch and bound. */
#ifndef PAYDIRT_MODS_SOLVER_BRANCH_BOUND_H
#define PAYDIRT_MODS_SOLVER_BRANCH_BOUND_H

#include "mods/solver/incumbent.h"
#include "mods/solver/prices.h"

typedef struct BranchBound BranchBound;

BranchBound *branch_bound_create(Incumbent *incumbent);

/* Starts from the best prices, unless the problem is too large, or too many offers could still be part of a
 * better assignment. */
void branch_bound_start(BranchBound *tree, const Prices *prices);
void branch_bound_stop(BranchBound *tree);
/* Does a little, and may improve the incumbent. No assignment is worth more than what it returns. */
Worth branch_bound_step(BranchBound *tree);
/* A rough share of the tree that is closed: 1 when, and only when, there is nothing to do. */
double branch_bound_progress(const BranchBound *tree);

#endif
