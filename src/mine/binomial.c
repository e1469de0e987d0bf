#include "mine/binomial.h"

#include <math.h>

/* Rejection needs a mean of at least this. Below it, inversion takes few steps. */
#define SMALL_MEAN 10

/* Walks up from 0, until the chances passed add up to one uniform roll. */
static double by_inversion(Rng *rng, double trials, double chance) {
    double roll = rng_unit(rng);
    if (roll < 1 - trials * chance) {
        return 0; /* never above the chance of no success, and it spares the logarithm */
    }
    const double odds = chance / (1 - chance);
    double mass = exp(trials * log1p(-chance));
    double successes = 0;
    while (roll >= mass && successes < trials && mass > 0x1p-80) {
        roll -= mass;
        mass *= odds * (trials - successes) / (successes + 1);
        successes++;
    }
    return successes;
}

/* What Stirling's formula misses of log(k!). */
static double stirling_error(double k) {
    const double x = k + 1;
    if (k < SMALL_MEAN) {
        return lgamma(x) - ((k + 0.5) * log(x) - x + 0.5 * log(2 * M_PI));
    }
    if (k > 1e15) {
        return 0; /* and the square below would underflow, which is slow */
    }
    const double inverse = 1 / x;
    const double square = inverse * inverse;
    return (1.0 / 12 - (1.0 / 360 - square * (1.0 / 1260)) * square) * inverse;
}

/* log(P(k) / P(mode)), arranged so that it stays accurate for any number of trials. */
static double log_mass_ratio(double trials, double chance, double k) {
    const double odds = chance / (1 - chance);
    const double mode = floor((trials + 1) * chance);
    return (mode + 0.5) * log((mode + 1) / (odds * (trials - mode + 1))) +
           (trials + 1) * log1p((k - mode) / (trials - k + 1)) +
           (k + 0.5) * log(odds * (trials - k + 1) / (k + 1)) + stirling_error(mode) +
           stirling_error(trials - mode) - stirling_error(k) - stirling_error(trials - k);
}

/* Transformed rejection with a squeeze: Hormann's algorithm BTRS, under its own letters and constants. */
static double by_rejection(Rng *rng, double trials, double chance, double variance) {
    const double deviation = sqrt(variance);
    const double b = 1.15 + 2.53 * deviation;
    const double a = -0.0873 + 0.0248 * b + 0.01 * chance;
    const double c = trials * chance + 0.5;
    const double inverse_b = 1 / b;
    for (;;) {
        const double u = rng_unit(rng) - 0.5;
        const double v = rng_unit(rng);
        const double from_edge = 0.5 - fabs(u);
        const double k = floor((2 * a / from_edge + b) * u + c);
        if (!(k >= 0 && k <= trials)) {
            continue;
        }
        if (from_edge >= 0.07 && v <= 0.92 - 4.2 * inverse_b) {
            return k;
        }
        const double height = v * (2.83 + 5.1 * inverse_b) * deviation / (a / (from_edge * from_edge) + b);
        if (log(height) <= log_mass_ratio(trials, chance, k)) {
            return k;
        }
    }
}

/* Marsaglia's polar method. */
static double standard_normal(Rng *rng) {
    for (;;) {
        const double x = 2 * rng_unit(rng) - 1;
        const double y = 2 * rng_unit(rng) - 1;
        const double square = x * x + y * y;
        if (square < 1 && square > 0) {
            return x * sqrt(-2 * log(square) / square);
        }
    }
}

static double draw_unlikely(Rng *rng, double trials, double chance) {
    const double mean = trials * chance;
    const double variance = mean * (1 - chance);
    if (mean < SMALL_MEAN) {
        return by_inversion(rng, trials, chance);
    }
    if (variance < BINOMIAL_NORMAL_VARIANCE) {
        return by_rejection(rng, trials, chance, variance);
    }
    return floor(mean + sqrt(variance) * standard_normal(rng) + 0.5);
}

double binomial_draw(Rng *rng, double trials, double chance) {
    if (!(trials > 0 && chance > 0)) {
        return 0;
    }
    if (chance >= 1) {
        return trials;
    }
    return chance > 0.5 ? trials - draw_unlikely(rng, trials, 1 - chance)
                        : draw_unlikely(rng, trials, chance);
}
