/* What the picture of the mine shows: names, figures, signs and finds. */
#include "galleries/sentences.h"
#include "game/rates/rates.h"
#include "support/board_scene.h"
#include "support/games.h"
#include "ui/board/desk.h"
#include "ui/mine/arrange.h"
#include "ui/mine/scene.h"

TEST(a_full_board_shows_every_name_figure_and_load_at_any_moment) {
    Game *game = board_scene_at_depth(9);
    const Catalogue *catalogue = &game->content->catalogue;
    for (int berth = 1, next = 0; berth < MAX_BERTHS - 1; next++) {
        const PieceInfo *info = &catalogue->pieces[next];
        if (info->layer == LAYER_PIECE && info->plain->clause_count == 0) {
            board_scene_give(game, info->entry.id, berth++);
        }
    }
    for (int i = 3; i < COUNT_OF(BOARD_SCENE_SIZES); i++) {
        Ui *ui = interface_open(game, BOARD_SCENE_SIZES[i][0], BOARD_SCENE_SIZES[i][1]);
        interface_key(ui, 'e');
        const BoardSight sight = desk_sight(ui);
        for (int moment = 0; moment < 30; moment++) {
            interface_wait(ui, 0.25);
            assert_shows(ui, "empty");
            FOR_EACH_IN_SET (berth, sight.run.is[THING_ADDER] | sight.run.is[THING_MULTIPLIER]) {
                const BerthReport *report = &sight.run.berths[berth];
                assert_shows(ui, kit_piece(sight.kit, sight.layout.at[LAYER_PIECE][berth])->short_name);
                assert_shows(ui, arithmetic_label(report->step, report->value).text);
                assert_shows(ui, sandbox_format("◂%s", load_label(report->load_out).text));
            }
        }
    }
}

static int count_shown(const Ui *ui, const char *word) {
    int count = 0;
    for (const char *text = interface_text(ui); (text = strstr(text, word)) != NULL; text++) {
        count++;
    }
    return count;
}

TEST(a_cart_that_changes_gallery_covers_no_name) {
    Game *game = board_scene_at_depth(9);
    board_scene_give(game, "chute", 3);
    Ui *ui = interface_open(game, 80, 24);
    for (int moment = 0; moment < 140; moment++) {
        interface_wait(ui, 0.05);
        assert_int_equal(count_shown(ui, "empty"), MAX_BERTHS - 2);
    }
}

TEST(a_piece_in_hand_signs_what_it_touches_and_counts_in_every_look) {
    for (int i = 0; i < 2 * COUNT_OF(BOARD_SCENE_SIZES); i++) {
        Game *game = board_scene_at_depth(9);
        board_scene_give(game, "hand", berth_at(0, 1));
        board_scene_give(game, "hand", berth_at(2, 1));
        board_scene_give(game, "spring", berth_at(1, 1));
        board_scene_give(game, "dynamite", NONE);
        board_scene_give(game, "magpie", NONE);
        Ui *ui = interface_open(game, BOARD_SCENE_SIZES[i / 2][0], BOARD_SCENE_SIZES[i / 2][1]);
        arrange_open_on_piece(ui, board_scene_piece("dynamite"));
        interface_keys(ui, i % 2 == 0 ? "kkhhhhhhhlj" : "vkkhhhhhhhlj");
        assert_int_equal(count_shown(ui, "✦"), 2);
        assert_shows(ui, "(blast, wet)");
        interface_key(ui, K_ESCAPE);
        board_scene_click(ui, MAX_BERTHS + board_scene_piece("magpie"));
        assert_int_equal(count_shown(ui, "✓"), 2);
    }
}

TEST(a_chart_of_any_width_shows_a_dropped_load_whole) {
    Game *game = board_scene_at_depth(9);
    board_scene_give(game, "trapdoor", 3);
    game->rates.kit.stage.faces[0] = 18700;
    for (int width = 64; width <= 80; width++) {
        Ui *ui = interface_open(game, width, 22);
        interface_key(ui, 'e');
        assert_shows(ui, "18.7K▼");
    }
}

TEST(a_large_load_at_the_face_gives_up_its_arrow_before_it_covers_a_berth) {
    Game *game = board_scene_at_depth(9);
    game->rates.kit.stage.faces[0] = 120;
    Ui *ui = interface_open(game, 50, 14);
    interface_key(ui, 'e');
    assert_shows(ui, "120");
    assert_hides(ui, "◂120");
}

TEST(a_picture_signs_water_and_the_fitting_under_a_long_name) {
    Game *game = board_scene_at_depth(9);
    board_scene_give(game, "dredge", 3);
    board_scene_give(game, "pocket", 3);
    board_scene_give(game, "spring", 0);
    game->state.settings.less_motion = true;
    Ui *ui = interface_open(game, 80, 24);
    assert_shows(ui, "dredge◆");
    assert_shows(ui, "hand═○");
    assert_shows(ui, "empty≈");
}

TEST(the_rock_beside_the_invitation_still_takes_a_swing) {
    Game *game = board_scene_at_depth(1);
    Ui *ui = interface_open(game, 160, 48);
    int row = 0;
    const char *text = interface_text(ui);
    for (const char *end = strstr(text, "A spare mule!"); text < end; text++) {
        row += *text == '\n';
    }
    interface_input(ui, (Input){INPUT_CLICK, K_NONE, 150, row});
    assert_true(game->state.tallies[TALLY_CLICKS] == 1);
    interface_click(ui, "click here");
    assert_shows(ui, "Enter picks up the spare mule");
}

TEST(a_common_ore_does_not_cover_a_rarer_find) {
    Game *game = interface_game(0);
    Ui *ui = interface_open(game, 80, 24);
    const int copper = games_row(CONTENT_ORE, "copper");
    for (int since_copper = 99, swing = 0; swing < 200; swing++) {
        scene_swing(ui);
        since_copper = game->last.swing[copper] > 0 ? 0 : since_copper + 1;
        interface_wait(ui, 0.13);
        assert_true(since_copper > 3 || count_shown(ui, " copper ") > 0);
        assert_hides(ui, "+ +");
    }
}

/* On a card, in hand and in the catalogue. */
static void expect_piece_whole(Ui *ui, int offered) {
    Game *game = ui->game;
    const PieceInfo *info = kit_piece(&game->rates.kit, offered);
    game->state.galleries.granted[offered] = 1;
    game->state.galleries.parcels_earned++;
    game->state.galleries.parcels.offers[0] = (ParcelOffer){offered, info->improved != NULL, 1};
    game->state.galleries.parcels.offer_count = PARCEL_OFFERS;
    game_refresh(game);
    for (const char *key = "pc\033\ny"; *key != '\0'; key++) {
        interface_key(ui, *key);
        interface_expect_whole(ui);
    }
    interface_key(ui, '1');
}

TEST(no_text_of_any_piece_is_cut) {
    static const int SMALL[][2] = {{LEAST_WIDTH, LEAST_HEIGHT}, {FULL_WIDTH, FULL_HEIGHT}};
    for (int i = 0; i < COUNT_OF(SMALL); i++) {
        Ui *ui = interface_open(board_scene_with_parcel(), SMALL[i][0], SMALL[i][1]);
        for (int offered = 0; offered < ui->game->content->catalogue.piece_count; offered++) {
            expect_piece_whole(ui, offered);
        }
    }
}

TEST(the_rig_list_looks_ahead_and_the_town_grows_with_earnings) {
    assert_hides(interface_open(board_scene_at_depth(1), 80, 24), "To come");
    Game *game = board_scene_at_depth(2);
    Ui *ui = interface_open(game, 80, 24);
    assert_shows(ui, sandbox_format("a piece at %d",
                                    game->content->catalogue.pieces[board_scene_piece("hand")].grants[1]));
    assert_shows(ui, sandbox_format("To come: %s, %s", game->content->rigs[game->state.rigs_seen].entry.name,
                                    game->content->rigs[game->state.rigs_seen + 1].entry.name));
    interface_key(ui, 't');
    assert_shows(ui, "will build a tent");
    game->state.tallies[TALLY_EARNED] = 1e9;
    ui_draw(ui);
    assert_shows(ui, "will build a saloon");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_full_board_shows_every_name_figure_and_load_at_any_moment),
        SANDBOXED(a_cart_that_changes_gallery_covers_no_name),
        SANDBOXED(a_piece_in_hand_signs_what_it_touches_and_counts_in_every_look),
        SANDBOXED(a_chart_of_any_width_shows_a_dropped_load_whole),
        SANDBOXED(a_large_load_at_the_face_gives_up_its_arrow_before_it_covers_a_berth),
        SANDBOXED(a_picture_signs_water_and_the_fitting_under_a_long_name),
        SANDBOXED(the_rock_beside_the_invitation_still_takes_a_swing),
        SANDBOXED(a_common_ore_does_not_cover_a_rarer_find),
        SANDBOXED(no_text_of_any_piece_is_cut),
        SANDBOXED(the_rig_list_looks_ahead_and_the_town_grows_with_earnings),
    };
    return cmocka_run_group_tests_name("board picture", tests, NULL, NULL);
}
