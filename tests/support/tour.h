/* A casual player's way through every world, and what it shows of each. */
#ifndef PAYDIRT_TESTS_SUPPORT_TOUR_H
#define PAYDIRT_TESTS_SUPPORT_TOUR_H

#include "sim/simulation.h"

#define TOUR_LEAST_DAYS 25
#define TOUR_MOST_DAYS 50
#define TOUR_HABIT_FACTOR 1.25
#define TOUR_SPENT_SHARE 0.5

typedef struct {
    double seconds;      /* from arriving to the centre */
    double habit_factor; /* how many times as long that takes a bot that ignores the law; 0 if not measured */
    double spent_share;  /* of the crystals that came in */
} Stay;

typedef struct {
    Stay stays[MAX_WORLDS];
    double arrivals[MAX_WORLDS]; /* in order, after the Earth */
    double last_ending, longest_stale;
    double rights_share; /* that it owns at the last ending */
} Tour;

/* The seed picks the order of the worlds too. A bot that ignores the law is stopped at twice the time. */
Tour tour_measure(uint64_t seed, bool with_habits);

#endif
