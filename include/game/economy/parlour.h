/* The parlour: stakes, tokens and their meter, around the machine in slots/. */
#ifndef PAYDIRT_GAME_ECONOMY_PARLOUR_H
#define PAYDIRT_GAME_ECONOMY_PARLOUR_H

#include "game/command.h"

enum { METER_PER_SPIN = 1, METER_PER_WIN = 3 };

bool parlour_is_wild(const Game *game);
/* What a money spin costs now: 1, 2 or 5 times a power of ten, up to a minute's income. */
double parlour_stake(const Game *game);
double parlour_top_stake(const Game *game);
int parlour_token_cap(const Game *game);
int parlour_meter_size(const Game *game);
/* Seconds; infinite at the cap. */
double parlour_next_token(const Game *game);
/* The player's own average prize per $1 of stake. */
double parlour_return(const Game *game);

/* Gifts may go past the cap, up to MAX_TOKENS. */
void parlour_give_tokens(Game *game, int count);
/* Sets every token's stake by the present income, so that none carries money into a new claim. */
void parlour_restake_tokens(Game *game);
void parlour_pass_seconds(Game *game, double seconds);

Verdict parlour_check_step_stake(const Game *game, Command command);
void parlour_step_stake(Game *game, Command command);
Verdict parlour_check_spin(const Game *game, Command command);
void parlour_spin(Game *game, Command command);

#endif
