/* A bot digs sections with no game around them, to measure a skill or a rule. */
#ifndef PAYDIRT_SIM_DIG_TRIAL_H
#define PAYDIRT_SIM_DIG_TRIAL_H

#include "game/model/content.h"
#include "sim/skill.h"

enum { TRIAL_DEPTH = 2, TRIAL_PROPS = 60 };

/* Totals over all the sections of a trial. */
typedef struct {
    int sections;
    double props; /* spent, or lost to gas */
    double vein_blocks, vein_blocks_there, veins, gas;
} DigTrial;

/* Digs fresh sections at a depth, each with TRIAL_PROPS and no partner, through the real commands. */
DigTrial dig_trial(const Content *content, Skill skill, int depth, int count, uint64_t seed);
/* The same at TRIAL_DEPTH, under this set of DigRule and no other. */
DigTrial dig_trial_under(const Content *content, Skill skill, BitSet rules, int count, uint64_t seed);

#endif
