/* Charters, and the pairs of perks. */
#include "game/engine/away.h"
#include "game/engine/policy.h"
#include "game/model/queries.h"
#include "game/systems/charters.h"
#include "game/systems/foremen.h"
#include "game/systems/perks.h"
#include "support/check.h"
#include "support/games.h"
#include "support/pacing.h"

#include <stdlib.h>

static Game *just_sold(uint64_t seed) {
    Game *game = games_ripe();
    game->state.time_rng = rng_seeded(seed);
    ASSERT_DONE(game, .kind = COMMAND_SELL_CLAIM, .subject = NONE);
    return game;
}

TEST(a_sale_offers_three_different_charters_and_one_is_signed_until_the_next) {
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Game *game = just_sold(seed);
        const BuildState *build = &game->state.build;
        const int *offers = build->charter_offers;
        assert_true(offers[0] != offers[1] && offers[1] != offers[2] && offers[0] != offers[2]);
        ASSERT_REFUSED(game, .kind = COMMAND_SIGN_CHARTER, .subject = CHARTER_OFFERS);
        ASSERT_DONE(game, .kind = COMMAND_SIGN_CHARTER, .subject = 1);
        assert_int_equal(build->charter, offers[1]);
        ASSERT_REFUSED(game, .kind = COMMAND_SIGN_CHARTER, .subject = 0);
        game->state.tallies[TALLY_EARNED] *= 100;
        ASSERT_DONE(game, .kind = COMMAND_SELL_CLAIM, .subject = NONE);
        assert_true(charter_is_due(game));
        free(game);
    }
}

TEST(the_claim_foreman_signs_the_offer_that_the_player_ranks_highest) {
    Rng rng = rng_seeded(1);
    Game *game = just_sold(1);
    games_automate(game);
    game->state.sale_factor = 2;
    games_run_live(game, 1);
    const int count = game->content->charter_count;
    for (int sale = 0; sale < 20; sale++) {
        int order[MAX_CHARTERS];
        const int moved = rng_below(&rng, count);
        const int place = rng_below(&rng, count);
        ASSERT_DONE(game, COMMAND_RANK_CHARTER, moved, place, NULL);
        charters_in_order(game, order);
        assert_int_equal(order[place], moved);
        assert_int_equal(references_mend(order, count), count);
        game->state.tallies[TALLY_EARNED] *= 1000;
        game->state.claim_started_at -= (int64_t)CLAIM_FOREMAN_SHIFT_SECONDS * TICKS_PER_SECOND;
        games_run_live(game, 1);
        const int *offers = game->state.build.charter_offers;
        int first = 0;
        while (order[first] != offers[0] && order[first] != offers[1] && order[first] != offers[2]) {
            first++;
        }
        assert_int_equal(game->state.build.charter, order[first]);
    }
    free(game);
}

TEST(one_of_each_pair_of_perks_is_owned_and_a_sale_changes_it_for_nothing) {
    Game *game = just_sold(1);
    game->state.tallies[TALLY_RENOWN] = 1e6;
    while (command_try(game, COMMAND_BUY_PERK, perk_advised(game), 0)) {
    }
    const double renown = renown_unspent(game);
    int pairs = 0;
    for (int perk = 0; perk < game->content->perk_count; perk++) {
        const int rival = game->content->perks[perk].rival;
        if (rival != NONE && rival < perk) {
            pairs++;
            ASSERT_DONE(game, .kind = COMMAND_BUY_PERK, .subject = perk);
            assert_true(game->state.perks[perk] && !game->state.perks[rival]);
        }
    }
    assert_true(pairs >= 3);
    assert_exactly(renown_unspent(game), renown);
    ASSERT_DONE(game, .kind = COMMAND_SIGN_CHARTER);
    for (int perk = 0; perk < game->content->perk_count; perk++) {
        ASSERT_REFUSED(game, .kind = COMMAND_BUY_PERK, .subject = perk);
    }
    free(game);
}

TEST(no_charter_stops_the_mine_or_makes_an_amount_infinite) {
    Game *start = just_sold(1);
    games_automate(start);
    start->state.foreman_on[FOREMAN_CLAIM] = false;
    const Content *content = start->content;
    for (int round = 0; round < content->charter_count; round++) {
        Game *game = games_copy(start);
        game->state.build.charter = round;
        games_settle(game);
        away_advance(game, 86400);
        assert_true(game->state.depth > 1);
        assert_between(game->rates.steady.income, 1, 1e40);
        free(game);
    }
    free(start);
}

TEST(the_rig_foreman_builds_the_first_claim_overnight_and_leaves_money_for_a_better_upgrade) {
    enum { SEEDS = 7 };
    double gains[SEEDS];
    for (int seed = 0; seed < SEEDS; seed++) {
        Simulation *simulation =
            simulation_create(games_content(), PLAYER_ACTIVE, (Habits){0}, (uint64_t)seed + 1);
        simulation_run_until(simulation, 900);
        Game *game = &simulation->game;
        assert_true(foreman_is_working(game, FOREMAN_RIGS) && !foreman_is_hired(game, FOREMAN_UPGRADES));
        const double income = game->rates.steady.income;
        away_advance(game, 8 * 3600);
        gains[seed] = game->rates.steady.income / income;
        const Purchase best = policy_choose(game, (Buyer){true, true, 0});
        assert_int_equal(best.kind, PURCHASE_UPGRADE);
        assert_true(game->state.money >= best.price);
        free(simulation);
    }
    assert_between(pacing_median(gains, SEEDS), 3, INFINITY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sale_offers_three_different_charters_and_one_is_signed_until_the_next),
        cmocka_unit_test(the_claim_foreman_signs_the_offer_that_the_player_ranks_highest),
        cmocka_unit_test(one_of_each_pair_of_perks_is_owned_and_a_sale_changes_it_for_nothing),
        cmocka_unit_test(no_charter_stops_the_mine_or_makes_an_amount_infinite),
        cmocka_unit_test(
            the_rig_foreman_builds_the_first_claim_overnight_and_leaves_money_for_a_better_upgrade),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
