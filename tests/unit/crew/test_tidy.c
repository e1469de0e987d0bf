#include "game/engine/away.h"
#include "game/rates/profile.h"
#include "game/systems/crew/bag.h"
#include "game/systems/crew/tidy.h"
#include "game/systems/gifts.h"
#include "support/check.h"
#include "support/crew.h"

#include <stdlib.h>

static bool tidy(Game *game) {
    return command_try(game, COMMAND_TIDY, 0, 0);
}

static int levels_gained(const Game *before, const Game *after) {
    int levels = 0;
    for (int mod = 0; mod < after->state.crew.item_count; mod++) {
        const Item *item = &after->state.crew.items[mod];
        levels += item->level - before->state.crew.items[bag_find(before, item->serial)].level;
    }
    return levels;
}

TEST(it_never_lowers_income_and_spends_only_for_a_gain) {
    int spendings = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Game *game = crew_game((CrewSetup){.seed = seed, .recruits = 4 * (int)seed, .level = 10 * (int)seed});
        for (int find = 0; find < 120; find++) {
            gift_mod(game);
            game->state.crew.scrap += 10 * (double)seed;
            Game *before = games_copy(game);
            tidy(game);
            const double change = 1 / shares_income_change(game, before->crew.total);
            const bool spent = levels_gained(before, game) > 0;
            assert_between(change, spent ? 1 + 1e-6 : 1 - 1e-12, 2);
            assert_true(spent || game->state.crew.scrap >= before->state.crew.scrap);
            spendings += spent;
            free(before);
        }
        games_settle(game);
        free(game);
    }
    assert_true(spendings > 200);
}

TEST(it_keeps_scrap_where_no_level_would_gain) {
    Game *game = crew_game((CrewSetup){.recruits = 1, .mods = 60});
    game->state.crew.scrap = 1e6;
    for (int presses = 0; tidy(game); presses++) {
        assert_true(presses < 5);
    }
    assert_true(game->state.crew.scrap > 1e6 - 6000);
    assert_in_range(game->state.crew.item_count, 2 * SHAPE_COUNT, 5 * SHAPE_COUNT);
    free(game);
}

TEST(it_takes_in_every_find_and_leaves_locked_mods_and_pinned_recruits) {
    Game *game = crew_game((CrewSetup){.recruits = 6, .mods = BAG_CAPACITY});
    CrewState *crew = &game->state.crew;
    crew->waiting = 2500;
    for (int mod = 0; mod < 50; mod++) {
        crew->items[mod].locked = true;
    }
    assert_true(command_try(game, COMMAND_WEAR, 70, 2));
    assert_true(command_try(game, COMMAND_PIN, 2, true));
    const int pinned_serial = crew->items[70].serial;
    assert_true(tidy(game));
    assert_exactly(crew->waiting, 0);
    assert_in_range(crew->item_count, 80, 200);
    for (int mod = 0; mod < crew->item_count; mod++) {
        assert_int_equal(crew->items[mod].locked, mod < 50);
        assert_int_equal(crew->items[mod].wearer == 2, crew->items[mod].serial == pinned_serial);
    }
    free(game);
}

TEST(undo_puts_back_who_wore_what) {
    Game *game = crew_game((CrewSetup){.recruits = 6, .mods = 30});
    crew_outfit(game, AIM_MINE);
    for (int i = 0; i < 100; i++) {
        gift_mod(game);
    }
    Game *before = games_copy(game);
    assert_true(tidy(game));
    assert_true(command_try(game, COMMAND_UNDO_MODS, 0, 0));
    for (int mod = 0; mod < before->state.crew.item_count; mod++) {
        const Item *was = &before->state.crew.items[mod];
        if (was->wearer != NONE) {
            assert_int_equal(game->state.crew.items[bag_find(game, was->serial)].wearer, was->wearer);
        }
    }
    free(before);
    free(game);
}

TEST(the_foreman_does_about_as_well_as_the_key_while_switched_on) {
    Game *by_hand = crew_game((CrewSetup){.seed = 3, .recruits = 12, .level = MAX_LEVEL});
    Game *by_foreman = games_copy(by_hand);
    crew_hire_kit_foreman(by_foreman);
    for (int find = 0; find < 300; find++) {
        bag_receive(by_hand, &by_hand->state.rng);
        by_foreman->state.time_rng = rng_seeded((uint64_t)find);
        bag_receive(by_foreman, &by_foreman->state.rng);
        tidy(by_hand);
        away_advance(by_foreman, KIT_ROUND_SECONDS, NULL);
        assert_false(tidy_is_due(by_foreman));
    }
    assert_between(shares_income_change(by_hand, by_foreman->crew.total), 0.85, 1.15);
    assert_true(command_try(by_foreman, COMMAND_SET_FOREMAN, FOREMAN_KIT, false));
    gift_mod(by_foreman);
    away_advance(by_foreman, KIT_ROUND_SECONDS, NULL);
    assert_true(tidy_is_due(by_foreman));
    free(by_hand);
    free(by_foreman);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_never_lowers_income_and_spends_only_for_a_gain),
        cmocka_unit_test(it_keeps_scrap_where_no_level_would_gain),
        cmocka_unit_test(it_takes_in_every_find_and_leaves_locked_mods_and_pinned_recruits),
        cmocka_unit_test(undo_puts_back_who_wore_what),
        cmocka_unit_test(the_foreman_does_about_as_well_as_the_key_while_switched_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
