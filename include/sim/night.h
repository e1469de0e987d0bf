/* How a bot plays the back room. */
#ifndef PAYDIRT_SIM_NIGHT_H
#define PAYDIRT_SIM_NIGHT_H

#include "game/model/game.h"
#include "night/play.h"
#include "sim/skill.h"

typedef struct {
    int seconds_left; /* that its last move still takes */
} NightBot;

/* Takes the place of one second of swings. False where it has nothing to do here, which is nearly free. */
bool night_bot_play(Game *game, NightBot *bot, Skill skill);

/* How a number of nights went. */
typedef struct {
    int nights, wins, lost_first_round;
    int rounds; /* cleared */
    int pulls, paying_pulls;
    double pay;                /* for one token a night, in what the classic machine pays for it */
    double seconds;            /* that a person would take */
    int wins_with[MAX_CHARMS]; /* that had the charm in round seven */
} NightTrial;

/* Plays nights with no game around them. The setup's seed seeds them all. */
NightTrial night_trial(const NightContent *content, NightSetup setup, Skill skill, int nights);

#endif
