/* A backup means to `paydirt optimize` what it means to its owner, and the advice is such as one can follow.
 */
#include "support/rosters.h"

static void write_targets(const Roster *roster, const char *first, const char *second) {
    roster_write_backup(
        roster,
        sandbox_format("{'selectedCharacters': [{'id': 'T0', 'target': {%s}}, {'id': 'T1', 'target': {%s}}]}",
                       first, second));
}

static Mod *add_square(Roster *roster, int toon, double speed) {
    return roster_add(roster, toon, SHAPE_SQUARE, SET_HEALTH, STAT_OFFENSE_PCT, speed);
}

static void add_secondary(Mod *mod, Stat stat, double value) {
    mod->secondaries[mod->secondary_count++] = (StatBonus){stat, value};
}

static const char *square_of(const json_t *result, const char *toon) {
    return result_mod_on(result, toon, "square");
}

static void assert_no_move(const json_t *result, const char *unmet) {
    assert_string_equal(result_member(result, "moves"), "[]");
    assert_string_equal(result_member(result, "unmet"), unmet);
}

TEST(order_is_strict_until_a_trade_is_allowed) {
    Roster roster = roster_empty();
    add_secondary(add_square(&roster, 0, 100), STAT_HEALTH, 4000);
    add_square(&roster, 1, 99);
    write_targets(&roster, "'speed': 100", "'health': 100");
    assert_no_move(result_with_targets(), "[]");
    assert_run(OPTIMIZE("m.json"), 0, "--trade 2 would gain 19.00%");
    assert_no_move(result_of(OPTIMIZE("m.json", "--json", "--trade", "0.9")), "[]");
    assert_string_equal(square_of(result_of(OPTIMIZE("m.json", "--json", "--trade", "1.1")), "T1"), "m0");
    assert_string_equal(square_of(result_of(OPTIMIZE("m.json", "--json", "--trade", "100")), "T1"), "m0");
    assert_run(OPTIMIZE("m.json", "--no-targets"), 0, "by default: Speed 10");

    assert_string_equal(
        square_of(result_with_weights("Toon,Priority,Speed,Health\nT0,2,1,\nT1,1,,1\n"), "T1"), "m0");
    assert_no_move(result_of(OPTIMIZE("m.json", "--weights", "w.csv", "--json", "--trade", "0")), "[]");
    assert_no_move(result_with_weights("Toon,Priority,Speed,Health,Order\nT1,9,,1,2\nT0,1,1,,1\n"), "[]");

    write_targets(&roster, "'speed': 100", "'targetStats': [{'stat': 'Speed', 'minimum': 250}]");
    assert_no_move(result_with_targets(), "[{'toon':'T1','restriction':'Min Speed: 250'}]");
    assert_string_equal(square_of(result_of(OPTIMIZE("m.json", "--json", "--trade", "100")), "T1"), "m0");
}

TEST(a_tie_goes_the_later_toon_s_way_and_a_hair_is_not_worth_a_move) {
    Roster roster = roster_empty();
    add_secondary(add_square(&roster, 0, 20), STAT_HEALTH, 900);
    add_secondary(add_square(&roster, 1, 20), STAT_POTENCY_PCT, 0.01);
    write_targets(&roster, "'speed': 100", "'health': 100");
    assert_string_equal(square_of(result_with_targets(), "T1"), "m0");
    write_targets(&roster, "'speed': 100, 'potency': 100", "'speed': 100");
    assert_no_move(result_with_targets(), "[]");
    assert_string_equal(square_of(result_of(OPTIMIZE("m.json", "--json", "--move-cost", "0")), "T0"), "m1");
}

TEST(an_empty_slot_takes_a_spare_and_the_report_opens_with_the_cost) {
    Roster roster = roster_empty();
    add_square(&roster, 0, 0)->pips = 3;
    add_square(&roster, 1, 15)->pips = 6;
    add_square(&roster, NO_TOON, 0);
    write_targets(&roster, "'speed': 100", "'speed': 100, 'setRestrictions': {'speed': 1}");
    const json_t *result = result_with_targets();
    assert_string_equal(square_of(result, "T0"), "m1");
    assert_string_equal(square_of(result, "T1"), "m2");
    assert_exactly(result_number(result, "credits"), 1900 + 8000);
    static const char OPENING[] = "Score as worn        75.00\nNew score           150.00  +100.0%\n"
                                  "Moves                    2  for 9,900 credits\nNot met                  "
                                  "1\n  Toon 1: Sets: Speed\n\n";
    assert_memory_equal(OPTIMIZE("m.json").out, OPENING, strlen(OPENING));
    assert_string_equal(square_of(result_with_weights("Toon,Priority,Speed\nT0,2,1\nT1,1,1\n"), "T1"), "m2");
}

TEST(a_relative_range_keeps_the_turn_order) {
    Roster roster = roster_empty();
    add_square(&roster, 0, 20);
    add_square(&roster, 1, 16);
    add_secondary(add_square(&roster, NO_TOON, 20), STAT_HEALTH, 1);
    const char *const ranges[] = {"'type': '+', 'minimum': -5, 'maximum': -1",
                                  "'type': '%', 'minimum': 95, 'maximum': 99"};
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        write_targets(&roster, "'speed': 100",
                      sandbox_format(
                          "'speed': 100, 'targetStats': [{'stat': 'Speed', 'relativeCharacterId': 'T0', %s}]",
                          ranges[i]));
        assert_no_move(result_with_targets(), "[]");
        assert_no_move(result_of(OPTIMIZE("m.json", "--json", "--trade", "100")), "[]");
        assert_run(OPTIMIZE("m.json", "--lock", "T0"), 0, "for 0 credits\nEvery restriction is met.\n");
    }
    assert_no_move(result_with_weights("Toon,Priority,Speed,Max Speed\nT0,2,1,\nT1,1,1,toon zero - 1\n"),
                   "[]");
    sandbox_write("w.csv", "Toon,Priority,Max Speed\nT1,1,Toon Zeor - 1\n");
    assert_run(OPTIMIZE("m.json", "--weights", "w.csv"), 1,
               "\"Toon Zeor\", who is no toon here; did you mean \"Toon Zero\"");
    roster_write_target(
        &roster, "'targetStats': [{'stat': 'Speed', 'relativeCharacterId': 'UNOWNED', 'maximum': -1}]");
    assert_run(OPTIMIZE("m.json"), 0, "Max Speed: UNOWNED - 1; it has 170 (there is no such toon)");
}

TEST(a_range_may_be_on_any_stat_and_a_goal_is_only_checked) {
    Roster roster = roster_empty();
    add_square(&roster, 0, 20);
    add_secondary(add_square(&roster, NO_TOON, 5), STAT_HEALTH_PCT, 1.999);
    roster_write_target(
        &roster, "'speed': 100, 'targetStats': [{'stat': 'Health', 'minimum': 50999, 'maximum': 50999}]");
    assert_string_equal(square_of(result_with_targets(), "T0"), "m1"); /* whose 999.5 Health count as 999 */
    roster_write_target(
        &roster,
        "'speed': 100, 'targetStats': [{'stat': 'Health', 'minimum': 50999, 'optimizeForTarget': false}]");
    assert_no_move(result_with_targets(),
                   "[{'toon':'T0','restriction':'Min Health: 50999','enforced':false}]");
    const Run run = OPTIMIZE("m.json");
    assert_contains(run.out, "Toon Zero: Min Health: 50999; it has 50000 (a goal, not enforced)");
    assert_null(strstr(run.out, "Every restriction"));
}

TEST(damage_is_weighed_in_the_backup_s_units) {
    const char *const targets[] = {"'speed': 100, 'physDmg': 100", "'speed': 50, 'specDmg': 100"};
    for (int i = 0; i < 2 * COUNT_OF(targets); i++) {
        Roster roster = roster_empty();
        add_square(&roster, 0, 20);
        add_secondary(add_square(&roster, NO_TOON, 0), STAT_OFFENSE, i % 2 == 0 ? 224 : 226);
        roster_write_target(&roster, targets[i / 2]);
        assert_string_equal(square_of(result_with_targets(), "T0"), i % 2 == 0 ? "m0" : "m1");
    }
}

TEST(a_barred_set_allows_its_single_mods_and_whole_sets_leave_no_slot_empty) {
    Roster roster = roster_empty();
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        roster_add(&roster, 0, shape,
                   shape < 2   ? SET_HEALTH
                   : shape < 5 ? SET_SPEED
                               : SET_POTENCY,
                   SHAPE_RULES[shape].primaries[0], 10);
    }
    roster_write_target(&roster, "'speed': 100, 'useOnlyFullSets': true");
    assert_no_move(result_with_targets(), "[{'toon':'T0','restriction':'Whole Sets'}]");
    roster_add(&roster, NO_TOON, SHAPE_CROSS, SET_SPEED, STAT_POTENCY_PCT, 10);
    roster_write_target(&roster, "'speed': 100, 'setRestrictions': {'speed': -1}");
    assert_no_move(result_with_targets(), "[]");
    assert_no_move(result_with_weights("Toon,Priority,Speed,Speed %,Sets\nT0,1,1,1,no Speed set\n"), "[]");
}

TEST(a_toon_below_level_50_takes_no_mods) {
    Roster roster = roster_empty();
    add_square(&roster, 1, 20);
    const Export formats[] = {EXPORT_GRANDIVORY, EXPORT_SWGOH_GG, EXPORT_COMLINK};
    for (int i = 0; i < 2 * COUNT_OF(formats); i++) {
        roster.toons[0].stats.level = 49 + i % 2;
        roster_write_as(&roster, formats[i / 2]);
        assert_string_equal(square_of(result_with_weights("Toon,Priority,Speed\nT0,1,1\n"), "T0"),
                            i % 2 == 0 ? "none" : "m0");
    }
}

TEST(a_whole_roster_has_no_other_toons_and_a_limit_needs_its_base) {
    const Roster roster = roster_of_two_squares();
    roster_write_as(&roster, EXPORT_COMLINK);
    assert_string_equal(square_of(result_with_weights("Toon,Priority,Speed\nt-0,1,1\n"), "T0"), "m1");
    assert_no_move(result_with_weights("Toon,Priority,Speed,Max Speed,Base Speed\nT0,1,1,160,150\n"), "[]");
    assert_no_move(result_with_weights("Toon,Priority,Speed,Max Speed,Base Speed\nT0,1,1,10,0\n"), "[]");
    sandbox_write("w.csv", "Toon,Priority,Speed,Max Speed\nT0,1,1,160\n");
    assert_run(OPTIMIZE("m.json", "--weights", "w.csv"), 1, "in a column Base Speed");
    sandbox_write("w.csv", "Toon,Priority,Min Potency\nT0,1,80\n");
    assert_run(OPTIMIZE("m.json", "--weights", "w.csv"), 1, "no file gives the base Potency of T0");
    roster_write_as(&roster, EXPORT_SWGOH_GG);
    sandbox_write("w.csv", "Toon,Priority,Speed\nT 0,1,1\n");
    assert_contains(OPTIMIZE("m.json", "--weights", "w.csv").err, "\"T 0\" is taken for the id of Toon Zero");
    sandbox_write("w.csv", "Toon,Priority,Speed\nOld Zero,1,1\nT1,1,1\nNobody,1,1\n");
    assert_run(OPTIMIZE("m.json", "--weights", "w.csv"), 1,
               "the roster has no toon \"Old Zero\" (nor \"Nobody\"); did you mean \"Toon Zero\"?");
}

TEST(of_joined_files_the_first_says_what_a_toon_wears_and_its_gear) {
    Roster fresh = roster_empty();
    add_square(&fresh, 0, 20);
    fresh.toons[0].low_gear = true;
    export_write("fresh.json", roster_write_as(&fresh, EXPORT_COMLINK));
    Roster stale = roster_empty();
    add_square(&stale, 1, 20);
    add_square(&stale, 0, 25)->pips = 6;
    roster_write_target(&stale, "'speed': 100");
    const json_t *result = result_of(OPTIMIZE("fresh.json", "m.json", "--json"));
    assert_no_move(result, "[]");
    assert_exactly(result_speed(result, "before"), 170);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(order_is_strict_until_a_trade_is_allowed),
        SANDBOXED(a_tie_goes_the_later_toon_s_way_and_a_hair_is_not_worth_a_move),
        SANDBOXED(an_empty_slot_takes_a_spare_and_the_report_opens_with_the_cost),
        SANDBOXED(a_relative_range_keeps_the_turn_order),
        SANDBOXED(a_range_may_be_on_any_stat_and_a_goal_is_only_checked),
        SANDBOXED(damage_is_weighed_in_the_backup_s_units),
        SANDBOXED(a_barred_set_allows_its_single_mods_and_whole_sets_leave_no_slot_empty),
        SANDBOXED(a_toon_below_level_50_takes_no_mods),
        SANDBOXED(a_whole_roster_has_no_other_toons_and_a_limit_needs_its_base),
        SANDBOXED(of_joined_files_the_first_says_what_a_toon_wears_and_its_gear),
    };
    return cmocka_run_group_tests_name("optimize's advice", tests, NULL, NULL);
}
