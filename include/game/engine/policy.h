/* What to buy next: the one policy of the foremen, the bots and the "best" mark. */
#ifndef PAYDIRT_GAME_ENGINE_POLICY_H
#define PAYDIRT_GAME_ENGINE_POLICY_H

#include "game/model/command.h"

typedef struct {
    bool rigs, upgrades;
    double clicks_per_second; /* that the buyer means to keep up */
} Buyer;

/* The purchase that is soonest saved for and paid back. Money in hand plays no part, so the choice holds
 * until the rates change. */
Purchase policy_choose(const Game *game, Buyer buyer);
Command policy_command(Purchase purchase);
/* By the same measure, among the rigs in lots of this size; NONE if no rig would add anything. */
int policy_best_rig(const Game *game, Lot lot);
/* The first kind that is not shown yet would be the best of them. A rig never arrives as a bad buy. */
bool policy_wants_next_kind(const Game *game);
/* The money in hand would pay for the best buy several times over. */
bool policy_is_flush(const Game *game);

#endif
