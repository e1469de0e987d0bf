/* The real binary, played. */
#include "io/clock.h"
#include "mine/mine.h"
#include "support/saves.h"

#include <stdlib.h>

static void quit(Terminal *game) {
    terminal_send(game, "q");
    assert_int_equal(terminal_wait_exit(game), 0);
}

/* A second apart on the game's clock, so that no key counts as held. */
static void press(Terminal *game, const char *keys) {
    terminal_skip_time(game, 1, 1);
    terminal_send(game, keys);
    terminal_settle(game);
}

TEST(swing_sell_buy_spin_quit_and_come_back_ten_hours_later) {
    Terminal *game = saves_play();
    terminal_wait_for(game, "Press Space");
    terminal_repeat(game, " ", 40);
    press(game, "s");
    terminal_wait_for(game, "Sold for $");
    press(game, "\r");
    terminal_wait_for(game, "Bought 1 Hired hand");
    quit(game);
    saves_edit(SAVE, "features.parlour", "true");
    saves_edit(SAVE, "parlour.tokens", "1");
    game = saves_play();
    press(game, "3");
    press(game, "3");
    terminal_wait_for(game, "Pay table");
    press(game, " ");
    terminal_wait_gone(game, "No spins yet");
    quit(game);
    assert_exactly(process_status("spins"), 1);

    const Game *left = saves_load(SAVE);
    const double rock = left->rates.steady.rock * 10 * HOUR;
    sandbox_pass_time(10 * HOUR);
    game = saves_play();
    terminal_wait_for(game, "While you were away");
    assert_contains(terminal_text(game), "10h");
    const char *screen = sandbox_format("%s", terminal_text(game));
    quit(game);
    const Game *back = saves_load(SAVE);
    for (int ore = 0; ore < MINE_DEFAULT_ORE_COUNT; ore++) {
        /* The achievements that the night brings add a little to the rate. */
        const double mined = back->state.ores[ore].mined - left->state.ores[ore].mined;
        const double bonus = back->rates.steady.rock / left->rates.steady.rock;
        assert_between(mined / MINE_DEFAULT_ORES[ore].chance, rock * 0.999, rock * bonus * 1.005);
        const char *name =
            strstr(strstr(screen, "Mined"), sandbox_format(" %s", MINE_DEFAULT_ORES[ore].name));
        const char *figure = name;
        while (figure[-1] != ' ') {
            figure--;
        }
        char *unit;
        const double shown = strtod(figure, &unit);
        assert_close(shown * (*unit == 'M' ? 1e6 : *unit == 'K' ? 1e3 : 1), mined, 0.01);
    }
}

TEST(three_hundred_bunched_keys_are_as_many_clicks) {
    Terminal *game = saves_play();
    terminal_repeat(game, " ", 300);
    quit(game);
    assert_exactly(process_status("clicks"), 300);
    assert_exactly(process_status("mined.iron"), 300);
}

TEST(so_are_three_hundred_mouse_clicks_also_past_column_223) {
    Terminal *game = saves_play();
    terminal_repeat(game, "\033[<0;60;10M\033[<0;60;10m", 300);
    quit(game);
    assert_exactly(process_status("clicks"), 300);
    game = terminal_start(300, 24, (Launch){0});
    terminal_settle(game);
    for (int i = 0; i < 300; i++) {
        terminal_click(game, (Spot){280, 6}, 1);
    }
    quit(game);
    assert_exactly(process_status("clicks"), 600);
}

TEST(the_wheel_moves_through_a_list) {
    Terminal *game = saves_play();
    terminal_click(game, terminal_find(game, "Settings"), 1);
    terminal_wait_for(game, "▸Theme");
    terminal_click(game, (Spot){10, 10}, 5);
    terminal_wait_for(game, "▸Numbers");
    terminal_click(game, (Spot){10, 10}, 4);
    terminal_wait_for(game, "▸Theme");
}

TEST(holding_a_key_does_not_change_the_number_of_ticks) {
    for (int keys_at_once = 0; keys_at_once <= 30; keys_at_once += 30) {
        sandbox_remove(SAVE);
        sandbox_remove(SAVE ".backups");
        const double launched = clock_steady();
        Terminal *game = saves_play();
        const double running = clock_steady();
        for (int second = 0; second < 100; second++) {
            terminal_repeat(game, " ", keys_at_once);
            terminal_skip_time(game, 1, 0.25);
        }
        const double quitting = clock_steady();
        quit(game);
        assert_between(process_status("ticks"), (100 + quitting - running) * TICKS_PER_SECOND - 1,
                       (100 + clock_steady() - launched) * TICKS_PER_SECOND);
        assert_exactly(process_status("clicks"), 100 * keys_at_once);
    }
}

static long waits_in(Terminal *game, double seconds) {
    const long before = sandbox_shim()->waits;
    for (const double end = clock_steady() + seconds; clock_steady() < end;) {
        terminal_pump(game, 0.05);
    }
    return sandbox_shim()->waits - before;
}

TEST(it_dozes_when_untouched_or_out_of_focus_and_a_key_wakes_it) {
    Terminal *game = saves_play();
    terminal_skip_time(game, 25, 5);
    assert_in_range(waits_in(game, 0.5), 0, 2);
    terminal_send(game, " ");
    terminal_wait_for(game, " +1 ");
    terminal_skip_time(game, 3, 3);
    terminal_send(game, "\033[O");
    terminal_settle(game);
    assert_in_range(waits_in(game, 0.5), 0, 2);
}

TEST(the_bell_rings_for_a_glint_only_where_it_is_set_to) {
    for (int bell = 0; bell < 2; bell++) {
        Game *young = saves_young_game();
        young->state.features[FEATURE_GLINTS] = true;
        young->state.settings.bell = bell;
        saves_replace(young);
        Terminal *game = saves_play();
        terminal_skip_time(game, 15 * MINUTE, 30);
        terminal_wait_for(game, "[g take");
        assert_int_equal(strchr(terminal_output(game), '\a') != NULL, bell);
        saves_quit(game);
    }
}

TEST(without_a_terminal_it_says_so) {
    assert_run(process_run((Launch){0}), 1, "needs a terminal");
    assert_false(sandbox_exists(SAVE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(swing_sell_buy_spin_quit_and_come_back_ten_hours_later),
        SANDBOXED(three_hundred_bunched_keys_are_as_many_clicks),
        SANDBOXED(so_are_three_hundred_mouse_clicks_also_past_column_223),
        SANDBOXED(the_wheel_moves_through_a_list),
        SANDBOXED(holding_a_key_does_not_change_the_number_of_ticks),
        SANDBOXED(it_dozes_when_untouched_or_out_of_focus_and_a_key_wakes_it),
        SANDBOXED(the_bell_rings_for_a_glint_only_where_it_is_set_to),
        SANDBOXED(without_a_terminal_it_says_so),
    };
    return cmocka_run_group_tests_name("play", tests, NULL, NULL);
}
