/* Selling the claim, renown, perks and hard claims. */
#ifndef PAYDIRT_GAME_ECONOMY_CLAIM_H
#define PAYDIRT_GAME_ECONOMY_CLAIM_H

#include "game/command.h"

double renown_unspent(const Game *game);
/* What that much renown multiplies all output by. */
double renown_factor(const Content *content, double renown);

typedef struct {
    double renown;      /* gained by selling now */
    double factor;      /* output after, over output before */
    double good_factor; /* the factor from which selling is worth it */
    bool worth_it;
    double earnings_to_go; /* until it is */
} ClaimOffer;

ClaimOffer claim_offer(const Game *game);
/* Seconds that a new claim would take to get back to this depth, untouched but for its foremen and with each
 * shaft sunk when it is ready. It plays that claim out (some milliseconds), so it keeps its answer until the
 * offer has grown by a tenth, and the goal line quotes that answer. */
double claim_forecast(Game *game);

bool hard_claim_is_open(const Game *game, int hard_claim);
/* The one whose rule is in force, or NONE. The rule lifts at its goal, and the claim goes on. */
int hard_claim_in_force(const Game *game);
/* Awards the one in force where its goal is reached. */
void hard_claim_judge(Game *game);

Verdict claim_check_sell(const Game *game, Command command);
void claim_sell(Game *game, Command command);
Verdict perk_check_buy(const Game *game, Command command);
void perk_buy(Game *game, Command command);

#endif
