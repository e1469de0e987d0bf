#include "base/common.h"
#include "game/model/crew/item.h"
#include "mods/rules.h"
#include "support/check.h"

enum { SAMPLES = 20000 };

TEST(every_mod_obeys_the_rules) {
    Rng rng = rng_seeded(1);
    for (int sample = 0; sample < SAMPLES; sample++) {
        const Item item = item_make(&rng, (ItemRecipe){ITEM_ANY, ITEM_ANY, 3});
        const Mod mod = item_mod(&item);
        assert_null(item_fault(&item));
        assert_in_range(mod.pips, 1, ITEM_MAX_PIPS);
        assert_true(shape_allows_primary(mod.shape, mod.primary.stat));
        assert_between(mod.primary.value, 0.01, STAT_RULES[mod.primary.stat].best_primary);
        uint32_t seen = 1U << mod.primary.stat;
        for (int i = 0; i < MOD_MAX_SECONDARIES; i++) {
            const StatBonus bonus = mod.secondaries[i];
            assert_between(bonus.value, 0.01,
                           bonus.stat == STAT_SPEED ? 30 : STAT_RULES[bonus.stat].best_secondary);
            assert_false(set_has(seen, (int)bonus.stat));
            seen |= 1U << bonus.stat;
        }
    }
}

TEST(a_recipe_gives_its_shape_its_set_and_its_mean_pips) {
    Rng rng = rng_seeded(3);
    double pips = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
        const Item item = item_make(&rng, (ItemRecipe){SHAPE_CROSS, SET_SPEED, 2.8});
        assert_true(item.shape == SHAPE_CROSS && item.set == SET_SPEED);
        pips += item.pips;
    }
    assert_near(pips / SAMPLES, 2.8, 0.02);
}

TEST(mods_are_worth_about_as_much_to_each_role) {
    Rng rng = rng_seeded(4);
    double worths[ROLE_COUNT] = {0};
    for (int sample = 0; sample < SAMPLES; sample++) {
        const Item item = item_make(&rng, (ItemRecipe){ITEM_ANY, ITEM_ANY, 4});
        for (Role role = 0; role < ROLE_COUNT; role++) {
            worths[role] += item_worth(&item, role);
        }
    }
    for (Role role = 1; role < ROLE_COUNT; role++) {
        assert_close(worths[role], worths[0], 0.25);
    }
}

TEST(a_mod_that_no_play_makes_is_named) {
    const Item good = {
        .shape = SHAPE_SQUARE,
        .primary = STAT_OFFENSE_PCT,
        .pips = 5,
        .secondaries = {{STAT_SPEED, 30}, {STAT_DEFENSE, 5}, {STAT_HEALTH, 200}, {STAT_OFFENSE, 30}}};
    Item bad[] = {good, good, good, good};
    bad[0].primary = STAT_SPEED;
    bad[1].secondaries[1] = good.secondaries[0];
    bad[2].secondaries[0].amount = 2;
    bad[3].secondaries[0].amount = 31;
    const char *const faults[] = {"primary", "repeated", "smaller", "too large"};
    assert_null(item_fault(&good));
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_non_null(item_fault(&bad[i]));
        assert_contains(item_fault(&bad[i]), faults[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mod_obeys_the_rules),
        cmocka_unit_test(a_recipe_gives_its_shape_its_set_and_its_mean_pips),
        cmocka_unit_test(mods_are_worth_about_as_much_to_each_role),
        cmocka_unit_test(a_mod_that_no_play_makes_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
