/* What a careful player makes of a section, from what shows and nothing else. */
#ifndef PAYDIRT_SIM_DIG_READING_H
#define PAYDIRT_SIM_DIG_READING_H

#include "dig/route.h"

typedef struct {
    DigSight sights[SECTION_BLOCKS];
    double vein[SECTION_BLOCKS];  /* the chance that it is unbroken vein */
    double worth[SECTION_BLOCKS]; /* of breaking it, in vein blocks, with what it would tell or lead to */
    Routes routes;                /* round any likely gas */
} Reading;

/* `find_worth` is what a cache or a geode counts for, in vein blocks. */
void dig_read(const DigSection *section, double find_worth, Reading *reading);

#endif
