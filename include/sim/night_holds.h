/* What a careful player does with the reels. */
#ifndef PAYDIRT_SIM_NIGHT_HOLDS_H
#define PAYDIRT_SIM_NIGHT_HOLDS_H

#include "night/pull.h"

/* The mean chips of a pull that is played for them, where none beyond `enough` count. */
Worth holds_mean_pull(const PullTable *table, double enough);
/* The move for a night that is HOLDING. NIGHT_HOLD stands for the hold and its respin. */
NightChoice holds_choose(const NightContent *content, const Night *night);

#endif
