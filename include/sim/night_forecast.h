/* What a whole round is likely to bring, for comparing two machines. */
#ifndef PAYDIRT_SIM_NIGHT_FORECAST_H
#define PAYDIRT_SIM_NIGHT_FORECAST_H

#include "night/machine.h"

/* The mean chips of all the pulls of a round that has not begun, each held for its own highest mean. Charms
 * count as far as they have grown, and one that reads the last win reads its mean. */
double forecast_round_chips(const NightContent *content, const Night *night);

#endif
