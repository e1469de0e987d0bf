/* A casual player's tour of the worlds, once in each of their 24 orders. */
#include "base/text.h"
#include "support/games.h"
#include "support/pacing.h"
#include "support/seeds.h"
#include "support/tour.h"

#include <math.h>
#include <stdio.h>

enum { SEEDS = 24, DAY = 86400 };

static Tour tours[SEEDS];

static void measure(uint64_t seed, void *tour) {
    *(Tour *)tour = tour_measure(seed, true);
}

/* `first` is the figure in the first tour. */
static void print_row(const char *name, const char *detail, const double *first, double unit, double low,
                      double high) {
    double values[SEEDS];
    for (int seed = 0; seed < SEEDS; seed++) {
        values[seed] = *(const double *)((const char *)first + (size_t)seed * sizeof(Tour)) / unit;
    }
    const double median = pacing_median(values, SEEDS);
    printf("  %-12s %-34s %7.2f %7.2f %7.2f", name, detail, values[0], median, values[SEEDS - 1]);
    if (low > 0 || isfinite(high)) {
        printf("   %g to %g%s", low, high, median >= low && median <= high ? "" : "   MISSED");
    }
    putchar('\n');
}

int main(void) {
    const Content *content = games_content();
    printf("\nWorlds, casual, over %d seeds\n", SEEDS);
    seeds_measure(measure, tours, sizeof *tours, SEEDS);
    printf("  %-47s %7s %7s %7s   target\n", "", "least", "median", "most");
    for (int stop = 0; stop < content->world_count - 1; stop++) {
        char key[32];
        text_format(key, sizeof key, "world_%d", stop + 2);
        print_row(key, "on day", &tours->arrivals[stop], DAY, 0, INFINITY);
    }
    print_row("last_ending", "on day", &tours->last_ending, DAY, TOUR_LEAST_DAYS, TOUR_MOST_DAYS);
    print_row("", "longest with nothing new, hours", &tours->longest_stale, 3600, 0, 24);
    print_row("", "share of the rights owned", &tours->rights_share, 1, 0, 0.99);
    for (int world = EARTH + 1; world < content->world_count; world++) {
        const Stay *stay = &tours->stays[world];
        print_row(content->worlds[world].entry.name, "days to the centre", &stay->seconds, DAY, 0, INFINITY);
        print_row("", "with the Earth's habits, times", &stay->habit_factor, 1, TOUR_HABIT_FACTOR, INFINITY);
        print_row("", "crystals, share spent", &stay->spent_share, 1, TOUR_SPENT_SHARE, INFINITY);
    }
    return 0;
}
