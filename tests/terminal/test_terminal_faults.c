/* All that a terminal can do to the game, and the state that the game leaves it in. */
#include "base/rng.h"
#include "io/clock.h"
#include "support/saves.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

static Terminal *play_a_little(Launch launch) {
    Terminal *game = terminal_start(80, 24, launch);
    terminal_wait_for(game, "q quit");
    terminal_send(game, "       ");
    terminal_settle(game);
    assert_true(terminal_mode(game, 1000) && terminal_mode(game, 2004));
    return game;
}

static bool modes_are_off(const Terminal *terminal) {
    static const int MODES[] = {1000, 1004, 1006, 1049, 2004};
    bool off = terminal_mode(terminal, 25);
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        off = off && !terminal_mode(terminal, MODES[i]);
    }
    return off;
}

static void expect_a_usable_shell(Terminal *terminal) {
    TERMINAL_UNTIL(terminal, modes_are_off(terminal));
    assert_int_equal(terminal_settings(terminal).c_lflag & (ECHO | ICANON), ECHO | ICANON);
    assert_true(terminal_settings(terminal).c_iflag & IXON);
}

TEST(each_way_out_saves_and_restores_the_terminal) {
    const struct {
        const char *keys;
        int signal;
    } ways[] = {{"q", 0}, {"\003", 0}, {"\034", 0}, {"", SIGTERM}, {"", SIGHUP}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Terminal *game = play_a_little((Launch){0});
        terminal_send(game, ways[i].keys);
        assert_int_equal(ways[i].signal != 0 ? terminal_kill(game, ways[i].signal) : terminal_wait_exit(game),
                         0);
        expect_a_usable_shell(game);
        assert_exactly(process_status("clicks"), 7 * (i + 1));
    }
}

TEST(a_crash_restores_the_terminal) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    const int signals[] = {SIGSEGV, SIGABRT, SIGFPE};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Terminal *game = play_a_little((Launch){0});
        assert_int_not_equal(terminal_kill(game, signals[i]), 0);
        expect_a_usable_shell(game);
    }
}

TEST(a_closed_terminal_saves_and_ends_it_also_with_hang_ups_ignored) {
    for (int i = 0; i < 2; i++) {
        Terminal *game = play_a_little((Launch){.ignored_signal = i == 0 ? 0 : SIGHUP});
        terminal_hang_up(game);
        assert_int_equal(terminal_wait_exit(game), 0);
        assert_exactly(process_status("clicks"), 7 * (i + 1));
    }
}

/* Only the session's leader is sent the hang-up, and this one ignores it and stays. */
TEST(and_where_no_signal_ever_arrives) {
    Terminal *game = play_a_little((Launch){
        .program = "sh", .words = WORDS("-c", "\"$0\"; exit $?", PAYDIRT_BINARY), .ignored_signal = SIGHUP});
    terminal_hang_up(game);
    assert_int_equal(terminal_wait_exit(game), 0);
    assert_exactly(process_status("clicks"), 7);
}

TEST(ctrl_z_saves_and_gives_the_shell_back_and_the_time_stopped_is_paid) {
    saves_write(SAVE, saves_young_game());
    Terminal *game = play_a_little((Launch){
        .program = "sh", .words = WORDS("-mc", "\"$0\"; echo stopped; read -r line; fg", PAYDIRT_BINARY)});
    terminal_send(game, "\032");
    terminal_wait_for(game, "stopped");
    expect_a_usable_shell(game);
    assert_exactly(process_status("clicks"), 7);
    sandbox_pass_time(2 * HOUR);
    terminal_resize(game, 100, 30);
    terminal_send(game, "\r");
    terminal_wait_for(game, "While you were away");
    terminal_wait_for(game, "2h");
    TERMINAL_UNTIL(game, terminal_find(game, "q quit").row == 29);
    assert_true(terminal_mode(game, 1000) && terminal_mode(game, 2004));
    terminal_send(game, "q");
    assert_int_equal(terminal_wait_exit(game), 0);
    expect_a_usable_shell(game);
}

TEST(in_the_background_it_leaves_the_terminal_alone_and_can_be_ended) {
    const char *script = "\"$0\"; bg; echo behind; read -r line; echo \"got $line\"; kill %1; wait %1";
    Terminal *game = play_a_little((Launch){.program = "sh", .words = WORDS("-mc", script, PAYDIRT_BINARY)});
    terminal_send(game, "\032");
    terminal_wait_for(game, "behind");
    terminal_settle(game);
    expect_a_usable_shell(game);
    terminal_send(game, "words\r");
    terminal_wait_for(game, "got words");
    assert_int_equal(terminal_wait_exit(game), 0);
}

TEST(a_storm_of_resizes_ends_in_a_whole_frame) {
    Terminal *game = saves_play();
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 500; i++) {
        terminal_resize(game, 1 + rng_below(&rng, i % 2 == 0 ? 4 : 200),
                        1 + rng_below(&rng, i % 3 == 0 ? 3 : 60));
        terminal_send(game, "1");
        terminal_pump(game, 0.001);
    }
    terminal_resize(game, 20, 5);
    terminal_wait_for(game, "Too small");
    terminal_resize(game, 90, 30);
    TERMINAL_UNTIL(game, terminal_find(game, "q quit").row == 29);
    terminal_send(game, "   q");
    assert_int_equal(terminal_wait_exit(game), 0);
    assert_exactly(process_status("clicks"), 3);
}

TEST(a_pasted_megabyte_presses_no_key) {
    Terminal *game = saves_play();
    terminal_send(game, "\033[200~");
    terminal_repeat(game, "q 0 s\r\033[A y \033[20", 65536);
    terminal_send(game, "\033[201~  q");
    assert_int_equal(terminal_wait_exit(game), 0);
    assert_exactly(process_status("clicks"), 2);
}

TEST(nor_does_a_megabyte_from_a_terminal_that_marks_no_paste_choke_it) {
    Terminal *game = saves_play();
    terminal_repeat(game, "wave the pick w ", 65536);
    terminal_send(game, "q");
    assert_int_equal(terminal_wait_exit(game), 0);
    assert_exactly(process_status("clicks"), 4 * 65536);
}

TEST(broken_and_unknown_sequences_leak_no_key) {
    static const char *const SEQUENCES[] = {
        "\033[<0;5q",
        "\033[<99999999999999;1;1M",
        "\033[<0;0;0M",
        "\033[<;;M",
        "\033[1;5q",
        "\033[24~",
        "\033Pq\033\\",
        "\033]11;rgb:0/0/0 q\a",
        "\033[M#q0",
        "\033[I\033[O",
        "\xff\xc3",
        "\033[?1;2c",
        "\033[0000000000000000000000000000000000000000000000000000q",
    };
    Terminal *game = saves_play();
    for (int i = 0; i < COUNT_OF(SEQUENCES); i++) {
        terminal_send(game, SEQUENCES[i]);
        terminal_send(game, " ");
    }
    terminal_send(game, "\033[<0;1");
    terminal_skip_time(game, 2, 1);
    terminal_send(game, " q");
    assert_int_equal(terminal_wait_exit(game), 0);
    assert_exactly(process_status("clicks"), COUNT_OF(SEQUENCES) + 1);
}

TEST(a_useless_terminal_type_is_named_and_no_game_is_made) {
    setenv("TERM", "dumb", 1);
    Terminal *game = terminal_start(200, 24, (Launch){0});
    assert_int_equal(terminal_wait_exit(game), 1);
    terminal_wait_for(game, "\"dumb\" in TERM");
    expect_a_usable_shell(game);
    assert_false(sandbox_exists(SAVE));
}

/* Nothing here reads the output, so the terminal's buffer fills. */
static void stall(Terminal *game, double seconds) {
    Shim *shim = sandbox_shim();
    const double deadline = terminal_deadline();
    shim->skip_stride = 0.1;
    shim->seconds_to_skip = seconds;
    while (shim->seconds_to_skip > 0) {
        kill(terminal_pid(game), SIGWINCH);
        nanosleep(&(struct timespec){0, 1000000}, NULL);
        assert_true(clock_steady() < deadline);
    }
}

TEST(output_stalled_for_a_minute_stops_neither_ticks_nor_saves) {
    Terminal *game = play_a_little((Launch){0});
    const size_t size = terminal_output_size(game);
    stall(game, 70);
    assert_int_equal(terminal_output_size(game), size);
    assert_exactly(process_status("clicks"), 7);
    terminal_send(game, "0");
    terminal_wait_for(game, "Less motion");
    assert_false(terminal_shows(game, "away for"));
    stall(game, 20);
    assert_int_equal(kill(terminal_pid(game), SIGTERM), 0);
    for (const double deadline = terminal_deadline(); process_status("ticks") < 90 * TICKS_PER_SECOND;) {
        assert_true(clock_steady() < deadline);
    }
    assert_int_equal(terminal_wait_exit(game), 0);
}

/* The parent stops at once, and the shell then takes the terminal. */
TEST(under_make_it_comes_back_from_ctrl_z_and_from_a_signal_to_the_whole_job) {
    sandbox_write("Makefile", "run:\n\t@\"$(GAME)\"; true\n");
    unsetenv("MAKEFLAGS");
    const char *script = "make GAME=\"$0\"; for n in 1 2; do echo \"stop $n\"; read -r line; fg; done";
    Terminal *game = play_a_little((Launch){.program = "sh", .words = WORDS("-mc", script, PAYDIRT_BINARY)});
    terminal_send(game, "\032");
    terminal_wait_for(game, "stop 1");
    expect_a_usable_shell(game);
    terminal_send(game, "\r");
    terminal_wait_for(game, "q quit");
    assert_int_equal(kill(-terminal_foreground_job(game), SIGTSTP), 0);
    TERMINAL_UNTIL(game, strstr(terminal_output(game), "stop 2") != NULL);
    const size_t stopped_at = terminal_output_size(game);
    terminal_send(game, "\n");
    TERMINAL_UNTIL(game, strstr(terminal_output(game) + stopped_at, "\033[?1000h") != NULL);
    terminal_send(game, " q");
    assert_int_equal(terminal_wait_exit(game), 0);
    assert_exactly(process_status("clicks"), 8);
}

TEST(input_that_is_gone_when_it_is_read_blocks_nothing) {
    Terminal *game = play_a_little((Launch){0});
    assert_true(terminal_settings(game).c_lflag & NOFLSH);
    sandbox_shim()->loses_input = true;
    TERMINAL_UNTIL(game, (terminal_send(game, "x"), terminal_settle(game), !sandbox_shim()->loses_input));
    assert_int_equal(terminal_kill(game, SIGTERM), 0);
}

/* Such a terminal cannot clear to a colour, so each cell of the background is a byte. */
TEST(a_huge_window_gets_its_picture_under_a_multiplexers_type) {
    setenv("TERM", "screen-256color", 1);
    Terminal *game = terminal_start(600, 200, (Launch){0});
    terminal_wait_for(game, "q quit");
    const VTermScreenCell corner = terminal_cell(game, (Spot){599, 100});
    assert_true(VTERM_COLOR_IS_INDEXED(&corner.bg));
    saves_quit(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(each_way_out_saves_and_restores_the_terminal),
        SANDBOXED(a_crash_restores_the_terminal),
        SANDBOXED(a_closed_terminal_saves_and_ends_it_also_with_hang_ups_ignored),
        SANDBOXED(and_where_no_signal_ever_arrives),
        SANDBOXED(ctrl_z_saves_and_gives_the_shell_back_and_the_time_stopped_is_paid),
        SANDBOXED(in_the_background_it_leaves_the_terminal_alone_and_can_be_ended),
        SANDBOXED(a_storm_of_resizes_ends_in_a_whole_frame),
        SANDBOXED(a_pasted_megabyte_presses_no_key),
        SANDBOXED(nor_does_a_megabyte_from_a_terminal_that_marks_no_paste_choke_it),
        SANDBOXED(broken_and_unknown_sequences_leak_no_key),
        SANDBOXED(a_useless_terminal_type_is_named_and_no_game_is_made),
        SANDBOXED(output_stalled_for_a_minute_stops_neither_ticks_nor_saves),
        SANDBOXED(under_make_it_comes_back_from_ctrl_z_and_from_a_signal_to_the_whole_job),
        SANDBOXED(input_that_is_gone_when_it_is_read_blocks_nothing),
        SANDBOXED(a_huge_window_gets_its_picture_under_a_multiplexers_type),
    };
    return cmocka_run_group_tests_name("terminal faults", tests, NULL, NULL);
}
