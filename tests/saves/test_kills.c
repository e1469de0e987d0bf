/* SIGKILL at any moment. */
#include "base/rng.h"
#include "game/engine/commands.h"
#include "game/rates/rates.h"
#include "support/saves.h"

#include <signal.h>
#include <time.h>

enum { KILLED = 128 + SIGKILL, PROMISED_SECONDS = 2, MOST_BURSTS = 14 };

static bool survives(Terminal *game) {
    TERMINAL_UNTIL(game, !terminal_running(game) || terminal_is_settled(game));
    return terminal_running(game);
}

static void kill_after_steps(int steps) {
    sandbox_shim()->kill_at_step = steps > 0 ? sandbox_shim()->steps + steps : 0;
}

/* Swings in bursts until it is killed: at a step of a write, or a random instant after the last burst. */
static void play_until_killed(Rng *rng, double *must_have, double *may_have) {
    double answered_at[MOST_BURSTS];
    double answered[MOST_BURSTS];
    kill_after_steps(rng_below(rng, 2) * (1 + rng_below(rng, 40)));
    Terminal *game = terminal_start(80, 24, (Launch){0});
    for (int burst = 0, bursts = rng_below(rng, MOST_BURSTS + 1); burst < bursts && survives(game); burst++) {
        const int swings = 1 + rng_below(rng, 5);
        sandbox_pass_time(rng_between(rng, 0.1, 0.9));
        const double now = sandbox_clock();
        terminal_repeat(game, " ", swings);
        *may_have += swings;
        if (burst == bursts - 1 || !survives(game)) {
            break;
        }
        answered_at[burst] = sandbox_clock();
        answered[burst] = *may_have;
        for (int old = 0; old < burst && answered_at[old] + PROMISED_SECONDS <= now; old++) {
            *must_have = answered[old];
        }
    }
    nanosleep(&(struct timespec){.tv_nsec = rng_below(rng, 3000000)}, NULL);
    assert_int_equal(terminal_kill(game, SIGKILL), KILLED);
    terminal_hang_up(game);
}

TEST(killed_at_random_it_has_a_whole_game_at_most_two_seconds_short) {
    Rng rng = rng_seeded(1);
    double clicks = 0;
    int promises = 0;
    const int kills = sandbox_size(60, 1000);
    saves_write(SAVE, saves_young_game());
    for (int round = 0; round < kills; round++) {
        double must_have = clicks;
        double may_have = clicks;
        play_until_killed(&rng, &must_have, &may_have);
        promises += must_have > clicks;
        clicks = process_status("clicks");
        assert_between(clicks, must_have, may_have);
        /* Dated afresh, so that a slow machine opens no away report over the mine. */
        saves_edit(SAVE, "saved_at", sandbox_format("%.3f", sandbox_clock()));
    }
    assert_true(promises > kills / 5);
    assert_false(sandbox_exists(SAVE ".damaged-1"));
    assert_null(strstr(PAYDIRT("backups").out, "damaged"));
}

TEST(killed_at_each_step_of_a_return_the_absence_is_paid_once) {
    int status = KILLED;
    for (int step = 1; status == KILLED; step++) {
        saves_replace(saves_young_game());
        sandbox_pass_time(10 * HOUR);
        kill_after_steps(step);
        Terminal *game = terminal_start(80, 24, (Launch){0});
        survives(game);
        status = terminal_kill(game, SIGTERM);
        kill_after_steps(0);
        saves_quit(saves_play());
        assert_near(saves_seconds(SAVE), 10 * HOUR, PATIENCE_SECONDS);
        assert_true(status == KILLED || (status == 0 && step > 10));
    }
}

TEST(killed_at_the_away_report_it_is_not_paid_twice) {
    saves_write(SAVE, saves_young_game());
    sandbox_pass_time(10 * HOUR);
    const double due = process_status("mined.iron");
    Terminal *game = saves_play();
    terminal_wait_for(game, "10h");
    assert_int_equal(terminal_kill(game, SIGKILL), KILLED);
    assert_close(saves_load(SAVE)->state.ores[0].mined, due, 0.002);

    game = saves_play();
    assert_false(terminal_shows(game, "10h"));
    saves_quit(game);
    assert_close(process_status("mined.iron"), due, 0.002);
}

TEST(killed_while_the_reels_turn_the_stake_and_the_outcome_stand) {
    Game *expected = saves_young_game();
    expected->state.rigs[0] = 0; /* so that no tick moves the generator */
    expected->state.parlour.token_count = 0;
    game_refresh(expected);
    saves_write(SAVE, expected);
    assert_true(command_do(expected, (Command){.kind = COMMAND_SPIN_MONEY, .count = 1}).allowed);

    Terminal *game = saves_play();
    terminal_click(game, terminal_find(game, "Parlour"), 1);
    terminal_wait_for(game, "Classic");
    terminal_click(game, terminal_find(game, "Classic"), 1);
    terminal_wait_for(game, "any 3 bars");
    sandbox_pass_time(PROMISED_SECONDS + 1);
    terminal_settle(game);
    terminal_send(game, "\r");
    terminal_settle(game);
    assert_int_equal(terminal_kill(game, SIGKILL), KILLED);

    const GameState *saved = &saves_load(SAVE)->state;
    assert_exactly(saved->tallies[TALLY_SPINS], 1);
    assert_exactly(saved->money, 1000 - 1 + expected->last.spins[0].prize);
    assert_memory_equal(&saved->parlour.last_reels, &expected->last.spins[0].reels, sizeof(Reels));
    assert_memory_equal(&saved->rng, &expected->state.rng, sizeof(Rng));
}

TEST(restore_killed_at_each_step_loses_neither_game) {
    saves_visit(3);
    int status = KILLED;
    for (int step = 1; status == KILLED; step++) {
        sandbox_remove(SAVE ".backups");
        saves_write(SAVE, saves_young_game());
        saves_quit(saves_play());
        saves_edit(SAVE, "money", "777");
        kill_after_steps(step);
        status = PAYDIRT("restore", "1").status;
        kill_after_steps(0);
        const char *list = PAYDIRT("backups").out;
        assert_contains(list, "$777");
        assert_contains(list, "$1.00K");
    }
    assert_int_equal(status, 0);
    assert_exactly(process_status("money"), 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(killed_at_random_it_has_a_whole_game_at_most_two_seconds_short),
        SANDBOXED(killed_at_each_step_of_a_return_the_absence_is_paid_once),
        SANDBOXED(killed_at_the_away_report_it_is_not_paid_twice),
        SANDBOXED(killed_while_the_reels_turn_the_stake_and_the_outcome_stand),
        SANDBOXED(restore_killed_at_each_step_loses_neither_game),
    };
    return cmocka_run_group_tests_name("kills", tests, NULL, NULL);
}
