/* How a bot chooses worlds and rights. */
#ifndef PAYDIRT_SIM_TRAVELS_H
#define PAYDIRT_SIM_TRAVELS_H

#include "sim/bot.h"

/* The world that it would go to next. Successive seeds take every order in turn. */
int travels_next_world(const Bot *bot, const Game *game);
/* Takes the door when the goal line says so, and spends what waits to be spent. */
void travels_play(Bot *bot, Game *game);

#endif
