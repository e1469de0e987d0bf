/* `paydirt optimize` obeys what a file says, takes restrictions, and reads every export alike. */
#include "support/problems.h"
#include "support/rosters.h"

TEST(low_gear_takes_no_six_pip_mod_but_may_keep_one) {
    Roster roster = roster_empty();
    roster_add(&roster, 0, SHAPE_ARROW, SET_HEALTH, STAT_SPEED, 0);
    roster_add(&roster, NO_TOON, SHAPE_ARROW, SET_HEALTH, STAT_SPEED, 9)->pips = 6;
    roster_add(&roster, 0, SHAPE_SQUARE, SET_HEALTH, STAT_OFFENSE_PCT, 9)->pips = 6;
    roster_add(&roster, NO_TOON, SHAPE_SQUARE, SET_HEALTH, STAT_OFFENSE_PCT, 3);
    const Export formats[] = {EXPORT_GRANDIVORY, EXPORT_SWGOH_GG, EXPORT_COMLINK};
    for (int i = 0; i < 2 * COUNT_OF(formats); i++) {
        roster.toons[0].low_gear = i % 2 == 0;
        export_write("spare.json", roster_write_as(&roster, EXPORT_C3PO));
        roster_write_as(&roster, formats[i / 2]);
        const json_t *result = result_of(OPTIMIZE("m.json", "spare.json", "--json"));
        assert_string_equal(result_mod_on(result, "T0", "arrow"), roster.toons[0].low_gear ? "m0" : "m1");
        assert_string_equal(result_mod_on(result, "T0", "square"), "m2");
    }
}

TEST(a_backup_s_locks_hold) {
    static const char WEIGHTS[] = "Toon,Priority,Speed\nT0,1,10\n";
    Roster roster = roster_of_two_squares();
    roster_write_as(&roster, EXPORT_GRANDIVORY);
    assert_string_equal(result_mod_on(result_with_weights(WEIGHTS), "T0", "square"), "m1");
    roster_write_backup(&roster, "{'globalSettings': {'lockUnselectedCharacters': true}}");
    assert_string_equal(result_member(result_with_weights(WEIGHTS), "moves"), "[]");
    roster.toons[1].locked = true;
    roster_write_as(&roster, EXPORT_GRANDIVORY);
    assert_string_equal(result_member(result_with_weights(WEIGHTS), "moves"), "[]");
    assert_string_equal(result_member(result_with_weights("Toon,Priority,Max Speed\nT1,1,160\n"), "unmet"),
                        "[{'toon':'T1','restriction':'Max Speed: 160'}]");
}

TEST(the_report_has_names_and_the_weights_may_have_names_or_ids) {
    const Roster roster = roster_of_two_squares();
    roster_write_as(&roster, EXPORT_GRANDIVORY);
    assert_string_equal(
        result_mod_on(result_with_weights("Toon,Priority,Speed\ntoon zero,1,10\n"), "T0", "square"), "m1");
    const Run run = OPTIMIZE("m.json", "--weights", "w.csv");
    assert_run(run, 0, "On Toon Zero:\n    1. Health square, 5 pips, level 15: from Toon 1\n");
    assert_contains(run.out, "Final stats\n  Speed                  153 ->     170");
    assert_contains(run.err, "give it about 0.91 in the column Speed %");
    assert_run(OPTIMIZE("m.json", "--weights", "w.csv", "--lock", "Toon 1"), 0, "\n0 moves for 0 credits");
    sandbox_write("w.csv", "Toon,Priority\nToon Zero,1\nT0,1\n");
    assert_run(OPTIMIZE("m.json", "--weights", "w.csv"), 1, "\"Toon Zero\" and \"T0\" are the same toon");
}

TEST(restrictions_come_before_the_score_and_the_lowest_priority_gives_way) {
    Roster roster = roster_of_two_squares();
    roster_add(&roster, NO_TOON, SHAPE_CROSS, SET_HEALTH, STAT_POTENCY_PCT, 0);
    roster_add(&roster, NO_TOON, SHAPE_CROSS, SET_SPEED, STAT_TENACITY_PCT, 15);
    roster_write_as(&roster, EXPORT_RANCOR);
    const json_t *result = result_with_weights(
        "Toon,Priority,Speed,Cross,Sets,Min Speed,Base Speed\nT0,1,10,Potency,Health + Health,20,0\n"
        "T1,5,10,Potency,no Speed,\n");
    assert_string_equal(result_mod_on(result, "T1", "cross"), "m2");
    assert_string_equal(result_mod_on(result, "T0", "square"), "m1"); /* for its Min Speed */
    assert_string_equal(result_member(result, "unmet"),
                        "[{'toon':'T0','restriction':'Cross: Potency %'},"
                        "{'toon':'T0','restriction':'Sets: Health + Health'}]");
    assert_run(OPTIMIZE("m.json", "--weights", "w.csv"), 0,
               "Not met                  2\n  T0: Cross: Potency %\n");
}

TEST(a_target_s_weights_are_of_final_stats) {
    Roster roster = roster_empty();
    const Shape shapes[] = {SHAPE_SQUARE, SHAPE_DIAMOND, SHAPE_CIRCLE, SHAPE_CROSS};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        roster_add(&roster, 0, shapes[i], SET_SPEED, SHAPE_RULES[shapes[i]].primaries[0], 10);
        roster_add(&roster, NO_TOON, shapes[i], SET_HEALTH, SHAPE_RULES[shapes[i]].primaries[0], 11);
    }
    roster_write_target(&roster, "'speed': 100");
    assert_string_equal(result_member(result_with_targets(), "moves"), "[]");
    assert_exactly(result_speed(result_with_targets(), "after"), 205);
    /* Two health sets give 10,000 Health, which is worth 5 points of `health`; 11 Speed is worth 0.55 of
     * `speed`. */
    roster_write_target(&roster, "'speed': 100, 'health': 10");
    assert_exactly(result_speed(result_with_targets(), "after"), 205);
    roster_write_target(&roster, "'speed': 100, 'health': 12");
    assert_exactly(result_speed(result_with_targets(), "after"), 194);
    roster_write_target(&roster,
                        "'speed': 100, 'targetStats': [{'stat': 'Speed', 'minimum': 1, 'maximum': '200'}]");
    assert_exactly(result_speed(result_with_targets(), "after"), 194);
    roster_write_target(&roster, "'speed': 100, 'setRestrictions': {'speed': -1}");
    assert_exactly(result_speed(result_with_targets(), "after"), 194);
}

TEST(a_target_may_count_on_upgrades_and_the_move_says_so) {
    Roster roster = roster_empty();
    *roster_add(&roster, 0, SHAPE_ARROW, SET_HEALTH, STAT_SPEED, 0) =
        (Mod){SHAPE_ARROW, SET_HEALTH, 1, 15, .primary = {STAT_SPEED, 17}};
    *roster_add(&roster, NO_TOON, SHAPE_ARROW, SET_HEALTH, STAT_SPEED, 0) =
        (Mod){SHAPE_ARROW, SET_HEALTH, 5, 1, .primary = {STAT_SPEED, 4}};
    roster_write_target(&roster, "'speed': 100");
    assert_string_equal(result_member(result_with_targets(), "moves"), "[]");
    roster_write_target(&roster, "'speed': 100, 'upgradeMods': true");
    assert_string_equal(result_member(result_with_targets(), "upgrades"),
                        "[{'mod':'m1','toon':'T0','level_up':true,'slice':false}]");
    assert_run(OPTIMIZE("m.json", "--targets"), 0,
               "level 1: from the spare mods\n       4 Speed\n       Then level it to 15.\n");
    roster_write_backup(&roster,
                        "{'selectedCharacters': [{'id': 'T0', 'target': {'speed': 1, 'upgradeMods': true}}], "
                        "'characters': {'T0': {'optimizerSettings': {'sliceMods': true}}}}");
    assert_exactly(result_speed(result_with_targets(), "before"), 167);
    assert_exactly(result_speed(result_with_targets(), "after"), 182);
}

TEST(a_setting_that_is_not_enforced_is_named) {
    const Roster roster = roster_of_two_squares();
    roster_write_backup(
        &roster,
        "{'globalSettings': {'modChangeThreshold': 5, 'omicronBoostsTw': true}, 'selectedCharacters': "
        "[{'id': 'T0', 'target': {'speed': 1, 'newKind': true, 'targetStats': [{'stat': 'Luck', "
        "'minimum': 70}, "
        "{'stat': 'Speed', 'minimum': 1000, 'relativeCharacterId': 'T1'}, "
        "{'stat': 'Speed', 'minimum': 999, 'optimizeForTarget': false}]}}, {'id': 'T0', 'target': {}}]}");
    const Run run = OPTIMIZE("m.json", "--targets", "--json");
    assert_contains(run.err, "Toon Zero: newKind is not enforced");
    assert_null(strstr(run.err, "omicron"));
    assert_string_equal(result_member(result_of(run), "unmet"),
                        "[{'toon':'T0','restriction':'Min Speed: T1 + 1000','enforced':false},"
                        "{'toon':'T0','restriction':'Min Speed: 999','enforced':false},"
                        "{'toon':'T0','restriction':'the range of Luck','enforced':false},"
                        "{'toon':'T0','restriction':'newKind','enforced':false},"
                        "{'toon':'T0','restriction':'its second target','enforced':false},"
                        "{'toon':null,'restriction':'modChangeThreshold','enforced':false}]");
    assert_run(OPTIMIZE("m.json"), 0,
               "Toon 1 + 1000, which is 1150; it has 170 (not enforced: lock that toon, or put it earlier)");
}

TEST(written_targets_give_the_same_result) {
    MadeUp made_up = problems_roster(5, 60, 3);
    json_t *backup = export_of(&made_up.problem, EXPORT_GRANDIVORY);
    problems_free(&made_up);
    json_t *more =
        parsed_json("{'globalSettings': {'forceCompleteSets': true}, 'characters': {'T1': "
                    "{'optimizerSettings': {'minimumModDots': '5'}}}, "
                    "'selectedCharacters': [{'id': 'T2', 'target': {'speed': 90, 'health': 33, "
                    "'primaryStatRestrictions': {'circle': 'Health %'}, "
                    "'setRestrictions': {'health': 1, 'potency': -1}}}, {'id': 'T1', 'target': "
                    "{'critDmg': 7, 'speed': -1, 'upgradeMods': true, "
                    "'targetStats': [{'stat': 'Speed', 'minimum': 160, 'maximum': 170}, "
                    "{'stat': 'Speed', 'minimum': -90, 'maximum': 5, 'relativeCharacterId': 'T2'}]}}]}");
    json_object_update_recursive(json_array_get(json_object_get(backup, "profiles"), 0), more);
    json_decref(more);
    export_write("m.json", backup);
    assert_run(OPTIMIZE("m.json", "--targets", "--write-weights", "w.csv"), 0, "the targets of 2 toons");
    assert_contains(sandbox_read("w.csv"), ",Arrow,Triangle,Circle,Cross,Sets,Min Speed,Max Speed,Min "
                                           "Pips,Whole Sets,Level Mods,Order\nT2,2,825,");
    assert_contains(sandbox_read("w.csv"), ",,,Health %,,Health + no Potency set,,,,yes,,1\nT1,1,");
    assert_contains(sandbox_read("w.csv"), ",\"160; T2 - 90\",\"170; T2 + 5\",5,yes,yes,2\n");
    const Run run = OPTIMIZE("m.json", "--targets", "--json");
    assert_string_equal(result_text(result_of(run), "stopped"), "optimal");
    assert_string_equal(OPTIMIZE("m.json", "--weights", "w.csv", "--json").out, run.out);
}

TEST(one_roster_scores_the_same_in_every_format) {
    MadeUp made_up = problems_roster(2, 120, 15);
    export_write("spare.json", export_of(&made_up.problem, EXPORT_C3PO));
    double expected = 0;
    for (Export format = 0; format < EXPORT_C3PO; format++) {
        export_write("m.json", export_of(&made_up.problem, format));
        const Run run = PAYDIRT("optimize", "m.json", "--json", "--rules", "current", "--time", "0",
                                format == EXPORT_COMLINK ? "spare.json" : "--");
        expected = format == 0 ? result_number(result_of(run), "score_before") : expected;
        assert_near(result_number(result_of(run), "score_before"), expected, 1e-9);
        assert_string_equal(run.err, "");
    }
    problems_free(&made_up);
    assert_true(expected > 10);
    assert_run(PAYDIRT("optimize", "m.json", "spare.json", "--time", "0"), 0,
               "120 mods, from Comlink and C-3PO");
    assert_contains(PAYDIRT("optimize", "m.json", "spare.json", "spare.json", "--time", "0").err,
                    "spare.json: an earlier file has");
}

TEST(a_mod_that_the_game_cannot_make_is_named) {
    Roster roster = roster_of_two_squares();
    roster_add(&roster, 0, SHAPE_DIAMOND, SET_HEALTH, STAT_SPEED, 0);
    roster_add(&roster, 0, SHAPE_ARROW, SET_HEALTH, STAT_SPEED, 0)->primary.value = 300;
    roster_add(&roster, 0, SHAPE_CROSS, SET_HEALTH, STAT_POTENCY_PCT, 0)->primary.value = 0.24;
    roster_write_as(&roster, EXPORT_RANCOR);
    const Run run = OPTIMIZE("m.json");
    assert_contains(
        run.err,
        "m.json: mod \"m2\", a 5-pip diamond of level 15, has 30 Speed as its primary, which that shape");
    assert_contains(run.err, "300 Speed as its primary, which is far too high");
    assert_contains(run.err, "0.24 Potency % as its primary, which is far too low");
    assert_null(strstr(run.err, "\"m0\""));
}

TEST(sparing_moves_keeps_all_but_a_thousandth_of_the_score) {
    MadeUp made_up = problems_roster(3, 84, 12);
    export_write("m.json", export_of(&made_up.problem, EXPORT_RANCOR));
    problems_free(&made_up);
    const json_t *usual = result_of(OPTIMIZE("m.json", "--json", "--gap", "0.5", "--move-cost", "0"));
    const json_t *thrifty = result_of(OPTIMIZE("m.json", "--json", "--gap", "0.5"));
    assert_true(
        json_equal(thrifty, result_of(OPTIMIZE("m.json", "--json", "--gap", "0.5", "--fewer-moves"))));
    assert_between(result_number(thrifty, "score"), 0.999 * result_number(usual, "score"),
                   result_number(usual, "bound"));
    assert_true(result_number(thrifty, "move_cost") > 0);
    assert_in_range(json_array_size(json_object_get(thrifty, "moves")), 1,
                    json_array_size(json_object_get(usual, "moves")) * 3 / 4);
}

TEST(options_that_clash_or_do_not_fit_the_file_are_named) {
    const Roster roster = roster_of_two_squares();
    roster_write_as(&roster, EXPORT_RANCOR);
    assert_run(OPTIMIZE("m.json", "--targets"), 1, "a Crouching Rancor file has no targets");
    assert_run(OPTIMIZE("m.json", "--profile", "1"), 1, "has no profiles; leave out --profile");
    assert_run(OPTIMIZE("m.json", "--targets", "--weights", "w.csv"), 2, "leave out --weights");
    assert_run(OPTIMIZE("m.json", "--fewer-moves", "--move-cost", "1"), 2, "leave out --move-cost");
    roster_write_as(&roster, EXPORT_GRANDIVORY);
    assert_run(OPTIMIZE("m.json", "--targets"), 1, "no toon selected");
    roster_write_target(&roster, "'setRestrictions': {'luck': 1}");
    assert_run(OPTIMIZE("m.json", "--targets"), 1,
               "selectedCharacters[0].target.setRestrictions.luck: unknown set");
    roster_write_as(&roster, EXPORT_RANCOR);
    sandbox_write("w.csv", "Toon,Priority\nZo\xEB,1\n");
    assert_contains(OPTIMIZE("m.json", "--weights", "w.csv").err,
                    "w.csv: not UTF-8, so read as Windows-1252");
}

TEST(a_real_backup_s_targets_are_all_met) {
    if (!problems_have_references()) {
        skip();
    }
    const char *backup = REFERENCE_FOLDER "/grandivory-1187.json";
    const Run run = OPTIMIZE(backup, "--targets", "--json");
    assert_string_equal(run.err, "");
    assert_string_equal(result_member(result_of(run), "unmet"), "[]");
    assert_string_equal(result_text(result_of(run), "stopped"), "optimal");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(low_gear_takes_no_six_pip_mod_but_may_keep_one),
        SANDBOXED(a_backup_s_locks_hold),
        SANDBOXED(the_report_has_names_and_the_weights_may_have_names_or_ids),
        SANDBOXED(restrictions_come_before_the_score_and_the_lowest_priority_gives_way),
        SANDBOXED(a_target_s_weights_are_of_final_stats),
        SANDBOXED(a_target_may_count_on_upgrades_and_the_move_says_so),
        SANDBOXED(a_setting_that_is_not_enforced_is_named),
        SANDBOXED(written_targets_give_the_same_result),
        SANDBOXED(one_roster_scores_the_same_in_every_format),
        SANDBOXED(a_mod_that_the_game_cannot_make_is_named),
        SANDBOXED(sparing_moves_keeps_all_but_a_thousandth_of_the_score),
        SANDBOXED(options_that_clash_or_do_not_fit_the_file_are_named),
        SANDBOXED(a_real_backup_s_targets_are_all_met),
    };
    return cmocka_run_group_tests_name("optimize on rosters", tests, NULL, NULL);
}
