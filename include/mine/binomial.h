/* The binomial distribution, drawn in constant time. */
#ifndef PAYDIRT_MINE_BINOMIAL_H
#define PAYDIRT_MINE_BINOMIAL_H

#include "base/rng.h"

/* From this variance on, a normal curve stands in. The skew that it drops is under 1e-5, which would
 * take some 10^11 draws to notice. */
#define BINOMIAL_NORMAL_VARIANCE 1e10

/* The number of successes in a whole number of trials, up to 1e300. */
double binomial_draw(Rng *rng, double trials, double chance);

#endif
