/* A save that another program, such as a sync tool, puts in the running game's place. */
#include "support/saves.h"

#include <stdio.h>
#include <stdlib.h>
#include <utime.h>

enum { OTHER_CLICKS = 5000 };

static const char *other_save;

static Terminal *play_until_asked(void) {
    Game *young = saves_young_game();
    young->state.clock = (int64_t)8 * HOUR * TICKS_PER_SECOND;
    saves_write(SAVE, young);
    Terminal *game = saves_play();
    young->state.clock = (int64_t)30 * HOUR * TICKS_PER_SECOND;
    young->state.tallies[TALLY_CLICKS] = OTHER_CLICKS;
    saves_write(SAVE, young);
    other_save = sandbox_read(SAVE);
    saves_swing(game, 3);
    terminal_skip_time(game, 3, 1);
    terminal_wait_for(game, "Two saves");
    assert_true(terminal_shows(game, "8h") && terminal_shows(game, "1d 6h"));
    assert_string_equal(sandbox_read(SAVE), other_save);
    return game;
}

static void assert_backup_has_clicks(const char *note, double clicks) {
    const char *list = PAYDIRT("backups").out;
    assert_contains(list, note);
    const char *row = strstr(list, note);
    while (row[-1] != '\n') {
        row--;
    }
    assert_run(PAYDIRT("restore", sandbox_format("%ld", strtol(row, NULL, 10))), 0, "Restored");
    assert_exactly(process_status("clicks"), clicks);
}

TEST(unanswered_it_stays_and_the_running_game_becomes_a_backup) {
    Terminal *game = play_until_asked();
    terminal_send(game, "\033\033\r 1");
    terminal_skip_time(game, 20 * MINUTE, 30);
    terminal_send(game, "q");
    assert_int_equal(terminal_wait_exit(game), 0);
    terminal_wait_for(game, "paydirt restore 1");
    assert_string_equal(sandbox_read(SAVE), other_save);
    game = saves_play();
    terminal_wait_for(game, "put in place by another program");
    saves_quit(game);
    assert_backup_has_clicks("took its place", 3);
}

TEST(the_player_can_switch_to_it) {
    Terminal *game = play_until_asked();
    terminal_send(game, "w");
    terminal_wait_gone(game, "Two saves");
    saves_swing(game, 1);
    saves_quit(game);
    assert_exactly(process_status("clicks"), OTHER_CLICKS + 1);
    assert_backup_has_clicks("took its place", 3);
}

TEST(or_keep_the_running_game) {
    Terminal *game = play_until_asked();
    terminal_send(game, "e");
    terminal_wait_gone(game, "Two saves");
    saves_quit(game);
    assert_exactly(process_status("clicks"), 3);
    assert_backup_has_clicks("replaced", OTHER_CLICKS);
}

TEST(a_newer_versions_save_stays_too_and_the_running_game_is_kept) {
    saves_write(SAVE, saves_young_game());
    Terminal *game = saves_play();
    sandbox_write(SAVE, "{\"format\": 999}");
    saves_swing(game, 3);
    terminal_send(game, "q");
    assert_int_equal(terminal_wait_exit(game), 1);
    assert_string_equal(sandbox_read(SAVE), "{\"format\": 999}");
    sandbox_remove(SAVE);
    assert_backup_has_clicks("took its place", 3);
}

TEST(the_same_bytes_put_back_are_no_rival) {
    saves_write(SAVE, saves_young_game());
    Terminal *game = saves_play();
    sandbox_write("copy", sandbox_read(SAVE));
    assert_true(utime("copy", &(struct utimbuf){1, 1}) == 0 && rename("copy", SAVE) == 0);
    saves_swing(game, 2);
    saves_quit(game);
    assert_exactly(process_status("clicks"), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(unanswered_it_stays_and_the_running_game_becomes_a_backup),
        SANDBOXED(the_player_can_switch_to_it),
        SANDBOXED(or_keep_the_running_game),
        SANDBOXED(the_same_bytes_put_back_are_no_rival),
        SANDBOXED(a_newer_versions_save_stays_too_and_the_running_game_is_kept),
    };
    return cmocka_run_group_tests_name("rivals", tests, NULL, NULL);
}
