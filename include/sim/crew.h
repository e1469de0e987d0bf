/* How a bot runs the crew: hiring, the workshop, the bag and the ladder. */
#ifndef PAYDIRT_SIM_CREW_H
#define PAYDIRT_SIM_CREW_H

#include "game/model/crew/advice.h"
#include "game/model/game.h"
#include "sim/skill.h"

/* Set `skill` and `uses_outfit`, and leave the rest zeroed. */
typedef struct {
    Skill skill;      /* careful or careless */
    bool uses_outfit; /* or else it wears mods by their pips alone */
    int tended_serial;
    double tended_scrap;
    int64_t tend_at, fight_at, dress_up_at; /* on the game's clock */
    CrewAdvice advice;
} CrewBot;

/* Of the fives that mix answers to a champion's trick with the mightiest of the rest, the one that does best
 * in a few trial fights. */
uint32_t crew_bot_five_for(const Game *game, const Team *rivals);

/* Acts through commands alone. Nearly free while there is nothing to do. */
void crew_bot_play(Game *game, CrewBot *bot);

#endif
