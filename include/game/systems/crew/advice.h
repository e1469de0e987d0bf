/* The crew's next worthwhile step, for the goal line and the bots. */
#ifndef PAYDIRT_GAME_SYSTEMS_CREW_ADVICE_H
#define PAYDIRT_GAME_SYSTEMS_CREW_ADVICE_H

#include "base/text.h"
#include "game/model/command.h"

/* A way to spend crystals. */
typedef struct {
    Command command; /* COMMAND_HIRE or COMMAND_PROMOTE */
    double price;
    double worth; /* what it adds to the logarithm of the haul, roughly */
} CrewPurchase;

/* Returns the recruit's hire or next promotion, affordable or not. It is all zeros where neither is open. */
CrewPurchase crew_purchase(const Game *game, int recruit);
/* Returns the purchase that is worth most for its price. Its worth is 0 where there is none. */
CrewPurchase crew_best_purchase(const Game *game);

typedef struct {
    bool any;
    Command command; /* allowed now: a hire, a promotion, COMMAND_FIGHT or COMMAND_CHOOSE_BEST_FIVE */
    Text words;      /* "hire Tamsin Pike for ◆ 150" */
} CrewStep;

/* Advises a purchase, a fight or a set, but no fight that the perk that climbs would win by itself. */
CrewStep crew_next_step(const Game *game, CrewAdvice *advice);
/* Whom to hire or promote is a choice, and a new champion is to be watched. The other steps are chores. */
bool crew_step_is_chore(Command command);

/* Returns the one of these sets whose word would raise the haul most as the board stands, or NO_SET. */
int crew_best_set(const Game *game, int recruit, BitSet sets);

#endif
