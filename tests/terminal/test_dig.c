/* The dig in the real binary. */
#include "support/digging.h"
#include "support/saves.h"

#include <unistd.h>

TEST(a_section_and_its_hint_wait_through_a_restart) {
    Game *young = saves_young_game();
    young->state.features[FEATURE_DIG] = true;
    saves_write(SAVE, young);
    Terminal *game = saves_play();
    terminal_send(game, "4");
    terminal_wait_for(game, "The lit one needs all its rock");
    terminal_send(game, "i");
    terminal_wait_for(game, "Cut the ?");
    saves_quit(game);
    const int hinted = digging_section(saves_load(SAVE))->hinted;

    game = saves_play();
    terminal_send(game, "4");
    terminal_wait_for(game, "Cut the ?");
    terminal_send(game, "i ");
    terminal_wait_for(game, "A vein of");
    saves_quit(game);
    assert_true(blocks_has(section_cut(digging_section(saves_load(SAVE))), hinted));
}

static Terminal *play_alone(Launch launch, const char *text) {
    Terminal *dig = terminal_start(80, 24, launch);
    terminal_wait_for(dig, text);
    return dig;
}

TEST(the_daily_dig_runs_beside_an_open_game_and_leaves_a_line_to_pass_on) {
    saves_write(SAVE, saves_young_game());
    Terminal *game = saves_play();
    Terminal *dig = play_alone((Launch){.words = WORDS("dig", "--daily")}, "grade 3");
    terminal_send(dig, "q");
    terminal_wait_for(dig, "Paydirt dig, 20");
    terminal_wait_for(dig, "at 0 of 31 vein blocks, with 3 of 3 lamps lit");
    saves_quit(game);
}

TEST(a_seed_opens_its_section_and_writes_no_save) {
    Terminal *dig =
        play_alone((Launch){.words = WORDS("dig", "--seed", "3", "--level", "4")}, "Firedamp · grade 4");
    terminal_send(dig, "q");
    terminal_wait_for(dig, "Paydirt dig, seed 3: Firedamp, level 4");
    assert_int_not_equal(access(SAVE, F_OK), 0);
}

TEST(simulate_gives_the_same_figures_for_a_seed) {
    const Launch launch = {.words = WORDS("simulate", "--game", "dig", "--count", "5", "--json")};
    const char *out = process_run(launch).out;
    assert_contains(out, "\"swept\": 1, \"vein_blocks_opened\": 1, ");
    assert_between(json_figure(out, "keys_per_section"), 25, 60);
    assert_string_equal(out, process_run(launch).out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_section_and_its_hint_wait_through_a_restart),
        SANDBOXED(the_daily_dig_runs_beside_an_open_game_and_leaves_a_line_to_pass_on),
        SANDBOXED(a_seed_opens_its_section_and_writes_no_save),
        SANDBOXED(simulate_gives_the_same_figures_for_a_seed),
    };
    return cmocka_run_group_tests_name("dig", tests, NULL, NULL);
}
