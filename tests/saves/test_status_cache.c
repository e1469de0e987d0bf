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
    away_catch_up(plain, now, NULL);
    Game *game = NULL;
    double seconds_away = 0;
    assert_int_equal(status_read(SAVE, now, &game, &seconds_away, &(Error){""}), SAVE_GOOD);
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

TEST(where_no_cache_can_be_written) {
    write_automated_game();
    sandbox_write(getenv("XDG_CACHE_HOME"), "a file");
    expect_the_plain_answer(10 * DAY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(at_any_age_and_after_the_clock_goes_back),
        SANDBOXED(after_the_save_changes_or_the_cache_is_damaged),
        SANDBOXED(where_no_cache_can_be_written),
    };
    return cmocka_run_group_tests_name("status cache", tests, NULL, NULL);
}
