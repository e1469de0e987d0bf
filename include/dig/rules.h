/* The variants of the dig. A section follows up to two of these rules. */
#ifndef PAYDIRT_DIG_RULES_H
#define PAYDIRT_DIG_RULES_H

#include "base/set.h"

typedef enum {
    DIG_RULE_LEVEL_BEDS, /* every vein is straight */
    DIG_RULE_WATER,      /* wet blocks show no number, and each row and column has one */
    DIG_RULE_FIREDAMP,   /* a number says only one, or more than one */
    DIG_RULE_CRYSTAL,    /* a number counts the blocks a knight's move away */
    DIG_RULE_STREETS,    /* every vein has exactly one bend */
    DIG_RULE_LAVA,       /* each pool has one vein block on its four sides, which is a vein's end */
    DIG_RULE_COMPASS,    /* a number counts the three blocks by two that it points at */
    DIG_RULE_PRESSURE,   /* every other block is dense, and counts twice */
    DIG_RULE_WEIGHTLESS, /* opposite edges join */
    DIG_RULE_SHADOWS,    /* a number counts two blocks along each diagonal */
    DIG_RULE_RUSTING,    /* a number counts three blocks each way, along its row or its column */
    DIG_RULE_BREATHING,  /* in every other row a number says only odd or even */
    DIG_RULE_TRIPLES,    /* no three vein blocks lie in a line */
    DIG_RULE_COUNT
} DigRule;

enum { MOST_DIG_RULES = 2 };

extern const char *const DIG_RULE_IDS[DIG_RULE_COUNT];

/* Adds each of `more` to the set, unless the set is full or has a rule that changes the same thing. */
BitSet dig_rules_with(BitSet rules, BitSet more);
/* Whether any of these rules is about a vein's shape. */
bool dig_rules_shape_veins(BitSet rules);
/* One number at a time cannot use a rule about shapes, and seldom gets far with one about areas. */
int dig_rules_least_grade(BitSet rules);

#endif
