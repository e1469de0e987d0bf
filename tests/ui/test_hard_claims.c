#include "support/games.h"
#include "support/interface.h"
#include "ui/board/arranging.h"

static Ui *open_first(int width, int height) {
    Game *game = sandbox_keep(games_played(0.1));
    games_read_story(game);
    game->state.features[FEATURE_HARD_CLAIMS] = game->state.features[FEATURE_CLAIM] = true;
    game->state.tallies[TALLY_CLAIMS] = 2;
    Ui *ui = interface_open(game, width, height);
    interface_show(ui, PAGE_HARD_CLAIMS);
    interface_key(ui, K_ENTER);
    return ui;
}

static void place_by_keys(Ui *ui, int piece, int berth) {
    const Editor *editor = &arranging_now(ui)->editor;
    for (int tries = 0; editor->held != piece && tries < MAX_GIVEN_PIECES; tries++) {
        interface_key(ui, 'n');
    }
    for (int steps = 0; editor->berth != berth && steps < MAX_BERTHS; steps++) {
        const int down = berth_gallery(berth) - berth_gallery(editor->berth);
        interface_key(ui, down > 0 ? K_DOWN : down < 0 ? K_UP : berth > editor->berth ? K_RIGHT : K_LEFT);
    }
    interface_key(ui, K_ENTER);
}

TEST(one_is_won_by_keys_at_any_size_and_the_mine_is_left_alone) {
    static const int SIZES[][2] = {{80, 24}, {40, 10}, {160, 50}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Ui *ui = open_first(SIZES[i][0], SIZES[i][1]);
        const SetBoard *board = &ui->game->content->hard_claims[0].board;
        const BoardLayout mine = ui->game->state.galleries.layout;
        BoardLayout solution;
        assert_true(set_board_solve(board, arranging_now(ui)->editor.kit, &solution));
        assert_shows(ui, set_board_haul_words(board).text);
        for (int place = 0; place < LAYER_COUNT * MAX_BERTHS; place++) {
            const int piece = solution.at[place / MAX_BERTHS][place % MAX_BERTHS];
            if (piece != NO_PIECE && !ui->game->state.hard_claims_done[0]) {
                place_by_keys(ui, piece, place % MAX_BERTHS);
            }
        }
        assert_true(ui->game->state.hard_claims_done[0]);
        assert_shows(ui, "is yours");
        assert_memory_equal(&mine, &ui->game->state.galleries.layout, sizeof mine);
    }
}

TEST(an_attempt_is_there_again_after_a_restart) {
    Ui *ui = open_first(80, 24);
    const int piece = ui->game->content->hard_claims[0].board.given[0];
    place_by_keys(ui, piece, 1);
    saves_write(SAVE, ui->game);
    ui = interface_open(saves_load(SAVE), 80, 24);
    interface_show(ui, PAGE_HARD_CLAIMS);
    interface_key(ui, K_ENTER);
    assert_int_equal(arranging_now(ui)->editor.layout->at[LAYER_PIECE][1], piece);
}

TEST(one_that_is_not_open_offers_no_try) {
    Ui *ui = open_first(80, 24);
    ui_close(ui);
    interface_key(ui, K_END);
    assert_shows(ui, "It opens once");
    assert_hides(ui, "Enter try");
    interface_key(ui, K_ENTER);
    assert_int_equal(ui->dialog_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(one_that_is_not_open_offers_no_try),
        SANDBOXED(one_is_won_by_keys_at_any_size_and_the_mine_is_left_alone),
        SANDBOXED(an_attempt_is_there_again_after_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
