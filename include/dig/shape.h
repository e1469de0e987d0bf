/* What the shape of a vein allows. The generator lays veins by it, and the solver reasons from it. */
#ifndef PAYDIRT_DIG_SHAPE_H
#define PAYDIRT_DIG_SHAPE_H

#include "dig/deduction.h"

/* Why the block cannot be added to the run that it lies beside, or REASON_NONE. Length and loops are not
 * judged. */
Reason shape_forbids(const DigGrid *grid, Blocks run, Blocks lava, int block);
/* Whether the section's rules let a vein be this run and no more, whatever its length. */
bool shape_may_end(const DigGrid *grid, Blocks run);
/* Notes all that follows from the shapes and the lengths of the veins, with no number. */
void shape_deduce(Notes *notes);

#endif
