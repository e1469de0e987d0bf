#include "dig/rules.h"

const char *const DIG_RULE_IDS[DIG_RULE_COUNT] = {
    [DIG_RULE_LEVEL_BEDS] = "level_beds", [DIG_RULE_WATER] = "water",
    [DIG_RULE_FIREDAMP] = "firedamp",     [DIG_RULE_CRYSTAL] = "crystal",
    [DIG_RULE_STREETS] = "streets",       [DIG_RULE_LAVA] = "lava",
    [DIG_RULE_COMPASS] = "compass",       [DIG_RULE_PRESSURE] = "pressure",
    [DIG_RULE_WEIGHTLESS] = "weightless", [DIG_RULE_SHADOWS] = "shadows",
    [DIG_RULE_RUSTING] = "rusting",       [DIG_RULE_BREATHING] = "breathing",
    [DIG_RULE_TRIPLES] = "triples"};

/* A rule changes which blocks a number counts, how it reads, how veins lie, or what else there is to read. */
enum { AREA = 1, READING = 2, SHAPE = 4, OTHER_CLUES = 8 };

static const unsigned CHANGES[DIG_RULE_COUNT] = {
    [DIG_RULE_LEVEL_BEDS] = SHAPE, [DIG_RULE_WATER] = OTHER_CLUES,
    [DIG_RULE_FIREDAMP] = READING, [DIG_RULE_CRYSTAL] = AREA,
    [DIG_RULE_STREETS] = SHAPE,    [DIG_RULE_LAVA] = SHAPE | OTHER_CLUES,
    [DIG_RULE_COMPASS] = AREA,     [DIG_RULE_PRESSURE] = READING | OTHER_CLUES,
    [DIG_RULE_WEIGHTLESS] = AREA,  [DIG_RULE_SHADOWS] = AREA,
    [DIG_RULE_RUSTING] = AREA,     [DIG_RULE_BREATHING] = READING,
    [DIG_RULE_TRIPLES] = SHAPE};

static unsigned changes_of(BitSet rules) {
    unsigned changes = 0;
    FOR_EACH_IN_SET (rule, rules) {
        changes |= CHANGES[rule];
    }
    return changes;
}

BitSet dig_rules_with(BitSet rules, BitSet more) {
    FOR_EACH_IN_SET (rule, more) {
        const bool fits = set_size(rules) < MOST_DIG_RULES && (changes_of(rules) & CHANGES[rule]) == 0;
        rules |= fits ? set_of(rule) : 0;
    }
    return rules;
}

bool dig_rules_shape_veins(BitSet rules) {
    return (changes_of(rules) & SHAPE) != 0;
}

int dig_rules_least_grade(BitSet rules) {
    return (changes_of(rules) & (SHAPE | AREA)) != 0 ? 2 : 1;
}
