/* Finds prices where many buyers have the same weights. They all ask for the same six items at any prices,
 * so the subgradient says little about the other items. But at the best prices a group of equals nets the
 * same from every item of a kind that it takes: this searches those few margins, and derives the prices. */
#ifndef PAYDIRT_MODS_SOLVER_EQUAL_WEIGHTS_H
#define PAYDIRT_MODS_SOLVER_EQUAL_WEIGHTS_H

#include "mods/solver/prices.h"

typedef struct EqualWeights EqualWeights;

/* Starts from the best prices. NULL where too few buyers are alike. */
EqualWeights *equal_weights_create(Market *market, const Prices *prices);
void equal_weights_free(EqualWeights *groups);

/* Does a little, and says whether there is more to do. */
bool equal_weights_step(EqualWeights *groups);
/* By good. They ignore who wears what, so they give a bound only after a full round of pricing. */
const Worth *equal_weights_prices(const EqualWeights *groups);

#endif
