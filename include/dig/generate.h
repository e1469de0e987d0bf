/* Makes sections that need no guess. A plan gives the same section on every system. */
#ifndef PAYDIRT_DIG_GENERATE_H
#define PAYDIRT_DIG_GENERATE_H

#include "dig/section.h"

typedef struct {
    uint64_t seed;
    BitSet rules; /* put together by dig_rules_with */
    int grade;    /* 1 to HARDEST_GRADE. A rule about shapes makes it at least 2 */
    bool finds;   /* a cache and a geode */
} SectionPlan;

DigSection section_generate(SectionPlan plan);

#endif
