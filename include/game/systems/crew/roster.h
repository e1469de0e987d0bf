/* Who is in the crew: joining, hiring, levels and promotions. */
#ifndef PAYDIRT_GAME_SYSTEMS_CREW_ROSTER_H
#define PAYDIRT_GAME_SYSTEMS_CREW_ROSTER_H

#include "game/systems/system.h"

extern const System ROSTER_SYSTEM;

Price recruit_price(const Game *game, int recruit);
/* They have a price, have not joined, and are to be met in this world or an earlier one. */
bool recruit_is_for_hire(const Game *game, int recruit);
/* Infinite at the top level. */
double recruit_seconds_to_level(const Game *game, int recruit);

/* All that stands in the way is the price. */
bool promotion_is_open(const Game *game, int recruit);
Price promotion_price(const Game *game, int recruit);

#endif
