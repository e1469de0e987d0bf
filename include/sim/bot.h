/* A bot's decisions. It acts through commands alone, and sees only what a player sees. */
#ifndef PAYDIRT_SIM_BOT_H
#define PAYDIRT_SIM_BOT_H

#include "game/model/command.h"
#include "sim/board.h"
#include "sim/crew.h"
#include "sim/dig.h"
#include "sim/night.h"

/* Ways to play worse, which show what each system is worth. */
typedef struct {
    Skill skill;
    bool ignores_crew, ignores_sets, ignores_perks;
    bool gambles;       /* stakes money on the slots */
    bool stays;         /* never takes the door */
    double sale_factor; /* sells the claim at this, whatever the goal line says; 0 to follow its skill */
} Habits;

typedef struct {
    Habits habits;
    double attention; /* the share of all time that it spends swinging */
    uint64_t route;   /* picks its order of worlds */
    BoardBot board;
    CrewBot crew;
    DigBot dig;
    NightBot night;
    int64_t chores_at; /* on the game's clock */
    uint64_t plan_revision;
    Purchase plan;
    double busy; /* seconds that it still owes for keys, choices and reading */
    int features_read;
    int choices;    /* perks, charters, parcels and seconds on the board */
    int chore_keys; /* that the advised bot has pressed: those with only one right answer */
} Bot;

Bot bot_with(Habits habits, double attention, uint64_t seed);

/* One second at the keys: its ticks, with swings, the board, digging or a night. */
bool bot_act_second(Bot *bot, Game *game);
/* The same, and then a look at the game. Returns whether the second went on the board or a night. */
bool bot_play_second(Bot *bot, Game *game);
/* One look without swinging. */
void bot_look(Bot *bot, Game *game);
/* Leaves orders for an absence. */
void bot_leave(Bot *bot, Game *game);

#endif
