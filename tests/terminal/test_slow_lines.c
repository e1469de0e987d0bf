/* Lines that cannot keep up with animation. The backlog is counted in bytes, so no clock decides a test. */
#include "io/clock.h"
#include "support/saves.h"

enum { LINE_RATE = 3840, PROMISED_SECONDS = 3 };

static int count_clears(const Terminal *game) {
    int count = 0;
    for (const char *at = terminal_output(game); (at = strstr(at, "\033[2J")) != NULL; at++) {
        count++;
    }
    return count;
}

static void swing_and_change_screen(bool answers, int swings) {
    saves_write(SAVE, saves_young_game());
    Terminal *game = terminal_start(80, 24, (Launch){0});
    if (answers) {
        terminal_answer_questions(game);
    }
    terminal_slow_down(game, LINE_RATE);
    terminal_wait_for(game, "q quit");
    for (int swing = 0; swing < swings; swing++) {
        terminal_send(game, " ");
        for (const double next = clock_steady() + 0.1; clock_steady() < next;) {
            terminal_pump(game, 0.01);
        }
    }
    const size_t before = terminal_output_size(game);
    terminal_send(game, "0");
    TERMINAL_UNTIL(game, terminal_shows(game, "Start over"));
    assert_in_range(terminal_output_size(game) - before, 0, LINE_RATE * PROMISED_SECONDS);
    assert_in_range(count_clears(game), 1, 3);
    terminal_send(game, "q");
    assert_int_equal(terminal_wait_exit(game), 0);
    assert_exactly(process_status("clicks"), swings);
}

TEST(a_key_shows_soon_on_a_terminal_that_answers) {
    swing_and_change_screen(true, 80);
}

TEST(and_on_one_that_does_not) {
    swing_and_change_screen(false, 80);
}

TEST(even_before_its_buffer_is_full) {
    swing_and_change_screen(false, 22);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_key_shows_soon_on_a_terminal_that_answers),
        SANDBOXED(and_on_one_that_does_not),
        SANDBOXED(even_before_its_buffer_is_full),
    };
    return cmocka_run_group_tests_name("slow lines", tests, NULL, NULL);
}
