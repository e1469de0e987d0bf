/* Where the save lies, and who else is at it. */
#include "io/backups.h"
#include "io/lock.h"
#include "support/saves.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void assert_saves_to(const char *path) {
    assert_run(PAYDIRT("status"), 1, path);
    saves_visit(2);
    assert_exactly(saves_load(path)->state.tallies[TALLY_CLICKS], 2);
}

static void assert_refuses(Launch launch, const char *cause) {
    Terminal *game = terminal_start(80, 24, launch);
    assert_int_equal(terminal_wait_exit(game), 1);
    assert_contains(terminal_output(game), cause);
}

TEST(the_option_beats_the_variable_which_beats_the_data_folder) {
    unsetenv("PAYDIRT_SAVE");
    assert_saves_to(".local/share/paydirt/save.json");
    setenv("XDG_DATA_HOME", sandbox_format("%s/data", getenv("HOME")), 1);
    assert_saves_to("data/paydirt/save.json");
    setenv("PAYDIRT_SAVE", "Mes données/été 2030/ma mine.json", 1);
    assert_saves_to("Mes données/été 2030/ma mine.json");

    saves_write("named.json", saves_young_game());
    assert_run(PAYDIRT("--save", "named.json", "status"), 0, "$1.00K");
    assert_run(PAYDIRT("status", "--save=~/named.json"), 0, "$1.00K");
}

TEST(without_a_home_it_says_how_to_name_a_place) {
    unsetenv("PAYDIRT_SAVE");
    unsetenv("HOME");
    assert_refuses((Launch){0}, "HOME is not set");
    assert_run(PAYDIRT("status"), 1, "--save");
    assert_run(PAYDIRT("mine"), 0, "iron");
    setenv("PAYDIRT_SAVE", SAVE, 1);
    assert_saves_to(SAVE);
}

TEST(a_symbolic_link_stays_one_and_shares_the_lock) {
    assert_int_equal(symlink("synced/mine.json", SAVE), 0);
    saves_visit(2);
    Terminal *game = saves_play();
    assert_refuses((Launch){.words = WORDS("--save", "synced/mine.json")}, "already running");
    saves_swing(game, 1);
    saves_quit(game);
    struct stat facts;
    assert_true(lstat(SAVE, &facts) == 0 && S_ISLNK(facts.st_mode));
    assert_exactly(saves_load("synced/mine.json")->state.tallies[TALLY_CLICKS], 3);
}

TEST(what_cannot_be_a_save_is_refused) {
    assert_true(mkdir("folder", S_IRWXU) == 0 && mkfifo("pipe", S_IRWXU) == 0 &&
                symlink("loop", "loop") == 0);
    assert_refuses((Launch){.words = WORDS("--save", "folder")}, "is a folder");
    assert_refuses((Launch){.words = WORDS("--save", "new/")}, "is a folder");
    assert_refuses((Launch){.words = WORDS("--save", "pipe")}, "not a file");
    assert_refuses((Launch){.words = WORDS("--save", "loop")}, "loop of symbolic links");
    assert_run(PAYDIRT("status", "--save", "pipe"), 1, "pipe");
    assert_run(PAYDIRT("status", "--save", sandbox_format("%5000d", 1)), 1, "longer than the limit");
}

TEST(a_private_save_stays_private) {
    saves_write(SAVE, saves_young_game());
    chmod(SAVE, S_IRUSR | S_IWUSR);
    saves_visit(1);
    struct stat facts;
    assert_true(stat(SAVE, &facts) == 0 && (facts.st_mode & (S_IRWXG | S_IRWXO)) == 0);
}

static mode_t mode_of(const char *path) {
    struct stat facts;
    assert_int_equal(stat(path, &facts), 0);
    return facts.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO);
}

TEST(so_do_its_backups_and_the_folders_that_are_made) {
    unsetenv("PAYDIRT_SAVE");
    const char *save = ".local/share/paydirt/save.json";
    saves_visit(1);
    assert_int_equal(mode_of(".local"), S_IRWXU);
    assert_int_equal(mode_of(".local/share/paydirt"), S_IRWXU);
    chmod(sandbox_format("%s.backups", save), S_IRWXU | S_IRWXO);
    chmod(save, S_IRUSR | S_IWUSR);
    saves_visit(1);
    assert_int_equal(mode_of(backups_path(save, backups_find(save, 1)).text), S_IRUSR | S_IWUSR);
    assert_int_equal(mode_of(sandbox_format("%s.backups", save)), S_IRWXU);
}

/* Root leaves a lock file that its owner may not write, or gives all that it makes to the folder's owner. */
TEST(a_run_as_root_locks_nobody_out) {
    enum { OWNER = 12345 };
    if (geteuid() != 0) {
        sandbox_write(SAVE ".lock", "");
        chmod(SAVE ".lock", S_IRUSR);
        saves_visit(2);
        assert_exactly(process_status("clicks"), 2);
        return;
    }
    assert_int_equal(chown(".", OWNER, OWNER), 0);
    saves_visit(2);
    const char *const made[] = {SAVE, SAVE ".lock", SAVE ".backups"};
    for (int i = 0; i < COUNT_OF(made); i++) {
        struct stat facts;
        assert_true(stat(made[i], &facts) == 0 && facts.st_uid == OWNER);
    }
    assert_true(chown(SAVE ".lock", 0, 0) == 0 && chmod(SAVE ".lock", S_IRUSR | S_IWUSR | S_IROTH) == 0);
    const pid_t child = sandbox_fork();
    if (child == 0) {
        Lock lock = {0};
        _exit(setuid(OWNER) == 0 && lock_hold(&lock, SAVE, &(Error){""}) == LOCK_HELD ? 0 : 1);
    }
    int status = 1;
    assert_true(waitpid(child, &status, 0) == child && status == 0);
}

TEST(a_folder_removed_during_play_is_made_and_locked_again) {
    setenv("PAYDIRT_SAVE", "games/paydirt/" SAVE, 1);
    Terminal *game = saves_play();
    sandbox_remove("games");
    saves_swing(game, 6);
    sandbox_pass_time(2);
    terminal_settle(game);
    assert_exactly(process_status("clicks"), 6);
    assert_refuses((Launch){0}, "already running");
    saves_quit(game);
}

TEST(a_second_writer_is_refused_until_the_first_dies) {
    saves_visit(1);
    Terminal *game = saves_play();
    assert_refuses((Launch){0}, sandbox_format("process %ld", (long)terminal_pid(game)));
    assert_run(PAYDIRT("restore", "1"), 1, "already running");
    assert_run(PAYDIRT("backups"), 0, "claim 1");
    terminal_kill(game, SIGKILL);
    saves_visit(1);
    assert_exactly(process_status("clicks"), 2);
}

TEST(a_save_copied_in_during_play_is_left_in_place) {
    Terminal *game = saves_play();
    saves_write(SAVE, saves_young_game());
    saves_swing(game, 1);
    saves_quit(game);
    assert_exactly(process_status("money"), 1000);
    assert_run(PAYDIRT("restore", "1"), 0, "Restored");
    assert_exactly(process_status("clicks"), 1);
}

TEST(status_reads_a_whole_game_however_often_it_is_being_written) {
    saves_write(SAVE, saves_young_game());
    Terminal *game = saves_play();
    const int calls = sandbox_size(200, 1000);
    double clicks = 0;
    for (int call = 1; call <= calls; call++) {
        sandbox_pass_time(2);
        terminal_send(game, " ");
        terminal_pump(game, 0);
        const double seen = process_status("clicks");
        assert_between(seen, clicks, call);
        clicks = seen;
        terminal_settle(game);
    }
    assert_between(clicks, calls - 3, calls);
    saves_quit(game);
    assert_exactly(process_status("clicks"), calls);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(the_option_beats_the_variable_which_beats_the_data_folder),
        SANDBOXED(without_a_home_it_says_how_to_name_a_place),
        SANDBOXED(a_symbolic_link_stays_one_and_shares_the_lock),
        SANDBOXED(what_cannot_be_a_save_is_refused),
        SANDBOXED(a_private_save_stays_private),
        SANDBOXED(a_folder_removed_during_play_is_made_and_locked_again),
        SANDBOXED(a_second_writer_is_refused_until_the_first_dies),
        SANDBOXED(a_save_copied_in_during_play_is_left_in_place),
        SANDBOXED(status_reads_a_whole_game_however_often_it_is_being_written),
        SANDBOXED(so_do_its_backups_and_the_folders_that_are_made),
        SANDBOXED(a_run_as_root_locks_nobody_out),
    };
    return cmocka_run_group_tests_name("places", tests, NULL, NULL);
}
