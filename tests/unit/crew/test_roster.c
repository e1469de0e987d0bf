#include "game/engine/away.h"
#include "game/engine/start.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/roster.h"
#include "io/content.h"
#include "support/check.h"
#include "support/crew.h"
#include "support/games.h"

#include <stdlib.h>

enum { RECRUITS = 24, STORY_RECRUITS = 5, HOUR = 3600 };

TEST(there_are_24_recruits_each_with_a_face_and_a_move) {
    Game *game = crew_game((CrewSetup){0});
    const CrewContent *content = &game->content->crew;
    int roles[ROLE_COUNT] = {0};
    assert_int_equal(content->recruit_count, RECRUITS);
    for (int recruit = 0; recruit < RECRUITS; recruit++) {
        const RecruitInfo *info = &content->recruits[recruit];
        roles[info->role]++;
        assert_int_equal(info->price == 0, recruit < STORY_RECRUITS);
        assert_true(info->entry.text[0] != '\0');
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

TEST(the_story_brings_five_by_depth_and_time_or_with_the_first_sale) {
    Game *game = crew_game((CrewSetup){0});
    game->state.crew.crystals = 1e6;
    assert_false(command_try(game, COMMAND_HIRE, 0, 0));
    away_advance(game, 1);
    assert_int_equal(roster_size(game), 3);
    away_advance(game, HOUR);
    assert_int_equal(roster_size(game), STORY_RECRUITS);
    free(game);

    game = crew_game((CrewSetup){0});
    game->state.tallies[TALLY_CLAIMS] = 1;
    away_advance(game, 1);
    assert_int_equal(roster_size(game), STORY_RECRUITS);
    free(game);
}

TEST(a_level_comes_when_it_was_promised_and_each_twentieth_adds_strength) {
    Game *game = crew_game((CrewSetup){.recruits = 10, .level = 19});
    const double seconds = recruit_seconds_to_level(game, 0);
    assert_near(
        seconds,
        (double)(level_training(20) - level_training(19)) / 1000 / game_rule(game, TARGET_CREW_TRAINING), 1);
    away_advance(game, seconds - 1);
    assert_int_equal(game->crew.of[0].level, 19);
    assert_exactly(game->crew.of[0].strength, 1);
    away_advance(game, 1);
    assert_int_equal(game->crew.of[0].level, 20);
    assert_exactly(game->state.tallies[TALLY_BEST_LEVEL], 20);
    assert_close(game->crew.of[0].strength, 1.03, 1e-12);
    away_advance(game, 1000 * HOUR);
    assert_int_equal(game->crew.of[0].level, MAX_LEVEL);
    assert_true(isinf(recruit_seconds_to_level(game, 0)));
    free(game);
}

TEST(starting_over_leaves_nothing_of_the_old_crew) {
    Game *game = crew_game((CrewSetup){.recruits = RECRUITS, .level = 50, .mods = 200});
    const uint64_t revision = game->crew.revision;
    game_start_over(game);
    assert_exactly(game->rates.steady.click_rock, 1);
    for (int recruit = 0; recruit < RECRUITS; recruit++) {
        assert_int_equal(game->crew.of[recruit].level, 0);
    }
    assert_true(game->crew.revision > revision);
    free(game);
}

static void assert_refused(const char *json, const char *message) {
    Error error;
    assert_null(games_content_with("crew.json", json, strlen(json), &error));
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
    assert_refused("{\"recruits\": [{\"id\": \"wen\", \"trait\": []}]}", "docs/changelog.md");
    assert_refused("{\"rival_names\": []}", "rival_names");
}

TEST(a_players_file_changes_only_what_it_names) {
    const char *const json = "{\"recruits\": [{\"id\": \"wen\", \"base\": {\"speed\": 300}}]}";
    Error error;
    Content *content = games_content_with("crew.json", json, strlen(json), &error);
    assert_non_null(content);
    assert_exactly(content->crew.recruits[0].base.of[ATTRIBUTE_SPEED], 300);
    assert_exactly(content->crew.recruits[0].base.of[ATTRIBUTE_CRIT_DAMAGE], 1.5);
    assert_int_equal(content->crew.recruit_count, RECRUITS);
    content_free(content);
}

TEST(a_promotion_costs_its_price_and_adds_what_was_shown) {
    Game *game = crew_game((CrewSetup){.recruits = STORY_RECRUITS, .mods = 30});
    for (int promotion = 0; promotion < MAX_PROMOTIONS; promotion++) {
        const double promised = profile_promoted(game, 1).strength;
        const double might = attributes_might(&game->crew.of[1].attributes);
        assert_true(promised > game->crew.of[1].strength);
        game->state.crew.crystals = promotion_price(game, 1).amount - 1;
        assert_false(command_try(game, COMMAND_PROMOTE, 1, 0));
        game->state.crew.crystals++;
        assert_true(command_try(game, COMMAND_PROMOTE, 1, 0));
        assert_exactly(game->state.crew.crystals, 0);
        assert_exactly(game->rates.kit.of[recruit_piece(game->content, 1)].strength, promised);
        assert_true(attributes_might(&game->crew.of[1].attributes) > 1.04 * might);
    }
    game->state.crew.crystals = 1e12;
    assert_false(command_try(game, COMMAND_PROMOTE, 1, 0));
    assert_false(command_try(game, COMMAND_PROMOTE, STORY_RECRUITS, 0));
    assert_exactly(game->state.tallies[TALLY_PROMOTIONS], MAX_PROMOTIONS);
    free(game);
}

TEST(each_world_has_its_hires_who_cost_their_price_and_bring_a_mod) {
    Game *game = crew_game((CrewSetup){.recruits = STORY_RECRUITS});
    for (int worlds = 0; worlds <= 4; worlds++) {
        game->state.tallies[TALLY_WORLDS_LEFT] = worlds;
        for (int recruit = roster_size(game); recruit < RECRUITS; recruit++) {
            game->state.crew.crystals = recruit_price(game, recruit).amount - 1;
            assert_false(command_try(game, COMMAND_HIRE, recruit, 0));
            game->state.crew.crystals++;
            const bool hired = command_try(game, COMMAND_HIRE, recruit, 0);
            assert_int_equal(game->state.crew.crystals == 0, hired);
        }
        assert_int_equal(roster_size(game), 12 + 3 * worlds);
    }
    assert_int_equal(game->state.crew.item_count, RECRUITS - STORY_RECRUITS);
    free(game);
}

TEST(the_first_five_bring_enough_for_a_set) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Game *game = crew_game((CrewSetup){.seed = seed});
        away_advance(game, HOUR);
        assert_int_equal(game->state.crew.item_count, 6);
        ASSERT_DONE(game, .kind = COMMAND_PICK_SET, .subject = 0,
                    .count = (int)game->state.crew.items[0].set);
        assert_true(game->crew.of[0].wears_set);
        free(game);
    }
}

TEST(every_stat_adds_strength_and_three_times_as_much_for_its_role) {
    Game *game = crew_game((CrewSetup){.recruits = STORY_RECRUITS});
    for (Stat stat = 0; stat < (Stat)GAME_STAT_COUNT; stat++) {
        StatTotals gear = {{0}};
        gear.of[stat] = 1;
        double least = INFINITY;
        double sum = 0;
        for (int recruit = 0; recruit < STORY_RECRUITS; recruit++) {
            const double gain = profile_with_gear(game, recruit, &gear).strength - 1;
            least = fmin(least, gain);
            sum += gain;
        }
        assert_true(least > 0);
        assert_close(sum, 7 * least, 1e-6);
    }
    free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_24_recruits_each_with_a_face_and_a_move),
        cmocka_unit_test(the_story_brings_five_by_depth_and_time_or_with_the_first_sale),
        cmocka_unit_test(a_level_comes_when_it_was_promised_and_each_twentieth_adds_strength),
        cmocka_unit_test(starting_over_leaves_nothing_of_the_old_crew),
        cmocka_unit_test(a_faulty_crew_file_is_refused_with_the_place_and_the_cause),
        cmocka_unit_test(a_players_file_changes_only_what_it_names),
        cmocka_unit_test(a_promotion_costs_its_price_and_adds_what_was_shown),
        cmocka_unit_test(each_world_has_its_hires_who_cost_their_price_and_bring_a_mod),
        cmocka_unit_test(the_first_five_bring_enough_for_a_set),
        cmocka_unit_test(every_stat_adds_strength_and_three_times_as_much_for_its_role),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
