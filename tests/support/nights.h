/* Nights to test with, on the built-in content. */
#ifndef PAYDIRT_SUPPORT_NIGHTS_H
#define PAYDIRT_SUPPORT_NIGHTS_H

#include "night/play.h"

/* A night that is ready for its first pull, with no charm and no house rule. */
Night nights_bare(const NightContent *content, NightSetup setup);
/* Any cabinet, stakes, rules, strip, raises and charms, ready for a pull part of the way through any round.
 */
Night nights_random(Rng *rng);
void nights_give_charm(Night *night, const char *id);
/* Makes every stop the one symbol, so that a spin's outcome is sure. */
void nights_fill_strip(Night *night, Symbol symbol);

#endif
