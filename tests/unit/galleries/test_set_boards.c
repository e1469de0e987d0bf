/* Every hard claim can be won, and takes thought. */
#include "galleries/search.h"
#include "game/systems/hard_claims.h"
#include "support/check.h"
#include "support/games.h"

#include <stdlib.h>

TEST(each_can_be_won_but_not_by_placing_spares_or_by_the_foreman) {
    const Content *content = games_content();
    assert_true(content->hard_claim_count >= 24);
    for (int i = 0; i < content->hard_claim_count; i++) {
        const HardClaimInfo *claim = &content->hard_claims[i];
        Kit kit;
        set_board_kit(&claim->board, &content->catalogue, &kit);
        BoardLayout layout;
        if (!set_board_solve(&claim->board, &kit, &layout) || layout_fault(&layout, &kit) != NULL) {
            fail_msg("%s cannot be won", claim->entry.name);
        }
        for (int rearranges = 0; rearranges < 2; rearranges++) {
            layout = layout_bare();
            do {
                if (set_board_is_won(&claim->board, &kit, &layout)) {
                    fail_msg("%s wins itself", claim->entry.name);
                }
            } while (foreman_move(&kit, &layout,
                                  (BitSet[]){rearranges ? 0 : layout_filled(&layout, LAYER_PIECE),
                                             rearranges ? 0 : layout_filled(&layout, LAYER_FITTING)}));
        }
        assert_true(claim->hint[0] != '\0' && (claim->reward.count > 0 || claim->prize != NONE));
    }
}

TEST(each_demand_is_met_only_as_its_words_say) {
    const int hand = games_row(CONTENT_PIECE, "hand");
    const int spring = games_row(CONTENT_PIECE, "spring");
    const int chute = games_row(CONTENT_PIECE, "chute");
    /* On two galleries of two, with faces of 1. Each case has the two hands' berths and a fitting. */
    const struct {
        Demand demand;
        int first, second, fitting, under;
        bool met;
    } cases[] = {{DEMAND_EQUAL_LOADS, 0, 9, spring, 0, true}, {DEMAND_EQUAL_LOADS, 0, 1, spring, 0, false},
                 {DEMAND_ONE_CART, 0, 8, chute, 1, true},     {DEMAND_ONE_CART, 0, 8, chute, 9, false},
                 {DEMAND_ALL_WET, 0, 8, spring, 0, true},     {DEMAND_ALL_WET, 0, 8, spring, 8, false},
                 {DEMAND_ALL_AT_WORK, 1, 8, chute, 1, true},  {DEMAND_ALL_AT_WORK, 0, 8, chute, 1, false},
                 {DEMAND_APART, 0, 9, spring, 0, true},       {DEMAND_APART, 0, 8, spring, 0, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        SetBoard board = {{.galleries = 2, .columns = 2, .faces = {1, 1}, .richness = 1},
                          {hand, hand, cases[i].fitting},
                          3,
                          .haul = 2,
                          .demand = cases[i].demand};
        Kit kit;
        set_board_kit(&board, &games_content()->catalogue, &kit);
        BoardLayout layout = layout_bare();
        layout.at[LAYER_PIECE][cases[i].first] = layout.at[LAYER_PIECE][cases[i].second] = hand;
        layout.at[LAYER_FITTING][cases[i].under] = cases[i].fitting;
        assert_int_equal(set_board_is_won(&board, &kit, &layout), cases[i].met);
        board.exactly = true;
        assert_false(set_board_is_won(&board, &kit, &layout));
    }
}

TEST(a_win_leaves_the_mine_alone_and_its_prize_comes_in_every_world) {
    Game *game = games_played(0.2);
    const int index = game->content->hard_claim_count - 1;
    const HardClaimInfo *claim = &game->content->hard_claims[index];
    Kit kit;
    BoardLayout layout;
    set_board_kit(&claim->board, &game->content->catalogue, &kit);
    assert_true(set_board_solve(&claim->board, &kit, &layout));
    ASSERT_REFUSED(game, .kind = COMMAND_TRY_HARD_CLAIM, .subject = index, .detail = &layout);
    game->state.features[FEATURE_HARD_CLAIMS] = true;
    game->state.tallies[TALLY_WORLDS_LEFT] = 4;
    const BoardLayout mine = game->state.galleries.layout;
    const BoardLayout bare = layout_bare();
    ASSERT_REFUSED(game, .kind = COMMAND_TRY_HARD_CLAIM, .subject = index, .detail = &mine);
    ASSERT_DONE(game, .kind = COMMAND_TRY_HARD_CLAIM, .subject = index, .detail = &bare);
    assert_false(game->state.hard_claims_done[index]);
    for (int again = 0; again < 2; again++) {
        ASSERT_DONE(game, .kind = COMMAND_TRY_HARD_CLAIM, .subject = index, .detail = &layout);
        assert_int_equal(game->rates.kit.of[claim->prize].count, 1);
    }
    assert_memory_equal(&mine, &game->state.galleries.layout, sizeof mine);
    games_travel(game, EARTH + 1);
    assert_int_equal(game->rates.kit.of[claim->prize].count, 1);
    free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_can_be_won_but_not_by_placing_spares_or_by_the_foreman),
        cmocka_unit_test(each_demand_is_met_only_as_its_words_say),
        cmocka_unit_test(a_win_leaves_the_mine_alone_and_its_prize_comes_in_every_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
