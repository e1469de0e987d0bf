/* The cache behind `paydirt status` changes no answer. */
#include "game/engine/away.h"
#include "io/status_cache.h"
#include "support/games.h"
#include "support/saves.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>

static const char *cache_file(void) {
    glob_t found;
    assert_int_equal(glob(sandbox_format("%s/paydirt/*", getenv("XDG_CACHE_HOME")), 0, NULL, &found), 0);
    const char *path = sandbox_format("%s", found.gl_pathv[0]);
    globfree(&found);
    return path;
}

static const char *encoded(const Game *game) {
    Bytes text;
    assert_true(save_encode(game, NULL, &text, &(Error){""}));
    return sandbox_keep(text.data);
}

static void expect_the_plain_answer(double seconds) {
    Game *plain = saves_load(SAVE);
    const double now = plain->state.saved_at + seconds;
    games_open_at(plain, now, NULL);
    Game *game = NULL;
    double seconds_away = 0;
    assert_true(status_read(SAVE, now, &game, &seconds_away, &(Error){""}));
    const char *answer = encoded(game);
    const double income = game->rates.steady.income;
    save_inspected_free(game);
    assert_string_equal(answer, encoded(plain));
    assert_exactly(income, plain->rates.steady.income);
}

static void write_automated_game(void) {
    Game *game = saves_load(SAMPLE_LATE);
    games_automate(game);
    saves_write(SAVE, game);
}

TEST(at_any_age_and_after_the_clock_goes_back) {
    write_automated_game();
    const double ages[] = {HOUR,     HOUR + 0.35, 5 * HOUR, 3 * DAY, 3 * DAY + 7.5,
                           30 * DAY, 31 * DAY,    2 * DAY,  0};
    for (int i = 0; i < COUNT_OF(ages); i++) {
        expect_the_plain_answer(ages[i]);
    }
    struct stat facts;
    assert_true(stat(cache_file(), &facts) == 0 && (facts.st_mode & (S_IRWXG | S_IRWXO)) == 0);
}

TEST(after_the_save_changes_or_the_cache_is_damaged) {
    write_automated_game();
    expect_the_plain_answer(10 * DAY);
    saves_edit(SAVE, "tallies.clicks", "5");
    expect_the_plain_answer(11 * DAY);
    FILE *file = fopen(cache_file(), "r+");
    assert_true(file != NULL && fseek(file, 200, SEEK_SET) == 0 && fputs("damage", file) >= 0 &&
                fclose(file) == 0);
    expect_the_plain_answer(12 * DAY);
    sandbox_write(cache_file(), "");
    expect_the_plain_answer(13 * DAY);
}

TEST(a_large_save_is_kept_at_once_and_reads_the_same_from_the_cache) {
    saves_write(SAVE, saves_load(SAMPLE_LAST_WORLD));
    expect_the_plain_answer(0);
    assert_non_null(cache_file());
    expect_the_plain_answer(0);
    expect_the_plain_answer(0.25);
    expect_the_plain_answer(HOUR);
}

TEST(after_the_own_content_changes) {
    Game *game = saves_load(SAMPLE_LATE);
    Bytes text;
    assert_int_equal(mkdir("own", S_IRWXU), 0);
    sandbox_write("own/Tuning.JSON", "{}");
    assert_true(save_encode(game, "own", &text, &(Error){""}));
    sandbox_write(SAVE, sandbox_keep(text.data));
    sandbox_set_clock(game->state.saved_at + DAY);
    const double before = process_status("income_per_s");
    assert_non_null(cache_file());
    assert_exactly(process_status("income_per_s"), before);
    sandbox_write("own/Tuning.JSON", "{\"renown_bonus\": 0.5}");
    const double after = process_status("income_per_s");
    assert_true(after > 2 * before);
    assert_int_equal(remove(cache_file()), 0);
    assert_exactly(process_status("income_per_s"), after);
}

TEST(where_no_cache_can_be_written) {
    write_automated_game();
    sandbox_write(getenv("XDG_CACHE_HOME"), "a file");
    expect_the_plain_answer(10 * DAY);
}

TEST(many_saves_share_a_few_checkpoints) {
    Game *game = saves_load(SAMPLE_LAST_WORLD);
    const char *notes = sandbox_format("%s/paydirt/status-notes", getenv("XDG_CACHE_HOME"));
    sandbox_write(notes, "not ours");
    for (int i = 0; i < 12; i++) {
        saves_write(sandbox_format("%d.json", i), game);
        assert_run(PAYDIRT("status", "--save", sandbox_format("%d.json", i)), 0, "");
    }
    const Launch count = {.program = "sh", .words = WORDS("-c", "ls \"$XDG_CACHE_HOME\"/paydirt | wc -l")};
    assert_in_range(strtol(process_run(count).out, NULL, 10), 2, 9);
    assert_true(sandbox_exists(notes));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(at_any_age_and_after_the_clock_goes_back),
        SANDBOXED(after_the_save_changes_or_the_cache_is_damaged),
        SANDBOXED(a_large_save_is_kept_at_once_and_reads_the_same_from_the_cache),
        SANDBOXED(after_the_own_content_changes),
        SANDBOXED(where_no_cache_can_be_written),
        SANDBOXED(many_saves_share_a_few_checkpoints),
    };
    return cmocka_run_group_tests_name("status cache", tests, NULL, NULL);
}
