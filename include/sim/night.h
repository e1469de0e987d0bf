/* How a bot plays the back room. */
#ifndef PAYDIRT_SIM_NIGHT_H
#define PAYDIRT_SIM_NIGHT_H

#include "game/model/game.h"
#include "sim/skill.h"

/* Seed `rng`, and leave the rest zeroed. */
typedef struct {
    Rng rng;
} NightBot;

/* Takes the place of one second of swings. False where it has nothing to do here, which is nearly free. */
bool night_bot_play(Game *game, NightBot *bot, Skill skill);

#endif
