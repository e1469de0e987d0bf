/* The carts' run, on worked boards and on random ones. */
#include "galleries/marks.h"
#include "galleries/run.h"
#include "support/check.h"
#include "support/drafts.h"
#include "support/games.h"

#include <stdio.h>

enum { BOARDS = 4000 };

/* Takes "hand a2 chute a2 ...". Each face has a load of 10, and each piece is in its plain form. */
static CartRun run_under(BoardLaws laws, int galleries, int columns, const char *places) {
    Kit kit;
    kit_begin(&kit, &games_content()->catalogue, &(BoardStage){1, galleries, columns, {10, 10, 10}, 1});
    kit.laws = laws;
    BoardLayout layout = layout_bare();
    char id[32];
    char berth[3];
    for (int used; sscanf(places, "%31s %2s%n", id, berth, &used) == 2; places += used) {
        const int piece = games_row(CONTENT_PIECE, id);
        kit.of[piece].count++;
        layout.at[kit_piece(&kit, piece)->layer][berth_at(berth[0] - 'a', berth[1] - '1')] = piece;
    }
    assert_null(layout_fault(&layout, &kit));
    CartRun run;
    board_run(&kit, &layout, &run);
    return run;
}

static CartRun run_of(int galleries, int columns, const char *places) {
    return run_under((BoardLaws){0}, galleries, columns, places);
}

TEST(the_sun_lights_a_column_to_its_first_piece_and_dawn_multiplies) {
    const BoardLaws moon = {.home = LAW_LIGHT};
    assert_int_equal(run_under(moon, 2, 1, "mule a1 drill b1").berths[0].idle[LAYER_PIECE], IDLE_DAZZLED);
    assert_exactly(run_under(moon, 2, 1, "mule a1 drill b1").haul, 20);
    assert_exactly(run_under(moon, 2, 1, "hand a1 drill b1 lamp b1").haul, 20 + 2 + 6);
    assert_exactly(run_under(moon, 2, 2, "hand a2 mule b2").haul, 12 + 10 * 1.5 * DAWN_FACTOR);
    assert_exactly(run_under((BoardLaws){.stacked = set_of(LAW_LIGHT)}, 2, 2, "hand a2 mule b2").haul,
                   12 + 10 * 1.5);
    const BoardLaws turned = {.home = LAW_LIGHT, .turned = true};
    assert_exactly(run_under(turned, 2, 1, "hand a1 mule b1").haul, 12 + 10 * 1.5 * 1.5);
    assert_exactly(run_under(turned, 3, 1, "hand a1 mule b1").haul, 22 + 10 * 1.5);
}

TEST(machines_rust_together_or_wet_unless_they_are_oiled) {
    const BoardLaws rust = {.home = LAW_RUST};
    assert_exactly(run_under(rust, 1, 3, "drill a1 drill a3").haul, 10 + 6 + 6);
    assert_exactly(run_under(rust, 1, 2, "drill a1 drill a2").haul, 10);
    assert_exactly(
        run_under((BoardLaws){.stacked = set_of(LAW_RUST)}, 1, 4, "drill a1 hand a3 drill a4").haul,
        10 + 6 + 2);
    assert_exactly(run_under(rust, 1, 1, "drill a1 spring a1").haul, 10);
    assert_exactly(run_under(rust, 1, 2, "drill a1 drill a2 sump a2").haul, 10 + 2 * 6);
    assert_exactly(
        run_under((BoardLaws){.home = LAW_RUST, .turned = true}, 1, 2, "drill a1 drill a2 sump a2").haul,
        (10 + 2 * 6) * RUST_FACTOR);
}

TEST(a_swallowed_piece_acts_under_another) {
    BoardLaws whale = {.home = LAW_GULLET, .meals = 1, .swallowed = {games_row(CONTENT_PIECE, "hand")}};
    assert_exactly(run_under(whale, 1, 1, "").haul, 10 + 2);
    assert_exactly(run_under(whale, 1, 1, "mule a1").haul, (10 + 2) * 1.5);
    whale.turned = true;
    assert_exactly(run_under(whale, 1, 1, "mule a1").haul, (10 + 2 * 2) * 1.5 * 1.5);
    assert_exactly(run_under(whale, 1, 1, "hand a1").haul, 10 + 2 + 2);
    assert_exactly(run_under((BoardLaws){.stacked = set_of(LAW_GULLET)}, 1, 1, "mule a1").haul, 10);
}

TEST(three_of_a_kind_on_a_line_multiply_a_passing_cart) {
    BoardLaws fortune = {.home = LAW_LINES, .lines = {7}, .lines_dealt = 1};
    assert_exactly(run_under(fortune, 1, 3, "drill a1 drill a2 drill a3").haul,
                   ((16 * LINE_FACTOR + 6) * LINE_FACTOR + 6) * LINE_FACTOR);
    assert_exactly(run_under(fortune, 1, 3, "drill a1 drill a2 hand a3").haul, 24);
    fortune.turned = true;
    assert_close(run_under(fortune, 1, 3, "drill a1 drill a2 joker a3").haul,
                 ((11 * LINE_FACTOR + 6) * LINE_FACTOR + 6) * LINE_FACTOR * KIND_FACTOR, 1e-12);
    const BoardLaws stacked = {.stacked = set_of(LAW_LINES), .lines = {7}, .lines_dealt = 1};
    assert_exactly(run_under(stacked, 1, 3, "drill a1 drill a2 drill a3").haul, 28);
    assert_exactly(run_under(stacked, 1, 3, "drill a1").haul, 16 * LOST_LINE_FACTOR);
}

TEST(no_turn_line_or_meal_lowers_the_haul_of_any_board) {
    Rng rng = rng_seeded(4);
    for (int i = 0; i < 4 * BOARDS; i++) {
        Kit kit = random_kit(games_content(), &rng);
        BoardLayout layout = random_layout(&kit, &rng);
        const double before = board_run(&kit, &layout, NULL);
        if (i % 2 == 0) {
            kit.laws.turned = true;
        } else if (layout_meal_fault(&layout, &kit) == NULL) {
            layout_feed_gullet(&layout, &kit);
        } else if (kit.laws.home == LAW_LINES && kit.laws.lines_dealt < MAX_LINES) {
            kit.laws.lines_dealt++;
        }
        assert_true(board_run(&kit, &layout, NULL) >= before);
    }
}

TEST(a_multiplier_counts_only_what_was_added_before_it) {
    assert_exactly(run_of(1, 3, "mule a1 hand a2").haul, (10 + 2) * 1.5);
    assert_exactly(run_of(1, 3, "hand a2 mule a3").haul, 10 * 1.5 + 2);
}

TEST(carts_that_meet_join_and_pool_what_they_have_passed) {
    assert_exactly(run_of(2, 3, "chute a3 mule b1").haul, 20 * 1.5);
    assert_close(run_of(2, 3, "hand a3 chute a3 drill b3 abacus b1").haul, (20 + 2 + 6) * 1.24, 1e-12);
    assert_exactly(run_of(2, 3, "mole a3 mule b1").haul, 10 + 20 * 1.5);
}

TEST(a_drop_and_a_lift_pass_two_berths_of_a_column_and_never_loop) {
    assert_exactly(run_of(2, 1, "hand a1 trapdoor a1 mule b1").haul, (20 + 2) * 1.5);
    assert_exactly(run_of(2, 1, "hand b1 lift b1 mule a1").haul, (20 + 2) * 1.5);
    const CartRun facing = run_of(2, 1, "trapdoor a1 lift b1");
    assert_exactly(facing.arrivals[1], 20);
    assert_int_equal(facing.berths[berth_at(1, 0)].idle[LAYER_FITTING], IDLE_BLOCKED);
}

TEST(whatever_does_nothing_says_why) {
    assert_int_equal(run_of(1, 3, "mule a1 drill a2").berths[0].idle[LAYER_PIECE], IDLE_BOLTED);
    assert_int_equal(run_of(1, 3, "mule a1 hole a2").berths[0].idle[LAYER_PIECE], IDLE_STOPPED);
    assert_int_equal(run_of(2, 3, "mule a1 chute a2").berths[0].idle[LAYER_PIECE], IDLE_NO_CART);
    assert_int_equal(run_of(1, 3, "worm a1").berths[0].idle[LAYER_PIECE], IDLE_COUNTS_NONE);
    assert_int_equal(run_of(1, 3, "keg a1 spring a1").berths[0].idle[LAYER_PIECE], IDLE_TEST_FAILS);
    assert_int_equal(run_of(2, 3, "dynamite a1").berths[0].idle[LAYER_PIECE], IDLE_REACHES_NONE);
    assert_int_equal(run_of(1, 3, "chute a1").berths[0].idle[LAYER_FITTING], IDLE_NO_GALLERY);
}

TEST(a_piece_that_is_repeated_from_two_sides_acts_twice) {
    assert_exactly(run_of(3, 1, "dynamite a1 hand b1 dynamite c1").haul, 30 + 2 * 2);
}

/* What enters each berth is what the report says left the others for it. */
TEST(the_report_adds_up_to_the_haul_that_is_paid) {
    Rng rng = rng_seeded(1);
    for (int i = 0; i < BOARDS; i++) {
        const Kit kit = random_kit(games_content(), &rng);
        const BoardLayout layout = random_layout(&kit, &rng);
        CartRun run;
        assert_exactly(board_run(&kit, &layout, &run), board_run(&kit, &layout, NULL));
        double entering[MAX_GALLERIES][GALLERY_LENGTH + 1] = {{0}};
        const BitSet berths = kit_berths(&kit);
        FOR_EACH_IN_SET (berth, berths) {
            const BerthReport *report = &run.berths[berth];
            double load = report->load_in;
            for (int act = 0; act < report->acts && report->under_step != STEP_LEAVES; act++) {
                load =
                    report->under_step == STEP_ADDS ? load + report->under_value : load * report->under_value;
            }
            for (int act = 0; act < report->acts && report->step != STEP_LEAVES; act++) {
                load = report->step == STEP_ADDS ? load + report->value : load * report->value;
            }
            load *= report->gift > 0 ? report->gift : 1;
            assert_close(report->load_out, load, 1e-12);
            const BitSet routes = report->copies;
            for (Route route = 0; route < ROUTE_COUNT; route++) {
                static const int DOWN[ROUTE_COUNT] = {0, 1, -1, 1, -1};
                const int carts = (route == report->route) + set_has(routes, (int)route);
                if (carts > 0) {
                    entering[berth_gallery(berth) + DOWN[route]]
                            [berth_column(berth) + (route >= ROUTE_DROP)] += carts * load;
                }
            }
        }
        double haul = 0;
        for (int gallery = 0; gallery < kit.stage.galleries; gallery++) {
            entering[gallery][kit.stage.columns] += kit.stage.faces[gallery];
            for (int column = 0; column < kit.stage.columns; column++) {
                assert_close(run.berths[berth_at(gallery, column)].load_in, entering[gallery][column + 1],
                             1e-12);
            }
            haul += entering[gallery][0];
        }
        assert_close(run.haul, haul * run.payout, 1e-12);
    }
}

TEST(no_content_makes_a_load_infinite) {
    static Catalogue catalogue;
    static const PieceForm WORST = {.step = {STEP_MULTIPLIES, 100, 100, .census = {THING_BERTH, SPAN_MINE}},
                                    .clauses = {{VERB_REPEATS, THING_PIECE, SPAN_MINE, .factor = 1},
                                                {VERB_COPIES, .route = ROUTE_DOWN},
                                                {VERB_COPIES, .route = ROUTE_UP}},
                                    .clause_count = 3};
    catalogue.pieces[catalogue.piece_count++].plain = &WORST;
    Kit kit;
    kit_begin(&kit, &catalogue, &(BoardStage){1, MAX_GALLERIES, GALLERY_LENGTH, {1e6, 1e6, 1e6}, 1e6});
    BoardLayout layout = layout_bare();
    memset(layout.at[LAYER_PIECE], 0, sizeof layout.at[LAYER_PIECE]);
    assert_between(board_run(&kit, &layout, NULL), MOST_LOAD, 10 * MOST_LOAD);
}

TEST(the_foreman_moves_only_for_the_better_and_leaves_what_is_fixed) {
    Rng rng = rng_seeded(2);
    for (int i = 0; i < 60; i++) {
        const Kit kit = random_kit(games_content(), &rng);
        const BoardLayout before = random_layout(&kit, &rng);
        const BitSet fixed[LAYER_COUNT] = {rng_next(&rng) & kit_berths(&kit),
                                           rng_next(&rng) & kit_berths(&kit)};
        BoardLayout after = before;
        const bool moved = foreman_move(&kit, &after, fixed);
        assert_int_equal(board_run(&kit, &after, NULL) > board_run(&kit, &before, NULL), moved);
        assert_null(layout_fault(&after, &kit));
        for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
            assert_int_equal(layout_changes(&before, &after, layer) & fixed[layer], 0);
        }
    }
}

TEST(the_marks_rise_and_a_board_reaches_gold) {
    static HaulMarks marks;
    Draft draft;
    draft_begin(&draft, games_content(), EARTH, 0, 3);
    for (int chapter = 0; chapter < 7; chapter += 2) {
        draft_skip_to(&draft, chapter);
        double best = 0;
        while (!marks_advance(&marks, &draft.kit)) {
            if (marks.foreman_is_done) {
                assert_null(layout_fault(&marks.search.best, &draft.kit));
                best = fmax(best, board_run(&draft.kit, &marks.search.best, NULL));
            }
        }
        best = fmax(best, board_run(&marks.kit, &marks.best, NULL));
        assert_true(marks.hauls[HAUL_MARK_BRONZE] < marks.hauls[HAUL_MARK_SILVER]);
        assert_between(marks.hauls[HAUL_MARK_GOLD], marks.hauls[HAUL_MARK_SILVER] + 1, best);
    }
}

TEST(sliding_a_group_loses_nothing_and_slides_back) {
    Rng rng = rng_seeded(3);
    for (int i = 0; i < BOARDS; i++) {
        const Kit kit = random_kit(games_content(), &rng);
        const BoardLayout before = random_layout(&kit, &rng);
        const BitSet half = rng_next(&rng);
        const BitSet group = half & rng_next(&rng) & kit_berths(&kit);
        const int sign = rng_below(&rng, 2) * 2 - 1;
        const int down = rng_below(&rng, 2) * sign;
        const int across = down == 0 ? sign : 0;
        BoardLayout layout = before;
        const BitSet moved = layout_slide(&layout, &kit, group, down, across);
        FOR_EACH_IN_SET (berth, moved) {
            assert_int_equal(layout.at[LAYER_PIECE][berth],
                             before.at[LAYER_PIECE][berth - berth_at(down, across)]);
        }
        layout_slide(&layout, &kit, moved, -down, -across);
        assert_memory_equal(&layout, &before, sizeof layout);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sun_lights_a_column_to_its_first_piece_and_dawn_multiplies),
        cmocka_unit_test(machines_rust_together_or_wet_unless_they_are_oiled),
        cmocka_unit_test(a_swallowed_piece_acts_under_another),
        cmocka_unit_test(three_of_a_kind_on_a_line_multiply_a_passing_cart),
        cmocka_unit_test(no_turn_line_or_meal_lowers_the_haul_of_any_board),
        cmocka_unit_test(a_multiplier_counts_only_what_was_added_before_it),
        cmocka_unit_test(carts_that_meet_join_and_pool_what_they_have_passed),
        cmocka_unit_test(a_drop_and_a_lift_pass_two_berths_of_a_column_and_never_loop),
        cmocka_unit_test(whatever_does_nothing_says_why),
        cmocka_unit_test(a_piece_that_is_repeated_from_two_sides_acts_twice),
        cmocka_unit_test(the_report_adds_up_to_the_haul_that_is_paid),
        cmocka_unit_test(no_content_makes_a_load_infinite),
        cmocka_unit_test(the_foreman_moves_only_for_the_better_and_leaves_what_is_fixed),
        cmocka_unit_test(the_marks_rise_and_a_board_reaches_gold),
        cmocka_unit_test(sliding_a_group_loses_nothing_and_slides_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
