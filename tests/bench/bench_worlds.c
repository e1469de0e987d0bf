/* A casual player's tour of the worlds, once in each of their 24 orders. The first argument, if any, is
 * another number of seeds. */
#include "support/games.h"
#include "support/seeds.h"
#include "support/tour.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_SEEDS = 24 };

static void measure(uint64_t seed, void *tour) {
    *(Tour *)tour = tour_measure(seed, true);
}

int main(int argc, char **argv) {
    static Tour tours[MOST_SEEDS];
    const Content *content = games_content();
    const int seeds = argc > 1 ? int_clamp((int)strtol(argv[1], NULL, 10), 1, MOST_SEEDS) : MOST_SEEDS;
    double values[MOST_SEEDS];
    printf("\nWorlds, casual, over %d seeds: least, median, most and target\n", seeds);
    seeds_measure(measure, tours, sizeof *tours, seeds);
    for (TourFigure figure = 0; figure < TOUR_FIGURE_COUNT; figure++) {
        for (int seed = 0; seed < seeds; seed++) {
            values[seed] = tours[seed].figures[figure];
        }
        pacing_print_row(&TOUR_TARGETS[figure], values, seeds);
    }
    for (int world = EARTH; world < content->world_count; world++) {
        puts(content->worlds[world].entry.name);
        for (StayFigure figure = world == EARTH ? STAY_BOARD_GAIN : 0; figure < STAY_FIGURE_COUNT; figure++) {
            for (int seed = 0; seed < seeds; seed++) {
                values[seed] = tours[seed].stays[world][figure];
            }
            pacing_print_row(&STAY_TARGETS[figure], values, seeds);
        }
    }
    return 0;
}
