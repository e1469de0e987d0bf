/* Damaged, foreign and oversized saves, and those that only look it. */
#include "base/alloc.h"
#include "io/backups.h"
#include "io/save.h"
#include "support/saves.h"

#include <stdlib.h>
#include <unistd.h>

enum { MEMORY_CAP_MIB = 128 };

static const struct {
    const char *place;
    const char *json;
    const char *cause;
} DAMAGE[] = {
    {"money", "\"lots\"", "money: expected a number"},
    {"money", "1e301", "money: expected a number from 0 to 1e+300"},
    {"money", "null", "money: expected a number"},
    {"money", NULL, "money: missing"},
    {"ores.iron.stock", "-1", "ores.iron.stock"},
    {"ores", "[]", "ores: expected an object"},
    {"depth", "1.5", "depth: expected a whole number"},
    {"glints", "-1", "glints"},
    {"clock", "1e19", "clock"},
    {"parlour.last_reels.symbols", "[]", "symbols: expected 3 entries"},
    {"tallies.clikcs", "1", "tallies.clikcs: unknown key"},
    {"settings.theme", "\"\\u001b]0;x\"", "not \"?]0;x\""},
    {"rng", "\"0000000000000000000000000000000000000000000000000000000000000000\"", "rng"},
    {"format", "0", "format"},
    {"format", NULL, "format: missing"},
};

static void assert_refused_and_left_alone(const char *cause) {
    const char *before = sandbox_read(SAVE);
    assert_run(process_run((Launch){.words = WORDS("status"), .memory_mib = MEMORY_CAP_MIB}), 1, cause);
    Terminal *game = terminal_start(80, 24, (Launch){.memory_mib = MEMORY_CAP_MIB});
    assert_int_equal(terminal_wait_exit(game), 1);
    assert_contains(terminal_output(game), cause);
    terminal_hang_up(game);
    assert_string_equal(sandbox_read(SAVE), before);
}

TEST(with_no_backup_damage_is_named_and_no_new_game_begins) {
    for (int i = 0; i < COUNT_OF(DAMAGE); i++) {
        saves_write(SAVE, saves_young_game());
        saves_edit(SAVE, DAMAGE[i].place, DAMAGE[i].json);
        assert_refused_and_left_alone(DAMAGE[i].cause);
    }
    sandbox_write(SAVE, "");
    assert_refused_and_left_alone("empty");
    sandbox_write(SAVE, "[]");
    assert_refused_and_left_alone("expected an object");
    sandbox_write(SAVE, "{\"format\": 1}");
    assert_refused_and_left_alone("missing");
}

static void assert_recovers(int number, double clicks) {
    const char *damaged = sandbox_read(SAVE);
    Terminal *game = saves_play();
    terminal_wait_for(game, "damaged");
    saves_quit(game);
    assert_string_equal(sandbox_read(sandbox_format(SAVE ".damaged-%d", number)), damaged);
    assert_exactly(process_status("clicks"), clicks);
}

TEST(with_a_backup_damage_is_kept_aside_and_the_player_is_told) {
    saves_visit(7);
    for (int i = 0; i < COUNT_OF(DAMAGE); i++) {
        saves_edit(SAVE, DAMAGE[i].place, DAMAGE[i].json);
        assert_recovers(i + 1, 7);
    }
}

TEST(cut_off_at_any_byte_it_is_never_taken_for_whole) {
    saves_visit(7);
    Game *game = saves_load(SAVE);
    const char *whole = sandbox_read(SAVE);
    const size_t size = (size_t)(strrchr(whole, '}') - whole) + 1;
    for (size_t cut = 0; cut < size; cut++) {
        Error error;
        assert_int_equal(save_decode(whole, cut, game->content, game, NULL, &error), SAVE_DAMAGED);
        if (cut % (size_t)sandbox_size(499, 7) == 0) {
            sandbox_write_bytes(SAVE, whole, cut);
            assert_recovers(1, 7);
            sandbox_remove(SAVE ".damaged-1");
        }
    }
}

TEST(damaged_backups_are_passed_over) {
    for (int visit = 0; visit < 4; visit++) {
        saves_visit(1);
    }
    const BackupList list = backups_list(SAVE);
    sandbox_keep(list.rows);
    sandbox_write(backups_path(SAVE, list.rows[0]).text, "");
    saves_edit(backups_path(SAVE, list.rows[1]).text, "format", "99");
    sandbox_write(SAVE, "{\"format\": 1,");
    assert_run(PAYDIRT("restore", "1"), 1, "damaged");
    assert_run(PAYDIRT("restore", "2"), 1, "newer version");
    assert_recovers(1, 2);
}

TEST(a_newer_format_is_refused_and_left_alone_though_there_are_backups) {
    saves_visit(1);
    saves_edit(SAVE, "format", "4");
    saves_edit(SAVE, "money", "{\"dollars\": 5}");
    assert_run(PAYDIRT("restore", "1"), 1, "newer version");
    assert_refused_and_left_alone("newer version");
    assert_false(sandbox_exists(SAVE ".damaged-1"));
}

TEST(a_save_that_has_gone_is_no_silent_new_game) {
    saves_visit(5);
    sandbox_remove(SAVE);
    Terminal *game = saves_play();
    terminal_wait_for(game, "There was no save");
    saves_quit(game);
    assert_run(PAYDIRT("backups"), 0, "before a new game");
    assert_run(PAYDIRT("restore", "2"), 0, "Restored");
    assert_exactly(process_status("clicks"), 5);
}

static void write_repeated(const char *start, const char *piece, size_t size) {
    char *text = sandbox_keep(alloc_zeroed(size + 1, 1));
    const size_t length = strlen(piece);
    for (size_t i = 0; i < size; i++) {
        text[i] = piece[i % length];
    }
    sandbox_write(SAVE, sandbox_format("%s%s", start, text));
}

TEST(past_the_limits_comes_a_refusal_within_a_cap_on_memory) {
    write_repeated("", "[", MEBIBYTES(1));
    assert_refused_and_left_alone("maximum parsing depth");
    write_repeated("[", "{},", SAVE_SIZE_LIMIT - 1);
    assert_refused_and_left_alone("more memory than the limit of 48 MiB");
    write_repeated("[\"", "\x80", SAVE_SIZE_LIMIT - 2);
    assert_refused_and_left_alone("damaged");
    write_repeated("", " ", SAVE_SIZE_LIMIT + 1);
    assert_refused_and_left_alone("larger than the limit of 8 MiB");
    assert_int_equal(truncate(SAVE, (off_t)MEBIBYTES(100000)), 0);
    assert_run(process_run((Launch){.words = WORDS("status"), .memory_mib = MEMORY_CAP_MIB}), 1,
               "limit of 8 MiB");
}

static const char *encoded(const char *path) {
    Bytes text;
    Error error;
    assert_true(save_encode(saves_load(path), NULL, &text, &error));
    return sandbox_keep(text.data);
}

TEST(saved_again_by_an_editor_it_loads_the_same) {
    saves_visit(9);
    const char *expected = sandbox_read(SAVE);
    json_t *root = json_loads(expected, JSON_DECODE_INT_AS_REAL, NULL);
    const char *sorted = sandbox_keep(json_dumps(root, JSON_INDENT(4) | JSON_SORT_KEYS));
    json_decref(root);
    sandbox_write("sorted", sandbox_format("\xEF\xBB\xBF%s\n\n", sorted));
    const char *const filters[] = {"cat", "sed 's/$/\r/'", "iconv -f UTF-8 -t UTF-16LE"};
    for (int i = 0; i < COUNT_OF(filters); i++) {
        sandbox_remove(SAVE ".backups");
        const char *command = sandbox_format("%s <sorted >" SAVE, filters[i]);
        assert_run(process_run((Launch){.program = "sh", .words = WORDS("-c", command)}), 0, "");
        assert_string_equal(encoded(SAVE), expected);
        saves_visit(1);
        assert_exactly(process_status("clicks"), 10);
    }
    assert_false(sandbox_exists(SAVE ".damaged-1"));
}

TEST(a_recovered_game_is_checked_for_missing_content_too) {
    saves_write(SAVE, saves_young_game());
    saves_edit(SAVE, "rigs.ferret", "3");
    const char *whole = sandbox_read(SAVE);
    sandbox_write(SAVE ".backups/000001-5-routine.json", whole);
    sandbox_write(SAVE, "{");
    Terminal *game = saves_play();
    terminal_wait_for(game, "lacks");
    saves_quit(game);
    assert_string_equal(sandbox_read(SAVE ".backups/000001-5-migration.json"), whole);
    assert_false(sandbox_exists(SAVE ".damaged-2"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(with_no_backup_damage_is_named_and_no_new_game_begins),
        SANDBOXED(with_a_backup_damage_is_kept_aside_and_the_player_is_told),
        SANDBOXED(cut_off_at_any_byte_it_is_never_taken_for_whole),
        SANDBOXED(damaged_backups_are_passed_over),
        SANDBOXED(a_newer_format_is_refused_and_left_alone_though_there_are_backups),
        SANDBOXED(a_save_that_has_gone_is_no_silent_new_game),
        SANDBOXED(past_the_limits_comes_a_refusal_within_a_cap_on_memory),
        SANDBOXED(saved_again_by_an_editor_it_loads_the_same),
        SANDBOXED(a_recovered_game_is_checked_for_missing_content_too),
    };
    return cmocka_run_group_tests_name("bad files", tests, NULL, NULL);
}
