#include "base/text.h"
#include "game/engine/away.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/crew/outfit.h"
#include "io/content.h"
#include "support/check.h"
#include "support/crew.h"
#include "support/games.h"

#include <stdlib.h>
#include <string.h>

enum { FIGHTS = 400 };

TEST(the_right_five_beat_each_champion_at_far_less_might) {
    for (int rank = RANKS_PER_CHAMPION; rank <= LADDER_RANKS; rank += RANKS_PER_CHAMPION) {
        const TrickCost cost = crew_trick_cost(rank, 1);
        if (cost.right > 0.7 * cost.wrong || cost.right > 0.85 || cost.wrong > 1.4) {
            fail_msg("rank %d takes %.2f of the usual might with an answer, and %.2f with none", rank,
                     cost.right, cost.wrong);
        }
    }
}

TEST(a_grown_five_with_no_answer_beat_each_champion_by_might) {
    Game *game =
        crew_game((CrewSetup){.seed = 1, .recruits = 24, .level = MAX_LEVEL, .mods = 130, .worlds = 4});
    for (int recruit = 0; recruit < 24; recruit++) {
        game->state.crew.members[recruit].promotions = MAX_PROMOTIONS;
    }
    games_settle(game);
    for (int rank = RANKS_PER_CHAMPION; rank <= LADDER_RANKS; rank += RANKS_PER_CHAMPION) {
        const Trick *trick = &ladder_champion(game->content, rank)->trick;
        uint32_t answers = 0;
        for (int rule = 0; rule < trick->rule_count; rule++) {
            answers |= ladder_answers(game->content, &trick->rules[rule]);
        }
        const uint32_t five = ladder_mightiest(game, ~answers, TEAM_SIZE);
        for (int recruit = 0; recruit < 24; recruit++) {
            game->state.crew.members[recruit].fights = set_has(five, recruit);
        }
        game->state.tallies[TALLY_RANKS] = rank - 1;
        outfit_crew(game);
        assert_between(ladder_chance(game, ladder_five(game)), HOPELESS_CHANCE, 1);
    }
    free(game);
}

static double chance_under(const Team *crew, TrickRule rule) {
    const Trick trick = {.rule_count = 1, .rules = {rule}};
    Team rivals = *crew;
    rivals.trick = &trick;
    Trials trials = {0};
    trials_run(&trials, crew, &rivals, FIGHTS);
    return trials_chance(trials);
}

TEST(each_ploy_hurts_but_not_those_that_it_spares_and_less_once_broken) {
    Game *game = crew_game((CrewSetup){.recruits = TEAM_SIZE});
    const Team crew = ladder_team(game, ladder_five(game));
    const double even = chance_under(&crew, (TrickRule){.modifier = BOSS_GUARD});
    for (BossModifier modifier = 0; modifier < BOSS_COUNT; modifier++) {
        TrickRule rule = {
            .modifier = modifier, .amount = 0.3, .broken_by = 1U << STATUS_STUN, .breaks_after = 1};
        const double unanswered = chance_under(&crew, rule);
        assert_between(unanswered, 0, even - 0.15);
        rule.broken_by = 1U << STATUS_TAUNT;
        assert_between(chance_under(&crew, rule), unanswered + 0.1, 1);
        if (modifier < BOSS_SPARING_COUNT) {
            assert_exactly(chance_under(&crew, (TrickRule){.modifier = modifier,
                                                           .amount = 0.3,
                                                           .spares = (uint32_t)set_of_first(ROLE_COUNT)}),
                           even);
        }
    }
    free(game);
}

TEST(a_picked_five_stand_until_a_champion_falls_and_then_the_mightiest_return) {
    Game *game = crew_game((CrewSetup){.recruits = 12, .level = MAX_LEVEL, .worlds = 4});
    const uint32_t picked = ladder_five(game);
    assert_true(command_try(game, COMMAND_FIGHT, 0, RANKS_PER_CHAMPION - 1));
    assert_int_equal(ladder_rank(game), RANKS_PER_CHAMPION - 1);
    assert_int_equal(ladder_five(game), picked);
    assert_true(command_try(game, COMMAND_FIGHT, 0, 0));
    assert_int_not_equal(ladder_five(game), picked);
    game->state.crew.crystals = 1e6;
    assert_true(command_try(game, COMMAND_HIRE, 23, 0));
    away_advance(game, SECONDS_PER_YEAR);
    assert_int_equal(ladder_five(game), ladder_mightiest(game, EVERYONE, TEAM_SIZE));
    free(game);
}

static Content *load(const char *json, Error *error) {
    return games_content_with("crew.json", json, strlen(json), error);
}

TEST(a_players_file_changes_one_champion) {
    Error error;
    Content *content = load("{\"champions\": [{\"rank\": 20, \"rules\": [{\"ploy\": \"fumes\", \"amount\": "
                            "0.5, \"spares\": [\"medic\"]}]}]}",
                            &error);
    assert_non_null(content);
    assert_int_equal(ladder_rivals(content, 20).trick->rules[0].modifier, BOSS_FUMES);
    assert_string_equal(ladder_champion(content, 20)->name, ladder_champion(games_content(), 20)->name);
    assert_null(ladder_rivals(content, 21).trick);
    content_free(content);
}

TEST(a_faulty_champion_is_refused_with_the_cause) {
    static const char *const CASES[][2] = {
        {"\"rank\": 15", "every tenth rank"},
        {"\"rank\": 10, \"rules\": [{\"ploy\": \"guard\", \"amount\": 1, \"spares\": [\"medic\"]}]",
         "rules[0].amount"},
        {"\"rank\": 10, \"rules\": [{\"ploy\": \"guard\", \"amount\": 0.5}]", "needs one answer"},
        {"\"rank\": 10, \"rules\": [{\"ploy\": \"mend\", \"amount\": 0.5, \"spares\": [\"medic\"]}]",
         "spare nobody"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char json[200];
        Error error;
        text_format(json, sizeof json, "{\"champions\": [{%s}]}", CASES[i][0]);
        assert_null(load(json, &error));
        assert_contains(error.message, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_right_five_beat_each_champion_at_far_less_might),
        cmocka_unit_test(a_grown_five_with_no_answer_beat_each_champion_by_might),
        cmocka_unit_test(each_ploy_hurts_but_not_those_that_it_spares_and_less_once_broken),
        cmocka_unit_test(a_picked_five_stand_until_a_champion_falls_and_then_the_mightiest_return),
        cmocka_unit_test(a_players_file_changes_one_champion),
        cmocka_unit_test(a_faulty_champion_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
