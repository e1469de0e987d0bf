/* Sets of up to 32 small numbers, as masks. */
#ifndef PAYDIRT_BASE_SET_H
#define PAYDIRT_BASE_SET_H

#include <stdbool.h>
#include <stdint.h>

static inline bool set_has(uint32_t set, int member) {
    return (set >> member & 1) != 0;
}

/* The least member from `from` on, or 32. */
static inline int set_next(uint32_t set, int from) {
    const uint64_t rest = ((uint64_t)set | UINT64_C(1) << 32) >> from;
#if defined(__GNUC__)
    return from + __builtin_ctzll(rest);
#else
    return (rest & 1) != 0 ? from : set_next(set, from + 1);
#endif
}

/* The numbers below `count`, which is less than 32. */
static inline uint32_t set_of_first(int count) {
    return (UINT32_C(1) << count) - 1;
}

#define FOR_EACH_IN_SET(member, set) \
    for (int(member) = set_next(set, 0); (member) < 32; (member) = set_next(set, (member) + 1))

static inline int set_size(uint32_t set) {
    int size = 0;
    FOR_EACH_IN_SET (member, set) {
        size++;
    }
    return size;
}

#endif
