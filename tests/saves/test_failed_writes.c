#include "support/saves.h"

#include <errno.h>
#include <signal.h>

#define WARNING "Cannot save"

static void pass(Terminal *game, double seconds) {
    sandbox_pass_time(seconds);
    terminal_settle(game);
    terminal_send(game, "\033[I"); /* back in focus, so that a dozing game draws at once */
    terminal_settle(game);
}

static void check_failing(int steps, int error_number) {
    saves_replace(saves_young_game());
    Terminal *game = saves_play();
    const char *before = sandbox_read(SAVE);
    sandbox_fail_writes(steps, error_number);
    saves_swing(game, 5);
    pass(game, 10);
    terminal_wait_for(game, WARNING);
    terminal_wait_for(game, strerror(error_number));
    saves_swing(game, 2);
    pass(game, 30);
    assert_true(terminal_shows(game, WARNING));
    assert_string_equal(sandbox_read(SAVE), before);
    assert_false(sandbox_exists(SAVE ".tmp"));

    sandbox_fail_writes(0, 0);
    pass(game, 10);
    terminal_wait_gone(game, WARNING);
    assert_exactly(process_status("clicks"), 7);
    saves_quit(game);
}

TEST(a_failure_at_any_step_warns_spoils_nothing_and_is_tried_again) {
    check_failing(STEP_OPEN, EACCES);
    check_failing(STEP_WRITE, ENOSPC);
    check_failing(STEP_SYNC, EIO);
    check_failing(STEP_RENAME, EROFS);
}

TEST(quitting_on_a_full_disk_says_so_and_exits_with_1) {
    saves_visit(3);
    Terminal *game = saves_play();
    const char *before = sandbox_read(SAVE);
    sandbox_fail_writes(STEP_WRITE, ENOSPC);
    saves_swing(game, 5);
    terminal_send(game, "q");
    assert_int_equal(terminal_wait_exit(game), 1);
    assert_contains(terminal_text(game), "could not save");
    assert_contains(terminal_output(game), strerror(ENOSPC));
    assert_string_equal(sandbox_read(SAVE), before);
    assert_null(strstr(PAYDIRT("backups").out, "damaged"));
}

/* The kernel's own refusal, with no shim. */
TEST(a_limit_on_file_size_is_a_failed_write_like_any_other) {
    saves_visit(3);
    const char *before = sandbox_read(SAVE);
    const Launch launch = {
        .program = "sh", .words = WORDS("-c", "ulimit -f 1; exec \"$0\"", PAYDIRT_BINARY), .no_shim = true};
    Terminal *game = terminal_start(80, 24, launch);
    terminal_wait_for(game, WARNING);
    assert_int_equal(terminal_kill(game, SIGTERM), 1);
    assert_string_equal(sandbox_read(SAVE), before);
}

TEST(a_read_only_folder_plays_and_saves_once_it_can) {
    saves_write(SAVE, saves_young_game());
    sandbox_fail_writes(STEP_ANY, EROFS);
    Terminal *game = saves_play();
    terminal_wait_for(game, WARNING);
    terminal_wait_for(game, "$1.00K");
    saves_swing(game, 4);
    sandbox_fail_writes(0, 0);
    pass(game, 10);
    assert_exactly(process_status("clicks"), 4);
    assert_run(PAYDIRT("restore", "1"), 1, "locked");
    saves_quit(game);
}

TEST(a_damaged_save_that_cannot_be_set_aside_is_not_overwritten) {
    saves_visit(3);
    sandbox_write(SAVE, "{broken");
    sandbox_fail_writes(STEP_RENAME, EROFS);
    Terminal *game = saves_play();
    saves_swing(game, 1);
    pass(game, 10);
    terminal_wait_for(game, WARNING);
    assert_string_equal(sandbox_read(SAVE), "{broken");
    sandbox_fail_writes(0, 0);
    saves_quit(game);
    assert_string_equal(sandbox_read(SAVE ".damaged-1"), "{broken");
    assert_exactly(process_status("clicks"), 4);
}

TEST(backups_that_cannot_be_kept_do_not_stop_the_save) {
    sandbox_write(SAVE ".backups", "a file in the folder's place");
    Terminal *game = saves_play();
    saves_swing(game, 2);
    pass(game, 10);
    terminal_wait_for(game, "cannot keep a backup");
    saves_quit(game);
    assert_exactly(process_status("clicks"), 2);
}

TEST(it_saves_soon_after_an_action_and_seldom_untouched) {
    Terminal *game = saves_play();
    saves_swing(game, 1);
    pass(game, 2);
    assert_exactly(process_status("clicks"), 1);
    const int writes = sandbox_shim()->renames;
    terminal_skip_time(game, 10 * MINUTE, 5);
    assert_in_range(sandbox_shim()->renames - writes, 3, 8); /* each with its backup */
    assert_between(saves_seconds(SAVE), 7 * MINUTE, 11 * MINUTE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_failure_at_any_step_warns_spoils_nothing_and_is_tried_again),
        SANDBOXED(quitting_on_a_full_disk_says_so_and_exits_with_1),
        SANDBOXED(a_limit_on_file_size_is_a_failed_write_like_any_other),
        SANDBOXED(a_read_only_folder_plays_and_saves_once_it_can),
        SANDBOXED(a_damaged_save_that_cannot_be_set_aside_is_not_overwritten),
        SANDBOXED(backups_that_cannot_be_kept_do_not_stop_the_save),
        SANDBOXED(it_saves_soon_after_an_action_and_seldom_untouched),
    };
    return cmocka_run_group_tests_name("failed writes", tests, NULL, NULL);
}
