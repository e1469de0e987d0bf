/* A save that another program, such as a sync tool, puts in the running game's place. */
#include "game/model/depth.h"
#include "support/saves.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <utime.h>

enum { OTHER_CLICKS = 5000 };

static const char *other_save;

static Terminal *play_until_asked(void) {
    Game *young = saves_young_game();
    young->state.tallies[TALLY_TICKS] = 8 * HOUR * TICKS_PER_SECOND;
    saves_write(SAVE, young);
    Terminal *game = saves_play();
    young->state.tallies[TALLY_TICKS] = 30 * HOUR * TICKS_PER_SECOND;
    young->state.tallies[TALLY_EARNED] = 1e6;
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

/* After the pause in which a dialog that opened by itself takes no key that spends. */
static void answer(Terminal *game, const char *key) {
    terminal_skip_time(game, 2, 1);
    terminal_send(game, "z");
    terminal_wait_for(game, "z does nothing here. ? lists the keys.");
    terminal_send(game, key);
    terminal_wait_gone(game, "Two saves");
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
    answer(game, "w");
    saves_swing(game, 1);
    saves_quit(game);
    assert_exactly(process_status("clicks"), OTHER_CLICKS + 1);
    assert_backup_has_clicks("took its place", 3);
}

TEST(or_keep_the_running_game) {
    Terminal *game = play_until_asked();
    answer(game, "e");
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

TEST(either_answer_holds_after_the_rival_has_gone) {
    for (int i = 0; i < 4; i++) {
        const bool switches = i % 2 == 0;
        Terminal *game = play_until_asked();
        sandbox_remove(SAVE);
        terminal_skip_time(game, i < 2 ? 1 : 5 * MINUTE, 30);
        answer(game, switches ? "w" : "e");
        saves_quit(game);
        assert_exactly(process_status("clicks"), switches ? OTHER_CLICKS : 3);
        assert_backup_has_clicks(switches ? "took its place" : "replaced", switches ? 3 : OTHER_CLICKS);
        sandbox_remove(SAVE ".backups");
    }
}

static void put_back_an_older_save(void) {
    saves_write(SAVE, saves_young_game());
    other_save = sandbox_read(SAVE);
    Terminal *game = saves_play();
    saves_swing(game, 3);
    terminal_skip_time(game, 10, 1);
    saves_quit(game);
    sandbox_write(SAVE, other_save);
}

TEST(an_older_save_that_came_while_the_game_was_closed_is_asked_about_until_it_is_answered) {
    put_back_an_older_save();
    for (int i = 0; i < 3; i++) {
        Terminal *game = saves_play();
        terminal_wait_for(game, "Two saves");
        assert_string_equal(sandbox_read(SAVE), other_save);
        if (i == 2) {
            answer(game, "e");
        }
        saves_quit(game);
    }
    saves_visit(1);
    assert_exactly(process_status("clicks"), 4);
}

TEST(once_chosen_or_restored_an_older_save_is_not_asked_about) {
    put_back_an_older_save();
    Terminal *game = saves_play();
    answer(game, "w");
    assert_int_equal(terminal_kill(game, SIGKILL), 128 + SIGKILL);
    saves_visit(1);
    assert_exactly(process_status("clicks"), 1);
    for (int lost = 0; lost <= 1; lost++) {
        saves_visit(10);
        if (lost) {
            sandbox_remove(SAVE);
        }
        assert_run(PAYDIRT("restore", "2"), 0, "Restored");
        const double clicks = process_status("clicks");
        saves_visit(1);
        assert_exactly(process_status("clicks"), clicks + 1);
    }
}

TEST(a_game_in_an_earlier_world_is_seen_to_be_behind) {
    Game *far = saves_load(SAMPLE_LAST_WORLD);
    saves_write(SAVE, far);
    saves_quit(saves_play());
    Game *near = saves_load(SAMPLE_ENDED);
    saves_write(SAVE, near);
    assert_run(PAYDIRT("backups"), 0, sandbox_format("%s, claim", world_here(far)->entry.name));
    Terminal *game = saves_play();
    terminal_wait_for(game, "Two saves");
    assert_true(terminal_shows(game, world_here(near)->entry.name));
    assert_in_range(terminal_find(game, "Further on").column, 0, 39);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(unanswered_it_stays_and_the_running_game_becomes_a_backup),
        SANDBOXED(the_player_can_switch_to_it),
        SANDBOXED(or_keep_the_running_game),
        SANDBOXED(the_same_bytes_put_back_are_no_rival),
        SANDBOXED(a_newer_versions_save_stays_too_and_the_running_game_is_kept),
        SANDBOXED(either_answer_holds_after_the_rival_has_gone),
        SANDBOXED(an_older_save_that_came_while_the_game_was_closed_is_asked_about_until_it_is_answered),
        SANDBOXED(once_chosen_or_restored_an_older_save_is_not_asked_about),
        SANDBOXED(a_game_in_an_earlier_world_is_seen_to_be_behind),
    };
    return cmocka_run_group_tests_name("rivals", tests, NULL, NULL);
}
