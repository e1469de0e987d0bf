/* Who is in the crew: joining, hiring, levels, promotions, and the player's wishes for each. */
#ifndef PAYDIRT_GAME_SYSTEMS_CREW_ROSTER_H
#define PAYDIRT_GAME_SYSTEMS_CREW_ROSTER_H

#include "game/systems/system.h"

extern const System ROSTER_SYSTEM;

Price recruit_price(const Game *game, int recruit);
/* Income with the recruit over income without, trait and mods included; for one who has yet to join too. */
double recruit_income_factor(const Game *game, int recruit);
/* The same for the whole crew. */
double roster_income_factor(const Game *game);
/* Infinite at the top level. */
double recruit_seconds_to_level(const Game *game, int recruit);

/* All that stands in the way is the price. */
bool promotion_is_open(const Game *game, int recruit);
Price promotion_price(const Game *game, int recruit);
/* Income after a member's next promotion, over income now. */
double promotion_income_factor(const Game *game, int recruit);

#endif
