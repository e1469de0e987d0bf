/* Reasons about a section as a person does, from what shows, and keeps nothing in mind between calls. */
#ifndef PAYDIRT_DIG_SOLVER_H
#define PAYDIRT_DIG_SOLVER_H

#include "dig/deduction.h"

/* The kinds of reasoning, the easiest first. */
typedef enum { TIER_NUMBER, TIER_SHAPE, TIER_PAIR, TIER_SUPPOSE, TIER_COUNT } Tier;

typedef struct {
    Step step;
    Tier tier;
    Blocks found[2]; /* all the wanted blocks that were shown along with it, by DigCall */
    int passes;      /* over the numbers or the veins, which measures the work done */
} Finding;

/* Finds the easiest sure step at one of the wanted blocks, by no reasoning harder than `hardest`. */
Finding solver_find(const Sight *sight, Blocks wanted, Tier hardest);
/* The same by any reasoning. */
Step solver_step(const DigSection *section, const DigLayout *layout, Blocks wanted);

#endif
