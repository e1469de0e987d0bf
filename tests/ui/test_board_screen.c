/* Arranging the mine's board, and opening parcels, by keys and by mouse. */
#include "galleries/sentences.h"
#include "game/engine/away.h"
#include "game/rates/rates.h"
#include "game/systems/parcels.h"
#include "support/board_scene.h"
#include "support/games.h"
#include "ui/board/arranging.h"
#include "ui/board/desk.h"
#include "ui/dialogs/away.h"
#include "ui/mine/arrange.h"
#include "ui/mine/scene.h"

static void expect_at(Game *game, const char *id, int berth) {
    assert_int_equal(
        board_scene_layout(game)->at[game->content->catalogue.pieces[board_scene_piece(id)].layer][berth],
        board_scene_piece(id));
}

/* The help has every key, where the screen has no room for one. */
static void click_in_help(Ui *ui, const char *text) {
    interface_click(ui, ui->compact ? "? help" : "?");
    for (int i = 0; i < 60 && strstr(interface_text(ui), text) == NULL; i++) {
        interface_input(ui, (Input){INPUT_WHEEL, K_DOWN, 0, 0});
    }
    interface_click(ui, text);
}

TEST(the_first_mule_teaches_to_add_before_multiplying) {
    Game *game = board_scene_at_depth(1);
    Ui *ui = interface_open(game, 80, 24);
    assert_shows(ui, "A spare mule! Press e");
    interface_key(ui, 'e');
    assert_shows(ui, "Enter picks up the spare mule");
    interface_key(ui, K_ENTER);
    assert_shows(ui, "is not multiplied");
    interface_keys(ui, "\n\nhh");
    assert_shows(ui, "Add first, then multiply");
    const double before = game->rates.haul;
    interface_key(ui, K_ENTER);
    expect_at(game, "mule", 0);
    assert_true(game->rates.haul > before);
    interface_key(ui, K_ESCAPE);
    assert_hides(ui, "A spare");
    assert_shows(ui, sandbox_format("haul %s → output ×", load_label(game->rates.haul).text));
}

TEST(keys_alone_arrange_at_every_size) {
    for (int i = 0; i < COUNT_OF(BOARD_SCENE_SIZES); i++) {
        Game *game = board_scene_at_depth(9);
        board_scene_give(game, "spring", 0);
        Ui *ui = interface_open(game, BOARD_SCENE_SIZES[i][0], BOARD_SCENE_SIZES[i][1]);
        interface_keys(ui, "e\nkkkhhhhhhhl\n");
        expect_at(game, "mule", 1);
        interface_keys(ui, "\nh\n");
        expect_at(game, "mule", 0);
        expect_at(game, "hand", 1);
        interface_keys(ui, "fj\n");
        expect_at(game, "spring", berth_at(1, 0));
        expect_at(game, "mule", 0);
        interface_keys(ui, "kwl\n");
        expect_at(game, "mule", 1);
        expect_at(game, "hand", 0);
        expect_at(game, "spring", berth_at(1, 1));
        interface_keys(ui, "wwwj\n");
        expect_at(game, "mule", berth_at(1, 1));
        expect_at(game, "spring", berth_at(2, 1));
        interface_key(ui, 'x');
        assert_int_equal(
            layout_spare_count(board_scene_layout(game), &game->rates.kit, board_scene_piece("mule")), 1);
        interface_keys(ui, "uuur");
        expect_at(game, "mule", 1);
        interface_expect_whole(ui);
    }
}

TEST(the_mouse_alone_arranges_at_every_size) {
    for (int i = 0; i < COUNT_OF(BOARD_SCENE_SIZES); i++) {
        Game *game = board_scene_at_depth(9);
        board_scene_give(game, "spring", 0);
        Ui *ui = interface_open(game, BOARD_SCENE_SIZES[i][0], BOARD_SCENE_SIZES[i][1]);
        click_in_help(ui, "Arrange the board");
        board_scene_click(ui, MAX_BERTHS + board_scene_piece("mule"));
        board_scene_click(ui, MAX_BERTHS - 1);
        assert_int_equal(board_scene_layout(game)->at[LAYER_PIECE][MAX_BERTHS - 1], NO_PIECE);
        board_scene_click(ui, MAX_BERTHS - 1);
        expect_at(game, "mule", MAX_BERTHS - 1);
        board_scene_click(ui, 0);
        click_in_help(ui, "Pick up the fitting");
        board_scene_click(ui, 3);
        board_scene_click(ui, 3);
        expect_at(game, "spring", 3);
        click_in_help(ui, "Undo a move");
        expect_at(game, "spring", 0);
        interface_click(ui, "Esc done");
        assert_int_equal(ui->dialog_count, 0);
    }
}

TEST(a_click_on_a_berth_arranges_and_one_on_the_rock_swings) {
    Game *game = board_scene_at_depth(1);
    board_scene_give(game, "drill", 2);
    Ui *ui = interface_open(game, 80, 24);
    interface_click(ui, "◂2");
    assert_true(game->state.tallies[TALLY_CLICKS] == 1);
    interface_click(ui, " drill ");
    assert_shows(ui, "Steam drill (machine)");
    const double money = game->state.money;
    interface_keys(ui, "\n ");
    assert_true(game->state.tallies[TALLY_CLICKS] == 2 && game->state.money >= money && arranging_holds(ui));
}

TEST(a_piece_in_hand_previews_the_haul_that_is_then_paid_and_says_what_it_spoils) {
    Game *game = board_scene_at_depth(4);
    board_scene_give(game, "drill", 2);
    Ui *ui = interface_open(game, 80, 24);
    const double before = game->rates.haul;
    arrange_open_on_piece(ui, board_scene_piece("mule"));
    interface_keys(ui, "kkhhhhl");
    assert_shows(ui, "bolted");
    assert_shows(ui, IDLE_WORDS[IDLE_BOLTED].reason);
    interface_key(ui, 'j');
    const BoardLayout preview = editor_preview(&arranging_now(ui)->editor);
    const double shown = board_run(&game->rates.kit, &preview, NULL);
    assert_shows(ui, sandbox_format("haul %s, from %s", load_label(shown).text, load_label(before).text));
    assert_true(game->rates.haul == before);
    interface_key(ui, K_ENTER);
    assert_true(game->rates.haul == shown);
}

TEST(a_loud_piece_in_hand_names_the_neighbour_that_it_scares) {
    Game *game = board_scene_at_depth(4);
    board_scene_layout(game)->at[LAYER_PIECE][1] = board_scene_piece("mule");
    board_scene_give(game, "drill", NONE);
    Ui *ui = interface_open(game, 80, 24);
    arrange_open_on_piece(ui, board_scene_piece("drill"));
    interface_keys(ui, "jjhhhhlk");
    assert_shows(ui, sandbox_format("The mule beside it: %.20s", IDLE_WORDS[IDLE_BOLTED].reason));
}

TEST(leaving_with_a_piece_in_hand_changes_nothing) {
    Game *game = board_scene_at_depth(4);
    Ui *ui = interface_open(game, 80, 24);
    interface_keys(ui, "ek\nl2");
    assert_int_equal(ui->page, PAGE_FOR_SALE);
    expect_at(game, "hand", 0);
    assert_int_equal(set_size(layout_filled(board_scene_layout(game), LAYER_PIECE)), 1);
}

TEST(a_kept_layout_comes_back_and_is_replaced_only_on_a_yes) {
    Game *game = board_scene_at_depth(4);
    Ui *ui = interface_open(game, 80, 24);
    interface_keys(ui, "eb\n\033kkkhhhhx");
    assert_int_equal(layout_filled(board_scene_layout(game), LAYER_PIECE), 0);
    interface_keys(ui, "bw\033\n");
    expect_at(game, "hand", 0);
    interface_keys(ui, "\nl\nbwy");
    assert_int_equal(game->state.galleries.kept[0].at[LAYER_PIECE][1], board_scene_piece("hand"));
}

TEST(one_undo_takes_back_all_that_the_foreman_did) {
    Game *game = board_scene_at_depth(4);
    Ui *ui = interface_open(game, 80, 24);
    const BoardLayout before = *board_scene_layout(game);
    interface_keys(ui, "eF");
    games_run_live(game, 10);
    assert_memory_not_equal(board_scene_layout(game), &before, sizeof before);
    interface_key(ui, 'u');
    games_run_live(game, 10);
    assert_memory_equal(board_scene_layout(game), &before, sizeof before);
}

TEST(the_away_report_says_when_the_foreman_has_moved_pieces) {
    for (int working = 0; working < 2; working++) {
        Game *game = board_scene_at_depth(4);
        game->state.foreman_on[FOREMAN_BOARD] = working;
        game->state.rigs[0] = 1;
        Ui *ui = interface_open(game, 80, 24);
        AwayReport report;
        games_report_away(game, 3600, &report);
        ui_report_away(ui, &report);
        interface_wait(ui, 0);
        assert_shows(ui, "While you were away");
        assert_int_equal(strstr(interface_text(ui), "the foreman moved pieces") != NULL, working);
    }
}

TEST(the_marks_are_found_between_keys_and_never_while_dozing) {
    Ui *ui = interface_open(board_scene_at_depth(4), 80, 24);
    interface_key(ui, 'e');
    ui->dozing = true;
    assert_int_equal(ui_update(ui, ui->now), PACE_REST);
    assert_hides(ui, "star at");
    ui->dozing = false;
    while (ui_update(ui, ui->now) == PACE_WORK) {
    }
    ui_draw(ui);
    assert_shows(ui, "star at");
}

TEST(a_parcel_keeps_and_what_is_taken_comes_into_the_hand_at_every_size) {
    for (int i = 0; i < COUNT_OF(BOARD_SCENE_SIZES); i++) {
        Game *game = board_scene_with_parcel();
        Ui *ui = interface_open(game, BOARD_SCENE_SIZES[i][0], BOARD_SCENE_SIZES[i][1]);
        interface_click(ui, "p parcel");
        interface_key(ui, 'l');
        assert_shows(ui, "improves yours");
        assert_shows(ui, "Until now:");
        interface_keys(ui, "l\n");
        assert_shows(ui, "chute");
        interface_expect_whole(ui);
        interface_keys(ui, "\033\033");
        assert_shows(ui, "last chance");
        interface_click(ui, "Esc ");
        assert_int_equal(parcels_waiting(game), 1);
        interface_key(ui, 'p');
        interface_click(ui, "y take");
        assert_int_equal(arranging_now(ui)->editor.held, board_scene_piece("owl"));
        interface_key(ui, K_ENTER);
        assert_int_equal(
            layout_spare_count(board_scene_layout(game), &game->rates.kit, board_scene_piece("owl")), 0);
    }
}

TEST(enter_tapped_through_the_opening_of_a_parcel_takes_nothing) {
    Game *game = board_scene_with_parcel();
    Ui *ui = interface_open(game, 80, 24);
    interface_key(ui, K_ENTER);
    ui_handle(ui, (Input){INPUT_KEY, 'p', 0, 0});
    interface_keys(ui, "\n\n\n");
    assert_int_equal(parcels_waiting(game), 1);
}

TEST(an_offer_is_tried_on_a_copy_and_is_taken_with_the_haul_that_was_shown) {
    Game *game = board_scene_with_parcel();
    Ui *ui = interface_open(game, 80, 24);
    const BoardLayout before = *board_scene_layout(game);
    interface_key(ui, 'p');
    assert_shows(ui, "◂");
    interface_keys(ui, "\n\npppjj\n");
    board_scene_click(ui, MAX_BERTHS + board_scene_piece("mule"));
    board_scene_click(ui, 0);
    assert_memory_equal(board_scene_layout(game), &before, sizeof before);
    const double shown = desk_sight(ui).run.haul;
    assert_true(shown > game->rates.haul);
    interface_key(ui, 'y');
    assert_int_equal(game->rates.kit.of[board_scene_piece("duck")].count, 1);
    assert_int_equal(game->rates.kit.of[board_scene_piece("owl")].count, 0);
    assert_true(game->rates.haul == shown);
}

TEST(what_was_said_of_a_trial_ends_with_it) {
    Ui *ui = interface_open(board_scene_with_parcel(), 80, 24);
    interface_keys(ui, "p\n\n");
    assert_shows(ui, "Placed.");
    interface_key(ui, K_ESCAPE);
    assert_shows(ui, "A parcel from Odile");
    assert_hides(ui, "Placed.");
}

TEST(the_foreman_leaves_a_new_piece_in_the_hand) {
    Game *game = board_scene_with_parcel();
    game->state.foreman_on[FOREMAN_BOARD] = true;
    game->state.galleries.parcels.offers[0].piece = board_scene_piece("dredge");
    games_run_live(game, 1200);
    Ui *ui = interface_open(game, 80, 24);
    interface_keys(ui, "py");
    games_run_live(game, 30);
    assert_int_equal(arranging_now(ui)->editor.held, board_scene_piece("dredge"));
}

TEST(an_absence_withdraws_a_question_and_its_report_leaves_the_board_in_place) {
    Game *game = board_scene_at_depth(4);
    Ui *ui = interface_open(game, 80, 24);
    interface_keys(ui, "eb\nw");
    assert_shows(ui, "Replace it?");
    AwayReport report;
    games_report_away(game, 3600, &report);
    ui_report_away(ui, &report);
    interface_wait(ui, 0);
    assert_hides(ui, "1 Mine");
    interface_key(ui, K_ENTER);
    assert_string_equal(ui_top_view(ui)->name, "Kept layouts");
}

TEST(no_piece_is_ousted_while_a_berth_is_empty) {
    for (const char *const *keys = (const char *[]){"ekkhhhhn\n", "ekkhhhhnkhhhh\n", NULL}; *keys != NULL;
         keys++) {
        Game *game = board_scene_at_depth(4);
        interface_keys(interface_open(game, 80, 24), *keys);
        assert_int_equal(set_size(layout_filled(board_scene_layout(game), LAYER_PIECE)), 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(the_first_mule_teaches_to_add_before_multiplying),
        SANDBOXED(keys_alone_arrange_at_every_size),
        SANDBOXED(the_mouse_alone_arranges_at_every_size),
        SANDBOXED(a_click_on_a_berth_arranges_and_one_on_the_rock_swings),
        SANDBOXED(a_piece_in_hand_previews_the_haul_that_is_then_paid_and_says_what_it_spoils),
        SANDBOXED(a_loud_piece_in_hand_names_the_neighbour_that_it_scares),
        SANDBOXED(leaving_with_a_piece_in_hand_changes_nothing),
        SANDBOXED(a_kept_layout_comes_back_and_is_replaced_only_on_a_yes),
        SANDBOXED(one_undo_takes_back_all_that_the_foreman_did),
        SANDBOXED(the_away_report_says_when_the_foreman_has_moved_pieces),
        SANDBOXED(the_marks_are_found_between_keys_and_never_while_dozing),
        SANDBOXED(a_parcel_keeps_and_what_is_taken_comes_into_the_hand_at_every_size),
        SANDBOXED(enter_tapped_through_the_opening_of_a_parcel_takes_nothing),
        SANDBOXED(an_offer_is_tried_on_a_copy_and_is_taken_with_the_haul_that_was_shown),
        SANDBOXED(what_was_said_of_a_trial_ends_with_it),
        SANDBOXED(the_foreman_leaves_a_new_piece_in_the_hand),
        SANDBOXED(an_absence_withdraws_a_question_and_its_report_leaves_the_board_in_place),
        SANDBOXED(no_piece_is_ousted_while_a_berth_is_empty),
    };
    return cmocka_run_group_tests_name("board screen", tests, NULL, NULL);
}
