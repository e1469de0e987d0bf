#include "galleries/board.h"
#include "game/engine/away.h"
#include "game/rates/profile.h"
#include "game/systems/crew/outfit.h"
#include "game/systems/gifts.h"
#include "support/check.h"
#include "support/crew.h"

#include <stdlib.h>

static Game *on_a_board(uint64_t seed, int recruits, int mods) {
    Game *game = crew_game((CrewSetup){.seed = seed, .recruits = recruits, .mods = mods, .automatic = true});
    crew_fill_board(game);
    assert_int_not_equal(crew_on_board(game), 0);
    return game;
}

static BitSet set_wearers(const Game *game) {
    BitSet wearers = 0;
    for (int recruit = 0; recruit < MAX_RECRUITS; recruit++) {
        wearers |= game->crew.of[recruit].wears_set ? set_of(recruit) : 0;
    }
    return wearers;
}

/* As a careless player might: picks a set, swaps two berths, or changes the five. */
static void meddle(Game *game, Rng *rng, int recruits) {
    command_try(game, COMMAND_PICK_SET, rng_below(rng, recruits), rng_below(rng, NO_SET + 1));
    command_try(game, COMMAND_CHOOSE_FIGHTER, rng_below(rng, recruits), rng_below(rng, 2));
    BoardLayout layout = game->state.galleries.layout;
    layout_swap(&layout, LAYER_PIECE, rng_below(rng, MAX_BERTHS), rng_below(rng, MAX_BERTHS));
    command_do(game, (Command){.kind = COMMAND_LAY_OUT, .detail = &layout});
}

TEST(nothing_automatic_lowers_the_haul_or_breaks_a_set) {
    int gains = 0;
    int completed = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        const int recruits = 5 + (int)seed;
        Game *game = on_a_board(seed, recruits, seed == 1 ? BAG_CAPACITY : (int)seed);
        game->state.foreman_on[FOREMAN_BOARD] = seed % 2 == 0;
        Rng rng = rng_seeded(seed);
        for (int step = 0; step < 60; step++) {
            if (step % 3 == 0) {
                meddle(game, &rng, recruits);
            }
            const double haul = game->rates.haul;
            const BitSet wearers = set_wearers(game);
            if (rng_below(&rng, 2) == 0) {
                gift_mod(game);
            } else {
                away_advance(game, 1 + rng_below(&rng, step % 2 == 0 ? 3 : 30000));
            }
            assert_true(game->rates.haul >= haul);
            assert_exactly(game->rates.haul, crew_haul(game, game->crew.of));
            assert_int_equal(set_wearers(game) & wearers, wearers);
            gains += game->rates.haul > haul;
            completed += set_wearers(game) != wearers;
        }
        free(game);
    }
    assert_true(gains > 100 && completed > 10);
}

TEST(a_picked_set_is_worn_at_once_exactly_where_the_mods_are_there) {
    int worn = 0;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        Game *game = on_a_board(seed, 12, 8 * (int)seed);
        Rng rng = rng_seeded(seed);
        for (int pick = 0; pick < 30; pick++) {
            const int recruit = rng_below(&rng, 12);
            const int set = rng_below(&rng, SET_COUNT);
            const bool promised = outfit_mods_toward(game, recruit, (ModSet)set) == SET_RULES[set].size;
            const BitSet others = set_wearers(game) & ~set_of(recruit);
            ASSERT_DONE(game, .kind = COMMAND_PICK_SET, .subject = recruit, .count = set);
            assert_int_equal(game->rates.kit.of[recruit_piece(game->content, recruit)].word,
                             promised ? set : NO_WORD);
            assert_int_equal(set_wearers(game) & others, others);
            worn += promised;
        }
        free(game);
    }
    assert_in_range(worn, 60, 220);
}

TEST(no_mod_lies_spare_while_someone_has_an_empty_slot_for_it) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Game *game = on_a_board(seed, 12, 20);
        command_try(game, COMMAND_PICK_SET, 1, (int)seed);
        for (int find = 0; find < 60; find++) {
            gift_mod(game);
            for (int mod = 0; mod < game->state.crew.item_count; mod++) {
                const Item *item = &game->state.crew.items[mod];
                for (int recruit = 0; recruit < 12 && item->wearer == NONE; recruit++) {
                    assert_int_not_equal(game->crew.of[recruit].loadout.mods[item->shape], NO_MOD);
                }
            }
        }
        free(game);
    }
}

TEST(a_set_that_was_not_picked_gives_no_word) {
    Game *game = on_a_board(1, 12, BAG_CAPACITY);
    assert_int_equal(set_wearers(game), 0);
    ASSERT_REFUSED(game, .kind = COMMAND_PICK_SET, .subject = 12, .count = SET_SPEED);
    ASSERT_REFUSED(game, .kind = COMMAND_PICK_SET, .subject = 0, .count = NO_SET + 1);
    free(game);
}

TEST(no_exchange_of_two_mods_would_add_a_hundredth_to_the_haul) {
    for (uint64_t seed = 1; seed <= 5; seed++) {
        Game *game = on_a_board(seed, 12, 45);
        const double haul = game->rates.haul;
        Item *items = game->state.crew.items;
        for (int pair = 0; pair < 45 * 45; pair++) {
            Item *one = &items[pair / 45];
            Item *other = &items[pair % 45];
            const int wearers[] = {one->wearer, other->wearer};
            if (one->shape == other->shape) {
                one->wearer = wearers[1];
                other->wearer = wearers[0];
                profiles_derive(game);
                assert_between(crew_haul(game, game->crew.of), 0, 1.01 * haul);
                one->wearer = wearers[0];
                other->wearer = wearers[1];
            }
        }
        free(game);
    }
}

TEST(a_recruit_who_is_put_on_the_board_is_dressed_within_a_second) {
    Game *game = on_a_board(1, 12, 12);
    BoardLayout layout = layout_bare();
    layout.at[LAYER_PIECE][berth_at(0, 1)] = recruit_piece(game->content, 11);
    ASSERT_DONE(game, .kind = COMMAND_LAY_OUT, .detail = &layout);
    away_advance(game, 1);
    for (int recruit = 0; recruit < 11; recruit++) {
        assert_true(game->crew.of[11].strength > game->crew.of[recruit].strength);
    }
    free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_automatic_lowers_the_haul_or_breaks_a_set),
        cmocka_unit_test(a_picked_set_is_worn_at_once_exactly_where_the_mods_are_there),
        cmocka_unit_test(no_mod_lies_spare_while_someone_has_an_empty_slot_for_it),
        cmocka_unit_test(a_set_that_was_not_picked_gives_no_word),
        cmocka_unit_test(no_exchange_of_two_mods_would_add_a_hundredth_to_the_haul),
        cmocka_unit_test(a_recruit_who_is_put_on_the_board_is_dressed_within_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
