#include "mods/solver/patterns.h"

#include <math.h>
#include <string.h>

enum { PAIR_COUNT = 15, ALL_PAIRS = (1 << PAIR_COUNT) - 1, WORK_PER_BLOCK = 5, WORK_PER_STATE = 20 };
/* A single, and the pairs and fours with one given slot, in every lane. */
enum { MOST_BLOCKS = 1 + 10 * LANE_COUNT };

static const uint8_t PAIRS[PAIR_COUNT] = {3, 5, 9, 17, 33, 6, 10, 18, 34, 12, 20, 36, 24, 40, 48};
/* By shape: a bit for each of PAIRS that holds it. */
static const unsigned PAIRS_WITH[SHAPE_COUNT] = {0x001F, 0x01E1, 0x0E22, 0x3244, 0x5488, 0x6910};

static inline unsigned slots_of(int lane, int pair) {
    return SET_RULES[lane / TIER_COUNT].size == 2 ? PAIRS[pair] : ALL_SLOTS ^ PAIRS[pair];
}

static inline double block_value(const Patterns *patterns, int role, unsigned slots) {
    double value = patterns->bonuses[role];
    for (; slots != 0; slots &= slots - 1) {
        value += patterns->tops[role][__builtin_ctz(slots)];
    }
    return value;
}

/* Needed sets are placed first. After them, the next block is the one that holds the lowest free slot. */
static int list_blocks(Patterns *patterns, unsigned needed, unsigned slots, Block blocks[MOST_BLOCKS]) {
    const unsigned held = needed != 0 ? 0 : slots & -slots;
    const unsigned lanes = needed != 0 ? 3U << lane_of(patterns->needs->sets[__builtin_ctz(needed)], 0)
                                       : patterns->optional_lanes;
    int count = 0;
    if (needed == 0) {
        blocks[count++] = (Block){ROLE_SINGLE, (uint8_t)held};
    }
    /* A bit for each of PAIRS that fits, and for each whose other four slots do. */
    unsigned fitting[2] = {ALL_PAIRS, ALL_PAIRS};
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const unsigned with = PAIRS_WITH[shape];
        fitting[0] &= (slots >> shape & 1U) == 0 ? ~with : held == 1U << shape ? with : ALL_PAIRS;
        fitting[1] &= (slots >> shape & 1U) == 0 ? with : held == 1U << shape ? ~with : ALL_PAIRS;
    }
    for (unsigned left = lanes; left != 0; left &= left - 1) {
        const int lane = __builtin_ctz(left);
        for (unsigned pairs = fitting[SET_RULES[lane / TIER_COUNT].size == 4]; pairs != 0;
             pairs &= pairs - 1) {
            blocks[count++] = (Block){(uint8_t)lane, (uint8_t)slots_of(lane, __builtin_ctz(pairs))};
        }
    }
    patterns->work += WORK_PER_STATE + WORK_PER_BLOCK * count;
    return count;
}

static double solve(Patterns *patterns, unsigned needed, unsigned slots);

/* The most that `slots` give, with the `needed` sets among them. */
static inline double best_of(Patterns *patterns, unsigned needed, unsigned slots) {
    return (patterns->known[needed] >> slots & 1) != 0 ? patterns->best[needed][slots]
                                                       : solve(patterns, needed, slots);
}

static double solve(Patterns *patterns, unsigned needed, unsigned slots) {
    Block blocks[MOST_BLOCKS];
    double best = -INFINITY;
    for (int i = 0, count = list_blocks(patterns, needed, slots, blocks); i < count; i++) {
        const double value = block_value(patterns, blocks[i].role, blocks[i].slots) +
                             best_of(patterns, needed & (needed - 1), slots ^ blocks[i].slots);
        if (value > best) {
            best = value;
            patterns->first[needed][slots] = blocks[i];
        }
    }
    patterns->known[needed] |= UINT64_C(1) << slots;
    return patterns->best[needed][slots] = best;
}

void patterns_reset(Patterns *patterns) {
    memset(patterns->known, 0, sizeof patterns->known);
    patterns->known[0] = 1;
    patterns->best[0][0] = 0;
}

static unsigned all_needed(const Patterns *patterns) {
    return (1U << patterns->needs->set_count) - 1;
}

static Pattern with_block(const Patterns *patterns, Pattern pattern, Block block) {
    for (unsigned slots = block.slots; slots != 0; slots &= slots - 1) {
        pattern.roles[__builtin_ctz(slots)] = block.role;
    }
    if (block.role != ROLE_SINGLE) {
        pattern.claims.lanes[pattern.claims.count++] = block.role;
    }
    pattern.value += block_value(patterns, block.role, block.slots);
    return pattern;
}

Pattern patterns_best(Patterns *patterns) {
    unsigned needed = all_needed(patterns);
    if (best_of(patterns, needed, ALL_SLOTS) == -INFINITY) {
        return (Pattern){.value = -INFINITY};
    }
    Pattern pattern = {.value = 0};
    for (unsigned slots = ALL_SLOTS; slots != 0; needed &= needed - 1) {
        const Block block = patterns->first[needed][slots];
        pattern = with_block(patterns, pattern, block);
        slots ^= block.slots;
    }
    return pattern;
}

static void walk_on(Patterns *patterns, const Visitor *visitor, const Pattern *begun, unsigned needed,
                    unsigned slots) {
    if (slots == 0) {
        visitor->visit(visitor->context, begun);
        return;
    }
    Block blocks[MOST_BLOCKS];
    for (int i = 0, count = list_blocks(patterns, needed, slots, blocks); i < count; i++) {
        const unsigned left = slots ^ blocks[i].slots;
        const Pattern pattern = with_block(patterns, *begun, blocks[i]);
        if (pattern.value + best_of(patterns, needed & (needed - 1), left) > *visitor->floor) {
            walk_on(patterns, visitor, &pattern, needed & (needed - 1), left);
        }
    }
}

void patterns_visit(Patterns *patterns, const Visitor *visitor) {
    walk_on(patterns, visitor, &(Pattern){.value = 0}, all_needed(patterns), ALL_SLOTS);
}

/* By shape: raises `rests` to what is gained where that slot is part of a set in this lane. */
static void raise_by_lane(Patterns *patterns, int lane, double rests[SHAPE_COUNT]) {
    unsigned needed = all_needed(patterns);
    int place = 0;
    while (place < patterns->needs->set_count && patterns->needs->sets[place] != lane / TIER_COUNT) {
        place++;
    }
    if (place == patterns->needs->set_count && (patterns->optional_lanes >> lane & 1U) == 0) {
        return;
    }
    needed &= ~(1U << place);
    for (int pair = 0; pair < PAIR_COUNT; pair++) {
        const unsigned slots = slots_of(lane, pair);
        const double beside = best_of(patterns, needed, ALL_SLOTS ^ slots);
        for (unsigned left = slots; left != 0 && beside > -INFINITY; left &= left - 1) {
            const int shape = __builtin_ctz(left);
            rests[shape] = larger(rests[shape], beside + block_value(patterns, lane, slots ^ 1U << shape));
            patterns->work += WORK_PER_BLOCK;
        }
    }
}

void patterns_find_rests(Patterns *patterns, double rests[KIND_COUNT]) {
    for (int set = 0; set < SET_COUNT; set++) {
        double best[SHAPE_COUNT];
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            best[shape] = patterns->needs->whole_sets_only
                              ? -INFINITY
                              : best_of(patterns, all_needed(patterns), ALL_SLOTS ^ 1U << shape);
        }
        for (int tier = 0; tier < TIER_COUNT; tier++) { /* a level-15 mod serves in both lanes */
            raise_by_lane(patterns, lane_of(set, tier), best);
            memcpy(&rests[kind_of(0, set, tier)], best, sizeof best);
        }
    }
}
