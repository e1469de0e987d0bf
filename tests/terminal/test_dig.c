/* The dig in the real binary. */
#include "dig/generate.h"
#include "support/saves.h"

TEST(a_cracked_block_waits_through_a_restart_and_a_click_finishes_it) {
    Game *young = saves_young_game();
    young->state.features[FEATURE_DIG] = true;
    saves_write(SAVE, young);
    Terminal *game = saves_play();
    terminal_send(game, "4");
    terminal_wait_for(game, "Read the rock");
    terminal_send(game, " ");
    terminal_wait_for(game, "1 more swing");
    const Spot aim = terminal_cursor(game);
    saves_quit(game);
    assert_int_equal(saves_load(SAVE)->state.dig.props, FIRST_PROPS - 1);

    game = saves_play();
    terminal_send(game, "4");
    terminal_wait_for(game, "1 more swing");
    terminal_click(game, aim, 1);
    terminal_wait_for(game, "Follow it");
    saves_quit(game);
    const DigState *dig = &saves_load(SAVE)->state.dig;
    assert_true(dig->section.blocks[LESSON_BLOCK].open && dig->vein_count == 1);
}

TEST(simulate_gives_the_same_figures_for_a_seed) {
    const Launch launch = {
        .words = WORDS("simulate", "--game", "dig", "--skill", "careless", "--count", "20", "--json")};
    assert_between(json_figure(process_run(launch).out, "vein_blocks_per_prop"), 0.02, 0.2);
    assert_string_equal(process_run(launch).out, process_run(launch).out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_cracked_block_waits_through_a_restart_and_a_click_finishes_it),
        SANDBOXED(simulate_gives_the_same_figures_for_a_seed),
    };
    return cmocka_run_group_tests_name("dig", tests, NULL, NULL);
}
