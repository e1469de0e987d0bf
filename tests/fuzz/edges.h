/* Changing bytes seldom gets past a parser to the rules behind it. Changing a whole number does. */
#ifndef PAYDIRT_TESTS_FUZZ_EDGES_H
#define PAYDIRT_TESTS_FUZZ_EDGES_H

#include "base/common.h"
#include "base/rng.h"

#include <ctype.h>
#include <string.h>

/* Puts a value from the edge of some range in place of one number, within `room`. Returns the new size. */
static inline size_t edges_swap_number(uint8_t *data, size_t size, size_t room, Rng *rng) {
    static const char *const edges[] = {"0",   "1",   "-1",  "0.5",        "1e-300", "15",   "99",   "500",
                                        "1e4", "1e6", "1e9", "2147483647", "4e15",   "9e15", "1e30", "1e300"};
    size_t start = size > 0 ? (size_t)rng_below(rng, (int)size) : 0;
    while (start < size && !(isdigit(data[start]) && (start == 0 || strchr(" :,;[=\n", data[start - 1])))) {
        start++;
    }
    size_t end = start;
    while (end < size && data[end] != '\0' && strchr("0123456789.e+-", data[end]) != NULL) {
        end++;
    }
    const char *edge = edges[rng_below(rng, COUNT_OF(edges))];
    const size_t new_end = start + strlen(edge);
    if (start == size || new_end + (size - end) > room) {
        return size;
    }
    memmove(data + new_end, data + end, size - end);
    memcpy(data + start, edge, new_end - start);
    return new_end + (size - end);
}

#endif
