#include "game/model/crew/item.h"
#include "mods/rules.h"
#include "support/check.h"

enum { SAMPLES = 20000 };

static const Recipe ANY_MOD = {ITEM_ANY, ITEM_ANY, 3};
static const Recipe BEST_MOD = {ITEM_ANY, ITEM_ANY, 99};

static void assert_roll(Stat stat, double roll) {
    const double best = STAT_RULES[stat].best_secondary;
    assert_between(roll, (stat == STAT_SPEED ? 3 : best / 10) - 1e-9,
                   (stat == STAT_SPEED ? 6 : best / 5) + 1e-9);
}

static void assert_well_formed(const Item *item) {
    const Mod mod = item_mod(item);
    assert_null(item_fault(item));
    assert_in_range(mod.pips, 1, 5);
    assert_true(shape_allows_primary(mod.shape, mod.primary.stat));
    assert_between(mod.primary.value, 0.01, STAT_RULES[mod.primary.stat].best_primary);
    uint32_t seen = 1U << mod.primary.stat;
    for (int i = 0; i < mod.secondary_count; i++) {
        assert_true(STAT_RULES[mod.secondaries[i].stat].best_secondary > 0);
        assert_false(seen >> mod.secondaries[i].stat & 1U);
        seen |= 1U << mod.secondaries[i].stat;
    }
}

TEST(every_mod_obeys_the_rules_at_every_level) {
    Rng rng = rng_seeded(1);
    int starts[MOD_MAX_SECONDARIES + 1] = {0};
    for (int sample = 0; sample < SAMPLES; sample++) {
        Item item = item_make(&rng, ANY_MOD);
        starts[item_mod(&item).secondary_count]++;
        for (assert_well_formed(&item); item.level < MOD_MAX_LEVEL; assert_well_formed(&item)) {
            item_level_up(&item, &rng);
        }
        assert_int_equal(item_mod(&item).secondary_count, MOD_MAX_SECONDARIES);
    }
    for (int count = 0; count <= MOD_MAX_SECONDARIES; count++) {
        assert_close(starts[count], SAMPLES / 5.0, 0.06);
    }
}

TEST(levels_3_6_9_and_12_each_roll_once) {
    Rng rng = rng_seeded(2);
    for (int sample = 0; sample < SAMPLES / 10; sample++) {
        for (Item item = item_make(&rng, BEST_MOD); item.level < MOD_MAX_LEVEL;) {
            const Mod before = item_mod(&item);
            const int due = item_reveal_level(&item, before.secondary_count);
            item_level_up(&item, &rng);
            const Mod after = item_mod(&item);
            int rolls = 0;
            for (int i = 0; i < after.secondary_count; i++) {
                const double was = i < before.secondary_count ? before.secondaries[i].value : 0;
                if (after.secondaries[i].value != was) {
                    assert_roll(after.secondaries[i].stat, after.secondaries[i].value - was);
                    rolls++;
                }
            }
            assert_int_equal(rolls, item.level % 3 == 0 && item.level < 15);
            assert_int_equal(after.secondary_count > before.secondary_count,
                             before.secondary_count < MOD_MAX_SECONDARIES && item.level == due);
        }
    }
}

TEST(the_primary_grows_evenly_and_fewer_pips_give_less) {
    Item item = {.shape = SHAPE_TRIANGLE, .primary = STAT_CRIT_DAMAGE_PCT, .pips = 5};
    for (item.level = 1; item.level <= MOD_MAX_LEVEL; item.level++) {
        assert_near(item_mod(&item).primary.value, 36 / 8.0 + 2.25 * (item.level - 1), 0.005);
    }
    item.level = MOD_MAX_LEVEL;
    for (double more = 37; item.pips > 0; item.pips--) {
        assert_true(item_mod(&item).primary.value < more);
        more = item_mod(&item).primary.value;
    }
}

TEST(a_recipe_gives_its_shape_its_set_and_the_pips_that_are_shown) {
    Rng rng = rng_seeded(3);
    for (int tenths = 10; tenths <= 60; tenths += 7) {
        const Recipe recipe = {SHAPE_CROSS, SET_SPEED, tenths / 10.0};
        double pips = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            const Item item = item_make(&rng, recipe);
            assert_true(item.shape == SHAPE_CROSS && item.set == SET_SPEED);
            pips += item.pips;
        }
        assert_near(pips / SAMPLES, recipe_mean_pips(recipe), 0.02);
    }
}

TEST(a_promise_is_what_levelling_gives_on_average) {
    Rng rng = rng_seeded(4);
    const Item item = {.shape = SHAPE_SQUARE,
                       .primary = STAT_OFFENSE_PCT,
                       .pips = 5,
                       .level = 1,
                       .secondaries = {{STAT_SPEED, 5}, {STAT_DEFENSE, 6}}};
    double hidden_rolls;
    double speed = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
        Item levelled = item;
        while (levelled.level < MOD_MAX_LEVEL) {
            item_level_up(&levelled, &rng);
        }
        speed += levelled.secondaries[0].amount;
    }
    assert_near(item_at_max_level(&item, &hidden_rolls).secondaries[0].value, speed / SAMPLES, 0.1);
    assert_exactly(hidden_rolls, 3);
}

TEST(a_mod_that_no_play_makes_is_named) {
    const Item good = {.shape = SHAPE_SQUARE,
                       .primary = STAT_OFFENSE_PCT,
                       .pips = 5,
                       .level = 3,
                       .secondaries = {{STAT_SPEED, 6}}};
    Item bad[] = {good, good, good, good, good, good};
    bad[0].primary = STAT_SPEED;
    bad[1].level = 6;
    bad[2].secondaries[1] = good.secondaries[0];
    bad[3].secondaries[2] = (Secondary){STAT_DEFENSE, 5};
    bad[4].secondaries[0].amount = 2;
    bad[5].secondaries[0].amount = 7;
    const char *const faults[] = {"primary", "too few", "repeated", "out of place", "smaller", "too large"};
    assert_null(item_fault(&good));
    for (int i = 0; i < 6; i++) {
        assert_non_null(item_fault(&bad[i]));
        assert_contains(item_fault(&bad[i]), faults[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mod_obeys_the_rules_at_every_level),
        cmocka_unit_test(levels_3_6_9_and_12_each_roll_once),
        cmocka_unit_test(the_primary_grows_evenly_and_fewer_pips_give_less),
        cmocka_unit_test(a_recipe_gives_its_shape_its_set_and_the_pips_that_are_shown),
        cmocka_unit_test(a_promise_is_what_levelling_gives_on_average),
        cmocka_unit_test(a_mod_that_no_play_makes_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
