/* How long a change of screen takes to show on a slow line, after swinging five times a second. */
#include "io/clock.h"
#include "support/saves.h"

#include <stdio.h>

static const int SWINGS[] = {3, 40};

static double seconds_to_show(int bytes_per_second, bool answers, int swings) {
    saves_replace(saves_young_game());
    Terminal *game = terminal_start(80, 24, (Launch){.no_shim = true});
    if (answers) {
        terminal_answer_questions(game);
    }
    terminal_slow_down(game, bytes_per_second);
    terminal_wait_for(game, "q quit");
    for (int swing = 0; swing < swings; swing++) {
        terminal_send(game, " ");
        for (const double next = clock_steady() + 0.2; clock_steady() < next;) {
            terminal_pump(game, 0.01);
        }
    }
    const double start = clock_steady();
    terminal_send(game, "0");
    TERMINAL_UNTIL(game, terminal_shows(game, "Start over"));
    const double seconds = clock_steady() - start;
    terminal_hang_up(game);
    terminal_wait_exit(game);
    return seconds;
}

int main(void) {
    const int rates[] = {600, 1440, 2880, 3840, 5760, 14400};
    sandbox_setup(NULL);
    printf("\n%-43s", "Seconds to show a key, after swings:");
    for (int i = 0; i < COUNT_OF(SWINGS); i++) {
        printf("%6d", SWINGS[i]);
    }
    for (int line = 0; line < 2 * COUNT_OF(rates); line++) {
        const bool answers = line % 2 == 0;
        printf("\n  %5d bytes/s, a terminal that %-10s", rates[line / 2], answers ? "answers" : "does not");
        for (int i = 0; i < COUNT_OF(SWINGS); i++) {
            printf("%6.1f", seconds_to_show(rates[line / 2], answers, SWINGS[i]));
            fflush(stdout);
        }
    }
    puts("\n  at most: 3 at 3840 bytes/s");
    return sandbox_teardown(NULL);
}
