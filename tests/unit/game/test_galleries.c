/* The board in the game: what it pays, what may lower it, and what earns a parcel. */
#include "galleries/run.h"
#include "galleries/search.h"
#include "game/engine/automation.h"
#include "game/engine/away.h"
#include "game/model/depth.h"
#include "game/model/laws.h"
#include "game/model/queries.h"
#include "game/rates/haul.h"
#include "game/systems/claim.h"
#include "game/systems/crew/outfit.h"
#include "game/systems/parcels.h"
#include "io/save.h"
#include "support/check.h"
#include "support/drafts.h"
#include "support/games.h"

#include <stdlib.h>

static void lay_out(Game *game, BoardLayout layout) {
    ASSERT_DONE(game, .kind = COMMAND_LAY_OUT, .detail = &layout);
    outfit_crew(game);
}

static double iron_after(const Game *start, bool live) {
    Game *game = games_copy(start);
    if (live) {
        games_run_live(game, 20);
    } else {
        away_advance(game, 20);
    }
    const double iron = game->state.ores[0].mined - start->state.ores[0].mined;
    free(game);
    return iron;
}

/* Iron has a chance of 1, so what is mined of it is the count itself. */
TEST(the_haul_that_is_shown_sets_the_count_for_clicks_ticks_and_absences) {
    Rng rng = rng_seeded(1);
    Game *game = games_played(1.5);
    games_dismiss_foremen(game);
    memset(game->state.achievements, true, (size_t)game->content->achievement_count);
    memset(game->state.buff_ends_at, 0, sizeof game->state.buff_ends_at);
    lay_out(game, layout_bare());
    const Game *bare = games_copy(game);
    for (int i = 0; i < 20; i++) {
        lay_out(game, random_layout(&game->rates.kit, &rng));
        const double shown = board_run(&game->rates.kit, &game->state.galleries.layout, NULL);
        const double factor = cbrt(shown / bare->rates.haul);
        assert_exactly(game->rates.haul, shown);
        assert_close(iron_after(game, true), factor * iron_after(bare, true), 1e-4);
        assert_close(iron_after(game, false), factor * iron_after(bare, false), 1e-4);
        assert_close(game->rates.now.click_bonus_rock, factor * bare->rates.now.click_bonus_rock, 1e-9);
    }
    free((Game *)bare);
    free(game);
}

/* Goes round the worlds, and every other time round lays other laws on them. */
static Game *game_in_any_world(int turn, Rng *rng) {
    const int worlds = games_content()->world_count;
    const int world = turn % worlds;
    const BitSet others = set_of_first(worlds) & ~set_of(EARTH) & ~set_of(world);
    const BitSet stacked = turn / worlds % 2 == 0 ? 0 : others & rng_next(rng);
    Game *game = games_played(0.3);
    if (world != EARTH || stacked != 0) {
        game->state.travels.finished_at = 1;
        ASSERT_DONE(game, .kind = COMMAND_LEAVE_WORLD, .subject = world, .count = (int)stacked);
        game->state.rigs[0] = 100;
        game->state.upgrades[games_row(CONTENT_UPGRADE, "ore_cart")] = true;
        games_settle(game);
    }
    return game;
}

/* Whatever mess the player leaves at each visit, sales, strata, growth and every foreman only add to it. */
TEST(nothing_but_the_players_own_move_lowers_the_haul) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Rng rng = rng_seeded(seed);
        Game *game = game_in_any_world((int)seed, &rng);
        games_automate(game);
        game->state.sale_factor = 2;
        game->state.foreman_on[FOREMAN_BOARD] = seed % 2 == 0;
        for (int visit = 0; visit < 60; visit++) {
            command_try(game, COMMAND_OPEN_PARCEL, 0, 0);
            command_try(game, COMMAND_SET_FOREMAN, FOREMAN_CLAIM, true);
            command_try(game, COMMAND_FEED_GULLET, 0, 0);
            policy_spend(game, 0);
            lay_out(game, random_layout(&game->rates.kit, &rng));
            int64_t ticks = away_begin(game, 60.0 * (visit + 1) * (visit + 1));
            for (double haul = game->rates.haul; away_to_next_change(game, &ticks); haul = game->rates.haul) {
                assert_true(game->rates.haul >= haul);
            }
        }
        assert_true(game->rates.kit.stage.galleries == MAX_GALLERIES &&
                    game->state.tallies[TALLY_CLAIMS] >= 3);
        free(game);
    }
}

TEST(no_growth_lowers_the_haul_of_any_board) {
    Rng rng = rng_seeded(2);
    for (int i = 0; i < 1000; i++) {
        Game *game = game_in_any_world(i, &rng);
        GalleriesState *galleries = &game->state.galleries;
        const int depth = 1 + rng_below(&rng, 9);
        for (int piece = 0; piece < game->content->catalogue.piece_count; piece++) {
            galleries->parcels.taken[piece] = game->content->catalogue.pieces[piece].source != SOURCE_RECRUIT;
        }
        game->state.tallies[TALLY_BEST_DEPTH] = game->state.depth = galleries->depth = depth;
        games_settle(game);
        lay_out(game, random_layout(&game->rates.kit, &rng));
        const double before = game->rates.haul;
        games_sink_to(game, depth + 1 + rng_below(&rng, 3));
        assert_true(game->rates.haul >= before);
        free(game);
    }
}

static void restart(Game *game) {
    Bytes text;
    Error error;
    assert_true(save_encode(game, NULL, &text, &error));
    assert_int_equal(save_decode(text.data, text.size, game->content, game, NULL, &error), SAVE_GOOD);
    bytes_free(&text);
}

/* Two games earn the same. One sells at every chance and restarts, and the other sells once at the end. */
static void sell_often_and_once(Game *once) {
    Rng rng = rng_seeded(3);
    Game *often = games_copy(once);
    for (int i = 0; i < 60; i++) {
        often->state.tallies[TALLY_EARNED] *= rng_between(&rng, 1, 3);
        command_try(often, COMMAND_SELL_CLAIM, 0, 0);
        const Parcels before = often->state.galleries.parcels;
        restart(often);
        assert_int_equal(often->state.galleries.parcels.offer_count, before.offer_count);
        for (int offer = 0; offer < before.offer_count; offer++) {
            assert_int_equal(often->state.galleries.parcels.offers[offer].piece, before.offers[offer].piece);
        }
        command_try(often, COMMAND_OPEN_PARCEL, rng_below(&rng, 2 * PARCEL_OFFERS), 0);
    }
    const int earned = once->state.galleries.parcels_earned;
    once->state.tallies[TALLY_EARNED] = often->state.tallies[TALLY_EARNED];
    ASSERT_DONE(once, .kind = COMMAND_SELL_CLAIM);
    assert_true(often->state.tallies[TALLY_CLAIMS] > 20 && once->state.galleries.parcels_earned > earned);
    assert_int_equal(often->state.galleries.parcels.opened + parcels_waiting(often),
                     once->state.galleries.parcels.opened + parcels_waiting(once));
    assert_int_equal(often->state.galleries.marks, once->state.galleries.marks);
    assert_true(often->state.galleries.meals <= once->state.galleries.marks);
    free(once);
    free(often);
}

TEST(no_order_of_selling_and_restarting_makes_a_parcel_a_meal_or_a_line) {
    sell_often_and_once(games_ripe());
    for (int world = EARTH + 1; world < games_content()->world_count; world++) {
        Game *game = games_ripe();
        const double earned = game->state.tallies[TALLY_EARNED];
        games_travel(game, world);
        game->state.tallies[TALLY_EARNED] = earned;
        sell_often_and_once(game);
    }
}

TEST(a_meal_waits_for_the_player_until_the_next_mark) {
    Game *game = games_played(4);
    games_travel(game, games_row(CONTENT_WORLD, "whale"));
    game->state.rigs[0] = game->state.rigs[1] = game->state.rigs[2] = 1;
    games_settle(game);
    BoardLayout layout = layout_bare();
    const int eel = games_row(CONTENT_PIECE, "eel");
    layout.at[LAYER_PIECE][laws_gullet(&game->rates.kit.laws)] = eel;
    lay_out(game, layout);
    ASSERT_REFUSED(game, .kind = COMMAND_FEED_GULLET);
    for (int mark = 0; mark < 3; mark++) {
        game->state.tallies[TALLY_RENOWN] = game->content->marks.rows[mark].at_least;
        games_settle(game);
        assert_int_equal(game->state.galleries.meals, mark);
        if (mark == 0) {
            ASSERT_DONE(game, .kind = COMMAND_FEED_GULLET);
            ASSERT_REFUSED(game, .kind = COMMAND_FEED_GULLET);
            restart(game);
            assert_int_equal(game->rates.kit.laws.swallowed[0], eel);
            assert_int_equal(layout_spare_count(&game->state.galleries.layout, &game->rates.kit, eel), 1);
            layout = layout_bare();
            layout.at[LAYER_PIECE][laws_gullet(&game->rates.kit.laws)] = eel;
            assert_non_null(layout_meal_fault(&layout, &game->rates.kit));
        }
    }
    free(game);
}

TEST(one_piece_comes_through_the_door_as_it_was) {
    Game *game = games_played(4);
    const int moon = games_row(CONTENT_WORLD, "moon");
    const int mule = games_row(CONTENT_PIECE, "mule");
    const int lamp = games_row(CONTENT_PIECE, "lamp");
    game->state.galleries.parcels.improved[mule] = true;
    games_sink_to(game, world_here(game)->stratum_count + 1);
    ASSERT_REFUSED(game, .kind = COMMAND_LEAVE_WORLD, .subject = moon, .detail = &lamp);
    ASSERT_DONE(game, .kind = COMMAND_LEAVE_WORLD, .subject = moon, .detail = &mule);
    restart(game);
    assert_true(game->rates.kit.of[mule].count == 1 && game->rates.kit.of[mule].improved);
    games_sink_to(game, world_here(game)->stratum_count + 1);
    assert_true(game->rates.kit.of[lamp].count > 0);
    ASSERT_REFUSED(game, .kind = COMMAND_LEAVE_WORLD, .subject = moon + 1, .detail = &lamp);
    ASSERT_DONE(game, .kind = COMMAND_LEAVE_WORLD, .subject = moon + 1);
    assert_int_equal(game->rates.kit.of[mule].count, 0);
    free(game);
}

static bool is_offered(const Parcels *parcels, ParcelOffer offer) {
    for (int i = 0; i < parcels->offer_count; i++) {
        if (parcels->offers[i].piece == offer.piece && parcels->offers[i].improves == offer.improves) {
            return true;
        }
    }
    return false;
}

TEST(an_offer_stays_until_it_is_taken_or_twice_passed_over) {
    for (uint64_t seed = 1; seed <= 30; seed++) {
        Draft draft;
        draft_begin(&draft, games_content(), EARTH, 0, seed);
        while (draft_parcels_waiting(&draft) < 4) {
            draft_next_chapter(&draft);
        }
        const ParcelOffer passed = draft.parcels.offers[0];
        assert_int_equal(draft.parcels.offer_count, PARCEL_OFFERS);
        draft_take(&draft, 1);
        assert_true(is_offered(&draft.parcels, passed));
        draft_take(&draft, 1);
        assert_false(is_offered(&draft.parcels, passed));
        draft_take(&draft, 0);
        assert_false(is_offered(&draft.parcels, passed));
    }
}

/* Each offer raises the haul of some board that the kit can make. */
TEST(nothing_is_offered_that_could_do_nothing) {
    for (uint64_t seed = 1; seed <= 100; seed++) {
        Draft draft;
        draft_begin(&draft, games_content(), (int)seed % games_content()->world_count, 0, seed);
        draft_skip_to(&draft, (int)seed % 4);
        draft_next_chapter(&draft);
        if (draft_is_hungry(&draft)) {
            BoardLayout layout = layout_bare();
            gullet_fill(&draft.kit, &layout);
            layout_feed_gullet(&layout, &draft.kit);
        }
        for (int i = 0; i < draft.parcels.offer_count; i++) {
            const ParcelOffer offer = draft.parcels.offers[i];
            Kit kit = draft.kit;
            kit.of[offer.piece].improved |= offer.improves;
            kit.of[offer.piece].count++;
            const Layer layer = kit_piece(&kit, offer.piece)->layer;
            LayoutSearch walk;
            const BoardLayout bare = layout_bare();
            layout_search_begin(&walk, &kit, &bare, 1, seed);
            bool helps = false;
            for (int step = 0; step < 20000 && !helps; step++) {
                BoardLayout without = walk.present = layout_search_neighbour(&walk, &kit);
                for (int berth = 0; berth < MAX_BERTHS && !offer.improves; berth++) {
                    without.at[layer][berth] =
                        without.at[layer][berth] == offer.piece ? NO_PIECE : without.at[layer][berth];
                }
                helps = board_run(&kit, &walk.present, NULL) > board_run(&draft.kit, &without, NULL);
            }
            if (!helps) {
                fail_msg("%s was offered", kit_piece(&kit, offer.piece)->entry.name);
            }
        }
    }
}

TEST(the_foreman_waits_for_the_player_and_leaves_their_pieces_unless_asked) {
    Game *game = games_played(0.3);
    games_dismiss_foremen(game);
    ASSERT_DONE(game, COMMAND_SET_FOREMAN, FOREMAN_BOARD, true, NULL);
    lay_out(game, layout_bare());
    BoardLayout layout = layout_bare();
    const int first = berth_at(0, game->rates.kit.stage.columns - 1);
    layout.at[LAYER_PIECE][first] = games_row(CONTENT_PIECE, "mule");
    lay_out(game, layout);
    const double haul = game->rates.haul;
    away_advance(game, 19 * 3600);
    assert_memory_equal(&game->state.galleries.layout, &layout, sizeof layout);
    away_advance(game, 2 * 3600);
    const double helped = game->rates.haul;
    assert_true(helped > 2 * haul);
    assert_int_equal(game->state.galleries.layout.at[LAYER_PIECE][first], layout.at[LAYER_PIECE][first]);
    const BoardLayout handed_over = game->state.galleries.layout;
    lay_out(game, handed_over);
    ASSERT_DONE(game, .kind = COMMAND_ASK_FOREMAN);
    games_run_live(game, 30);
    assert_memory_equal(&game->state.galleries.layout, &handed_over, sizeof handed_over);
    away_advance(game, 600);
    assert_memory_not_equal(&game->state.galleries.layout, &handed_over, sizeof handed_over);
    assert_true(game->rates.haul > helped);
    free(game);
}

TEST(a_layout_that_the_kit_cannot_make_is_refused) {
    Game *game = games_played(0.1);
    static const struct {
        const char *id;
        Layer layer;
        int berth;
    } CASES[] = {{"hole", LAYER_PIECE, 0}, {"mule", LAYER_FITTING, 0}, {"mule", LAYER_PIECE, MAX_BERTHS - 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        BoardLayout layout = layout_bare();
        layout.at[CASES[i].layer][CASES[i].berth] = games_row(CONTENT_PIECE, CASES[i].id);
        ASSERT_REFUSED(game, .kind = COMMAND_LAY_OUT, .detail = &layout);
    }
    free(game);
}

TEST(a_sale_brings_the_parcels_that_it_promised) {
    Game *game = games_ripe();
    int brought = 0;
    for (int sale = 0; sale < 10; sale++) {
        const int before = game->state.galleries.parcels_earned;
        const int promised =
            conditions_met_by_renown(game, &game->content->parcels, claim_offer(game).renown);
        ASSERT_DONE(game, .kind = COMMAND_SELL_CLAIM);
        assert_int_equal(game->state.galleries.parcels_earned - before, promised);
        brought += promised;
        game->state.tallies[TALLY_EARNED] *= 1000;
    }
    assert_int_equal(brought, 8);
    free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_haul_that_is_shown_sets_the_count_for_clicks_ticks_and_absences),
        cmocka_unit_test(nothing_but_the_players_own_move_lowers_the_haul),
        cmocka_unit_test(no_growth_lowers_the_haul_of_any_board),
        cmocka_unit_test(no_order_of_selling_and_restarting_makes_a_parcel_a_meal_or_a_line),
        cmocka_unit_test(a_meal_waits_for_the_player_until_the_next_mark),
        cmocka_unit_test(one_piece_comes_through_the_door_as_it_was),
        cmocka_unit_test(an_offer_stays_until_it_is_taken_or_twice_passed_over),
        cmocka_unit_test(nothing_is_offered_that_could_do_nothing),
        cmocka_unit_test(the_foreman_waits_for_the_player_and_leaves_their_pieces_unless_asked),
        cmocka_unit_test(a_layout_that_the_kit_cannot_make_is_refused),
        cmocka_unit_test(a_sale_brings_the_parcels_that_it_promised),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
