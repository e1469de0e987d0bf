/* Plays a section through with the solver, to certify it and to see how hard it is. */
#ifndef PAYDIRT_DIG_GRADING_H
#define PAYDIRT_DIG_GRADING_H

#include "dig/solver.h"

enum { THIRDS = 3 };

typedef struct {
    DigSection end;                /* swept, or as it stood when the solver had no step */
    int knots[TIER_COUNT][THIRDS]; /* how often nothing easier would do, in each third of the vein */
    Tier first_tier;
    int last_cut; /* the vein blocks that the last step opened */
    int passes;
} Grading;

Grading section_grade(const DigSection *section, const DigLayout *layout, Tier hardest);
/* Whether one who does not know the rule is stuck or makes a wrong call, however well they reason. It adds
 * its work to `*passes`. */
bool section_needs_rule(const DigSection *section, const DigLayout *layout, DigRule rule, int *passes);

#endif
