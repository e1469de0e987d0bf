/* Where the save lies, and who else is at it. */
#include "support/saves.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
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

TEST(a_save_copied_in_during_play_is_kept) {
    Terminal *game = saves_play();
    saves_write(SAVE, saves_young_game());
    saves_swing(game, 1);
    saves_quit(game);
    assert_exactly(process_status("clicks"), 1);
    assert_run(PAYDIRT("backups"), 0, "replaced");
    assert_run(PAYDIRT("backups"), 0, "$1.00K");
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
        SANDBOXED(a_save_copied_in_during_play_is_kept),
        SANDBOXED(status_reads_a_whole_game_however_often_it_is_being_written),
    };
    return cmocka_run_group_tests_name("places", tests, NULL, NULL);
}
