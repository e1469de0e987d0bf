/* A save outlives content that is added, removed or retuned. */
#include "game/engine/away.h"
#include "game/model/fields.h"
#include "io/save.h"
#include "support/saves.h"

#include <unistd.h>

static void write_own_content(void) {
    sandbox_write("own/rigs.json",
                  "{\"rigs\": [{\"id\": \"hand\", \"swings\": 40}, {\"id\": \"ferret\", "
                  "\"name\": \"Ferret\", \"plural\": \"Ferrets\", \"price\": 1e30, \"swings\": 1}]}");
    sandbox_write("own/ores.json",
                  "{\"ores\": [{\"id\": \"tin\", \"name\": \"tin\", \"price\": 3, \"colour\": 7}]}");
}

static void visit_with_own_content(void) {
    Terminal *game = terminal_start(80, 24, (Launch){.words = WORDS("--assets", "own")});
    terminal_settle(game);
    saves_quit(game);
}

TEST(added_and_retuned_content_keeps_the_game_and_status_follows_it) {
    saves_write(SAVE, saves_young_game());
    const double income = process_status("income_per_s");
    const double swings = saves_load(SAVE)->content->rigs[0].swings;
    write_own_content();
    visit_with_own_content();
    assert_int_equal(chdir("/"), 0);
    assert_exactly(process_status("money"), 1000);
    assert_close(process_status("income_per_s"), income * 40 / swings, 0.05);
}

TEST(status_falls_back_where_the_folder_has_gone) {
    saves_write(SAVE, saves_young_game());
    const double income = process_status("income_per_s");
    write_own_content();
    visit_with_own_content();
    sandbox_remove("own");
    assert_close(process_status("income_per_s"), income, 0.05);
}

TEST(forgetting_assets_is_told_and_can_be_undone) {
    saves_write(SAVE, saves_young_game());
    write_own_content();
    visit_with_own_content();
    saves_edit(SAVE, "rigs.ferret", "3");
    const char *before = sandbox_read(SAVE);

    Terminal *game = saves_play();
    terminal_wait_for(game, "--assets");
    saves_quit(game);
    assert_exactly(process_status("money"), 1000);
    assert_null(strstr(sandbox_read(SAVE), "ferret"));
    assert_run(PAYDIRT("backups"), 0, "before a change of content");
    assert_run(PAYDIRT("restore", "2"), 0, "Restored");
    assert_string_equal(sandbox_read(SAVE), before);
}

/* Each id in turn stands for a row that a later version has dropped. */
static void open_without_each_row(const char *sample) {
    const char *text = sandbox_read(sample);
    Game *game = saves_load(sample);
    const Content *content = game->content;
    const double money = game->state.money;
    int dropped = 0;
    for (ContentKind kind = 0; kind < CONTENT_KIND_COUNT; kind++) {
        const int count = content_count(content, kind);
        for (int row = 0; row < count; row += sandbox_size(1 + count / 16, 1)) {
            Entry *entry = (Entry *)content_entry(content, kind, row);
            const char *id = entry->id;
            SaveFacts facts;
            Error error;
            entry->id = "its_successor";
            if (save_decode(text, strlen(text), content, game, &facts, &error) != SAVE_GOOD) {
                fail_msg("without %s: %s", id, error.message);
            }
            assert_exactly(game->state.money, money);
            away_advance(game, MINUTE);
            if (!fields_check(&STATE_FIELDS, &game->state, content, &error)) {
                fail_msg("a minute without %s: %s", id, error.message);
            }
            dropped += facts.unknown_ids > 0;
            entry->id = id;
        }
    }
    assert_true(dropped > 50);
}

TEST(any_one_row_can_be_removed_from_under_a_format_1_save) {
    open_without_each_row(SAMPLE_LATE);
}

TEST(any_one_row_can_be_removed_from_under_a_save_of_the_last_world) {
    open_without_each_row(SAMPLE_LAST_WORLD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(added_and_retuned_content_keeps_the_game_and_status_follows_it),
        SANDBOXED(status_falls_back_where_the_folder_has_gone),
        SANDBOXED(forgetting_assets_is_told_and_can_be_undone),
        SANDBOXED(any_one_row_can_be_removed_from_under_a_format_1_save),
        SANDBOXED(any_one_row_can_be_removed_from_under_a_save_of_the_last_world),
    };
    return cmocka_run_group_tests_name("changed content", tests, NULL, NULL);
}
