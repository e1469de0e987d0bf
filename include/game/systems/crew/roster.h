/* Who is in the crew: joining, hiring, levels and promotions. */
#ifndef PAYDIRT_GAME_SYSTEMS_CREW_ROSTER_H
#define PAYDIRT_GAME_SYSTEMS_CREW_ROSTER_H

#include "game/systems/system.h"

extern const System ROSTER_SYSTEM;

Price recruit_price(const Game *game, int recruit);
/* Says whether a recruit has a price, has not joined, and belongs to this world or an earlier one. */
bool recruit_is_for_hire(const Game *game, int recruit);
/* Returns infinity at the top level, and before they join. */
double recruit_seconds_to_level(const Game *game, int recruit);

/* Says whether a recruit could be promoted, given the crystals. */
bool promotion_is_open(const Game *game, int recruit);
Price promotion_price(const Game *game, int recruit);

#endif
