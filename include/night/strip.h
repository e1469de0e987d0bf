/* The strip of stops that all three reels carry. A nudge moves a reel on to the next stop. */
#ifndef PAYDIRT_NIGHT_STRIP_H
#define PAYDIRT_NIGHT_STRIP_H

#include "night/content.h"

/* Each gilded stop that shows multiplies a win by this. */
enum { GILDED_FACTOR = 2 };

typedef struct {
    Symbol symbol;
    bool gilded;
} Stop;

/* Stops that look alike now, and would after each of some nudges, form one class. */
typedef struct {
    int count;
    int first[NIGHT_STOPS]; /* by class: the first of its stops */
    int sizes[NIGHT_STOPS]; /* by class */
    int of[NIGHT_STOPS];    /* by stop */
} StopClasses;

static inline int strip_step(int place, int steps) {
    return ((place + steps) % NIGHT_STOPS + NIGHT_STOPS) % NIGHT_STOPS;
}

/* Lays out so many of each symbol, in a random order. */
void strip_shuffle(Stop *strip, const int *counts, Rng *rng);
StopClasses strip_classes(const Stop *strip, int nudges);
/* Changes up to `count` stops that have one of the set of symbols, the least symbol first. */
void strip_change(Stop *strip, uint32_t symbols, Symbol to, int count);
/* Gilds up to `count` stops that have one of the set of symbols, the best symbol first. */
void strip_gild(Stop *strip, uint32_t symbols, int count);

#endif
