/* Other keyboard layouts, and the cursor that a screen reader follows. */
#include "support/saves.h"

TEST(letters_work_by_position_under_a_russian_layout) {
    Game *young = saves_young_game();
    young->state.features[FEATURE_SHAFT] = true;
    saves_write(SAVE, young);
    Terminal *game = saves_play();
    terminal_send(game, "щ");
    terminal_wait_for(game, "Enter keep");
    terminal_send(game, "й");
    assert_int_equal(terminal_wait_exit(game), 0);
}

TEST(azerty_needs_no_shift_for_the_tabs) {
    saves_write(SAVE, saves_load(SAMPLE_LATE));
    Terminal *game = saves_play();
    saves_swing(game, 0);
    const char *const steps[][2] = {{"-", "hold Shift"}, {"é", "[2 Upgrades]"}, {"(", "[5 Crew]"},
                                    {"-", "[6 Claim]"},  {"è", "[7 Ledger]"},   {"à", "Less motion"},
                                    {"&", "[1 Mine]"}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        terminal_send(game, steps[i][0]);
        terminal_wait_for(game, steps[i][1]);
    }
}

TEST(the_linux_consoles_shift_tab_goes_back_a_screen) {
    saves_write(SAVE, saves_load(SAMPLE_LATE));
    Terminal *game = saves_play();
    saves_swing(game, 0);
    terminal_send(game, "3");
    terminal_wait_for(game, "[3 Parlour]");
    terminal_send(game, "\033\t");
    terminal_wait_for(game, "[2 Upgrades]");
}

TEST(every_other_key_gets_a_hint) {
    const char *const keys[][2] = {{"한", "Latin keyboard"}, {"\033[15~", "? lists"}, {"ж", "Latin keyboard"},
                                   {"\001", "? lists"},      {"Й", "Caps Lock"},      {"\xe9", "? lists"}};
    Terminal *game = saves_play();
    for (int i = 0; i < COUNT_OF(keys); i++) {
        terminal_send(game, keys[i][0]);
        terminal_wait_for(game, keys[i][1]);
    }
}

TEST(the_cursor_stays_on_the_chosen_row) {
    Terminal *game = saves_play();
    terminal_send(game, "0jj");
    terminal_wait_for(game, "▸Less motion");
    const Spot row = terminal_find(game, "▸Less motion");
    terminal_skip_time(game, 5, 1);
    TERMINAL_UNTIL(game,
                   terminal_cursor(game).row == row.row && terminal_cursor(game).column == row.column + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(letters_work_by_position_under_a_russian_layout),
        SANDBOXED(azerty_needs_no_shift_for_the_tabs),
        SANDBOXED(the_linux_consoles_shift_tab_goes_back_a_screen),
        SANDBOXED(every_other_key_gets_a_hint),
        SANDBOXED(the_cursor_stays_on_the_chosen_row),
    };
    return cmocka_run_group_tests_name("keyboards", tests, NULL, NULL);
}
