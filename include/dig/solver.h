/* Reasons about a section as a person does, from what shows, and keeps nothing in mind between calls. */
#ifndef PAYDIRT_DIG_SOLVER_H
#define PAYDIRT_DIG_SOLVER_H

#include "dig/deduction.h"

/* Finds the easiest sure step at one of the wanted blocks, by no reasoning harder than `hardest`. */
Notes solver_find(const Sight *sight, Blocks wanted, Tier hardest);
/* Finds the easiest sure step at one of the wanted blocks, by any reasoning. */
Step solver_step(const DigSection *section, const DigLayout *layout, Blocks wanted);

#endif
