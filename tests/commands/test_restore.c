#include "game/engine/commands.h"
#include "game/engine/start.h"
#include "io/backups.h"
#include "io/store.h"
#include "support/saves.h"

#include <stdlib.h>

TEST(with_no_backups_there_is_nothing_to_restore) {
    assert_run(PAYDIRT("backups"), 0, "no backups");
    assert_run(PAYDIRT("restore", "1"), 1, "no backup 1");
    assert_false(sandbox_exists(SAVE ".lock"));
}

TEST(the_list_shows_age_and_progress) {
    saves_write(SAVE, saves_young_game());
    saves_visit(1);
    sandbox_pass_time(3 * DAY + 4 * HOUR + MINUTE);
    const Run run = PAYDIRT("backups");
    assert_run(run, 0, "   1     3d 4h");
    assert_contains(run.out, "$1.00K  claim 1");
}

TEST(a_restore_can_be_undone) {
    saves_visit(2);
    saves_visit(3);
    assert_run(PAYDIRT("restore", "99"), 1, "no backup 99");
    assert_run(PAYDIRT("restore", "2"), 0, "is kept as");
    assert_exactly(process_status("clicks"), 2);
    assert_run(PAYDIRT("restore", "1"), 0, "Restored backup 1");
    assert_exactly(process_status("clicks"), 5);
}

TEST(a_damaged_save_is_kept_aside_by_a_restore) {
    saves_visit(2);
    sandbox_write(SAVE, "broken");
    assert_run(PAYDIRT("backups"), 0, "damaged");
    assert_run(PAYDIRT("restore", "1"), 0, SAVE ".damaged-1");
    assert_string_equal(sandbox_read(SAVE ".damaged-1"), "broken");
    assert_exactly(process_status("clicks"), 2);
}

static void sell_claim(Game *game) {
    assert_true(command_do(game, (Command){.kind = COMMAND_SELL_CLAIM, .subject = NONE}).allowed);
}

static void check_kept_before(void (*change)(Game *), const char *note) {
    Game *game = saves_young_game();
    game->state.clock = HOUR;
    game->state.tallies[TALLY_EARNED] = game->state.claim_earned = 1e15;
    game->state.features[FEATURE_CLAIM] = true;
    saves_write(SAVE, game);
    const char *before = sandbox_read(SAVE);
    Error error;
    Store *store = store_open(NULL, NULL, &error);
    assert_true(store_load(store, game, &error));
    change(game);
    assert_int_equal(store_close(store, game, &error), STORE_SAVED);
    assert_run(PAYDIRT("backups"), 0, note);
    assert_run(PAYDIRT("restore", "2"), 0, "Restored");
    assert_string_equal(sandbox_read(SAVE), before);
}

TEST(the_game_before_a_sale_is_kept) {
    check_kept_before(sell_claim, "before a sale");
}

static void sell_for_nothing(Game *game) {
    game->state.claim_started_at = game->state.clock;
}

TEST(also_where_the_sale_is_not_counted) {
    check_kept_before(sell_for_nothing, "before a sale");
}

static bool some_backup_has_clicks(double clicks) {
    const BackupList list = backups_list(SAVE);
    sandbox_keep(list.rows);
    for (int i = 0; i < list.count; i++) {
        const Path path = backups_path(SAVE, list.rows[i]);
        if (saves_load(path.text)->state.tallies[TALLY_CLICKS] == clicks) {
            return true;
        }
    }
    return false;
}

TEST(trying_backups_in_turn_never_loses_the_furthest_game) {
    Game *game = saves_young_game();
    Error error;
    for (int minute = 0; minute < 16; minute++) {
        game->state.tallies[TALLY_CLICKS] = game->state.tallies[TALLY_TICKS] =
            minute * MINUTE * TICKS_PER_SECOND;
        saves_write(SAVE, game);
        assert_true(backups_keep(SAVE, BACKUP_ROUTINE, &(Path){""}, &error));
        sandbox_pass_time(MINUTE);
    }
    game->state.tallies[TALLY_CLICKS] = 7;
    game->state.tallies[TALLY_TICKS] = 30 * HOUR * TICKS_PER_SECOND;
    saves_write(SAVE, game);
    for (int tries = 0; tries < 24; tries++) {
        const BackupList list = backups_list(SAVE);
        free(list.rows);
        assert_run(PAYDIRT("restore", sandbox_format("%d", list.count - tries % 3)), 0, "Restored");
        saves_quit(saves_play());
        assert_true(some_backup_has_clicks(7));
        sandbox_pass_time(MINUTE);
    }
}

TEST(the_game_before_starting_over_is_kept) {
    check_kept_before(game_start_over, "before a new game");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(with_no_backups_there_is_nothing_to_restore),
        SANDBOXED(the_list_shows_age_and_progress),
        SANDBOXED(a_restore_can_be_undone),
        SANDBOXED(a_damaged_save_is_kept_aside_by_a_restore),
        SANDBOXED(the_game_before_a_sale_is_kept),
        SANDBOXED(the_game_before_starting_over_is_kept),
        SANDBOXED(also_where_the_sale_is_not_counted),
        SANDBOXED(trying_backups_in_turn_never_loses_the_furthest_game),
    };
    return cmocka_run_group_tests_name("restore", tests, NULL, NULL);
}
