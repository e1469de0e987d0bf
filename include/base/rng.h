/* A seeded random generator (the xoshiro256** algorithm). Its state must not be all zero. */
#ifndef PAYDIRT_BASE_RNG_H
#define PAYDIRT_BASE_RNG_H

#include <stdint.h>

typedef struct {
    uint64_t words[4];
} Rng;

Rng rng_seeded(uint64_t seed);

static inline uint64_t rng_rotate(uint64_t word, int bits) {
    return word << bits | word >> (64 - bits);
}

static inline uint64_t rng_next(Rng *rng) {
    uint64_t *words = rng->words;
    const uint64_t result = rng_rotate(words[1] * 5, 7) * 9;
    const uint64_t shifted = words[1] << 17;
    words[2] ^= words[0];
    words[3] ^= words[1];
    words[1] ^= words[2];
    words[0] ^= words[3];
    words[2] ^= shifted;
    words[3] = rng_rotate(words[3], 45);
    return result;
}

/* Uniform in [0, 1). */
static inline double rng_unit(Rng *rng) {
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}

/* Uniform in [0, limit), for a limit above 0. */
int rng_below(Rng *rng, int limit);
double rng_between(Rng *rng, double low, double high);

#endif
