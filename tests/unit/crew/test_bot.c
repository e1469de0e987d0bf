#include "game/engine/away.h"
#include "game/model/queries.h"
#include "game/systems/crew/ladder.h"
#include "sim/crew.h"
#include "support/check.h"
#include "support/crew.h"

#include <stdlib.h>

enum { VISITS = 100, VISIT_SECONDS = 3600, SEEDS = 4 };

/* The geometric mean of the haul after four days with the same foreman. */
static double haul_after_play(Skill skill, bool picks_sets) {
    double logs = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Game *game = crew_game((CrewSetup){.seed = seed, .recruits = TEAM_SIZE, .level = 15, .mods = 6});
        crew_fill_board(game);
        CrewBot bot = {.skill = skill, .picks_sets = picks_sets};
        for (int visit = 0; visit < VISITS; visit++) {
            away_advance(game, VISIT_SECONDS);
            crew_bot_play(game, &bot);
        }
        assert_true(roster_size(game) > TEAM_SIZE && ladder_rank(game) > 20);
        assert_true(game->state.tallies[TALLY_PROMOTIONS] > 0);
        assert_int_equal(game->state.tallies[TALLY_OUTFITS] > 0, picks_sets);
        logs += log(game->rates.haul);
        free(game);
    }
    return exp(logs / SEEDS);
}

TEST(the_careful_bot_hauls_more_than_one_that_picks_no_sets_or_any_set) {
    const double careful = haul_after_play(SKILL_CAREFUL, true);
    assert_between(careful / haul_after_play(SKILL_CAREFUL, false), 1.2, 10);
    assert_between(careful / haul_after_play(SKILL_CARELESS, true), 1.1, 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_careful_bot_hauls_more_than_one_that_picks_no_sets_or_any_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
