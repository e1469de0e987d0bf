/* How the careful and the careless bot choose charters and perks. */
#ifndef PAYDIRT_SIM_CHOICES_H
#define PAYDIRT_SIM_CHOICES_H

#include "sim/bot.h"

/* Puts the charters in order by what each would do for the mine as it stands, which should be a grown one. */
void choices_rank_charters(Bot *bot, Game *game);
/* Makes every choice that is waiting. */
void choices_make(Bot *bot, Game *game);

#endif
