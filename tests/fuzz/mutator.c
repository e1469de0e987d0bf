/* Linked into every libFuzzer target. */
#include "fuzz/edges.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    Rng rng = rng_seeded(seed);
    return rng_below(&rng, 2) == 0 ? edges_swap_number(data, size, room, &rng)
                                   : LLVMFuzzerMutate(data, size, room);
}
