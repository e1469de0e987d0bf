/* What the real binary costs on a pseudo-terminal: dozing beside tty-clock, and while it is played.
 * It reads Linux's /proc. */
#include "io/clock.h"
#include "support/games.h"
#include "support/saves.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { SETTLE_SECONDS = 23, IDLE_SECONDS = 20, PLAY_SECONDS = 8, STARTS = 21, KEYS = 300 };

typedef struct {
    double at, cpu_ms, wakeups, bytes;
} Usage;

static double status_figure(const Terminal *terminal, const char *name) {
    const char *status = sandbox_read(sandbox_format("/proc/%ld/status", (long)terminal_pid(terminal)));
    return strtod(strstr(status, name) + strlen(name), NULL);
}

static Usage usage_of(const Terminal *terminal) {
    const char *times = sandbox_read(sandbox_format("/proc/%ld/schedstat", (long)terminal_pid(terminal)));
    return (Usage){clock_steady(), strtod(times, NULL) / 1e6,
                   status_figure(terminal, "\nvoluntary_ctxt_switches:"),
                   (double)terminal_output_size(terminal)};
}

static Usage usage_per_second(const Terminal *terminal, Usage before) {
    const Usage after = usage_of(terminal);
    const double seconds = after.at - before.at;
    return (Usage){seconds, (after.cpu_ms - before.cpu_ms) / seconds,
                   (after.wakeups - before.wakeups) / seconds, (after.bytes - before.bytes) / seconds};
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double quantile_ms(double *seconds, int count, double share) {
    qsort(seconds, (size_t)count, sizeof *seconds, ascending);
    return seconds[(int)(share * (count - 1))] * 1000;
}

static void pump_all(Terminal **terminals, int count, double seconds) {
    for (const double end = clock_steady() + seconds; clock_steady() < end;) {
        for (int i = 0; i < count; i++) {
            terminal_pump(terminals[i], fmin(0.05, fmax(0, end - clock_steady())));
        }
    }
}

static Launch launch_on(const char *sample, const char *const *words) {
    if (sample != NULL) {
        Game *game = saves_load(sample);
        games_read_story(game);
        saves_write(words[1], game);
    }
    return (Launch){.words = words, .no_shim = true};
}

/* Until `text` is in the output: tty-clock's first frame has the date, and the game's ends in its hints. */
static double first_frame_ms(Launch launch, const char *text) {
    double seconds[STARTS];
    for (int i = 0; i < STARTS; i++) {
        const double start = clock_steady();
        Terminal *terminal = terminal_start(80, 24, launch);
        TERMINAL_UNTIL(terminal, strstr(terminal_output(terminal), text) != NULL);
        seconds[i] = clock_steady() - start;
        terminal_kill(terminal, SIGTERM);
        terminal_hang_up(terminal);
    }
    return quantile_ms(seconds, STARTS, 0.5);
}

static void measure_dozing(void) {
    const bool has_clock =
        process_run((Launch){.program = "sh", .words = WORDS("-c", "command -v tty-clock")}).status == 0;
    const struct {
        const char *name;
        Launch launch;
        const char *last_text;
    } subjects[] = {
        {"a new game", launch_on(NULL, WORDS("--save", "new.json")), "quit"},
        {"ten minutes in", launch_on(NULL, WORDS("--save", "young.json")), "quit"},
        {"a late game", launch_on(SAMPLE_LATE, WORDS("--save", "late.json")), "quit"},
        {"the last world", launch_on(SAMPLE_LAST_WORLD, WORDS("--save", "world.json")), "quit"},
        {"tty-clock", {.program = "tty-clock", .words = WORDS("-s", "-f", "on %F"), .no_shim = true}, "on "},
    };
    assert_run(PAYDIRT("simulate", "--hours", "0.17", "--seed", "1", "--write-save", "simulated.json"), 0,
               "");
    launch_on("simulated.json", subjects[1].launch.words);
    const int count = COUNT_OF(subjects) - !has_clock;
    Terminal *terminals[COUNT_OF(subjects)];
    Usage before[COUNT_OF(subjects)];
    double first_frames[COUNT_OF(subjects)];
    for (int i = 0; i < count; i++) {
        first_frames[i] = first_frame_ms(subjects[i].launch, subjects[i].last_text);
        terminals[i] = terminal_start(80, 24, subjects[i].launch);
        pump_all(&terminals[i], 1, 0.25);
    }
    pump_all(terminals, count, SETTLE_SECONDS);
    for (int i = 0; i < count; i++) {
        before[i] = usage_of(terminals[i]);
    }
    pump_all(terminals, count, IDLE_SECONDS);
    puts("\nDozing at 80×24     CPU ms/s  wake-ups/s  bytes/s  memory MiB  first frame ms");
    for (int i = 0; i < count; i++) {
        const Usage usage = usage_per_second(terminals[i], before[i]);
        printf("  %-16s %9.2f %11.1f %8.0f %11.1f %15.1f\n", subjects[i].name, usage.cpu_ms, usage.wakeups,
               usage.bytes, status_figure(terminals[i], "VmRSS:") / 1024, first_frames[i]);
    }
    for (int i = 0; i < count; i++) {
        terminal_kill(terminals[i], SIGTERM);
    }
    puts("  at most: twice tty-clock's CPU, 1.5 wake-ups, 300 bytes, 4.5 MiB (late 6), its first frame + 10 "
         "(late + 20)");
    if (!has_clock) {
        puts("  Install tty-clock to have its figures from the same run.");
    }
}

/* Each key of the cycle shows its text, which the key before it has taken away. */
static void measure_keys(Terminal *game, const char *name, const char *const cycle[4]) {
    double seconds[KEYS];
    for (int i = 0; i < KEYS; i++) {
        pump_all(&game, 1, 0.011);
        const char *const *step = &cycle[i % 2 == 0 ? 0 : 2];
        const double start = clock_steady();
        terminal_send(game, step[0]);
        terminal_wait_for(game, step[1]);
        seconds[i] = clock_steady() - start;
    }
    printf("  %-28s median %.2f ms, 99 in 100 within %.2f ms\n", name, quantile_ms(seconds, KEYS, 0.5),
           quantile_ms(seconds, KEYS, 0.99));
}

static void measure_play(Terminal *game, const char *name, const char *keys, double gap) {
    const Usage before = usage_of(game);
    while (clock_steady() < before.at + PLAY_SECONDS) {
        terminal_send(game, keys);
        pump_all(&game, 1, gap);
    }
    const Usage usage = usage_per_second(game, before);
    printf("  %-28s %.2f%% of a core, %.1f kB/s\n", name, usage.cpu_ms / 10, usage.bytes / 1000);
}

static void measure_playing(void) {
    const int sizes[][2] = {{80, 24}, {200, 60}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        printf("\nA late game played at %d×%d (at 80×24, at most: 5 ms a key, 2%% of a core, 20 kB/s)\n",
               sizes[i][0], sizes[i][1]);
        Terminal *game =
            terminal_start(sizes[i][0], sizes[i][1],
                           launch_on(SAMPLE_LATE, WORDS("--save", sandbox_format("played-%d.json", i))));
        terminal_wait_for(game, "q quit");
        measure_keys(game, "a key to the screen", (const char *const[]){"l", "[b ×10]", "h", "[b ×1]"});
        measure_keys(game, "a change of screen", (const char *const[]){"3", "Back room", "1", "Rigs"});
        measure_play(game, "five swings a second", " ", 0.2);
        /* The first keys come while the marks are still being searched for. */
        terminal_send(game, "e");
        measure_keys(game, "a piece taken in hand",
                     (const char *const[]){"n", "Esc cancel", "x", "Esc done"});
        terminal_send(game, "n");
        measure_play(game, "a piece carried about", "hhllhl", 0.5);
        terminal_send(game, "1");
        terminal_send(game, "33");
        measure_play(game, "the reels turning", "\r", 1.8);
        terminal_kill(game, SIGTERM);
    }
}

int main(void) {
    sandbox_setup(NULL);
    measure_dozing();
    measure_playing();
    return sandbox_teardown(NULL);
}
