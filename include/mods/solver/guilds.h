/* Finds prices where many buyers have the same weights. Such buyers all ask for the same six items at any
 * prices, so their demand says next to nothing about the rest. But each guild of them nets the same from
 * every item of a kind that it takes: this searches those few margins, and the prices follow from them. */
#ifndef PAYDIRT_MODS_SOLVER_GUILDS_H
#define PAYDIRT_MODS_SOLVER_GUILDS_H

#include "mods/solver/prices.h"

typedef struct Guilds Guilds;

/* Starts from the best prices. NULL where too few buyers are alike. */
Guilds *guilds_create(Market *market, const Prices *prices);
void guilds_free(Guilds *guilds);

/* Does a little, and says whether there is more to do. */
bool guilds_step(Guilds *guilds);
/* By good. They overlook who wears what, so only a round of all buyers makes a bound of them. */
const Worth *guilds_prices(const Guilds *guilds);

#endif
