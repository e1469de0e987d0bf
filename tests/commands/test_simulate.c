#include "support/process.h"

TEST(json_has_the_milestones_and_the_longest_wait) {
    const Run run = PAYDIRT("simulate", "--hours", "0.25", "--seed", "4", "--json");
    assert_between(json_figure(run.out, "milestones.first_rig"), 1, 20);
    assert_between(json_figure(run.out, "milestones.stratum_2"), json_figure(run.out, "milestones.slots"),
                   900);
    assert_between(json_figure(run.out, "longest_wait_s"), 1, 600);
    assert_exactly(json_figure(run.out, "seconds"), 900);
    assert_null(strstr(run.out, "\"ending\""));
}

TEST(a_seed_replays_and_another_differs) {
    const char *first = PAYDIRT("simulate", "--hours", "2.5", "--seed", "4", "--json").out;
    assert_string_equal(first, PAYDIRT("simulate", "--hours", "2.5", "--seed", "4", "--json").out);
    assert_string_not_equal(first, PAYDIRT("simulate", "--hours", "2.5", "--seed", "5", "--json").out);
}

TEST(each_player_keeps_its_own_hours) {
    assert_run(PAYDIRT("simulate", "--player", "casual", "--hours", "24", "--write-save", SAVE), 0,
               "casual player");
    assert_exactly(process_status("ticks"), 3 * 600 * 10);
    sandbox_remove(SAVE);
    assert_run(
        PAYDIRT("simulate", "--player", "brief", "--skill", "advised", "--hours", "24", "--write-save", SAVE),
        0, "brief player");
    assert_exactly(process_status("ticks"), 2 * 120 * 10);
    /* It swings five times a second, but for the time that it spends on keys, choices and reading. */
    assert_between(process_status("clicks"), 2 * 120 * 5 / 2.0, 2 * 120 * 5 - 1);
    sandbox_remove(SAVE);
    assert_run(PAYDIRT("simulate", "--player", "idle", "--hours", "24", "--write-save", SAVE), 0,
               "first_prestige");
    assert_between(process_status("clicks"), 5, 600);
}

TEST(the_save_is_dated_now_and_replaces_nothing) {
    assert_run(PAYDIRT("simulate", "--hours", "0.1", "--write-save", SAVE), 0, "cart");
    assert_exactly(process_status("ticks"), 3600);
    assert_between(process_status("away_s"), 0, PATIENCE_SECONDS);
    const char *before = sandbox_read(SAVE);
    assert_run(PAYDIRT("simulate", "--hours", "0.2", "--write-save", SAVE), 1, "replaces no file");
    assert_string_equal(sandbox_read(SAVE), before);
}

TEST(bad_arguments_are_named) {
    assert_run(PAYDIRT("simulate", "--player", "lazy"), 2, "lazy");
    assert_run(PAYDIRT("simulate", "--hours", "-1"), 2, "--hours");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(json_has_the_milestones_and_the_longest_wait),
        SANDBOXED(a_seed_replays_and_another_differs),
        SANDBOXED(each_player_keeps_its_own_hours),
        SANDBOXED(the_save_is_dated_now_and_replaces_nothing),
        SANDBOXED(bad_arguments_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
