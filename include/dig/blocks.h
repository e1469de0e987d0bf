/* The blocks of a section, numbered row by row, and sets of them. */
#ifndef PAYDIRT_DIG_BLOCKS_H
#define PAYDIRT_DIG_BLOCKS_H

#include "base/rng.h"
#include "base/set.h"

#include <stdlib.h>

enum {
    SECTION_COLUMNS = 11,
    SECTION_ROWS = 7,
    SECTION_BLOCKS = SECTION_COLUMNS * SECTION_ROWS,
    UPPER_BLOCKS = 4 * SECTION_COLUMNS,
    NO_BLOCK = -1
};

/* A bit for each block, in two halves, each small enough for a save to hold it as one exact number. It is a
 * vector type of GCC and Clang, so that sets combine by & and |, and `a & ~b` takes b from a. (32-bit systems
 * have no 128-bit integer.) A lone ~ would set bits that are no block. It is aligned as its halves are, so
 * that it may lie in any struct or arena. */
typedef BitSet Blocks __attribute__((vector_size(2 * sizeof(BitSet)), aligned(_Alignof(BitSet))));

static inline int block_column(int block) {
    return block % SECTION_COLUMNS;
}

static inline int block_row(int block) {
    return block / SECTION_COLUMNS;
}

/* The steps from one to the other, along rows and columns. */
static inline int blocks_apart(int a, int b) {
    return abs(block_column(a) - block_column(b)) + abs(block_row(a) - block_row(b));
}

/* Returns NO_BLOCK outside the section. */
static inline int block_at(int column, int row) {
    return column >= 0 && column < SECTION_COLUMNS && row >= 0 && row < SECTION_ROWS
               ? row * SECTION_COLUMNS + column
               : NO_BLOCK;
}

/* The set is empty for a number that is no block. */
static inline Blocks blocks_of(int block) {
    return (Blocks){block >= 0 && block < UPPER_BLOCKS ? set_of(block) : 0,
                    block >= UPPER_BLOCKS && block < SECTION_BLOCKS ? set_of(block - UPPER_BLOCKS) : 0};
}

static inline Blocks blocks_all(void) {
    return (Blocks){set_of_first(UPPER_BLOCKS), set_of_first(SECTION_BLOCKS - UPPER_BLOCKS)};
}

static inline bool blocks_any(Blocks blocks) {
    return (blocks[0] | blocks[1]) != 0;
}

static inline bool blocks_meet(Blocks a, Blocks b) {
    return blocks_any(a & b);
}

static inline bool blocks_has(Blocks blocks, int block) {
    return blocks_meet(blocks, blocks_of(block));
}

/* The solver counts blocks more than it does anything else, so both halves are added up in one word. */
static inline int blocks_count(Blocks blocks) {
    const BitSet pairs = 0x5555555555555555;
    const BitSet nibbles = 0x3333333333333333;
    const BitSet bytes = 0x0F0F0F0F0F0F0F0F;
    const BitSet upper = blocks[0] - (blocks[0] >> 1 & pairs);
    const BitSet lower = blocks[1] - (blocks[1] >> 1 & pairs);
    const BitSet sums =
        (upper & nibbles) + (upper >> 2 & nibbles) + (lower & nibbles) + (lower >> 2 & nibbles);
    return (int)(((sums & bytes) + (sums >> 4 & bytes)) * 0x0101010101010101 >> 56);
}

/* Returns the lowest member, or NO_BLOCK. */
static inline int blocks_first(Blocks blocks) {
    return blocks[0] != 0   ? set_next(blocks[0], 0)
           : blocks[1] != 0 ? UPPER_BLOCKS + set_next(blocks[1], 0)
                            : NO_BLOCK;
}

/* Removes the lowest member and returns it, or NO_BLOCK. */
static inline int blocks_take(Blocks *blocks) {
    const int first = blocks_first(*blocks);
    /* Taking 1 from a half clears its lowest bit. The second half waits until the first is empty. */
    *blocks &= *blocks - (Blocks){1, (*blocks)[0] == 0};
    return first;
}

/* Returns one of the blocks at random, or NO_BLOCK. */
static inline int blocks_pick(Blocks blocks, Rng *rng) {
    for (int skipped = blocks_any(blocks) ? rng_below(rng, blocks_count(blocks)) : 0; skipped > 0;
         skipped--) {
        blocks_take(&blocks);
    }
    return blocks_first(blocks);
}

#define FOR_EACH_BLOCK(block, blocks)                                                             \
    for (Blocks block##_rest = (blocks); blocks_any(block##_rest); block##_rest = (Blocks){0, 0}) \
        for (int(block); ((block) = blocks_take(&block##_rest)) != NO_BLOCK;)

#endif
