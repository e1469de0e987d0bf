/* Makes a section from a seed. */
#ifndef PAYDIRT_DIG_GENERATE_H
#define PAYDIRT_DIG_GENERATE_H

#include "base/set.h"
#include "dig/section.h"

#include <stdint.h>

enum {
    SHORTEST_VEIN = 4,
    LONGEST_USUAL_VEIN = 7,
    MOTHER_LODE = 10,
    PRESSURE_LENGTHENS = 2,
    FEWEST_VEINS = 4
};

typedef struct {
    uint64_t seed;
    BitSet rules; /* a set of DigRule */
    bool lesson;  /* a vein of the best ore starts at the shaft, in soft rock, and there is no gas */
    bool caches;  /* and a geode */
    bool curio;
} SectionPlan;

/* Where the lesson's vein touches the shaft. */
enum { LESSON_BLOCK = 3 * SECTION_COLUMNS + SHAFT_COLUMN + 1 };

void section_generate(DigSection *section, SectionPlan plan);

#endif
