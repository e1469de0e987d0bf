/* The parlour: stakes, tokens and their meter, around the machine in slots/. */
#ifndef PAYDIRT_GAME_SYSTEMS_PARLOUR_H
#define PAYDIRT_GAME_SYSTEMS_PARLOUR_H

#include "game/systems/system.h"

extern const System PARLOUR_SYSTEM;

enum { METER_PER_SPIN = 1, METER_PER_WIN = 3 };

bool parlour_is_wild(const Game *game);
/* What a money spin costs now: 1, 2 or 5 times a power of ten, up to a minute's income. */
double parlour_stake(const Game *game);
double parlour_top_stake(const Game *game);
/* What a token is worth if it is spent now. */
double token_stake(const Game *game);
/* What the classic machine pays for one, on average. */
double token_mean_prize(const Game *game);
/* What the depth multiplies the pay of a night or a further section by. */
double token_depth_factor(const Game *game);
/* Fills the meter as spinning this many tokens would, on average. */
void parlour_fill_meter_as(Game *game, int tokens);
int parlour_token_cap(const Game *game);
int parlour_meter_size(const Game *game);
/* Seconds; infinite at the cap. */
double parlour_next_token(const Game *game);
/* The player's own average prize per $1 of stake. */
double parlour_return(const Game *game);

#endif
