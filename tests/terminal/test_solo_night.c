/* `paydirt night`. */
#include "support/saves.h"

/* Takes the first charm, presses Space until the night ends or the shop opens, and returns the screen after
 * q. */
static const char *play(Launch launch) {
    Terminal *night = terminal_start(80, 24, launch);
    terminal_wait_for(night, "A first charm");
    terminal_send(night, "\r");
    terminal_wait_for(night, "Round 1 of 7");
    while (!terminal_shows(night, "The shop") && !terminal_shows(night, "another night")) {
        terminal_send(night, " ");
        terminal_settle(night);
        sandbox_pass_time(1);
    }
    terminal_send(night, "q");
    assert_int_equal(terminal_wait_exit(night), 0);
    return sandbox_format("%s", terminal_text(night));
}

TEST(the_daily_night_runs_beside_an_open_game_and_follows_the_date) {
    saves_write(SAVE, saves_young_game());
    Terminal *game = saves_play();
    const char *result = play((Launch){.words = WORDS("night", "--daily")});
    assert_contains(result, "Paydirt night, daily 20");
    assert_string_equal(play((Launch){.words = WORDS("night", "--daily")}), result);
    saves_quit(game);
    assert_exactly(saves_load(SAVE)->state.back_room.night.total_chips, 0);
    sandbox_pass_time(DAY);
    const char *tomorrow = play((Launch){.words = WORDS("night", "--daily")});
    assert_true(strncmp(strchr(strstr(tomorrow, "daily"), ','), strchr(strstr(result, "daily"), ','), 12) !=
                0);
}

/* The figures are kept, so that a system on which a seed plays differently fails here. */
TEST(a_seed_is_the_same_night_everywhere_and_needs_no_save) {
    const char *result = play((Launch){.words = WORDS("night", "--seed", "7", "--level", "3")});
    assert_contains(result, "Paydirt night, seed 7, The Orchard, level 3 (Dime)");
    assert_contains(result, "#......  1 round cleared so far, best pull 20");
    assert_false(sandbox_exists(SAVE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(the_daily_night_runs_beside_an_open_game_and_follows_the_date),
        SANDBOXED(a_seed_is_the_same_night_everywhere_and_needs_no_save),
    };
    return cmocka_run_group_tests_name("a night on its own", tests, NULL, NULL);
}
