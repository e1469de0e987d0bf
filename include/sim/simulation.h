/* A whole game, played by a bot on one of four schedules. */
#ifndef PAYDIRT_SIM_SIMULATION_H
#define PAYDIRT_SIM_SIMULATION_H

#include "sim/bot.h"
#include "sim/timeline.h"

typedef enum {
    PLAYER_ACTIVE, /* clicks five times a second, takes glints and buys by payback time */
    PLAYER_CASUAL, /* plays that way for ten minutes, three times a day */
    PLAYER_IDLE,   /* stops clicking once it has the cart, and then decides once in ten minutes */
    PLAYER_BRIEF,  /* plays as the active one for two minutes, twice a day */
    PLAYER_COUNT
} Player;

extern const char *const SKILL_IDS[SKILL_COUNT];
extern const char *const PLAYER_IDS[PLAYER_COUNT];

typedef struct Simulation {
    Player player;
    Game game;
    Bot bot;
    Timeline timeline;
    /* NULL, or called after each second and each absence with what timeline_observe was given. */
    void (*watch)(struct Simulation *simulation, double waited);
} Simulation;

/* Free it with free(). */
Simulation *simulation_create(const Content *content, Player player, Habits habits, uint64_t seed);
/* Plays on until the game's clock reads `seconds`. */
void simulation_run_until(Simulation *simulation, double seconds);
/* The same, but it stops once it has reached the milestone. Returns when that was, or infinity. */
double simulation_run_to(Simulation *simulation, const char *milestone, double seconds);

#endif
