/* The pacing table, and the measuring of one seed against it. */
#ifndef PAYDIRT_TESTS_SUPPORT_PACING_H
#define PAYDIRT_TESTS_SUPPORT_PACING_H

#include "sim/simulation.h"

typedef enum {
    PACE_FIRST_RIG,
    PACE_CART,
    PACE_GALLERIES,
    PACE_DIG,
    PACE_SLOTS,
    PACE_STRATUM_2,
    PACE_CREW,
    PACE_FIRST_PRESTIGE,
    PACE_REGAINED,
    PACE_LADDER,
    PACE_ENDING,
    PACE_OPENING_WAIT,
    PACE_FIRST_CLAIM_WAIT,
    PACE_LATER_WAIT,
    PACE_LULL,
    PACE_DULL_RUNS,
    PACE_RIGS_NEVER_BEST,
    PACE_LATE_RIGS,
    PACE_LEAST_ACTIVE_GAIN,
    PACE_MOST_ACTIVE_GAIN,
    PACE_GAIN_WITH_GAMES,
    PACE_CASUAL_ENDING,
    PACE_CASUAL_STALE,
    PACE_IDLE_ENDING,
    PACE_BRIEF_ENDING,
    PACE_CARELESS_ACTIVE,
    PACE_CARELESS_CASUAL,
    PACE_ADVISED_ACTIVE,
    PACE_ADVISED_CASUAL,
    PACE_OTHER_DICE_ACTIVE,
    PACE_OTHER_DICE_CASUAL,
    PACE_ADVISED_FIRST_SALE,
    PACE_ADVISED_ENDING,
    PACE_CHORE_KEYS,
    PACE_ADVICE_ACTIVE, /* and the other players, in their order */
    PACE_ADVICE_CASUAL,
    PACE_ADVICE_IDLE,
    PACE_ADVICE_BRIEF,
    PACE_WITHOUT_CREW,
    PACE_WITHOUT_PERKS,
    PACE_WITHOUT_SETS,
    PACE_GAMBLING,
    PACE_FIGURE_COUNT
} PacingFigure;

typedef struct {
    const char *name;
    double low, high;
    bool is_time; /* in seconds */
} PacingTarget;

extern const PacingTarget PACING_TARGETS[PACE_FIGURE_COUNT];

/* Each fills in its own figures, and needs those of the ones before it. */
void pacing_measure_players(uint64_t seed, double *figures);
void pacing_measure_skills(uint64_t seed, double *figures);
void pacing_measure_advice(uint64_t seed, Player player, double *figures);
/* A bot that takes over `patience` times as long is stopped there. */
void pacing_measure_habits(uint64_t seed, double patience, double *figures);
bool pacing_is_on_target(const PacingTarget *target, double value);
/* The least, the median, the most and the target. */
void pacing_print_row(const PacingTarget *target, double *values, int count);
/* Sorts the values. */
double pacing_median(double *values, int count);

#endif
