/* The click that brings the focus to a window or a pane buys nothing. */
#include "support/saves.h"

#include <stdlib.h>

static const char *click;

static Terminal *play_with_a_rig_chosen(void) {
    saves_write(SAVE, saves_young_game());
    Terminal *game = saves_play();
    terminal_wait_for(game, "Enter buy");
    const Spot buy = terminal_find(game, "Enter buy");
    click = sandbox_format("\033[<0;%d;%dM", buy.column + 1, buy.row + 1);
    return game;
}

static bool has_bought(Terminal *game, const char *before, const char *after) {
    terminal_send(game, sandbox_format("%s%s%s", before, click, after));
    terminal_skip_time(game, 3, 1);
    return saves_load(SAVE)->state.money < 1000;
}

TEST(whichever_comes_first_of_the_click_and_the_report) {
    Terminal *game = play_with_a_rig_chosen();
    assert_false(has_bought(game, "\033[I", ""));
    assert_false(has_bought(game, "\033[O\033[I", ""));
    assert_false(has_bought(game, "\033[O\033[<65;1;1M\033[<64;1;1M", "\033[I"));
    assert_true(has_bought(game, "", ""));
}

TEST(in_a_tmux_that_reports_no_focus_a_purchase_after_a_pause_takes_a_second_click) {
    setenv("TMUX", "socket,1,0", 1);
    Terminal *game = play_with_a_rig_chosen();
    terminal_skip_time(game, 10, 1);
    assert_false(has_bought(game, "", ""));
    assert_true(has_bought(game, "", ""));
}

TEST(and_in_one_that_does_it_takes_one) {
    setenv("TMUX", "socket,1,0", 1);
    Terminal *game = play_with_a_rig_chosen();
    terminal_send(game, "\033[I");
    terminal_skip_time(game, 10, 1);
    assert_true(has_bought(game, "", ""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(whichever_comes_first_of_the_click_and_the_report),
        SANDBOXED(in_a_tmux_that_reports_no_focus_a_purchase_after_a_pause_takes_a_second_click),
        SANDBOXED(and_in_one_that_does_it_takes_one),
    };
    return cmocka_run_group_tests_name("focus", tests, NULL, NULL);
}
