/* A casual player's way through every world, and what it shows of each. */
#ifndef PAYDIRT_TESTS_SUPPORT_TOUR_H
#define PAYDIRT_TESTS_SUPPORT_TOUR_H

#include "support/pacing.h"

typedef enum {
    STAY_SECONDS, /* from arriving to the centre */
    STAY_SALES,
    STAY_BOARD_GAIN, /* output from the board at the centre, over the foreman's with the same kit */
    STAY_FIGURE_COUNT
} StayFigure;

typedef enum {
    TOUR_LAST_ENDING,
    TOUR_LONGEST_STRATUM,
    TOUR_DULL_VISITS,
    TOUR_RIGHTS,
    TOUR_WEEK_AWAY,
    TOUR_CARELESS,
    TOUR_ADVISED,
    TOUR_OTHER_DICE,
    TOUR_LONGEST_STRATUM_OF_ANY,
    TOUR_FIGURE_COUNT
} TourFigure;

typedef struct {
    double stays[MAX_WORLDS][STAY_FIGURE_COUNT];
    double figures[TOUR_FIGURE_COUNT];
} Tour;

extern const PacingTarget STAY_TARGETS[STAY_FIGURE_COUNT];
extern const PacingTarget TOUR_TARGETS[TOUR_FIGURE_COUNT];

/* The seed picks the order of the worlds too. The figures from TOUR_CARELESS on take three more tours. */
Tour tour_measure(uint64_t seed, bool with_other_players);

#endif
