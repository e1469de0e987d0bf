/* From the game's state to a kit, and from a haul to output. */
#ifndef PAYDIRT_GAME_RATES_HAUL_H
#define PAYDIRT_GAME_RATES_HAUL_H

#include "game/model/game.h"

/* It reads the crew's profiles. game->rates.kit is this, as of the last refresh. */
void kit_derive(const Game *game, Kit *kit);

/* Gives each recruit's piece the strength and the word of their profile. */
void kit_take_crew(Kit *kit, const Profile *profiles);

/* What a haul multiplies the count of the mine function by: 1 for the first bare board. */
double haul_factor(const Content *content, double haul);

#endif
