/* A second reading of the dig's rules, by coordinates and brute force. It shares no reasoning with the
 * solver. */
#ifndef PAYDIRT_TESTS_SUPPORT_DIG_ORACLE_H
#define PAYDIRT_TESTS_SUPPORT_DIG_ORACLE_H

#include "dig/section.h"

/* The vein left that the number at a post counts, or -1 where none can stand. */
int oracle_count(const DigSection *section, const DigGrid *grid, int post);
/* Whether the section's own veins break none of its rules. */
bool oracle_accepts_truth(const DigSection *section, const DigLayout *layout);
/* Searches every way to fill the rock for one that fits all that shows, with the block as the call says. It
 * tries the blocks of `first` first, which changes how long it takes and not what it finds. */
bool oracle_allows(const DigSection *section, const DigLayout *layout, int block, DigCall call, Blocks first);

#endif
