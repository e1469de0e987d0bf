/* A bot digs sections with no game around them, to measure a skill or a rule. */
#ifndef PAYDIRT_SIM_DIG_TRIAL_H
#define PAYDIRT_SIM_DIG_TRIAL_H

#include "dig/section.h"
#include "sim/skill.h"

/* Totals over all the sections of a trial. Start it zeroed. */
typedef struct {
    int sections;
    int swept;                          /* with a lamp left */
    int vein_blocks, vein_blocks_there; /* the first are those that were opened while a lamp was lit */
    int veins;                          /* struck while a lamp was lit */
    int keys;
    double seconds; /* that a person would have taken */
} DigTrial;

/* Plays the section to its end, and adds it to the trial. */
void dig_trial_add(DigTrial *trial, DigSection section, Skill skill, Rng *rng);

#endif
