/* Rigs: their prices in closed form, their milestones, and what a purchase would bring. */
#ifndef PAYDIRT_GAME_SYSTEMS_RIGS_H
#define PAYDIRT_GAME_SYSTEMS_RIGS_H

#include "game/systems/system.h"

extern const System RIGS_SYSTEM;

typedef struct {
    int count;
    double price;
    double gain;    /* in income */
    double payback; /* seconds */
    double wait;    /* seconds until it is affordable */
    Verdict verdict;
} RigQuote;

double rig_price(const Game *game, int rig, int count);
/* How many more the rules allow. */
int rig_room(const Game *game, int rig);
int rig_most_for(const Game *game, int rig, double money);
/* Returns at least 1, even where none is affordable. */
int rig_lot_size(const Game *game, int rig, Lot lot);
RigQuote rig_quote(const Game *game, int rig, Lot lot);

/* The count at which the next milestone comes. */
int rig_next_milestone(const Game *game, int rig);

#endif
