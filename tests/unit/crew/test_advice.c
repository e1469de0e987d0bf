#include "game/engine/away.h"
#include "game/rates/profile.h"
#include "game/systems/crew/advice.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/crew/roster.h"
#include "game/systems/gifts.h"
#include "support/check.h"
#include "support/crew.h"

#include <stdlib.h>

/* Follows the advice until there is none, and counts each kind of step. */
static void follow(Game *game, CrewAdvice *advice, int *counts) {
    CrewStep step = crew_next_step(game, advice);
    for (int steps = 0; step.any; steps++) {
        const Shares before = game->crew.total;
        const CommandKind kind = step.command.kind;
        assert_true(steps < 40 && step.text[0] != '\0');
        assert_true(kind != COMMAND_FIGHT || ladder_rough_chance(game) >= 0.4);
        assert_true(command_do(game, step.command).allowed);
        assert_between(shares_income_change(game, before), 0, kind == COMMAND_TIDY ? 1 - 5e-5 : 1 + 1e-12);
        counts[kind]++;
        step = crew_next_step(game, advice);
        assert_false(step.any && step.command.kind == kind &&
                     (kind == COMMAND_TIDY || kind == COMMAND_FIGHT || kind == COMMAND_CHOOSE_BEST_FIVE));
    }
}

TEST(each_step_is_allowed_does_good_and_clears) {
    int counts[COMMAND_KIND_COUNT] = {0};
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Game *game = crew_game((CrewSetup){.seed = seed, .recruits = TEAM_SIZE});
        CrewAdvice advice = {0};
        for (int visit = 0; visit < 60; visit++) {
            gift_mod(game);
            game->state.crew.crystals += 200;
            command_try(game, COMMAND_CHOOSE_FIGHTER, visit % TEAM_SIZE, false);
            away_advance(game, 3600, NULL);
            follow(game, &advice, counts);
        }
        assert_true(ladder_rank(game) > 50);
        free(game);
    }
    const CommandKind kinds[] = {COMMAND_HIRE, COMMAND_PROMOTE, COMMAND_OPEN_CRATES,
                                 COMMAND_TIDY, COMMAND_FIGHT,   COMMAND_CHOOSE_BEST_FIVE};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        assert_true(counts[kinds[i]] > 0);
    }
}

TEST(it_leaves_to_automation_what_that_will_do) {
    Game *game = crew_game((CrewSetup){.recruits = 12, .mods = 50, .automatic = true});
    CrewAdvice advice = {0};
    command_try(game, COMMAND_CHOOSE_BEST_FIVE, 0, 0);
    assert_int_equal(crew_next_step(game, &advice).command.kind, COMMAND_TIDY);
    crew_hire_kit_foreman(game);
    assert_false(crew_next_step(game, &advice).any);
    free(game);
}

/* In the third stratum, a second after the crew has opened. */
static Game *new_crew(uint64_t seed) {
    Game *game = crew_game((CrewSetup){.seed = seed});
    game->state.depth = 3;
    game->state.tallies[TALLY_BEST_DEPTH] = 3;
    game->state.features[FEATURE_LADDER] = false;
    games_settle(game);
    away_advance(game, 1, NULL);
    return game;
}

TEST(the_crew_opens_with_a_choice_of_three_hires) {
    Game *game = new_crew(1);
    int affordable = 0;
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        affordable += command_check(game, (Command){.kind = COMMAND_HIRE, .subject = recruit}).allowed;
    }
    assert_int_equal(affordable, 3);
    CrewAdvice advice = {0};
    const CrewStep step = crew_next_step(game, &advice);
    assert_int_equal(step.command.kind, COMMAND_HIRE);
    assert_true(command_do(game, step.command).allowed);
    assert_false(crew_next_step(game, &advice).any);
    free(game);
}

TEST(any_first_mod_adds_one_percent_to_income) {
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Game *game = new_crew(seed);
        gift_mod(game);
        const double before = game->rates.steady.income;
        assert_true(command_try(game, COMMAND_WEAR, 0, 0));
        assert_between(game->rates.steady.income / before, 1.01, 1.03);
        free(game);
    }
}

TEST(the_advised_hire_shows_the_best_gain_for_its_price) {
    Game *game = crew_game((CrewSetup){.seed = 1, .recruits = TEAM_SIZE, .level = 30});
    CrewAdvice advice = {0};
    int hires = 0;
    game->state.crew.crystals += 1e5;
    while (hires < 8) {
        const Command step = crew_next_step(game, &advice).command;
        for (int other = 0; other < game->content->crew.recruit_count && step.kind == COMMAND_HIRE; other++) {
            const Verdict verdict = command_check(game, (Command){.kind = COMMAND_HIRE, .subject = other});
            assert_true(!verdict.allowed || (recruit_income_factor(game, other) - 1) / verdict.price.amount <=
                                                (recruit_income_factor(game, step.subject) - 1) /
                                                    recruit_price(game, step.subject).amount);
        }
        hires += step.kind == COMMAND_HIRE;
        assert_int_not_equal(step.kind, COMMAND_SWING);
        assert_true(command_do(game, step).allowed);
    }
    free(game);
}

TEST(tidying_comes_before_a_hire_that_would_gain_less) {
    Game *game = crew_game((CrewSetup){.seed = 1, .recruits = TEAM_SIZE, .mods = 40});
    CrewAdvice advice = {0};
    game->state.features[FEATURE_LADDER] = false;
    game->state.crew.crystals += 200;
    assert_int_equal(outlay_best(game, &advice).kind, OUTLAY_HIRE);
    assert_int_equal(crew_next_step(game, &advice).command.kind, COMMAND_TIDY);
    free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_is_allowed_does_good_and_clears),
        cmocka_unit_test(it_leaves_to_automation_what_that_will_do),
        cmocka_unit_test(the_crew_opens_with_a_choice_of_three_hires),
        cmocka_unit_test(the_advised_hire_shows_the_best_gain_for_its_price),
        cmocka_unit_test(tidying_comes_before_a_hire_that_would_gain_less),
        cmocka_unit_test(any_first_mod_adds_one_percent_to_income),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
