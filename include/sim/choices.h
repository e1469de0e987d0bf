/* How bots choose charters, perks, rights and worlds. The careless one takes the first or the cheapest. */
#ifndef PAYDIRT_SIM_CHOICES_H
#define PAYDIRT_SIM_CHOICES_H

#include "sim/bot.h"

/* Puts the charters in order by what each would do for the mine as it stands, which should be a grown one. */
void choices_rank_charters(const Bot *bot, Game *game);
/* Makes every choice that is waiting, and returns how many there were. */
int choices_make(const Bot *bot, Game *game);
/* The world that it would go to next. Successive seeds take every order in turn. */
int choices_next_world(const Bot *bot, const Game *game);
/* Takes the door when the goal line says so, and spends the deeds that wait. */
void choices_travel(Bot *bot, Game *game);

#endif
