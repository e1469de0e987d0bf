/* A part of the space of assignments, and the ways to split it in two. */
#ifndef PAYDIRT_MODS_SOLVER_BRANCH_H
#define PAYDIRT_MODS_SOLVER_BRANCH_H

#include "mods/solver/shortlist.h"

/* Narrowing only shortens a list and reorders it, so its old count brings the old list back. */
typedef struct {
    Shortlists lists;
    Terms *terms; /* by buyer */
} Branch;

typedef enum { SPLIT_NONE, SPLIT_FOUR, SPLIT_SLOT_SET, SPLIT_ITEM } SplitKind;

/* A question: does the buyer complete set `which`? Has it
 * a mod of set `which` in this shape? Has it item `which`? */
typedef struct {
    SplitKind kind;
    int buyer;
    int shape;
    int which;
    bool likely; /* the answer that the prices lean to */
} Split;

Choice branch_choose(const Branch *branch, Market *market, int buyer, const Worth *prices);
/* Strikes off the offers that would cost the buyer `slack` or more to include. */
void branch_strike(Branch *branch, Market *market, int buyer, const Worth *prices, Worth slack);

/* The question on which recent choices disagree most. `history` holds `rounds` of them for each buyer, the
 * same round of all buyers together. SPLIT_NONE where only one assignment is left. */
Split branch_find_split(const Branch *branch, Market *market, const Choice *history, int rounds);
void branch_answer(Branch *branch, const Market *market, const Split *split, bool yes);

#endif
