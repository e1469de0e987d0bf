/* A bot's decisions. It acts through commands alone, and buys by the foremen's policy. */
#ifndef PAYDIRT_SIM_BOT_H
#define PAYDIRT_SIM_BOT_H

#include "game/model/command.h"
#include "sim/crew.h"

/* Ways to play worse, which show what each system is worth. */
typedef struct {
    bool ignores_crew, ignores_outfit, ignores_perks;
    bool gambles; /* stakes money on the slots */
} Habits;

typedef struct {
    Habits habits;
    CrewBot crew;
    int64_t chores_at; /* on the game's clock */
    uint64_t plan_revision;
    Purchase plan;
} Bot;

Bot bot_with(Habits habits);

/* One look at the game. A bot that clicks also takes glints, and decides for itself when to sell the claim.
 */
void bot_decide(Bot *bot, Game *game, double clicks_per_second);

#endif
