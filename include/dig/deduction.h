/* A step of reasoning, and the notes that the solver keeps while it looks for one. */
#ifndef PAYDIRT_DIG_DEDUCTION_H
#define PAYDIRT_DIG_DEDUCTION_H

#include "dig/sight.h"

/* The kinds of reasoning, the easiest first. */
typedef enum { TIER_NUMBER, TIER_SHAPE, TIER_PAIR, TIER_SUPPOSE, TIER_COUNT } Tier;

typedef enum {
    REASON_NONE,
    REASON_NUMBER,   /* one number allows nothing else */
    REASON_GOES_ON,  /* an unfinished vein has one way left */
    REASON_BRANCH,   /* vein here would make a branch or a loop */
    REASON_TOO_LONG, /* or a vein longer than any that is left */
    REASON_NO_ROOM,  /* or one shorter than any */
    REASON_RULE,     /* the section's rule for the shape of veins */
    REASON_PAIR,     /* two numbers that share some rock */
    REASON_SUPPOSE   /* the opposite soon breaks a number or a vein */
} Reason;

typedef struct {
    Reason reason;
    int posts[2];  /* the numbers that it rests on, or NO_POST; the first is the one that counts the block */
    Blocks blocks; /* a pair's shared rock, or the vein that it rests on */
    BitSet shared; /* the totals that a pair's second number allows in the shared rock */
} Grounds;

typedef struct {
    int block; /* NO_BLOCK where there is no step */
    DigCall call;
    Grounds grounds;
    Blocks supposed[2]; /* what the opposite call would lead to, by DigCall, for REASON_SUPPOSE */
    Tier tier;
} Step;

typedef struct {
    const Sight *sight;
    Blocks rock, vein; /* as they are taken to be, which may include a supposition */
    Blocks found[2];   /* what has been shown of that rock, by DigCall */
    Blocks wanted;     /* `step` is about one of these */
    Step step;         /* the first cut, or else the first clear */
    Grounds broken;    /* what cannot be met, or REASON_NONE */
    int passes;        /* over the numbers or the veins, which measures the work done */
} Notes;

static inline Grounds grounds_in(Reason reason, Blocks blocks) {
    return (Grounds){.reason = reason, .posts = {NO_POST, NO_POST}, .blocks = blocks};
}

static inline void notes_conclude(Notes *notes, Blocks blocks, DigCall call, Grounds grounds) {
    notes->found[call] |= blocks;
    if (blocks_meet(blocks, notes->wanted) && (notes->step.block == NO_BLOCK || call > notes->step.call)) {
        notes->step = (Step){.block = blocks_first(blocks & notes->wanted), .call = call, .grounds = grounds};
    }
}

#endif
