#include "game/engine/away.h"
#include "game/systems/crew/bag.h"
#include "game/systems/crew/outfit.h"
#include "game/systems/gifts.h"
#include "support/check.h"
#include "support/crew.h"

#include <stdlib.h>

enum { DAY = 86400 };

TEST(time_brings_three_mods_a_day_when_it_said_and_each_world_has_its_own) {
    Game *game = crew_game((CrewSetup){.recruits = TEAM_SIZE});
    away_advance(game, bag_next_find(game) - 1);
    assert_int_equal(game->state.crew.item_count, 0);
    away_advance(game, 1);
    assert_int_equal(game->state.crew.item_count, 1);
    assert_int_not_equal(game->state.crew.items[0].wearer, NONE);
    away_advance(game, DAY);
    assert_int_equal(game->state.crew.item_count, 4);
    away_advance(game, SECONDS_PER_YEAR);
    assert_int_equal(game->state.crew.item_count, FINDS_PER_WORLD);
    games_travel(game, EARTH + 1);
    assert_between(bag_next_find(game), 1, DAY);
    free(game);
}

TEST(a_set_that_was_picked_is_found_in_no_more_finds_than_it_lacks) {
    for (int set = 0; set < SET_COUNT; set++) {
        Game *game = crew_game((CrewSetup){.seed = (uint64_t)set, .recruits = TEAM_SIZE, .mods = 4});
        for (int recruit = 0; recruit < 3; recruit++) {
            ASSERT_DONE(game, .kind = COMMAND_PICK_SET, .subject = recruit, .count = set);
            for (int lacking = SET_RULES[set].size - outfit_mods_toward(game, recruit, (ModSet)set);
                 lacking > 0; lacking--) {
                assert_false(game->crew.of[recruit].wears_set);
                gift_mod(game);
            }
            assert_true(game->crew.of[recruit].wears_set);
        }
        free(game);
    }
}

TEST(a_full_bag_sells_its_worst_spare) {
    Game *game = crew_game((CrewSetup){.recruits = 24, .mods = BAG_CAPACITY});
    const CrewState *crew = &game->state.crew;
    for (int find = 0; find < 20; find++) {
        Item worst = {0};
        for (int mod = 0; mod < crew->item_count; mod++) {
            const Item *item = &crew->items[mod];
            if (item->wearer == NONE &&
                (worst.serial == 0 || item_best_worth(item) < item_best_worth(&worst))) {
                worst = *item;
            }
        }
        const double crystals = crew->crystals;
        gift_mod(game);
        assert_int_equal(crew->item_count, BAG_CAPACITY);
        assert_int_equal(bag_find(game, worst.serial), NONE);
        assert_exactly(crew->crystals, crystals + item_price(&worst));
    }
    free(game);
}

TEST(a_bag_that_no_play_makes_is_refused) {
    for (int fault = 0; fault < 2; fault++) {
        Game *game = crew_game((CrewSetup){.recruits = 1, .mods = 2});
        Item *items = game->state.crew.items;
        items[0].wearer = 0;
        items[1] = items[0];
        items[1].serial += fault;
        Error error;
        assert_false(BAG_SYSTEM.after_load(game, &error));
        assert_contains(error.message, fault == 0 ? "serial is repeated" : "another mod of that shape");
        free(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_brings_three_mods_a_day_when_it_said_and_each_world_has_its_own),
        cmocka_unit_test(a_set_that_was_picked_is_found_in_no_more_finds_than_it_lacks),
        cmocka_unit_test(a_full_bag_sells_its_worst_spare),
        cmocka_unit_test(a_bag_that_no_play_makes_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
