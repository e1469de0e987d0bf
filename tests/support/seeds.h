/* Long measurements, shared out over the cores. */
#ifndef PAYDIRT_TESTS_SUPPORT_SEEDS_H
#define PAYDIRT_TESTS_SUPPORT_SEEDS_H

#include <stddef.h>
#include <stdint.h>

/* Calls `measure` for the seeds from 1 to `count`, each with its own `size` bytes of `results`. */
void seeds_measure(void (*measure)(uint64_t seed, void *result), void *results, size_t size, int count);

#endif
