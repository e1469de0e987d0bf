/* The slot machine: three reels, their score, and the exact odds. Prizes are for a stake of $1. */
#ifndef PAYDIRT_SLOTS_SLOTS_H
#define PAYDIRT_SLOTS_SLOTS_H

#include "base/rng.h"

typedef enum {
    SYMBOL_DIAMOND,
    SYMBOL_SEVEN,
    SYMBOL_TRIPLE_BAR,
    SYMBOL_DOUBLE_BAR,
    SYMBOL_BAR,
    SYMBOL_CHERRY,
    SYMBOL_BLANK,
    SYMBOL_COUNT
} Symbol;

typedef enum { MACHINE_PLAIN, MACHINE_WILD } Machine;

/* The lines of the pay table. Three of a kind come first, in the order of Symbol. */
typedef enum {
    PAY_DIAMONDS,
    PAY_SEVENS,
    PAY_TRIPLE_BARS,
    PAY_DOUBLE_BARS,
    PAY_BARS,
    PAY_CHERRIES,
    PAY_ANY_BARS,
    PAY_TWO_CHERRIES,
    PAY_ONE_CHERRY,
    PAY_LINE_COUNT,
    PAY_NOTHING = PAY_LINE_COUNT
} PayLine;

enum { REEL_COUNT = 3 };

typedef struct {
    Symbol symbols[REEL_COUNT];
} Reels;

typedef struct {
    const char *label; /* "7 7 7", "any 3 bars" */
    int prize;         /* before diamonds double it */
} PayRow;

typedef struct {
    int prize;
    PayLine line;
    int diamonds; /* each has doubled the prize */
} SlotScore;

typedef struct {
    double payback; /* the return: the mean prize */
    double win_chance;
    double line_chances[PAY_LINE_COUNT];
} SlotOdds;

extern const char *const SYMBOL_NAMES[SYMBOL_COUNT]; /* DD 7 BBB BB B C 0 */
extern const int SYMBOL_PERCENTS[SYMBOL_COUNT];      /* the chance on each reel */
extern const PayRow PAY_TABLE[PAY_LINE_COUNT];

Reels slots_draw(Rng *rng);
SlotScore slots_score(Reels reels, Machine machine);
/* Worked out from all 343 outcomes. */
SlotOdds slots_odds(Machine machine);
/* The mean prize of this many real spins. */
double slots_simulate(Rng *rng, Machine machine, uint64_t spins);

#endif
