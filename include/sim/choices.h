/* How bots choose charters and perks. The careless one takes the first charter and the cheapest perk. */
#ifndef PAYDIRT_SIM_CHOICES_H
#define PAYDIRT_SIM_CHOICES_H

#include "sim/bot.h"

/* Puts the charters in order by what each would do for the mine as it stands, which should be a grown one. */
void choices_rank_charters(const Bot *bot, Game *game);
/* Makes every choice that is waiting, and returns how many there were. */
int choices_make(const Bot *bot, Game *game);

#endif
