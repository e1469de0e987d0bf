/* Who is in the crew: joining, hiring, levels, and the player's wishes for each. */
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

#endif
