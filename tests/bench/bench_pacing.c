/* The pacing table over 20 seeds. The first argument, if any, is another number of seeds. */
#include "base/text.h"
#include "support/pacing.h"
#include "support/seeds.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_SEEDS = 20 };

static const double PATIENCE = 1.25;

static Label show(PacingFigure figure, double value) {
    Label label = format_duration(value);
    if (!PACING_TARGETS[figure].is_time) {
        text_format(label.text, sizeof label.text, "%.3g%s", value,
                    figure >= PACE_WITHOUT_CREW && value == PATIENCE ? "+" : "");
    } else if (value >= 86400 && value < 3 * 86400) {
        text_format(label.text, sizeof label.text, "%.1fh", value / 3600);
    }
    return label;
}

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
    printf("\n  %-38s %9s %9s %9s   target\n", "", "least", "median", "most");
    for (PacingFigure figure = 0; figure < PACE_FIGURE_COUNT; figure++) {
        const PacingTarget *target = &PACING_TARGETS[figure];
        double values[MOST_SEEDS];
        for (int seed = 0; seed < seeds; seed++) {
            values[seed] = figures[seed][figure];
        }
        const double median = pacing_median(values, seeds);
        printf("  %-38s %9s %9s %9s   %s %s%s\n", target->name, show(figure, values[0]).text,
               show(figure, median).text, show(figure, values[seeds - 1]).text,
               show(figure, target->low).text, isinf(target->high) ? "or more" : "to ",
               isinf(target->high) ? "" : show(figure, target->high).text);
        if (!(median >= target->low && median <= target->high)) {
            puts("    MISSED");
        }
    }
    return 0;
}
