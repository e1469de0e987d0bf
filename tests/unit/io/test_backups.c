#include "base/rng.h"
#include "io/backups.h"
#include "support/sandbox.h"

#include <stdlib.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, START = 1800000000 };

static void add(BackupKind kind, double now) {
    char text[] = "{}";
    Error error;
    assert_true(backups_add(SAVE, kind, &(Bytes){text, 2}, now, &error));
}

static int count_between(BackupKind kind, double from, double to) {
    const BackupList list = backups_list(SAVE);
    int count = 0;
    for (int i = 0; i < list.count; i++) {
        const double time = (double)list.rows[i].time;
        count += list.rows[i].kind == kind && time >= from && time <= to;
    }
    free(list.rows);
    return count;
}

static void assert_spread(double now) {
    const double ages[] = {0, 15 * MINUTE, 2 * HOUR, 12 * HOUR, 3 * DAY};
    for (int i = 1; i < COUNT_OF(ages); i++) {
        assert_true(count_between(BACKUP_ROUTINE, now - ages[i], now - ages[i - 1] - 1) > 0);
    }
    assert_int_equal(count_between(BACKUP_ROUTINE, 0, INFINITY), 16);
}

TEST(they_stay_spread_over_minutes_hours_and_days) {
    double now = START;
    for (int i = 0; i < 300; i++) {
        now += 10 * MINUTE;
        add(BACKUP_ROUTINE, now);
        if (now > START + DAY) {
            assert_spread(now);
        }
    }
    for (int restart = 0; restart < 40; restart++) {
        add(BACKUP_ROUTINE, ++now);
    }
    assert_spread(now);
}

TEST(one_kind_never_pushes_out_another) {
    add(BACKUP_OLD_GAME, START);
    for (int i = 1; i <= 30; i++) {
        add(BACKUP_CLAIM, START + i);
        add(BACKUP_ROUTINE, START + i);
    }
    assert_int_equal(count_between(BACKUP_OLD_GAME, 0, INFINITY), 1);
    assert_int_equal(count_between(BACKUP_CLAIM, 0, START + 25), 0);
    assert_int_equal(count_between(BACKUP_CLAIM, START + 26, INFINITY), 5);
}

TEST(the_furthest_game_is_never_thinned_out_of_any_kind) {
    const char *const leaders[] = {"{\"tallies\": {\"earned\": 9}}", "{\"tallies\": {\"ticks\": 9}}"};
    Error error;
    for (BackupKind kind = 0; kind < BACKUP_FURTHEST; kind++) {
        for (int i = 0; i < 60; i++) {
            const char *text =
                i == 3 || i == 4 ? leaders[i - 3] : "{\"tallies\": {\"earned\": 5, \"ticks\": 5}}";
            assert_true(backups_add(SAVE, kind, &(Bytes){(char *)text, strlen(text)}, START + i, &error));
        }
        assert_int_equal(count_between(kind, START + 3, START + 4) +
                             count_between(BACKUP_FURTHEST, START + 3, START + 4),
                         2);
        sandbox_remove(SAVE ".backups");
    }
}

TEST(the_newest_comes_first_whatever_the_clock_did) {
    Rng rng = rng_seeded(1);
    for (int i = 1; i <= 40; i++) {
        const int now = rng_below(&rng, START);
        add(BACKUP_ROUTINE, now);
        const BackupList list = backups_list(SAVE);
        assert_int_equal(list.rows[0].time, now);
        assert_int_equal(list.count, int_min(i, 16));
        free(list.rows);
    }
}

TEST(only_our_own_leavings_are_cleared_away) {
    sandbox_write(SAVE ".backups/000001-5-routine.json.tmp", "{");
    sandbox_write(SAVE ".backups/000001-5-routine (keep).json", "mine");
    for (int i = 0; i < 20; i++) {
        add(BACKUP_ROUTINE, START + i);
    }
    assert_false(sandbox_exists(SAVE ".backups/000001-5-routine.json.tmp"));
    assert_string_equal(sandbox_read(SAVE ".backups/000001-5-routine (keep).json"), "mine");
}

TEST(a_later_world_is_further_whatever_the_earlier_ones_earned) {
    for (int i = 0; i < 60; i++) {
        const bool leads = i == 2 || i == 3;
        const char *text = sandbox_format(
            "{\"tallies\": {\"worlds_left\": %d, \"earned\": %g}, \"travels\": {\"earned_before\": 1e39}}",
            leads ? 3 : 1, leads ? i : 1e30);
        assert_true(
            backups_add(SAVE, BACKUP_CLAIM, &(Bytes){(char *)text, strlen(text)}, START + i, &(Error){""}));
    }
    assert_int_equal(count_between(BACKUP_FURTHEST, START + 3, START + 3), 1);
    assert_int_equal(count_between(BACKUP_FURTHEST, 0, INFINITY), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(they_stay_spread_over_minutes_hours_and_days),
        SANDBOXED(one_kind_never_pushes_out_another),
        SANDBOXED(the_newest_comes_first_whatever_the_clock_did),
        SANDBOXED(only_our_own_leavings_are_cleared_away),
        SANDBOXED(the_furthest_game_is_never_thinned_out_of_any_kind),
        SANDBOXED(a_later_world_is_further_whatever_the_earlier_ones_earned),
    };
    return cmocka_run_group_tests_name("backups", tests, NULL, NULL);
}
