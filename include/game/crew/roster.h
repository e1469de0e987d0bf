/* Who is in the crew: joining, hiring, levels, and the player's wishes for each. */
#ifndef PAYDIRT_GAME_CREW_ROSTER_H
#define PAYDIRT_GAME_CREW_ROSTER_H

#include "game/command.h"

int roster_size(const Game *game);
bool roster_has(const Game *game, int recruit);
Price recruit_price(const Game *game, int recruit);
/* Income with the recruit over income without, trait and mods included; for one who has yet to join too. */
double recruit_income_factor(const Game *game, int recruit);
/* The same for the whole crew. */
double roster_income_factor(const Game *game);
/* Infinite at the top level. */
double recruit_seconds_to_level(const Game *game, int recruit);

void roster_pass_seconds(Game *game, double seconds);
double roster_next_change(const Game *game);

Verdict roster_check_hire(const Game *game, Command command);
void roster_hire(Game *game, Command command);
/* Refuses a subject who is not in the crew. */
Verdict roster_check_member(const Game *game, Command command);
void roster_pin(Game *game, Command command);
Verdict roster_check_wishes(const Game *game, Command command);
void roster_set_wishes(Game *game, Command command);

#endif
