#include "game/engine/away.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/advice.h"
#include "game/systems/crew/ladder.h"
#include "support/check.h"
#include "support/crew.h"

#include <stdlib.h>

static void follow(Game *game, int *counts) {
    CrewStep step = crew_next_step(game, &game->caches.crew);
    for (int steps = 0; step.any; steps++) {
        const double haul = game->rates.haul;
        assert_true(steps < 60 && step.words.text[0] != '\0');
        assert_true(step.command.kind != COMMAND_FIGHT ||
                    crew_step_is_chore(step.command) != ladder_champion_is_new(game));
        assert_true(step.command.kind != COMMAND_PROMOTE ||
                    set_has(crew_on_board(game) | ladder_five(game), step.command.subject));
        assert_true(command_do(game, step.command).allowed);
        assert_true(game->rates.haul >= haul);
        counts[step.command.kind]++;
        step = crew_next_step(game, &game->caches.crew);
    }
}

TEST(each_step_is_allowed_does_no_harm_and_clears) {
    int counts[COMMAND_KIND_COUNT] = {0};
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Game *game = crew_game((CrewSetup){.seed = seed, .recruits = TEAM_SIZE, .mods = 6});
        crew_fill_board(game);
        for (int visit = 0; visit < 40; visit++) {
            command_try(game, COMMAND_CHOOSE_FIGHTER, visit % TEAM_SIZE, false);
            game->state.crew.crystals += 100;
            away_advance(game, 7200);
            follow(game, counts);
        }
        assert_true(ladder_rank(game) > 40);
        free(game);
    }
    const CommandKind kinds[] = {COMMAND_HIRE, COMMAND_PROMOTE, COMMAND_FIGHT, COMMAND_CHOOSE_BEST_FIVE};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        assert_true(counts[kinds[i]] > 0);
    }
}

TEST(it_leaves_to_the_perk_all_but_a_new_champion) {
    Game *game = crew_game((CrewSetup){.recruits = 12, .mods = 50, .automatic = true});
    game->state.crew.ladder.watched_rank = 0;
    command_try(game, COMMAND_CHOOSE_BEST_FIVE, 0, 0);
    assert_false(crew_next_step(game, &game->caches.crew).any);
    away_advance(game, 1000);
    assert_string_equal(crew_next_step(game, &game->caches.crew).words.text,
                        "face Aunt Flo, the champion of rank 10");
    free(game);
}

TEST(the_crew_opens_with_a_choice_of_three_hires) {
    Game *game = crew_game((CrewSetup){0});
    game->state.tallies[TALLY_BEST_DEPTH] = game->state.depth = 3;
    games_settle(game);
    away_advance(game, 1);
    int affordable = 0;
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        affordable += command_check(game, (Command){.kind = COMMAND_HIRE, .subject = recruit}).allowed;
    }
    assert_int_equal(affordable, 3);
    free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_is_allowed_does_no_harm_and_clears),
        cmocka_unit_test(it_leaves_to_the_perk_all_but_a_new_champion),
        cmocka_unit_test(the_crew_opens_with_a_choice_of_three_hires),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
