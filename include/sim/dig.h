/* How a bot plays the dig. */
#ifndef PAYDIRT_SIM_DIG_H
#define PAYDIRT_SIM_DIG_H

#include "game/model/game.h"
#include "sim/skill.h"

/* Seed `rng`, and leave the rest zeroed. */
typedef struct {
    Rng rng;
    int waits_for;    /* props, where it could not pay for what it had chosen */
    int block;        /* the last that it struck */
    bool one_section; /* it buys no other, and wants veins alone */
} DigBot;

/* Takes the place of one swing. False where it has nothing to do here, which is nearly free. */
bool dig_bot_play(Game *game, DigBot *bot, Skill skill);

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
