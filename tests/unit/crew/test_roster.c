#include "game/engine/away.h"
#include "game/engine/start.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/roster.h"
#include "io/content.h"
#include "support/check.h"
#include "support/crew.h"

#include <stdlib.h>

enum { RECRUITS = 24, STORY_RECRUITS = 5, HOUR = 3600 };

TEST(there_are_24_recruits_each_with_a_face_a_trait_and_a_move) {
    Game *game = crew_game((CrewSetup){0});
    const CrewContent *content = &game->content->crew;
    int roles[ROLE_COUNT] = {0};
    assert_int_equal(content->recruit_count, RECRUITS);
    for (int recruit = 0; recruit < RECRUITS; recruit++) {
        const RecruitInfo *info = &content->recruits[recruit];
        roles[info->role]++;
        assert_int_equal(info->price == 0, recruit < STORY_RECRUITS);
        assert_true(info->trait.count > 0 && info->entry.text[0] != '\0');
        for (int other = 0; other < recruit; other++) {
            const RecruitInfo *earlier = &content->recruits[other];
            assert_string_not_equal(info->move.name, earlier->move.name);
            assert_true(strcmp(info->portrait[0], earlier->portrait[0]) != 0 ||
                        strcmp(info->portrait[1], earlier->portrait[1]) != 0);
        }
    }
    for (Role role = 0; role < ROLE_COUNT; role++) {
        assert_in_range(roles[role], 4, 5);
    }
    free(game);
}

TEST(hiring_costs_its_price_and_adds_what_was_shown) {
    Game *game = crew_game((CrewSetup){.recruits = STORY_RECRUITS});
    for (int recruit = STORY_RECRUITS; recruit < RECRUITS; recruit++) {
        const Modifiers modifiers = game->rates.modifiers;
        const double promised = game->rates.steady.income * recruit_income_factor(game, recruit);
        assert_true(promised > game->rates.steady.income);
        game->state.crew.crystals = recruit_price(game, recruit).amount - 1;
        assert_false(command_try(game, COMMAND_HIRE, recruit, 0));
        game->state.crew.crystals++;
        assert_true(command_try(game, COMMAND_HIRE, recruit, 0));
        assert_exactly(game->state.crew.crystals, 0);
        assert_close(game->rates.steady.income, promised, 1e-12);
        assert_memory_not_equal(&modifiers, &game->rates.modifiers, offsetof(Modifiers, rig_scaled_count));
        assert_false(command_try(game, COMMAND_HIRE, recruit, 0));
    }
    assert_exactly(game->state.tallies[TALLY_RECRUITS], RECRUITS);
    assert_int_equal(game->state.crew.item_count, RECRUITS - STORY_RECRUITS);
    free(game);
}

TEST(the_story_brings_five_by_depth_and_time_or_with_the_first_sale) {
    Game *game = crew_game((CrewSetup){0});
    game->state.crew.crystals = 1e6;
    assert_false(command_try(game, COMMAND_HIRE, 0, 0));
    away_advance(game, 1, NULL);
    assert_int_equal(roster_size(game), 3);
    away_advance(game, HOUR, NULL);
    assert_int_equal(roster_size(game), STORY_RECRUITS);
    free(game);

    game = crew_game((CrewSetup){0});
    game->state.tallies[TALLY_CLAIMS] = 1;
    away_advance(game, 1, NULL);
    assert_int_equal(roster_size(game), STORY_RECRUITS);
    free(game);
}

TEST(a_level_comes_when_it_was_promised_and_raises_income) {
    Game *game = crew_game((CrewSetup){.recruits = 10, .level = 20});
    const double factor = shares_income_factor(game, game->crew.total);
    const double seconds = recruit_seconds_to_level(game, 0);
    assert_true(game_rule(game, TARGET_CREW_TRAINING) > 1);
    assert_near(
        seconds,
        (double)(level_training(21) - level_training(20)) / 1000 / game_rule(game, TARGET_CREW_TRAINING), 1);
    away_advance(game, seconds - 1, NULL);
    assert_int_equal(game->crew.of[0].level, 20);
    away_advance(game, 1, NULL);
    assert_int_equal(game->crew.of[0].level, 21);
    assert_exactly(game->state.tallies[TALLY_BEST_LEVEL], 21);
    assert_true(shares_income_factor(game, game->crew.total) > factor);
    away_advance(game, 1000 * HOUR, NULL);
    assert_int_equal(game->crew.of[0].level, MAX_LEVEL);
    assert_true(isinf(recruit_seconds_to_level(game, 0)));
    free(game);
}

TEST(each_of_the_14_stats_raises_true_income_for_every_role) {
    Game *game = crew_game((CrewSetup){.recruits = STORY_RECRUITS});
    for (int recruit = 0; recruit < STORY_RECRUITS; recruit++) {
        for (int stat = 0; stat < GAME_STAT_COUNT; stat++) {
            StatTotals gear = {{0}};
            gear.of[stat] = STAT_RULES[stat].ceiling / 10;
            const Shares shares = shares_replace(game->crew.total, game->crew.of[recruit].shares,
                                                 profile_with_gear(game, recruit, &gear).shares);
            const CrewEffects effects = shares_effects(shares, &game->rates.modifiers, game->state.depth);
            assert_true(production_with_crew(game, effects).income > game->rates.steady.income * (1 + 1e-6));
        }
    }
    free(game);
}

TEST(stamina_alone_counts_for_more_the_deeper) {
    Game *game = crew_game((CrewSetup){.recruits = STORY_RECRUITS});
    const CrewEffects shallow = shares_effects(game->crew.total, &game->rates.modifiers, 3);
    const CrewEffects deep = shares_effects(game->crew.total, &game->rates.modifiers, 10);
    assert_true(deep.stamina > shallow.stamina && shallow.stamina > 1);
    assert_true(deep.swings == shallow.swings && deep.yield == shallow.yield && deep.luck == shallow.luck);
    free(game);
}

TEST(the_shown_multiplier_is_income_over_that_of_a_mine_without_a_crew) {
    Game *with = crew_game((CrewSetup){.recruits = RECRUITS, .level = 30, .mods = 200});
    Game *without = crew_game((CrewSetup){0});
    crew_outfit(with, AIM_MINE);
    assert_close(roster_income_factor(with), with->rates.steady.income / without->rates.steady.income, 1e-12);
    free(with);
    free(without);
}

TEST(starting_over_leaves_nothing_of_the_old_crew) {
    Game *game = crew_game((CrewSetup){.recruits = RECRUITS, .level = 50, .mods = 200});
    assert_true(crew_outfit(game, AIM_MINE));
    const uint64_t revision = game->crew.revision;
    game_start_over(game);
    const CrewEffects effects = game->rates.factors.crew;
    assert_exactly(effects.swings * effects.yield * effects.luck * effects.stamina, 1);
    assert_exactly(game->rates.steady.click_rock, 1);
    for (int recruit = 0; recruit < RECRUITS; recruit++) {
        assert_int_equal(game->crew.of[recruit].level, 0);
    }
    assert_true(game->crew.revision > revision);
    free(game);
}

static void assert_refused(const char *json, const char *message) {
    Error error;
    assert_null(content_load_with("crew.json", json, strlen(json), &error));
    assert_contains(error.message, message);
}

TEST(a_faulty_crew_file_is_refused_with_the_place_and_the_cause) {
    assert_refused("{\"recruits\": [{\"id\": \"wen\", \"role\": \"cook\"}]}", "recruits[0].role");
    assert_refused("{\"recruits\": [{\"id\": \"wen\", \"base\": {\"speed\": 0}}]}", "recruits[0].base.speed");
    assert_refused("{\"recruits\": [{\"id\": \"wen\", \"short_name\": \"Wenceslas\"}]}", "longer than 8");
    assert_refused("{\"recruits\": [{\"id\": \"new\", \"name\": \"New\"}]}", "recruits[0].short_name");
    assert_refused("{\"recruits\": [{\"id\": \"wen\", \"move\": {\"name\": \"Hug\", \"reach\": \"foe\", "
                   "\"power\": 1, \"rider\": \"heal\", \"every\": 2}}]}",
                   "is for allies");
    assert_refused("{\"rival_names\": []}", "rival_names");
}

TEST(a_players_file_changes_only_what_it_names) {
    const char *const json = "{\"recruits\": [{\"id\": \"wen\", \"base\": {\"speed\": 300}}]}";
    Error error;
    Content *content = content_load_with("crew.json", json, strlen(json), &error);
    assert_non_null(content);
    assert_exactly(content->crew.recruits[0].base.of[ATTRIBUTE_SPEED], 300);
    assert_exactly(content->crew.recruits[0].base.of[ATTRIBUTE_CRIT_DAMAGE], 1.5);
    assert_int_equal(content->crew.recruit_count, RECRUITS);
    content_free(content);
}

TEST(a_promotion_costs_its_price_and_adds_what_was_shown) {
    Game *game = crew_game((CrewSetup){.recruits = STORY_RECRUITS, .mods = 30});
    crew_outfit(game, AIM_MINE);
    for (int promotion = 0; promotion < MAX_PROMOTIONS; promotion++) {
        const double promised = game->rates.steady.income * promotion_income_factor(game, 1);
        const double might = attributes_might(&game->crew.of[1].attributes);
        assert_true(promised > game->rates.steady.income);
        game->state.crew.crystals = promotion_price(game, 1).amount - 1;
        assert_false(command_try(game, COMMAND_PROMOTE, 1, 0));
        game->state.crew.crystals++;
        assert_true(command_try(game, COMMAND_PROMOTE, 1, 0));
        assert_exactly(game->state.crew.crystals, 0);
        assert_close(game->rates.steady.income, promised, 1e-12);
        assert_true(attributes_might(&game->crew.of[1].attributes) > 1.04 * might);
    }
    game->state.crew.crystals = 1e12;
    assert_false(command_try(game, COMMAND_PROMOTE, 1, 0));
    assert_false(command_try(game, COMMAND_PROMOTE, STORY_RECRUITS, 0));
    assert_exactly(game->state.tallies[TALLY_PROMOTIONS], MAX_PROMOTIONS);
    free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_24_recruits_each_with_a_face_a_trait_and_a_move),
        cmocka_unit_test(hiring_costs_its_price_and_adds_what_was_shown),
        cmocka_unit_test(the_story_brings_five_by_depth_and_time_or_with_the_first_sale),
        cmocka_unit_test(a_level_comes_when_it_was_promised_and_raises_income),
        cmocka_unit_test(each_of_the_14_stats_raises_true_income_for_every_role),
        cmocka_unit_test(stamina_alone_counts_for_more_the_deeper),
        cmocka_unit_test(the_shown_multiplier_is_income_over_that_of_a_mine_without_a_crew),
        cmocka_unit_test(starting_over_leaves_nothing_of_the_old_crew),
        cmocka_unit_test(a_faulty_crew_file_is_refused_with_the_place_and_the_cause),
        cmocka_unit_test(a_players_file_changes_only_what_it_names),
        cmocka_unit_test(a_promotion_costs_its_price_and_adds_what_was_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
