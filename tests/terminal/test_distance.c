/* A terminal far away, whose bytes come late and in pieces. None is taken for a key or left for the shell. */
#include "support/saves.h"

#include <time.h>

/* The terminal neither reads nor answers meanwhile. */
static void lag(long milliseconds) {
    nanosleep(&(struct timespec){0, milliseconds * 1000000}, NULL);
}

static Terminal *start_under_a_shell(void) {
    const char *script = "\"$0\"; echo finished; read -r line; echo \"${#line} bytes\"";
    Terminal *game =
        terminal_start(80, 24, (Launch){.program = "sh", .words = WORDS("-c", script, PAYDIRT_BINARY)});
    terminal_answer_questions(game);
    return game;
}

static Terminal *play_under_a_shell(void) {
    Terminal *game = start_under_a_shell();
    terminal_wait_for(game, "q quit");
    terminal_settle(game);
    return game;
}

static void expect_nothing_typed(Terminal *game) {
    terminal_wait_for(game, "finished");
    terminal_send(game, "ls\r");
    terminal_wait_for(game, " bytes");
    assert_contains(terminal_text(game), "\n2 bytes");
}

TEST(a_sequence_may_be_split_anywhere) {
    static const char *const SEQUENCES[] = {"\033[0n", "\033[<0;70;20m", "\033]11;rgb:0/0/0\033\\"};
    Terminal *game = play_under_a_shell();
    terminal_send(game, "?");
    terminal_wait_for(game, "Help: Mine");
    for (int i = 0; i < COUNT_OF(SEQUENCES); i++) {
        for (const char *byte = SEQUENCES[i]; *byte != '\0'; byte++) {
            terminal_send_bytes(game, byte, 1);
            lag(*byte == '\033' ? 60 : 2);
        }
        terminal_settle(game);
        assert_contains(terminal_text(game), "Help: Mine");
    }
    terminal_send(game, "\033");
    terminal_wait_gone(game, "Help: Mine");
    terminal_send(game, "q");
    expect_nothing_typed(game);
}

TEST(the_click_on_quit_leaves_no_release_for_the_shell) {
    Terminal *game = play_under_a_shell();
    const Spot quit = terminal_find(game, "q quit");
    terminal_send(game, sandbox_format("\033[<0;%d;%dM", quit.column + 1, quit.row + 1));
    lag(120);
    terminal_send(game, sandbox_format("\033[<0;%d;%dm", quit.column + 1, quit.row + 1));
    expect_nothing_typed(game);
}

TEST(a_q_typed_ahead_leaves_no_answer_for_the_shell) {
    Terminal *game = start_under_a_shell();
    terminal_send(game, "q");
    lag(200);
    expect_nothing_typed(game);
}

TEST(nor_does_a_slow_line) {
    Terminal *game = play_under_a_shell();
    terminal_slow_down(game, 3840);
    terminal_send(game, "0");
    TERMINAL_UNTIL(game, terminal_shows(game, "Theme"));
    terminal_send(game, "q");
    expect_nothing_typed(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_sequence_may_be_split_anywhere),
        SANDBOXED(the_click_on_quit_leaves_no_release_for_the_shell),
        SANDBOXED(a_q_typed_ahead_leaves_no_answer_for_the_shell),
        SANDBOXED(nor_does_a_slow_line),
    };
    return cmocka_run_group_tests_name("distance", tests, NULL, NULL);
}
