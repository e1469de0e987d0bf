/* The parts of the board's screen, on any kit and layout. */
#include "support/drafts.h"
#include "support/games.h"
#include "support/interface.h"
#include "ui/board/art.h"
#include "ui/board/editor.h"
#include "ui/board/picture.h"
#include "ui/board/track.h"

#include <math.h>

TEST(each_piece_but_a_recruit_has_pictures_of_its_own) {
    const Catalogue *catalogue = &games_content()->catalogue;
    for (int i = 0; i < catalogue->piece_count; i++) {
        const PieceInfo *piece = &catalogue->pieces[i];
        const Sprite small = piece_sprite(piece, 0, false);
        const Sprite large = piece_sprite(piece, 0, true);
        if (piece->source != SOURCE_RECRUIT &&
            sprite_find(sandbox_format("piece_%s", piece->entry.id), 0).width == 0) {
            fail_msg("%s has no picture", piece->entry.id);
        }
        assert_int_equal(small.width, PIECE_WIDTH);
        assert_in_range(small.height, 1, 2 * PIECE_ROWS);
        assert_int_equal(large.width << large.doubled, 2 * PIECE_WIDTH);
        assert_in_range(large.height << large.doubled, 1, 4 * PIECE_ROWS);
    }
}

TEST(a_piece_of_own_content_is_drawn_by_its_kind) {
    PieceInfo piece = games_content()->catalogue.pieces[games_row(CONTENT_PIECE, "mule")];
    piece.entry.id = "llama";
    assert_ptr_equal(piece_sprite(&piece, 0, false).rows, sprite_find("any_beast", 0).rows);
    assert_true(piece_sprite(&piece, 0, true).doubled);
    assert_int_equal(fitting_sign(&piece).width, 1);
}

TEST(the_carts_that_are_drawn_carry_the_loads_that_are_paid) {
    Rng rng = rng_seeded(1);
    for (int round = 0; round < sandbox_size(300, 20000); round++) {
        const Kit kit = random_kit(games_content(), &rng);
        const BoardLayout layout = random_layout(&kit, &rng);
        const BoardSight sight = board_sight(&kit, &layout);
        const BoardPlan plan =
            board_plan(&kit.stage, (Rect){0, 0, 40 + rng_below(&rng, 200), 3 + rng_below(&rng, 40)},
                       (BoardLook)(round % 3));
        Track track;
        track_survey(&track, &plan, &kit.stage, &sight.run);
        double entering[MAX_BERTHS + 1] = {0};
        for (const Leg *leg = track.legs; leg < track.legs + track.leg_count; leg++) {
            entering[leg->to] += leg->load;
            assert_true(leg->leaves < leg->arrives);
            assert_true(leg->arrives == track.reached[leg->to]);
        }
        for (int berth = 0; berth <= MAX_BERTHS; berth++) {
            const double paid =
                berth < MAX_BERTHS ? sight.run.berths[berth].load_in : sight.run.haul / sight.run.payout;
            assert_true(fabs(entering[berth] - paid) <= 1e-9 * paid);
        }
    }
}

TEST(a_board_keeps_to_its_rectangle_at_any_size_and_moment) {
    Ui *ui = interface_open(interface_game(0), 200, 50);
    Rng rng = rng_seeded(2);
    for (int round = 0; round < sandbox_size(200, 10000); round++) {
        const Kit kit = random_kit(games_content(), &rng);
        const BoardLayout layout = random_layout(&kit, &rng);
        BoardSight sight = board_sight(&kit, &layout);
        const Rect rect = {3, 3, rng_below(&rng, 190), rng_below(&rng, 40)};
        const BoardPlan plan = board_plan(&kit.stage, rect, (BoardLook)(round % 3));
        sight.cursor = set_of(0);
        ui->now += rng_between(&rng, 0, 0.25);
        canvas_clear(&ui->canvas);
        board_draw(ui, &plan, &sight, place_at(ui->game, 1), INK_MONEY);
        for (int i = 0; i < ui->canvas.width * ui->canvas.height; i++) {
            assert_true(ui->canvas.cells[i].glyph == ' ' ||
                        rect_contains(rect, i % ui->canvas.width, i / ui->canvas.width));
        }
    }
}

static void fidget(Editor *editor, Rng *rng) {
    const int roll = rng_below(rng, 10);
    const int chosen = editor_chosen(editor);
    if (roll < 5) {
        editor_step(editor, rng_below(rng, 3) - 1, rng_below(rng, 3) - 1);
    } else if (roll == 5) {
        editor_widen(editor);
    } else if (roll == 6 && editor->spare != NO_PIECE) {
        editor_take_spare(editor, editor->spare);
    } else if (chosen != NO_PIECE && !editor->in_tray && !editor_holds(editor)) {
        editor_pick_up(editor, chosen);
    }
}

TEST(no_move_makes_a_piece_and_only_a_spare_unseats_one) {
    Rng rng = rng_seeded(3);
    for (int round = 0; round < sandbox_size(100, 5000); round++) {
        const Kit kit = random_kit(games_content(), &rng);
        BoardLayout layout = random_layout(&kit, &rng);
        Editor editor = editor_over(&kit, &layout);
        for (int step = 0; step < 100; step++) {
            editor_settle(&editor);
            fidget(&editor, &rng);
            const BoardLayout preview = editor_preview(&editor);
            const bool is_crowded = layout_recruit_count(&preview, &kit) > MOST_RECRUITS_ON_BOARD;
            assert_true(is_crowded || layout_fault(&preview, &kit) == NULL);
            for (int piece = 0; piece < kit.catalogue->piece_count && editor.from != THE_TRAY; piece++) {
                assert_int_equal(layout_spare_count(&preview, &kit, piece),
                                 layout_spare_count(&layout, &kit, piece));
            }
            if (!is_crowded && rng_below(&rng, 4) == 0) {
                layout = preview;
                editor_let_go(&editor);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(each_piece_but_a_recruit_has_pictures_of_its_own),
        SANDBOXED(a_piece_of_own_content_is_drawn_by_its_kind),
        SANDBOXED(the_carts_that_are_drawn_carry_the_loads_that_are_paid),
        SANDBOXED(a_board_keeps_to_its_rectangle_at_any_size_and_moment),
        SANDBOXED(no_move_makes_a_piece_and_only_a_spare_unseats_one),
    };
    return cmocka_run_group_tests_name("board parts", tests, NULL, NULL);
}
