/* What saves of formats 1 and 2 get in place of the systems that the board replaces. */
#include "galleries/search.h"
#include "game/model/laws.h"
#include "game/systems/parcels.h"
#include "io/save.h"
#include "support/games.h"
#include "support/saves.h"

#include <stdlib.h>

static const char *told_on_loading(const char *path) {
    Game *game = sandbox_keep(games_new(1));
    SaveFacts facts;
    Error error;
    assert_int_equal(save_read(path, games_content(), game, &facts, &error), SAVE_GOOD);
    assert_int_equal(facts.unknown_ids, 0);
    return sandbox_format("%s", facts.conversions.text);
}

/* The incomes are those of the release that wrote each sample. */
TEST(an_old_game_has_a_board_for_its_progress_and_at_least_half_its_income) {
    static const struct {
        const char *path;
        double income;
        int galleries, least_pieces, least_parcels;
    } CASES[] = {{SAMPLE_2_NEW, 5408.24, 1, 2, 0},
                 {SAMPLE_LATE, 2.0349e21, 3, 12, 8},
                 {SAMPLE_ENDED, 3.1300e39, 3, 12, 8},
                 {SAMPLE_LAST_WORLD, 2.4054e19, 3, 8, 3}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = saves_load(CASES[i].path);
        const BoardLayout *layout = &game->state.galleries.layout;
        assert_true(game->rates.steady.income >= CASES[i].income / 2);
        assert_int_equal(game->rates.kit.stage.galleries, CASES[i].galleries);
        assert_true(set_size(layout_filled(layout, LAYER_PIECE)) >= CASES[i].least_pieces);
        assert_true(parcels_waiting(game) >= CASES[i].least_parcels);
        assert_contains(told_on_loading(CASES[i].path), "The mine is a board now");

        saves_write(SAVE, game);
        assert_string_equal(told_on_loading(SAVE), "");
        assert_exactly(saves_load(SAVE)->rates.steady.income, game->rates.steady.income);
    }
}

TEST(an_income_that_would_fall_far_is_made_up_in_rigs) {
    const Game *plain = saves_load(SAMPLE_LATE);
    const double before = 100 * plain->rates.steady.income;
    sandbox_write(SAVE, sandbox_read(SAMPLE_LATE));
    saves_edit(SAVE, "incomes.samples", sandbox_format("[%.17g]", before));
    const Game *game = saves_load(SAVE);
    assert_between(game->rates.steady.income, before, 3 * before);
    assert_true(game->state.rigs[0] > plain->state.rigs[0]);
    assert_contains(told_on_loading(SAVE), "To keep your income");
}

TEST(a_long_stay_brings_one_wagon_of_settlers_and_its_record_counts_every_day) {
    sandbox_write(SAVE, sandbox_read(SAMPLE_LAST_WORLD));
    const double arrived_at = json_figure(sandbox_read(SAVE), "travels.arrived_at");
    assert_contains(told_on_loading(SAVE), "one wagon, for ×4 output");
    Game *game = saves_load(SAVE);
    assert_exactly(settlers_factor(game), 4);
    assert_exactly(settlers_wait(game), DAY);

    saves_write(SAVE, game);
    saves_edit(SAVE, "tallies.best_depth", "7");
    const GameState *done = &saves_load(SAVE)->state;
    double record = 0;
    for (int laws = 0; laws <= MAX_LAWS; laws++) {
        record += done->travels.records[done->travels.world].best_seconds[laws];
    }
    assert_near(record, ((double)done->clock - arrived_at) / TICKS_PER_SECOND, 1);

    assert_exactly(saves_load(SAMPLE_ENDED)->rates.factors.settlers, 4);
    assert_int_equal(saves_load(SAMPLE_LATE)->state.travels.arrived_at, 0);
    assert_null(strstr(told_on_loading(SAMPLE_LATE), "Settlers"));
}

/* The history is no guide to it: the sample's has claims that its tally did not count. */
TEST(the_first_worlds_record_counts_from_the_start_of_the_game) {
    saves_write(SAVE, saves_load(SAMPLE_ENDED));
    saves_edit(SAVE, "travels.at_centre", "false");
    const GameState *done = &saves_load(SAVE)->state;
    assert_exactly(done->travels.records[EARTH].best_seconds[0], (double)done->ended_at / TICKS_PER_SECOND);
}

TEST(curios_become_pieces_or_crystals_and_medals_crystals) {
    sandbox_write(SAVE, sandbox_read(SAMPLE_2_NEW));
    saves_edit(SAVE, "build.pockets", "[]");
    saves_edit(SAVE, "build.curios_waiting", "0");
    const double crystals = saves_load(SAVE)->state.crew.crystals;
    saves_edit(SAVE, "build.pockets", "[\"sugar_lump\", \"hag_stone\"]");
    saves_edit(SAVE, "build.curios_waiting", "1");
    saves_edit(SAVE, "hard_records", "{\"flooded\": {\"best_seconds\": [90, 400, 0]}}");
    const Game *game = saves_load(SAVE);
    assert_int_equal(game->rates.kit.of[games_row(CONTENT_PIECE, "sugar")].count, 1);
    assert_exactly(game->state.crew.crystals, crystals + 2 * 40 + 200);
    assert_contains(told_on_loading(SAVE), "1 piece for the board, and 80 crystals");
    assert_contains(told_on_loading(SAVE), "yours fetched 200 crystals");
}

TEST(the_history_and_the_rewards_of_hard_claims_are_kept) {
    sandbox_write(SAVE, sandbox_read(SAMPLE_LAST_WORLD));
    saves_edit(SAVE, "past_claims", "[[60, 7e9, 12, 4, \"flooded\", \"ironworks\", \"rust\"]]");
    saves_edit(SAVE, "hard_claim", "\"granite\"");
    const GameState *after = &saves_load(SAVE)->state;
    const PastClaim *claim = &after->history[0];
    assert_true(after->past_claim_count == 1 && claim->seconds == 60 && claim->earned == 7e9 &&
                claim->renown == 12 && claim->depth == 4);
    assert_int_equal(claim->charter, games_row(CONTENT_CHARTER, "ironworks"));
    assert_int_equal(claim->world, games_row(CONTENT_WORLD, "rust"));
    assert_true(after->hard_claims_done[games_row(CONTENT_HARD_CLAIM, "flooded")]);
    assert_contains(told_on_loading(SAVE), "goes on as a plain one");
}

TEST(the_player_is_told_on_one_page_and_only_once) {
    sandbox_write(SAVE, sandbox_read(SAMPLE_LATE));
    sandbox_set_clock(json_figure(sandbox_read(SAVE), "saved_at"));
    Terminal *game = saves_play();
    assert_contains(terminal_text(game), "What became of what");
    saves_quit(game);
    game = saves_play();
    assert_null(strstr(terminal_text(game), "What became of what"));
    saves_quit(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(an_old_game_has_a_board_for_its_progress_and_at_least_half_its_income),
        SANDBOXED(an_income_that_would_fall_far_is_made_up_in_rigs),
        SANDBOXED(a_long_stay_brings_one_wagon_of_settlers_and_its_record_counts_every_day),
        SANDBOXED(the_first_worlds_record_counts_from_the_start_of_the_game),
        SANDBOXED(curios_become_pieces_or_crystals_and_medals_crystals),
        SANDBOXED(the_history_and_the_rewards_of_hard_claims_are_kept),
        SANDBOXED(the_player_is_told_on_one_page_and_only_once),
    };
    return cmocka_run_group_tests_name("old galleries", tests, NULL, NULL);
}
