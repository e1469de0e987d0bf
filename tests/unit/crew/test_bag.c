#include "game/engine/start.h"
#include "game/rates/profile.h"
#include "game/systems/crew/appraisal.h"
#include "game/systems/crew/bag.h"
#include "game/systems/crew/workshop.h"
#include "game/systems/gifts.h"
#include "io/save.h"
#include "support/check.h"
#include "support/crew.h"

#include <stdlib.h>

static void save_and_load(Game *game) {
    Error error;
    Bytes text;
    assert_true(save_encode(game, NULL, &text, &error));
    assert_int_equal(save_decode(text.data, text.size, game->content, game, NULL, &error), SAVE_GOOD);
    bytes_free(&text);
}

static void sell_the_claim(Game *game) {
    game->state.tallies[TALLY_EARNED] = 1e15 + 2 * game->state.tallies[TALLY_EARNED];
    assert_true(command_try(game, COMMAND_SELL_CLAIM, NONE, 0));
}

typedef enum {
    STEP_SCRAP,
    STEP_SCRAP_ALL,
    STEP_FIND,
    STEP_COLLECT,
    STEP_CRATE,
    STEP_LEVEL,
    STEP_LOCK,
    STEP_UNDO,
    STEP_OUTFIT,
    STEP_SELL,
    STEP_SAVE,
    STEP_WEAR,
    STEP_COUNT = STEP_WEAR + 5
} BagStep;

/* Returns how many mods it should have brought into the world. */
static int take_step(Game *game, Rng *rng, BagStep step) {
    const int mod = rng_below(rng, game->state.crew.item_count + 2) - 1;
    const BagFilter filter = {1U << rng_below(rng, SHAPE_COUNT), 1U << rng_below(rng, SET_COUNT),
                              rng_below(rng, ITEM_MAX_PIPS), false, rng_below(rng, 2) == 0};
    switch (step) {
    case STEP_SCRAP:
        command_try(game, COMMAND_SCRAP, mod, 0);
        return 0;
    case STEP_SCRAP_ALL:
        crew_do_with(game, COMMAND_SCRAP_ALL, &filter);
        return 0;
    case STEP_FIND:
        gift_mod(game);
        gift_mod(game);
        return 2;
    case STEP_COLLECT:
        command_try(game, COMMAND_COLLECT_MODS, 0, 0);
        return 0;
    case STEP_CRATE:
        return command_try(game, COMMAND_OPEN_CRATES, 0, 1) ? MODS_PER_CRATE : 0;
    case STEP_LEVEL:
        command_try(game, COMMAND_LEVEL_MOD, mod, rng_below(rng, 6));
        return 0;
    case STEP_LOCK:
        command_try(game, COMMAND_LOCK_MOD, mod, rng_below(rng, 3) > 0);
        return 0;
    case STEP_UNDO:
        command_try(game, COMMAND_UNDO_MODS, 0, 0);
        return 0;
    case STEP_OUTFIT:
        crew_outfit(game, (Aim)rng_below(rng, AIM_COUNT));
        return 0;
    case STEP_SELL:
        sell_the_claim(game);
        return 0;
    case STEP_SAVE:
        save_and_load(game);
        return 0;
    default:
        command_try(game, COMMAND_WEAR, mod, rng_below(rng, 14) - 2);
        return 0;
    }
}

/* Each mod of before is still itself, unless this step may scrap and it was spare and unlocked. */
static void assert_mods_kept(const CrewState *before, const CrewState *after, BagStep step) {
    int place = 0;
    for (int mod = 0; mod < before->item_count; mod++) {
        const Item *was = &before->items[mod];
        if (place == after->item_count || after->items[place].serial != was->serial) {
            assert_true(step <= STEP_SCRAP_ALL && was->wearer == NONE && !was->locked);
            continue;
        }
        const Item *is = &after->items[place++];
        assert_true(is->shape == was->shape && is->set == was->set && is->pips == was->pips &&
                    is->primary == was->primary);
        if (step != STEP_LEVEL) {
            assert_int_equal(is->level, was->level);
            assert_memory_equal(is->secondaries, was->secondaries, sizeof is->secondaries);
        }
        if (step == STEP_SELL || step == STEP_SAVE) {
            assert_true(is->wearer == was->wearer && is->last_wearer == was->last_wearer &&
                        is->locked == was->locked);
        }
    }
}

static void run_steps(uint64_t seed, int mods, int steps) {
    Game *game = crew_game((CrewSetup){.seed = seed, .recruits = 10, .mods = mods});
    CrewState *crew = &game->state.crew;
    CrewState *before = malloc(sizeof *before);
    Rng rng = rng_seeded(seed);
    crew->crystals = crew->scrap = 1e9;
    bool overflowed = false;
    for (int i = 0, made = mods; i < steps; i++) {
        const BagStep step = i == 0 ? STEP_FIND : (BagStep)rng_below(&rng, STEP_COUNT);
        *before = *crew;
        made += take_step(game, &rng, step);
        assert_mods_kept(before, crew, step);
        assert_exactly(crew->item_count + crew->waiting + game->state.tallies[TALLY_MODS_SCRAPPED], made);
        overflowed |= crew->waiting > 0;
        /* This checks every mod and every slot, and must find the rates up to date. */
        const double income = game->rates.steady.income;
        games_settle(game);
        assert_exactly(game->rates.steady.income, income);
    }
    assert_int_equal(overflowed, mods == BAG_CAPACITY);
    assert_true(game->state.tallies[TALLY_MODS_SCRAPPED] > 0 && game->state.tallies[TALLY_OUTFITS] > 0);
    free(before);
    free(game);
}

TEST(no_run_of_commands_makes_or_loses_a_mod) {
    for (uint64_t seed = 1; seed <= 6; seed++) {
        run_steps(seed, 12 * (int)(seed - 1), 400);
    }
}

TEST(nor_with_a_full_bag) {
    run_steps(7, BAG_CAPACITY, 400);
    run_steps(8, BAG_CAPACITY, 400);
}

TEST(a_full_bag_says_so_charges_nothing_and_keeps_finds_waiting) {
    Game *game = crew_game((CrewSetup){.recruits = 5, .mods = BAG_CAPACITY});
    CrewState *crew = &game->state.crew;
    crew->crystals = game->state.ores[forge_ore(game)].stock = 1e30;
    uint64_t seen = game->events.total;
    gift_mod(game);
    gift_mod(game);
    assert_int_equal(event_next(game, &seen)->kind, EVENT_BAG_FULL);
    assert_false(command_try(game, COMMAND_OPEN_CRATES, 0, 1));
    assert_false(command_try(game, COMMAND_FORGE, ITEM_ANY, ITEM_ANY));
    assert_false(command_try(game, COMMAND_COLLECT_MODS, 0, 0));
    assert_true(command_try(game, COMMAND_SCRAP, 0, 0));
    assert_true(command_try(game, COMMAND_COLLECT_MODS, 0, 0));
    assert_int_equal(crew->item_count, BAG_CAPACITY);
    assert_exactly(crew->waiting, 1);
    free(game);
}

TEST(wearing_by_hand_gives_what_its_preview_showed_and_can_be_undone) {
    Game *game = crew_game((CrewSetup){.recruits = 8, .level = 10, .mods = 60});
    Rng rng = rng_seeded(1);
    crew_outfit(game, AIM_MINE);
    for (int i = 0; i < 300; i++) {
        const int mod = rng_below(&rng, 60);
        const int recruit = rng_below(&rng, 9) - 1;
        const double before = game->rates.steady.income;
        const double shown = before * fitting_try(game, mod, recruit).income;
        const bool worn = command_try(game, COMMAND_WEAR, mod, recruit);
        assert_close(game->rates.steady.income, shown, 1e-12);
        if (worn && i % 2 == 0) {
            assert_true(command_try(game, COMMAND_UNDO_MODS, 0, 0));
            assert_exactly(game->rates.steady.income, before);
            assert_false(command_try(game, COMMAND_UNDO_MODS, 0, 0));
        }
    }
    free(game);
}

TEST(scrapping_by_filter_pays_what_was_shown_and_refuses_a_changed_bag) {
    Game *game = crew_game((CrewSetup){.recruits = 5, .mods = 200});
    const BagFilter filter = {.shapes = 1U << SHAPE_ARROW, .most_pips = 4};
    crew_outfit(game, AIM_MINE);
    const Scrapping shown = bag_scrapping(game, &filter);
    Command command = {.kind = COMMAND_SCRAP_ALL, .count = shown.count + 1, .detail = &filter};
    assert_false(command_do(game, command).allowed);
    command.count--;
    assert_true(command_do(game, command).allowed);
    assert_int_equal(game->state.crew.item_count, 200 - shown.count);
    assert_exactly(game->state.crew.scrap, shown.scrap);
    for (int mod = 0; mod < game->state.crew.item_count; mod++) {
        const Item *item = &game->state.crew.items[mod];
        assert_true(item->shape != SHAPE_ARROW || item->pips == 5 || item->wearer != NONE);
    }
    free(game);
}

TEST(scrapping_the_junk_costs_a_later_outfit_next_to_nothing) {
    Game *tidy = crew_game((CrewSetup){.seed = 3, .recruits = 24, .level = 30, .mods = 500});
    Game *hoard = malloc(sizeof *hoard);
    crew_outfit(tidy, AIM_MINE);
    *hoard = *tidy;
    assert_true(crew_do_with(tidy, COMMAND_SCRAP_ALL, &(BagFilter){.useless = true}));
    assert_true(tidy->state.crew.item_count < 250);
    for (int round = 0; round < 3; round++) {
        crew_outfit(tidy, AIM_MINE);
        crew_outfit(hoard, AIM_MINE);
    }
    assert_true(shares_income_factor(tidy, tidy->crew.total) >
                0.98 * shares_income_factor(hoard, hoard->crew.total));
    free(tidy);
    free(hoard);
}

TEST(levelling_and_scrapping_a_mod_never_turns_a_profit) {
    Game *game = crew_game((CrewSetup){0});
    for (Item item = {.pips = 1}; item.pips <= ITEM_MAX_PIPS; item.pips++) {
        item.level = 1;
        const double fresh = bag_scrap_value(game, &item);
        for (item.level = 2; item.level <= MOD_MAX_LEVEL; item.level++) {
            assert_true(bag_scrap_value(game, &item) - fresh < level_price(game, item.pips, 1, item.level));
        }
    }
    free(game);
}

TEST(a_level_plan_spends_the_scrap_that_it_names_and_raises_income) {
    Game *game = crew_game((CrewSetup){.recruits = 10, .mods = 70});
    crew_outfit(game, AIM_MINE);
    const double before = shares_income_factor(game, game->crew.total);
    LevelPlan plan;
    level_plan(game, &plan);
    assert_int_equal(plan.mod_count, 0);
    game->state.crew.scrap = 2000;
    level_plan(game, &plan);
    for (int mod = 0; mod < game->state.crew.item_count; mod++) {
        assert_int_equal(command_try(game, COMMAND_LEVEL_MOD, mod, plan.levels[mod]), plan.levels[mod] > 0);
    }
    assert_exactly(game->state.crew.scrap, 2000 - plan.scrap);
    assert_true(game->state.crew.scrap < plan.next_price);
    assert_true(game->state.tallies[TALLY_MODS_MAXED] > 0);
    assert_true(shares_income_factor(game, game->crew.total) > before);
    free(game);
}

static double forge_seconds(const Game *game, int shape, int set) {
    const Price price =
        command_check(game, (Command){.kind = COMMAND_FORGE, .subject = shape, .count = set}).price;
    return price.amount / (game->rates.steady.rock * game->rates.steady.chances[price.ore]);
}

TEST(the_forge_costs_time_at_the_present_output_and_cools_with_a_new_claim) {
    Game *game = crew_game((CrewSetup){.recruits = 5});
    const double seconds = forge_seconds(game, ITEM_ANY, ITEM_ANY);
    game->state.rigs[4] = 200;
    games_settle(game);
    assert_close(forge_seconds(game, ITEM_ANY, ITEM_ANY), seconds, 1e-3);
    assert_true(forge_seconds(game, SHAPE_ARROW, SET_SPEED) > forge_seconds(game, SHAPE_ARROW, ITEM_ANY));
    game->state.ores[forge_ore(game)].stock = 1e30;
    assert_true(command_try(game, COMMAND_FORGE, SHAPE_ARROW, SET_SPEED));
    assert_true(game->state.crew.items[0].shape == SHAPE_ARROW && game->state.crew.items[0].set == SET_SPEED);
    assert_exactly(game->state.tallies[TALLY_MODS_FORGED], 1);
    assert_true(forge_seconds(game, ITEM_ANY, ITEM_ANY) > 1.1 * seconds);
    sell_the_claim(game);
    assert_int_equal(game->state.crew.forgings, 0);
    free(game);
}

TEST(a_save_with_two_mods_in_one_slot_is_refused) {
    Game *game = crew_game((CrewSetup){.recruits = 5, .mods = 2});
    Item *items = game->state.crew.items;
    Error error;
    items[0].wearer = 0;
    items[1] = items[0];
    assert_false(game_settle(game, &error));
    assert_contains(error.message, "crew.items[1]: its serial");
    items[1].serial++;
    assert_false(game_settle(game, &error));
    assert_contains(error.message, "crew.items[1]: its wearer");
    free(game);
}

TEST(a_reroll_changes_one_stat_at_a_rising_price_and_leaves_a_legal_mod) {
    Game *game = crew_game((CrewSetup){.recruits = 1});
    CrewState *crew = &game->state.crew;
    for (int mod = 0; mod < 150; mod++) {
        bag_add(game, &game->state.rng, (Recipe){ITEM_ANY, ITEM_ANY, 1 + mod % ITEM_MAX_PIPS});
        const Item *item = &crew->items[mod];
        crew->scrap = 1e9;
        command_try(game, COMMAND_LEVEL_MOD, mod, mod / 10);
        for (int i = 0; i < 24; i++) {
            const Item was = *item;
            const int secondary = i % MOD_MAX_SECONDARIES;
            const double price = crew->scrap = reroll_price(game, item).amount;
            const bool shows = was.secondaries[secondary].amount > 0;
            assert_int_equal(command_try(game, COMMAND_REROLL, mod, secondary), shows);
            assert_null(item_fault(item));
            assert_exactly(crew->scrap, shows ? 0 : price);
            assert_int_equal(reroll_price(game, item).amount > price, shows);
            for (int other = 0; other < MOD_MAX_SECONDARIES; other++) {
                assert_int_equal(item->secondaries[other].stat != was.secondaries[other].stat,
                                 shows && other == secondary);
            }
        }
        crew->scrap = 1e9;
        command_try(game, COMMAND_LEVEL_MOD, mod, MOD_MAX_LEVEL - item->level);
    }
    save_and_load(game);
    free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_run_of_commands_makes_or_loses_a_mod),
        cmocka_unit_test(nor_with_a_full_bag),
        cmocka_unit_test(a_full_bag_says_so_charges_nothing_and_keeps_finds_waiting),
        cmocka_unit_test(wearing_by_hand_gives_what_its_preview_showed_and_can_be_undone),
        cmocka_unit_test(scrapping_by_filter_pays_what_was_shown_and_refuses_a_changed_bag),
        cmocka_unit_test(scrapping_the_junk_costs_a_later_outfit_next_to_nothing),
        cmocka_unit_test(levelling_and_scrapping_a_mod_never_turns_a_profit),
        cmocka_unit_test(a_level_plan_spends_the_scrap_that_it_names_and_raises_income),
        cmocka_unit_test(the_forge_costs_time_at_the_present_output_and_cools_with_a_new_claim),
        cmocka_unit_test(a_save_with_two_mods_in_one_slot_is_refused),
        cmocka_unit_test(a_reroll_changes_one_stat_at_a_rising_price_and_leaves_a_legal_mod),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
