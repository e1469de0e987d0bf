/* The wall clock, set every way, while the game is closed and while it runs. */
#include "support/games.h"
#include "support/saves.h"

#include <stdlib.h>

/* What the test's own real time may add. */
enum { SLACK = PATIENCE_SECONDS };

#define assert_paid_for(seconds) assert_between(saves_seconds(SAVE), (seconds)-1, (seconds) + SLACK)

static void move_clock(double seconds) {
    sandbox_set_clock(sandbox_clock() + seconds);
}

static void come_back_after(double seconds) {
    move_clock(seconds);
    saves_quit(saves_play());
}

TEST(set_back_it_pays_nothing_takes_nothing_and_blocks_nothing) {
    saves_write(SAVE, saves_young_game());
    come_back_after(HOUR);
    const double mined = saves_load(SAVE)->state.ores[0].mined;
    move_clock(-8 * HOUR);
    assert_exactly(process_status("away_s"), 0);
    assert_exactly(process_status("mined.iron"), mined);
    come_back_after(0);
    assert_paid_for(HOUR);
    come_back_after(HOUR);
    assert_paid_for(2 * HOUR);
    assert_between(saves_load(SAVE)->state.ores[0].mined, 1.99 * mined, 2.2 * mined);
}

TEST(a_year_forward_and_back_pays_the_year_and_goes_on_paying) {
    saves_write(SAVE, saves_young_game());
    come_back_after(YEAR);
    assert_paid_for(YEAR);
    come_back_after(-YEAR);
    assert_paid_for(YEAR);
    come_back_after(HOUR);
    assert_paid_for(YEAR + HOUR);
}

TEST(a_game_begun_on_an_unset_clock_is_not_paid_for_the_decades) {
    const double now = sandbox_clock();
    sandbox_set_clock(100);
    saves_visit(1);
    assert_exactly(saves_load(SAVE)->state.saved_at, 0);
    sandbox_set_clock(now);
    come_back_after(0);
    assert_paid_for(0);
    come_back_after(HOUR);
    assert_paid_for(HOUR);
}

TEST(an_absence_outlasts_a_visit_on_an_unset_clock) {
    const double now = sandbox_clock();
    saves_write(SAVE, saves_young_game());
    sandbox_set_clock(100);
    come_back_after(0);
    assert_paid_for(0);
    sandbox_set_clock(now + 5 * HOUR);
    come_back_after(0);
    assert_paid_for(5 * HOUR);
}

/* A small computer with no battery: the game starts first, and the network sets the clock a moment later. */
TEST(an_absence_outlasts_a_clock_that_is_set_during_play) {
    const double now = sandbox_clock();
    saves_write(SAVE, saves_young_game());
    sandbox_set_clock(100);
    Terminal *game = saves_play();
    sandbox_set_clock(now + 5 * HOUR);
    sandbox_pass_time(1);
    terminal_settle(game);
    saves_quit(game);
    assert_paid_for(5 * HOUR);
}

TEST(set_back_during_play_it_changes_no_tick) {
    const double moves[] = {-8 * HOUR, 30, -YEAR};
    saves_write(SAVE, saves_young_game());
    Terminal *game = saves_play();
    for (int i = 0; i < COUNT_OF(moves); i++) {
        move_clock(moves[i]);
        terminal_skip_time(game, 5 * MINUTE, 5);
    }
    saves_quit(game);
    assert_paid_for(15 * MINUTE);
    assert_near(process_status("ticks"), saves_seconds(SAVE) * TICKS_PER_SECOND, SLACK * TICKS_PER_SECOND);
}

/* As under WSL2, in a paused virtual machine, or when a stale clock is corrected. */
TEST(a_jump_forward_during_play_is_an_absence_and_is_paid_once) {
    saves_write(SAVE, saves_young_game());
    Terminal *game = saves_play();
    move_clock(8 * HOUR);
    terminal_wait_for(game, "While you were away: 8h");
    terminal_skip_time(game, 5 * MINUTE, 5);
    saves_quit(game);
    come_back_after(0);
    assert_paid_for(8 * HOUR + 5 * MINUTE);
}

TEST(ctrl_c_ends_a_long_catch_up_and_the_rest_stays_owed) {
    Game *late = saves_load(SAMPLE_LATE);
    games_automate(late);
    saves_write(SAVE, late);
    const double start = late->state.saved_at - saves_seconds(SAVE);
    const double before = saves_seconds(SAVE);
    move_clock(10.0 * YEAR);
    Terminal *game = terminal_start(80, 24, (Launch){0});
    TERMINAL_UNTIL(game, (terminal_settings(game).c_lflag & ICANON) == 0);
    terminal_send(game, "\003");
    assert_int_equal(terminal_wait_exit(game), 0);
    assert_between(saves_seconds(SAVE) - before, 0, 9.0 * YEAR);
    assert_near(saves_load(SAVE)->state.saved_at - saves_seconds(SAVE), start, SLACK);
}

TEST(left_open_for_long_the_first_key_brings_the_report_and_does_nothing_else) {
    saves_write(SAVE, saves_young_game());
    Terminal *game = saves_play();
    terminal_skip_time(game, 2 * HOUR, 30);
    assert_false(terminal_shows(game, "While you were away"));
    terminal_send(game, "\r");
    terminal_wait_for(game, "While you were away: 2h");
    saves_swing(game, 1);
    assert_false(terminal_shows(game, "While you were away"));
    saves_quit(game);
    assert_exactly(process_status("money"), 1000);
}

TEST(summer_time_and_time_zones_play_no_part) {
    const double changes[] = {1901149200, 1919293200}; /* in Europe, in 2030 */
    for (int i = 0; i < COUNT_OF(changes); i++) {
        setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", 1);
        sandbox_set_clock(changes[i] - HOUR);
        saves_replace(saves_young_game());
        come_back_after(0);
        come_back_after(2 * HOUR);
        assert_paid_for(2 * HOUR);
        setenv("TZ", "NZST-12", 1);
        come_back_after(HOUR);
        assert_paid_for(3 * HOUR);
    }
}

TEST(eight_hours_asleep_pay_what_eight_hours_closed_pay) {
    assert_run(PAYDIRT("simulate", "--hours", "4", "--seed", "1", "--write-save", SAVE), 0, "");
    sandbox_write("closed.json", sandbox_read(SAVE));
    Terminal *game = saves_play();
    sandbox_pass_time(8 * HOUR);
    terminal_wait_for(game, "While you were away: 8h");
    saves_quit(game);
    const double earned_asleep = saves_load(SAVE)->state.tallies[TALLY_EARNED];
    const double seconds_asleep = saves_seconds(SAVE);

    sandbox_remove(SAVE ".backups");
    sandbox_write(SAVE, sandbox_read("closed.json"));
    come_back_after(0);
    assert_near(saves_seconds(SAVE), seconds_asleep, SLACK);
    assert_close(saves_load(SAVE)->state.tallies[TALLY_EARNED], earned_asleep, 0.005);
}

TEST(a_visit_under_a_clock_that_is_behind_earns_nothing_when_it_is_put_right) {
    saves_write(SAVE, saves_young_game());
    come_back_after(-400.0 * DAY);
    come_back_after(400.0 * DAY - 10);
    assert_paid_for(0);
    come_back_after(-400.0 * DAY);
    move_clock(400.0 * DAY + HOUR);
    assert_near(process_status("away_s"), HOUR, SLACK);
    come_back_after(0);
    assert_near(saves_seconds(SAVE), HOUR, SLACK);
}

TEST(nor_when_it_is_put_right_during_play) {
    saves_write(SAVE, saves_young_game());
    move_clock(-400.0 * DAY);
    Terminal *game = saves_play();
    const double moves[] = {400.0 * DAY + HOUR, -400.0 * DAY, 400.0 * DAY};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        move_clock(moves[i]);
        terminal_skip_time(game, i == 0 ? 1 : 5 * MINUTE, 5);
    }
    saves_quit(game);
    assert_paid_for(HOUR + 10 * MINUTE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(set_back_it_pays_nothing_takes_nothing_and_blocks_nothing),
        SANDBOXED(a_year_forward_and_back_pays_the_year_and_goes_on_paying),
        SANDBOXED(a_game_begun_on_an_unset_clock_is_not_paid_for_the_decades),
        SANDBOXED(an_absence_outlasts_a_visit_on_an_unset_clock),
        SANDBOXED(an_absence_outlasts_a_clock_that_is_set_during_play),
        SANDBOXED(summer_time_and_time_zones_play_no_part),
        SANDBOXED(eight_hours_asleep_pay_what_eight_hours_closed_pay),
        SANDBOXED(set_back_during_play_it_changes_no_tick),
        SANDBOXED(a_jump_forward_during_play_is_an_absence_and_is_paid_once),
        SANDBOXED(ctrl_c_ends_a_long_catch_up_and_the_rest_stays_owed),
        SANDBOXED(left_open_for_long_the_first_key_brings_the_report_and_does_nothing_else),
        SANDBOXED(a_visit_under_a_clock_that_is_behind_earns_nothing_when_it_is_put_right),
        SANDBOXED(nor_when_it_is_put_right_during_play),
    };
    return cmocka_run_group_tests_name("clocks", tests, NULL, NULL);
}
