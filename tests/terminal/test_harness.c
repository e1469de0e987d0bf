/* The harness itself, on a shell, so that other tests can trust what it sees. */
#include "support/terminal.h"

#include <signal.h>
#include <stdlib.h>

static Terminal *start_script(const char *script) {
    return terminal_start(40, 10, (Launch){.program = "sh", .words = WORDS("-c", script)});
}

TEST(it_shows_text_modes_and_the_exit_status) {
    Terminal *shell = start_script("printf '\\033[?1000;1006h\\033[3;5Hé漢 ore'; read -r word; "
                                   "printf '\\033[?1000l<%s>' \"$word\"; stty size; exit 3");
    terminal_wait_for(shell, "é漢 ore");
    assert_int_equal(terminal_find(shell, "ore").column, 8);
    assert_int_equal(terminal_find(shell, "ore").row, 2);
    assert_true(terminal_mode(shell, 1000));
    terminal_resize(shell, 50, 12);
    terminal_send(shell, "gold\r");
    assert_int_equal(terminal_wait_exit(shell), 3);
    assert_contains(terminal_text(shell), "<gold>12 50");
    assert_false(terminal_mode(shell, 1000));
    assert_true(terminal_mode(shell, 1006));
}

TEST(closing_the_terminal_hangs_up) {
    Terminal *shell = start_script("echo ready; exec sleep 100");
    terminal_wait_for(shell, "ready");
    terminal_hang_up(shell);
    assert_int_equal(terminal_wait_exit(shell), 128 + SIGHUP);
}

TEST(the_shim_moves_the_clock) {
    sandbox_set_clock(1e9);
    sandbox_pass_time(3600);
    const Run run = process_run((Launch){.program = "date", .words = WORDS("+%s")});
    assert_between(strtod(run.out, NULL), 1e9 + 3599, 1e9 + 3600 + PATIENCE_SECONDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(it_shows_text_modes_and_the_exit_status),
        SANDBOXED(closing_the_terminal_hangs_up),
        SANDBOXED(the_shim_moves_the_clock),
    };
    return cmocka_run_group_tests_name("harness", tests, NULL, NULL);
}
