#include "base/rng.h"

/* SplitMix64 spreads any seed, 0 included, over the whole state. */
Rng rng_seeded(uint64_t seed) {
    Rng rng;
    for (int i = 0; i < 4; i++) {
        seed += UINT64_C(0x9E3779B97F4A7C15);
        uint64_t mixed = seed;
        mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
        mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
        rng.words[i] = mixed ^ mixed >> 31;
    }
    return rng;
}

int rng_below(Rng *rng, int limit) {
    return (int)(rng_unit(rng) * limit);
}

double rng_between(Rng *rng, double low, double high) {
    return low + (high - low) * rng_unit(rng);
}
