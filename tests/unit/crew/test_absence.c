/* The crew's time passes alike live, in one long absence and in many short ones. */
#include "game/engine/away.h"
#include "game/engine/seconds.h"
#include "game/systems/crew/bag.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/gifts.h"
#include "support/check.h"
#include "support/crew.h"

#include <stdlib.h>

enum { HOUR = 3600 };

/* Its first find is due within the hour, and is of a set that someone waits for. */
static Game *busy_game(int recruits, bool with_foreman) {
    Game *game = crew_game((CrewSetup){.seed = 5, .recruits = recruits, .mods = 20, .automatic = true});
    crew_fill_board(game);
    game->state.foreman_on[FOREMAN_BOARD] = with_foreman;
    game->state.crew.seconds_searched += (int)bag_next_find(game) - HOUR;
    command_try(game, COMMAND_PICK_SET, 0, SET_SPEED);
    return game;
}

static void assert_same_crew(const Game *a, const Game *b) {
    const CrewState *one = &a->state.crew;
    const CrewState *other = &b->state.crew;
    assert_int_equal(one->item_count, other->item_count);
    for (int mod = 0; mod < one->item_count; mod++) {
        assert_memory_equal(&one->items[mod], &other->items[mod], sizeof(Item));
    }
    for (int recruit = 0; recruit < MAX_RECRUITS; recruit++) {
        assert_int_equal(one->members[recruit].training, other->members[recruit].training);
    }
    assert_int_equal(ladder_rank(a), ladder_rank(b));
    assert_int_equal(one->ladder.climbed_for, other->ladder.climbed_for);
    assert_close(one->crystals, other->crystals, 1e-9);
    assert_exactly(a->rates.steady.income, b->rates.steady.income);
}

TEST(many_short_absences_leave_what_one_long_one_does) {
    for (int run = 0; run < 6; run++) {
        Game *whole = busy_game(run / 2 * 12, run % 2 == 1);
        Game *split = busy_game(run / 2 * 12, run % 2 == 1);
        Rng rng = rng_seeded(1);
        int tenths = 0;
        for (int absence = 0; absence < 600; absence++) {
            const int more = 1 + rng_below(&rng, 1200);
            away_advance(split, more / 10.0);
            tenths += more;
        }
        away_advance(whole, tenths / 10.0);
        assert_true(ladder_rank(whole) > 10);
        assert_true(whole->state.crew.finds >= 2);
        assert_same_crew(whole, split);
        assert_close(split->state.ores[0].mined, whole->state.ores[0].mined, 1e-9);
        free(whole);
        free(split);
    }
}

static void compare_with_live(bool with_foreman) {
    Game *away = busy_game(12, with_foreman);
    Game *live = busy_game(12, with_foreman);
    for (int hour = 0; hour < 3; hour++) {
        gift_mod(away);
        gift_mod(live);
        away_advance(away, HOUR);
        for (int tick = 0; tick < HOUR * TICKS_PER_SECOND; tick++) {
            game_tick(live);
        }
    }
    assert_same_crew(away, live);
    assert_close(away->state.ores[0].mined, live->state.ores[0].mined, 0.005);
    free(away);
    free(live);
}

TEST(an_absence_leaves_what_live_ticks_do) {
    compare_with_live(false);
    compare_with_live(true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_short_absences_leave_what_one_long_one_does),
        cmocka_unit_test(an_absence_leaves_what_live_ticks_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
