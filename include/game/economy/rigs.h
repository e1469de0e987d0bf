/* Rigs: their prices in closed form, their milestones, and what a purchase would bring. */
#ifndef PAYDIRT_GAME_ECONOMY_RIGS_H
#define PAYDIRT_GAME_ECONOMY_RIGS_H

#include "game/command.h"

enum { RIG_COUNT_LIMIT = 100000 };

typedef struct {
    int count;
    double price;
    double gain;    /* in income */
    double payback; /* seconds */
    double wait;    /* seconds until it is affordable */
    Verdict verdict;
} RigQuote;

/* Kinds below state.rigs_seen are shown. */
double rig_price(const Game *game, int rig, int count);
/* How many more the rules allow. */
int rig_room(const Game *game, int rig);
int rig_most_for(const Game *game, int rig, double money);
/* At least 1, even where none is affordable. */
int rig_lot_size(const Game *game, int rig, Lot lot);
RigQuote rig_quote(const Game *game, int rig, Lot lot);

/* Output is multiplied by TARGET_MILESTONE_FACTOR at 10, 25 and every 50, less the lead. */
static inline int rig_milestones_passed(int owned, int lead) {
    const int counted = owned + lead;
    return (counted >= 10) + (counted >= 25) + counted / 50;
}

/* The count at which that next happens. */
int rig_next_milestone(const Game *game, int rig);

Verdict rig_check_buy(const Game *game, Command command);
void rig_buy(Game *game, Command command);

#endif
