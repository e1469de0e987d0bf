/* The mouse through tmux and screen, each with a socket of its own. Skipped where one is not installed. */
#include "support/saves.h"

#include <stdlib.h>
#include <sys/stat.h>

static void click_through(Launch launch) {
    if (process_run((Launch){.program = "sh", .words = WORDS("-c", "command -v \"$0\"", launch.program)})
            .status != 0) {
        skip();
    }
    launch.no_shim = true;
    Terminal *game = terminal_start(300, 24, launch);
    terminal_wait_for(game, "q quit");
    TERMINAL_UNTIL(game, terminal_mode(game, 1006));
    for (int i = 0; i < 100; i++) {
        terminal_click(game, (Spot){i % 2 == 0 ? 60 : 280, 6}, 1);
    }
    terminal_wait_for(game, "[s sell $");
    terminal_send(game, "0");
    terminal_wait_for(game, "▸Theme");
    terminal_click(game, (Spot){10, 10}, 5);
    terminal_wait_for(game, "▸Numbers");
    assert_true(terminal_find(game, "q quit").column > 223);
    terminal_click(game, terminal_find(game, "q quit"), 1);
    assert_int_equal(terminal_wait_exit(game), 0);
    assert_exactly(process_status("clicks"), 100);
}

TEST(under_tmux) {
    unsetenv("TMUX");
    sandbox_write("tmux.conf", "set -g destroy-unattached on\nset -g mouse on\n");
    click_through((Launch){.program = "tmux",
                           .words = WORDS("-u", "-S", "socket", "-f", "tmux.conf", "new-session",
                                          PAYDIRT_BINARY, "--seed", "1")});
}

TEST(under_screen) {
    unsetenv("STY");
    assert_int_equal(mkdir("sockets", 0700), 0);
    setenv("SCREENDIR", sandbox_format("%s/sockets", getenv("HOME")), 1);
    sandbox_write("screenrc", "autodetach off\nstartup_message off\n");
    click_through(
        (Launch){.program = "screen", .words = WORDS("-U", "-c", "screenrc", PAYDIRT_BINARY, "--seed", "1")});
}

int main(void) {
    const struct CMUnitTest tests[] = {SANDBOXED(under_tmux), SANDBOXED(under_screen)};
    return cmocka_run_group_tests_name("multiplexers", tests, NULL, NULL);
}
