/* Sets of small numbers, as masks. */
#ifndef PAYDIRT_BASE_SET_H
#define PAYDIRT_BASE_SET_H

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t BitSet;

/* Every member is less than this. */
enum { BITSET_END = 63 };

static inline BitSet set_of(int member) {
    return UINT64_C(1) << member;
}

static inline bool set_has(BitSet set, int member) {
    return (set >> member & 1) != 0;
}

/* The least member from `from` on, or BITSET_END. */
static inline int set_next(BitSet set, int from) {
    const BitSet rest = (set | set_of(BITSET_END)) >> from;
    return from + __builtin_ctzll(rest);
}

/* The numbers below `count`. */
static inline BitSet set_of_first(int count) {
    return set_of(count) - 1;
}

#define FOR_EACH_IN_SET(member, set) \
    for (int(member) = set_next(set, 0); (member) < BITSET_END; (member) = set_next(set, (member) + 1))

static inline int set_size(BitSet set) {
    return __builtin_popcountll(set);
}

#endif
