/* `paydirt status` from start to exit, and the parts of a save's cost, in processor time. */
#include "game/engine/away.h"
#include "io/clock.h"
#include "io/content.h"
#include "io/save.h"
#include "support/games.h"
#include "support/saves.h"

#include <stdlib.h>
#include <time.h>

enum { RUNS = 101 };

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_ms(double seconds[RUNS]) {
    qsort(seconds, RUNS, sizeof *seconds, ascending);
    return seconds[RUNS / 2] * 1000;
}

/* The processor time since the last call. */
static double lap(void) {
    static clock_t last;
    const clock_t before = last;
    last = clock();
    return (double)(last - before) / CLOCKS_PER_SEC;
}

/* As the first call after each save. */
static double uncached_status_seconds(void) {
    process_run((Launch){.program = "rm", .words = WORDS("-r", "-f", getenv("XDG_CACHE_HOME"))});
    return process_run((Launch){.words = WORDS("status"), .no_shim = true}).cpu_seconds;
}

static void measure(const char *name, const char *sample) {
    enum { STATUS, UNCACHED, CONTENT, LOAD, AWAY, ENCODE, PART_COUNT };
    double seconds[PART_COUNT][RUNS];
    Game *game = saves_load(sample);
    sandbox_set_clock(clock_wall() - HOUR);
    saves_write(SAVE, game);
    for (int run = 0; run < RUNS; run++) {
        const Run status = process_run((Launch){.words = WORDS("status"), .no_shim = true});
        assert_run(status, 0, "$");
        seconds[STATUS][run] = status.cpu_seconds;
        seconds[UNCACHED][run] = uncached_status_seconds();
        Error error;
        Bytes text;
        lap();
        content_free(content_load(NULL, &error));
        seconds[CONTENT][run] = lap();
        assert_int_equal(save_read(SAVE, game->content, game, NULL, &error), SAVE_GOOD);
        seconds[LOAD][run] = lap();
        away_advance(game, HOUR);
        seconds[AWAY][run] = lap();
        assert_true(save_encode(game, NULL, &text, &error));
        seconds[ENCODE][run] = lap();
        bytes_free(&text);
    }
    printf("  %-5s %5d %6zu", name, game->state.crew.item_count, strlen(sandbox_read(SAVE)) / 1000);
    for (int part = 0; part < PART_COUNT; part++) {
        printf(" %8.2f", median_ms(seconds[part]));
    }
    putchar('\n');
}

/* The first call fills the cache. Each later one comes a minute after the last. */
static void measure_age(const char *name, double age) {
    double seconds[RUNS];
    Game *game = saves_load(SAMPLE_LATE);
    games_automate(game);
    sandbox_set_clock(clock_wall());
    saves_write(SAVE, game);
    sandbox_pass_time(age);
    const double first = PAYDIRT("status").cpu_seconds;
    for (int run = 0; run < RUNS; run++) {
        sandbox_pass_time(age > 0 ? MINUTE : 0);
        seconds[run] = PAYDIRT("status").cpu_seconds;
    }
    const double median = median_ms(seconds);
    printf("  %-8s %8.2f %8.2f %8.2f\n", name, first * 1000, median, seconds[RUNS * 9 / 10] * 1000);
}

int main(void) {
    sandbox_setup(NULL);
    printf("\nSaves, an hour old: median ms of %d runs (target: status under 12)\n", RUNS);
    puts("  save   mods     kB   status uncached  content     load     away   encode");
    measure("new", SAMPLE_NEW);
    measure("late", SAMPLE_LATE);
    measure("world", SAMPLE_LAST_WORLD);
    puts("\nStatus with every automation on, in ms (target: repeated calls at most twice a fresh save's)");
    puts("  age         first   median     90th");
    measure_age("fresh", 0);
    measure_age("an hour", HOUR);
    measure_age("a month", 30 * DAY);
    measure_age("a year", YEAR);
    return sandbox_teardown(NULL);
}
