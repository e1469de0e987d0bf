/* How a bot plays the dig. */
#ifndef PAYDIRT_SIM_DIG_H
#define PAYDIRT_SIM_DIG_H

#include "game/model/game.h"
#include "sim/skill.h"

/* Seed `rng`, and leave the rest zeroed. */
typedef struct {
    Rng rng;
    int64_t busy_until; /* on the game's clock: it is thinking about its next call */
} DigBot;

/* A call, and the time that a person takes to find it and aim at it. */
typedef struct {
    int block;
    DigCall call;
    double seconds;
} DigChoice;

/* Totals over all the sections of a trial, which measures a skill or a rule. Start it zeroed. */
typedef struct {
    int sections;
    int swept;                          /* with a lamp left */
    int vein_blocks, vein_blocks_there; /* the first are those that were opened while a lamp was lit */
    int veins;                          /* struck while a lamp was lit */
    int keys;
    double seconds; /* that a person would have taken */
} DigTrial;

/* The careful bot reasons. The careless one follows a vein from its end, and does no sums. */
DigChoice dig_bot_choose(const DigSection *section, Skill skill, Rng *rng);
/* Takes the place of one swing. It sweeps each stratum's section once, and leaves its tokens to the back
 * room. Returns false where it has nothing to do here, which is nearly free. */
bool dig_bot_play(Game *game, DigBot *bot, Skill skill);
/* Plays a section to its end with no game around it, and adds it to the trial. */
void dig_trial_add(DigTrial *trial, DigSection section, Skill skill, Rng *rng);

#endif
