#include "game/engine/away.h"
#include "game/model/queries.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/crew/roster.h"
#include "game/systems/gifts.h"
#include "sim/crew.h"
#include "support/check.h"
#include "support/crew.h"

#include <stdlib.h>

enum { VISITS = 300, VISIT_SECONDS = 300 };

/* A day of the same finds and crystals, whichever way it dresses. */
static Game *run_bot(Skill skill, bool uses_outfit) {
    Game *game = crew_game((CrewSetup){.seed = 1, .recruits = TEAM_SIZE, .level = 15});
    CrewBot bot = {.skill = skill, .uses_outfit = uses_outfit};
    for (int visit = 0; visit < VISITS; visit++) {
        gift_mod(game);
        game->state.crew.crystals += 40;
        away_advance(game, VISIT_SECONDS, NULL);
        crew_bot_play(game, &bot);
    }
    games_settle(game);
    return game;
}

TEST(the_bot_uses_every_part_of_the_crew_and_does_better_with_outfit) {
    Game *smart = run_bot(SKILL_CAREFUL, true);
    Game *plain = run_bot(SKILL_CAREFUL, false);
    const Tally used[] = {TALLY_MODS_FORGED, TALLY_MODS_SCRAPPED, TALLY_MODS_MAXED, TALLY_FIGHTS_LOST,
                          TALLY_RANKS};
    for (int i = 0; i < COUNT_OF(used); i++) {
        assert_true(smart->state.tallies[used[i]] > 0 && plain->state.tallies[used[i]] > 0);
    }
    assert_int_equal(roster_size(smart), 24);
    assert_int_equal(roster_size(plain), 24);
    assert_exactly(plain->state.tallies[TALLY_OUTFITS], 0);
    assert_int_equal(smart->state.crew.aim, AIM_MINE);
    assert_true(ladder_rank(smart) > ladder_rank(plain));
    assert_between(roster_income_factor(smart) / roster_income_factor(plain), 1.5, 10);
    free(smart);
    free(plain);
}

TEST(the_careless_bot_does_the_chores_and_ends_with_less) {
    Game *careful = run_bot(SKILL_CAREFUL, true);
    Game *careless = run_bot(SKILL_CARELESS, true);
    const Tally used[] = {TALLY_OUTFITS, TALLY_MODS_SCRAPPED, TALLY_MODS_MAXED, TALLY_RANKS,
                          TALLY_PROMOTIONS};
    for (int i = 0; i < COUNT_OF(used); i++) {
        assert_true(careless->state.tallies[used[i]] > 0);
    }
    assert_between(roster_income_factor(careful) / roster_income_factor(careless), 1.1, 5);
    free(careful);
    free(careless);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_uses_every_part_of_the_crew_and_does_better_with_outfit),
        cmocka_unit_test(the_careless_bot_does_the_chores_and_ends_with_less),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
