/* The dig's content. */
#ifndef PAYDIRT_GAME_MODEL_DIG_CONTENT_H
#define PAYDIRT_GAME_MODEL_DIG_CONTENT_H

#include "base/entry.h"
#include "base/set.h"
#include "dig/section.h"

#include <stdint.h>

enum { DIG_MAX_STRATA = 128 };

typedef struct {
    Entry rules[DIG_RULE_COUNT];
    BitSet stratum_rules[DIG_MAX_STRATA]; /* a set of DigRule for each stratum */
    double vein_bonus;                    /* the share that each block at work adds to its ore's chance */
    double lump_seconds;                  /* a lump is this much of the ore's output */
    int surveyor_blocks;                  /* in each vein that the surveyor finds */
} DigContent;

#endif
