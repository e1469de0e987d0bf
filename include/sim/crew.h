/* How a bot runs the crew: hiring, the workshop, the bag and the ladder. */
#ifndef PAYDIRT_SIM_CREW_H
#define PAYDIRT_SIM_CREW_H

#include "game/model/game.h"

/* Set `uses_outfit`, and leave the rest zeroed. */
typedef struct {
    bool uses_outfit; /* or else it wears mods by their pips alone */
    int tended_serial;
    double tended_scrap;
    int64_t tend_at, fight_at, dress_up_at; /* on the game's clock */
} CrewBot;

/* Acts through commands alone. Nearly free while there is nothing to do. */
void crew_bot_play(Game *game, CrewBot *bot);

#endif
