#include "game/engine/away.h"
#include "game/engine/seconds.h"
#include "game/rates/profile.h"
#include "game/systems/crew/bag.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/crew/outfit.h"
#include "game/systems/gifts.h"
#include "support/check.h"
#include "support/crew.h"

#include <stdlib.h>

static void dress_at_random(Game *game, Rng *rng, int recruits) {
    for (int mod = 0; mod < game->state.crew.item_count; mod++) {
        command_try(game, COMMAND_WEAR, mod, rng_below(rng, recruits));
    }
}

TEST(for_the_mine_it_never_lowers_true_income_and_its_preview_is_true) {
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Rng rng = rng_seeded(seed);
        const int recruits = 1 + rng_below(&rng, 24);
        Game *game =
            crew_game((CrewSetup){seed, recruits, 1 + rng_below(&rng, 99), rng_below(&rng, 200), false});
        game->state.depth = 1 + rng_below(&rng, 10);
        game->state.pages_read = 0;
        game->state.tallies[TALLY_BEST_DEPTH] = 10;
        games_settle(game);
        dress_at_random(game, &rng, recruits);
        for (int again = 0; again < 4; again++) {
            OutfitPlan plan;
            Profile profiles[MAX_RECRUITS];
            outfit_find(game, AIM_MINE, EFFORT_QUICK, &plan);
            const CrewEffects shown = shares_effects(outfit_preview(game, &plan, profiles),
                                                     &game->rates.modifiers, game->state.depth);
            const double promised = production_with_crew(game, shown).income;
            assert_true(promised >= game->rates.steady.income);
            assert_int_equal(crew_do_with(game, COMMAND_OUTFIT, &plan), plan.move_count > 0);
            assert_close(game->rates.steady.income, promised, 1e-12);
        }
        free(game);
    }
}

TEST(a_full_crew_and_bag_come_within_half_a_percent_of_the_bound) {
    Game *game = crew_game((CrewSetup){.seed = 1, .recruits = 24, .level = 50, .mods = BAG_CAPACITY});
    for (Aim aim = 0; aim < AIM_COUNT; aim++) {
        OutfitPlan plan;
        outfit_find(game, aim, EFFORT_THOROUGH, &plan);
        assert_between(plan.gap, 0, 0.005);
        assert_int_equal(plan.move_count, 24 * SHAPE_COUNT);
    }
    free(game);
}

TEST(a_quick_outfit_is_close_to_a_thorough_one_whatever_the_bag) {
    for (int mods = 100; mods <= BAG_CAPACITY; mods += 300) {
        Game *game = crew_game((CrewSetup){.seed = 6, .recruits = 24, .level = 50, .mods = mods});
        OutfitPlan plan;
        Profile profiles[MAX_RECRUITS];
        outfit_find(game, AIM_MINE, EFFORT_THOROUGH, &plan);
        const double thorough = shares_income_factor(game, outfit_preview(game, &plan, profiles));
        assert_true(crew_outfit(game, AIM_MINE));
        assert_close(shares_income_factor(game, game->crew.total), thorough, 0.06);
        free(game);
    }
}

TEST(outfitting_at_least_doubles_what_the_same_mods_give_at_random) {
    Game *game = crew_game((CrewSetup){.seed = 2, .recruits = 24, .level = 60, .mods = 500});
    Rng rng = rng_seeded(2);
    dress_at_random(game, &rng, 24);
    const double before = game->rates.steady.income;
    assert_true(crew_outfit(game, AIM_MINE));
    assert_true(game->rates.steady.income > 2 * before);
    free(game);
}

static int last_likely_rank(Game *game) {
    int rank = 0;
    for (game->state.tallies[TALLY_RANKS] = 0; rank < LADDER_RANKS && ladder_rough_chance(game) > 0.5;) {
        game->state.tallies[TALLY_RANKS] = ++rank;
    }
    return rank;
}

TEST(for_the_ladder_it_climbs_higher_and_undo_brings_back_the_mine) {
    Game *game = crew_game((CrewSetup){.seed = 3, .recruits = 24, .level = 30, .mods = 300});
    crew_outfit(game, AIM_MINE);
    const double factor = shares_income_factor(game, game->crew.total);
    const int rank = last_likely_rank(game);
    assert_true(crew_outfit(game, AIM_LADDER));
    assert_true(last_likely_rank(game) > rank);
    assert_true(command_try(game, COMMAND_UNDO_MODS, 0, 0));
    assert_exactly(shares_income_factor(game, game->crew.total), factor);
    assert_int_equal(game->state.crew.aim, AIM_MINE);
    free(game);
}

TEST(own_weights_and_pins_are_obeyed) {
    Game *game = crew_game((CrewSetup){.seed = 4, .recruits = 4, .mods = 100});
    crew_outfit(game, AIM_MINE);
    const Loadout pinned = game->crew.of[3].loadout;
    const Wishes wishes[] = {
        {9, {[STAT_SPEED] = -9, [STAT_DEFENSE] = 1}}, {9, {[STAT_SPEED] = 9}}, {1, {[STAT_SPEED] = 9}}};
    for (int recruit = 0; recruit < COUNT_OF(wishes); recruit++) {
        assert_true(command_do(game, (Command){COMMAND_SET_WISHES, recruit, 0, &wishes[recruit]}).allowed);
    }
    assert_false(crew_do_with(game, COMMAND_SET_WISHES, &(Wishes){.priority = MAX_PRIORITY + 1}));
    assert_true(command_try(game, COMMAND_PIN, 3, true));
    assert_true(crew_outfit(game, AIM_WISHES));
    assert_exactly(game->crew.of[0].gear.of[STAT_SPEED], 0);
    assert_true(game->crew.of[1].gear.of[STAT_SPEED] > game->crew.of[2].gear.of[STAT_SPEED]);
    assert_memory_equal(&game->crew.of[3].loadout, &pinned, sizeof pinned);
    free(game);
}

TEST(a_stale_or_broken_plan_is_refused) {
    const Command changes[] = {
        {COMMAND_SCRAP, 0, 0, NULL}, {COMMAND_WEAR, 0, 0, NULL}, {COMMAND_PIN, 0, 1, NULL}};
    Game *game = crew_game((CrewSetup){.recruits = 5, .mods = 50});
    OutfitPlan plan;
    for (int i = 0; i < COUNT_OF(changes); i++) {
        outfit_find(game, AIM_MINE, EFFORT_QUICK, &plan);
        assert_true(command_do(game, changes[i]).allowed);
        assert_false(crew_do_with(game, COMMAND_OUTFIT, &plan));
    }
    outfit_find(game, AIM_MINE, EFFORT_QUICK, &plan);
    OutfitPlan doubled = plan;
    doubled.loadouts[2] = doubled.loadouts[1];
    assert_false(crew_do_with(game, COMMAND_OUTFIT, &doubled));
    assert_false(crew_do_with(game, COMMAND_OUTFIT, NULL));
    gift_mod(game);
    assert_true(crew_do_with(game, COMMAND_OUTFIT, &plan));
    free(game);
}

TEST(a_search_starts_again_when_the_bag_changes_under_it) {
    Game *game = crew_game((CrewSetup){.recruits = 24, .mods = 300});
    Outfitter *outfitter = outfitter_create(game, AIM_MINE, EFFORT_THOROUGH);
    assert_false(outfitter_step(outfitter, game));
    assert_true(crew_do_with(game, COMMAND_SCRAP_ALL, &(BagFilter){.most_pips = 4}));
    while (!outfitter_step(outfitter, game)) {
        game_tick(game);
    }
    assert_true(crew_do_with(game, COMMAND_OUTFIT, outfitter_plan(outfitter)));
    games_settle(game);
    outfitter_free(outfitter);
    free(game);
}

TEST(the_perk_outfits_a_new_mod_while_it_is_switched_on) {
    for (int setting = 0; setting < 3; setting++) {
        Game *game = crew_game((CrewSetup){.recruits = 5, .automatic = setting > 0});
        assert_int_equal(command_try(game, COMMAND_SET_OUTFITTING, 0, setting == 2), setting > 0);
        away_advance(game, 5, NULL);
        gift_mod(game);
        away_advance(game, 1, NULL);
        assert_int_equal(game->state.crew.items[0].wearer != NONE, setting == 2);
        assert_exactly(game->state.tallies[TALLY_OUTFITS], setting == 2);
        free(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(for_the_mine_it_never_lowers_true_income_and_its_preview_is_true),
        cmocka_unit_test(a_full_crew_and_bag_come_within_half_a_percent_of_the_bound),
        cmocka_unit_test(a_quick_outfit_is_close_to_a_thorough_one_whatever_the_bag),
        cmocka_unit_test(outfitting_at_least_doubles_what_the_same_mods_give_at_random),
        cmocka_unit_test(for_the_ladder_it_climbs_higher_and_undo_brings_back_the_mine),
        cmocka_unit_test(own_weights_and_pins_are_obeyed),
        cmocka_unit_test(a_stale_or_broken_plan_is_refused),
        cmocka_unit_test(a_search_starts_again_when_the_bag_changes_under_it),
        cmocka_unit_test(the_perk_outfits_a_new_mod_while_it_is_switched_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
