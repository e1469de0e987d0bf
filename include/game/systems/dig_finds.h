/* What the blocks of the dig pay. */
#ifndef PAYDIRT_GAME_SYSTEMS_DIG_FINDS_H
#define PAYDIRT_GAME_SYSTEMS_DIG_FINDS_H

#include "game/rates/veins.h"

/* One call of the mine function, as a click is. A vein block is rich in its own ore. */
void dig_swing(Game *game, const DigSite *site, const DigLayout *layout, int block);
/* Hands out what was in the blocks that have just opened, and the lamps' bonus if they were the last. */
void dig_collect(Game *game, DigSite *site, const DigLayout *layout, Blocks opened);

/* The money that the lumps of a further section come to, if it is swept with so many lamps. */
double dig_further_pay(const Game *game, int lamps);
/* What the veins of a site, or of ALL_SITES, multiply income by, through the table of ores. */
double dig_veins_factor(const Game *game, int site);
/* The money a second that one stratum's veins add. */
double dig_site_income(const Game *game, int site);

#endif
