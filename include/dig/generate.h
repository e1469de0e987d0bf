/* Makes sections that need no guess. A plan gives the same section on every system. */
#ifndef PAYDIRT_DIG_GENERATE_H
#define PAYDIRT_DIG_GENERATE_H

#include "dig/section.h"

typedef struct {
    uint64_t seed;
    BitSet rules; /* put together by dig_rules_with */
    int grade;    /* 1 to HARDEST_GRADE. It is raised to the least that the rules allow */
    bool finds;   /* a cache and a geode */
} SectionPlan;

DigSection section_generate(SectionPlan plan);

#endif
