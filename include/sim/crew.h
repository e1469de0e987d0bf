/* How a bot runs the crew: hiring, promotions, sets and the ladder. */
#ifndef PAYDIRT_SIM_CREW_H
#define PAYDIRT_SIM_CREW_H

#include "game/model/game.h"
#include "sim/skill.h"

/* Set `skill` and `picks_sets`, and leave the rest zeroed. */
typedef struct {
    Skill skill; /* careful or careless */
    bool picks_sets;
    int64_t pick_at, fight_at; /* on the game's clock */
} CrewBot;

/* Of the fives that mix answers to a champion's trick with the mightiest of the rest, the one that does best
 * in a few trial fights. */
uint32_t crew_bot_five_for(const Game *game, const Team *rivals);

/* Acts through commands alone. Nearly free while there is nothing to do. */
void crew_bot_play(Game *game, CrewBot *bot);

#endif
