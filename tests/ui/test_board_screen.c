/* Arranging the mine's board, and opening parcels, by keys and by mouse. */
#include "galleries/sentences.h"
#include "game/engine/away.h"
#include "game/rates/rates.h"
#include "game/systems/parcels.h"
#include "support/games.h"
#include "support/interface.h"
#include "ui/board/arranging.h"
#include "ui/board/desk.h"
#include "ui/dialogs/away.h"
#include "ui/mine/arrange.h"
#include "ui/mine/scene.h"
#include "ui/term/glyph.h"

#include <stdio.h>

static const int SIZES[][2] = {{40, 10}, {50, 14}, {79, 22}, {80, 23}, {80, 24}, {120, 40}, {200, 60}};

static int piece(const char *id) {
    return games_row(CONTENT_PIECE, id);
}

static BoardLayout *board_of(Game *game) {
    return &game->state.galleries.layout;
}

static void give(Game *game, const char *id, int berth) {
    game->state.galleries.granted[piece(id)]++;
    if (berth != NONE) {
        board_of(game)->at[game->content->catalogue.pieces[piece(id)].layer][berth] = piece(id);
    }
    games_settle(game);
}

/* A hand stands next to the shaft, and a mule is spare. */
static Game *game_at_depth(int depth) {
    Game *game = saves_young_game();
    game->state.features[FEATURE_GALLERIES] = true;
    game->state.galleries.depth = depth;
    memset(game->state.galleries.granted, 0, sizeof game->state.galleries.granted);
    *board_of(game) = layout_bare();
    give(game, "hand", 0);
    give(game, "mule", NONE);
    return game;
}

static Game *game_with_parcel(void) {
    Game *game = game_at_depth(9);
    Parcels *parcels = &game->state.galleries.parcels;
    game->state.galleries.parcels_earned = 1;
    *parcels = (Parcels){.offer_count = PARCEL_OFFERS,
                         .offers = {{piece("owl"), false, 0},
                                    {piece("hand"), true, 0},
                                    {piece("chute"), false, 1},
                                    {piece("duck"), false, 0}}};
    games_settle(game);
    return game;
}

static void expect_at(Game *game, const char *id, int berth) {
    assert_int_equal(board_of(game)->at[game->content->catalogue.pieces[piece(id)].layer][berth], piece(id));
}

static void expect_whole(const Ui *ui) {
    if (ui->canvas.cut_texts > 0) {
        fputs(interface_text(ui), stderr);
        fail_msg("a text is cut");
    }
    for (int i = 0; i < ui->canvas.width * ui->canvas.height; i++) {
        assert_true(ui->canvas.cells[i].glyph == '?' || glyph_ascii(ui->canvas.cells[i].glyph) != '?');
    }
}

/* On the middle of the hotspot that stores this value, which must lie on top there. */
static void click_on(Ui *ui, int value) {
    const int *clicked = &arranging_now(ui)->clicked;
    for (const Hotspot *spot = ui->canvas.hotspots; spot < ui->canvas.hotspots + ui->canvas.hotspot_count;
         spot++) {
        if (spot->choice == clicked && spot->value == value) {
            interface_input(ui, (Input){INPUT_CLICK, K_NONE, spot->rect.x + spot->rect.width / 2,
                                        spot->rect.y + spot->rect.height / 2});
            return;
        }
    }
    fputs(interface_text(ui), stderr);
    fail_msg("nothing takes a click for %d", value);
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
    Game *game = game_at_depth(1);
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
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Game *game = game_at_depth(9);
        give(game, "spring", 0);
        Ui *ui = interface_open(game, SIZES[i][0], SIZES[i][1]);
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
        assert_int_equal(layout_spare_count(board_of(game), &game->rates.kit, piece("mule")), 1);
        interface_keys(ui, "uuur");
        expect_at(game, "mule", 1);
        expect_whole(ui);
    }
}

TEST(the_mouse_alone_arranges_at_every_size) {
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Game *game = game_at_depth(9);
        give(game, "spring", 0);
        Ui *ui = interface_open(game, SIZES[i][0], SIZES[i][1]);
        click_in_help(ui, "Arrange the board");
        click_on(ui, MAX_BERTHS + piece("mule"));
        click_on(ui, MAX_BERTHS - 1);
        assert_int_equal(board_of(game)->at[LAYER_PIECE][MAX_BERTHS - 1], NO_PIECE);
        click_on(ui, MAX_BERTHS - 1);
        expect_at(game, "mule", MAX_BERTHS - 1);
        click_on(ui, 0);
        click_in_help(ui, "Pick up the fitting");
        click_on(ui, 3);
        click_on(ui, 3);
        expect_at(game, "spring", 3);
        click_in_help(ui, "Undo a move");
        expect_at(game, "spring", 0);
        interface_click(ui, "Esc done");
        assert_int_equal(ui->dialog_count, 0);
    }
}

TEST(a_click_on_a_berth_arranges_and_one_on_the_rock_swings) {
    Game *game = game_at_depth(1);
    give(game, "drill", 2);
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
    Game *game = game_at_depth(4);
    give(game, "drill", 2);
    Ui *ui = interface_open(game, 80, 24);
    const double before = game->rates.haul;
    arrange_open_on_piece(ui, piece("mule"));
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
    Game *game = game_at_depth(4);
    board_of(game)->at[LAYER_PIECE][1] = piece("mule");
    give(game, "drill", NONE);
    Ui *ui = interface_open(game, 80, 24);
    arrange_open_on_piece(ui, piece("drill"));
    interface_keys(ui, "jjhhhhlk");
    assert_shows(ui, sandbox_format("The mule beside it: %.20s", IDLE_WORDS[IDLE_BOLTED].reason));
}

TEST(leaving_with_a_piece_in_hand_changes_nothing) {
    Game *game = game_at_depth(4);
    Ui *ui = interface_open(game, 80, 24);
    interface_keys(ui, "ek\nl2");
    assert_int_equal(ui->page, PAGE_FOR_SALE);
    expect_at(game, "hand", 0);
    assert_int_equal(set_size(layout_filled(board_of(game), LAYER_PIECE)), 1);
}

TEST(a_kept_layout_comes_back_and_is_replaced_only_on_a_yes) {
    Game *game = game_at_depth(4);
    Ui *ui = interface_open(game, 80, 24);
    interface_keys(ui, "eb\n\033kkkhhhhx");
    assert_int_equal(layout_filled(board_of(game), LAYER_PIECE), 0);
    interface_keys(ui, "bw\033\n");
    expect_at(game, "hand", 0);
    interface_keys(ui, "\nl\nbwy");
    assert_int_equal(game->state.galleries.kept[0].at[LAYER_PIECE][1], piece("hand"));
}

TEST(one_undo_takes_back_all_that_the_foreman_did) {
    Game *game = game_at_depth(4);
    Ui *ui = interface_open(game, 80, 24);
    const BoardLayout before = *board_of(game);
    interface_keys(ui, "eF");
    games_run_live(game, 10);
    assert_memory_not_equal(board_of(game), &before, sizeof before);
    interface_key(ui, 'u');
    games_run_live(game, 10);
    assert_memory_equal(board_of(game), &before, sizeof before);
}

TEST(the_away_report_says_when_the_foreman_has_moved_pieces) {
    for (int working = 0; working < 2; working++) {
        Game *game = game_at_depth(4);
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
    Ui *ui = interface_open(game_at_depth(4), 80, 24);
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
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Game *game = game_with_parcel();
        Ui *ui = interface_open(game, SIZES[i][0], SIZES[i][1]);
        interface_click(ui, "p parcel");
        interface_key(ui, 'l');
        assert_shows(ui, "improves yours");
        assert_shows(ui, "Until now:");
        interface_keys(ui, "l\n");
        assert_shows(ui, "chute");
        expect_whole(ui);
        interface_keys(ui, "\033\033");
        assert_shows(ui, "last chance");
        interface_click(ui, "Esc ");
        assert_int_equal(parcels_waiting(game), 1);
        interface_key(ui, 'p');
        interface_click(ui, "y take");
        assert_int_equal(arranging_now(ui)->editor.held, piece("owl"));
        interface_key(ui, K_ENTER);
        assert_int_equal(layout_spare_count(board_of(game), &game->rates.kit, piece("owl")), 0);
    }
}

TEST(enter_tapped_through_the_opening_of_a_parcel_takes_nothing) {
    Game *game = game_with_parcel();
    Ui *ui = interface_open(game, 80, 24);
    interface_key(ui, K_ENTER);
    ui_handle(ui, (Input){INPUT_KEY, 'p', 0, 0});
    interface_keys(ui, "\n\n\n");
    assert_int_equal(parcels_waiting(game), 1);
}

TEST(an_offer_is_tried_on_a_copy_and_is_taken_with_the_haul_that_was_shown) {
    Game *game = game_with_parcel();
    Ui *ui = interface_open(game, 80, 24);
    const BoardLayout before = *board_of(game);
    interface_key(ui, 'p');
    assert_shows(ui, "◂");
    interface_keys(ui, "\n\npppjj\n");
    click_on(ui, MAX_BERTHS + piece("mule"));
    click_on(ui, 0);
    assert_memory_equal(board_of(game), &before, sizeof before);
    const double shown = desk_sight(ui).run.haul;
    assert_true(shown > game->rates.haul);
    interface_key(ui, 'y');
    assert_int_equal(game->rates.kit.of[piece("duck")].count, 1);
    assert_int_equal(game->rates.kit.of[piece("owl")].count, 0);
    assert_true(game->rates.haul == shown);
}

TEST(what_was_said_of_a_trial_ends_with_it) {
    Ui *ui = interface_open(game_with_parcel(), 80, 24);
    interface_keys(ui, "p\n\n");
    assert_shows(ui, "Placed.");
    interface_key(ui, K_ESCAPE);
    assert_shows(ui, "A parcel from Odile");
    assert_hides(ui, "Placed.");
}

TEST(the_foreman_leaves_a_new_piece_in_the_hand) {
    Game *game = game_with_parcel();
    game->state.foreman_on[FOREMAN_BOARD] = true;
    game->state.galleries.parcels.offers[0].piece = piece("dredge");
    games_run_live(game, 1200);
    Ui *ui = interface_open(game, 80, 24);
    interface_keys(ui, "py");
    games_run_live(game, 30);
    assert_int_equal(arranging_now(ui)->editor.held, piece("dredge"));
}

TEST(an_absence_withdraws_a_question_and_its_report_leaves_the_board_in_place) {
    Game *game = game_at_depth(4);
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
        Game *game = game_at_depth(4);
        interface_keys(interface_open(game, 80, 24), *keys);
        assert_int_equal(set_size(layout_filled(board_of(game), LAYER_PIECE)), 2);
    }
}

TEST(a_full_board_shows_every_name_figure_and_load_at_any_moment) {
    Game *game = game_at_depth(9);
    const Catalogue *catalogue = &game->content->catalogue;
    for (int berth = 1, next = 0; berth < MAX_BERTHS - 1; next++) {
        const PieceInfo *info = &catalogue->pieces[next];
        if (info->layer == LAYER_PIECE && info->plain->clause_count == 0) {
            give(game, info->entry.id, berth++);
        }
    }
    for (int i = 3; i < COUNT_OF(SIZES); i++) {
        Ui *ui = interface_open(game, SIZES[i][0], SIZES[i][1]);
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
    Game *game = game_at_depth(9);
    give(game, "chute", 3);
    Ui *ui = interface_open(game, 80, 24);
    for (int moment = 0; moment < 140; moment++) {
        interface_wait(ui, 0.05);
        assert_int_equal(count_shown(ui, "empty"), MAX_BERTHS - 2);
    }
}

TEST(a_piece_in_hand_signs_what_it_touches_and_counts_in_every_look) {
    for (int i = 0; i < 2 * COUNT_OF(SIZES); i++) {
        Game *game = game_at_depth(9);
        give(game, "hand", berth_at(0, 1));
        give(game, "hand", berth_at(2, 1));
        give(game, "spring", berth_at(1, 1));
        give(game, "dynamite", NONE);
        give(game, "magpie", NONE);
        Ui *ui = interface_open(game, SIZES[i / 2][0], SIZES[i / 2][1]);
        arrange_open_on_piece(ui, piece("dynamite"));
        interface_keys(ui, i % 2 == 0 ? "kkhhhhhhhlj" : "vkkhhhhhhhlj");
        assert_int_equal(count_shown(ui, "✦"), 2);
        assert_shows(ui, "(blast, wet)");
        interface_key(ui, K_ESCAPE);
        click_on(ui, MAX_BERTHS + piece("magpie"));
        assert_int_equal(count_shown(ui, "✓"), 2);
    }
}

TEST(a_chart_of_any_width_shows_a_dropped_load_whole) {
    Game *game = game_at_depth(9);
    give(game, "trapdoor", 3);
    game->rates.kit.stage.faces[0] = 18700;
    for (int width = 64; width <= 80; width++) {
        Ui *ui = interface_open(game, width, 22);
        interface_key(ui, 'e');
        assert_shows(ui, "18.7K▼");
    }
}

TEST(a_large_load_at_the_face_gives_up_its_arrow_before_it_covers_a_berth) {
    Game *game = game_at_depth(9);
    game->rates.kit.stage.faces[0] = 120;
    Ui *ui = interface_open(game, 50, 14);
    interface_key(ui, 'e');
    assert_shows(ui, "120");
    assert_hides(ui, "◂120");
}

TEST(a_picture_signs_water_and_the_fitting_under_a_long_name) {
    Game *game = game_at_depth(9);
    give(game, "dredge", 3);
    give(game, "pocket", 3);
    give(game, "spring", 0);
    game->state.settings.less_motion = true;
    Ui *ui = interface_open(game, 80, 24);
    assert_shows(ui, "dredge◆");
    assert_shows(ui, "hand═○");
    assert_shows(ui, "empty≈");
}

TEST(the_rock_beside_the_invitation_still_takes_a_swing) {
    Game *game = game_at_depth(1);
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
        expect_whole(ui);
    }
    interface_key(ui, '1');
}

TEST(no_text_of_any_piece_is_cut) {
    static const int SMALL[][2] = {{LEAST_WIDTH, LEAST_HEIGHT}, {FULL_WIDTH, FULL_HEIGHT}};
    for (int i = 0; i < COUNT_OF(SMALL); i++) {
        Ui *ui = interface_open(game_with_parcel(), SMALL[i][0], SMALL[i][1]);
        for (int offered = 0; offered < ui->game->content->catalogue.piece_count; offered++) {
            expect_piece_whole(ui, offered);
        }
    }
}

TEST(the_rig_list_looks_ahead_and_the_town_grows_with_earnings) {
    assert_hides(interface_open(game_at_depth(1), 80, 24), "To come");
    Game *game = game_at_depth(2);
    Ui *ui = interface_open(game, 80, 24);
    assert_shows(ui,
                 sandbox_format("a piece at %d", game->content->catalogue.pieces[piece("hand")].grants[1]));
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
    return cmocka_run_group_tests_name("board screen", tests, NULL, NULL);
}
