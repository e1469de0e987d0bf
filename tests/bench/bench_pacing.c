/* The pacing table over 20 seeds. The first argument, if any, is another number of seeds. */
#include "support/pacing.h"
#include "support/seeds.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_SEEDS = 20 };

static const double PATIENCE = 1.25;

static void measure(uint64_t seed, void *figures) {
    pacing_measure_players(seed, figures);
    pacing_measure_skills(seed, figures);
    for (Player player = 0; player < PLAYER_COUNT; player++) {
        pacing_measure_advice(seed, player, figures);
    }
    pacing_measure_habits(seed, PATIENCE, figures);
}

int main(int argc, char **argv) {
    static double figures[MOST_SEEDS][PACE_FIGURE_COUNT];
    const int seeds = argc > 1 ? int_clamp((int)strtol(argv[1], NULL, 10), 1, MOST_SEEDS) : MOST_SEEDS;
    printf("\nPacing, over %d seeds\n", seeds);
    seeds_measure(measure, figures, sizeof *figures, seeds);
    printf("\n  %-44s %9s %9s %9s   target\n", "", "least", "median", "most");
    for (PacingFigure figure = 0; figure < PACE_FIGURE_COUNT; figure++) {
        double values[MOST_SEEDS];
        for (int seed = 0; seed < seeds; seed++) {
            values[seed] = figures[seed][figure];
        }
        pacing_print_row(&PACING_TARGETS[figure], values, seeds);
    }
    return 0;
}
