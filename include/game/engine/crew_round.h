/* The crew's chores lead from one to another: crates, tidying, fights, and crates with the winnings. */
#ifndef PAYDIRT_GAME_ENGINE_CREW_ROUND_H
#define PAYDIRT_GAME_ENGINE_CREW_ROUND_H

#include "game/model/game.h"

typedef struct {
    int crates, ranks;
    double crystals_spent, crystals_won, scrap_spent;
    bool tidied, changed_five, lost;
    double income_factor;
} CrewRound;

/* Does each chore that is advised until none is left. It never hires or promotes. */
CrewRound crew_round(Game *game);

#endif
