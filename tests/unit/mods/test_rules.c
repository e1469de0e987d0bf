#include "mods/rules.h"
#include "support/check.h"

static Mod plain(ModSet set, int level) {
    return (Mod){.set = set, .pips = 5, .level = level, .primary = {STAT_SPEED, 0}};
}

static WornMods wearing(const Mod *mods, int count) {
    WornMods worn = {{NULL}};
    for (int i = 0; i < count; i++) {
        worn.mods[i] = &mods[i];
    }
    return worn;
}

TEST(bonuses_count_whole_sets_and_double_at_level_15) {
    const Mod mods[] = {plain(SET_HEALTH, 15), plain(SET_HEALTH, 14), plain(SET_HEALTH, 15),
                        plain(SET_HEALTH, 1),  plain(SET_HEALTH, 15), plain(SET_SPEED, 15)};
    const WornMods worn = wearing(mods, 6);
    const SetCount health = worn_set_count(&worn, SET_HEALTH);
    assert_int_equal(health.worn, 5);
    assert_int_equal(health.bonuses, 2);
    assert_int_equal(health.doubled, 1);
    assert_exactly(worn_totals(&worn, RULES_2017).of[STAT_HEALTH_PCT], 7.5);
    assert_exactly(worn_totals(&worn, RULES_CURRENT).of[STAT_HEALTH_PCT], 15);
    assert_exactly(worn_totals(&worn, RULES_CURRENT).of[STAT_SPEED_PCT], 0);
}

TEST(the_score_adds_a_repeated_stat_and_the_set) {
    Mod mods[] = {plain(SET_POTENCY, 15), plain(SET_POTENCY, 15)};
    mods[0].primary = (StatBonus){STAT_POTENCY_PCT, 24};
    mods[0].secondaries[mods[0].secondary_count++] = (StatBonus){STAT_POTENCY_PCT, 2};
    mods[1].primary = (StatBonus){STAT_SPEED, 30};
    double per_unit[STAT_COUNT] = {0};
    per_unit[STAT_POTENCY_PCT] = stat_per_unit(STAT_POTENCY_PCT, 2, 5);
    per_unit[STAT_SPEED] = stat_per_unit(STAT_SPEED, 2, -1);
    const WornMods worn = wearing(mods, 2);
    assert_close(worn_score(&(WornMods){{&mods[0]}}, RULES_2017, per_unit), 10 * 26 / 111.78, 1e-12);
    assert_close(worn_score(&worn, RULES_2017, per_unit), 10 * 36 / 111.78 - 2 * 30 / 165.0, 1e-12);
}

TEST(each_ceiling_is_the_sum_of_its_parts) {
    for (Stat stat = 0; stat < (Stat)GAME_STAT_COUNT; stat++) {
        double most = STAT_RULES[stat].best_secondary * (stat == STAT_SPEED ? 5 : 6);
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
            most += shape_allows_primary(shape, stat) ? STAT_RULES[stat].best_primary : 0;
        }
        for (ModSet set = 0; set < SET_COUNT; set++) {
            const int sets = SHAPE_COUNT / SET_RULES[set].size;
            most += SET_RULES[set].stat == stat ? 2 * sets * SET_RULES[set].bonus[RULES_2017] : 0;
        }
        assert_close(most, STAT_RULES[stat].ceiling, 1e-12);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bonuses_count_whole_sets_and_double_at_level_15),
        cmocka_unit_test(the_score_adds_a_repeated_stat_and_the_set),
        cmocka_unit_test(each_ceiling_is_the_sum_of_its_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
