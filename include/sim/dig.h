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

#endif
