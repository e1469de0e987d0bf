#include "base/alloc.h"
#include "base/text.h"
#include "io/swgoh/exports.h"
#include "support/check.h"

#include <stdlib.h>

/* The same two mods in each format. Apostrophes stand for quotes. */
static const char RANCOR[] =
    "{'all_mods': [{'mod_uid': '-a', 'slot': 'square', 'set': 'critdamage', 'level': '15', 'pips': '5', "
    "'primaryBonusType': 'Offense', 'primaryBonusValue': '+5.88%', 'secondaryType_1': 'Offense', "
    "'secondaryValue_1': '+40', 'secondaryType_2': 'Offense %', 'secondaryValue_2': '+0.5', "
    "'secondaryType_3': "
    "'Potency', 'secondaryValue_3': '+2.25%', 'secondaryType_4': null, 'secondaryValue_4': null, "
    "'characterName': 'Zoë'}, {'mod_uid': '7', 'slot': 'arrow', 'set': 'health', 'level': '1', 'pips': '6', "
    "'primaryBonusType': 'Speed', 'primaryBonusValue': '+4', 'characterName': 'unassigned'}]}";
static const char PROFILE[] =
    "{'allyCode': '012345678', 'playerName': 'Ann', 'mods': [{'mod_uid': '-a', 'slot': 'square', 'set': "
    "'critdamage', 'level': 15, 'pips': 5, 'primaryBonusType': 'Offense %', 'primaryBonusValue': '+5.88', "
    "'secondaryType_1': 'Offense', 'secondaryValue_1': '+40', 'secondaryType_2': 'Offense %', "
    "'secondaryValue_2': '+0.5', 'secondaryType_3': 'Potency %', 'secondaryValue_3': '+2.25', "
    "'secondaryType_4': '', 'secondaryValue_4': '', 'characterID': 'Zoë'}, {'mod_uid': '7', 'slot': 'arrow', "
    "'set': 'health', 'level': 1, 'pips': 6, 'primaryBonusType': 'Speed', 'primaryBonusValue': '+4', "
    "'characterID': null}]}";
static const char SWGOH_GG[] =
    "{'mods': [{'id': '-a', 'slot': 1, 'set': 6, 'level': 15, 'rarity': 5, 'primary_stat': {'stat_id': 48, "
    "'value': 588}, 'secondary_stats': [{'stat_id': 41, 'value': 400000}, {'stat_id': 48, 'value': 50}, "
    "{'stat_id': 17, 'value': 225}], 'character': 'Zoë'}, {'id': '7', 'slot': 2, 'set': 1, 'level': 1, "
    "'rarity': 6, 'primary_stat': {'stat_id': 5, 'value': 40000}, 'secondary_stats': [], 'character': "
    "null}]}";

typedef struct {
    char text[2000];
} File;

static File edited(const char *text, const char *old, const char *new) {
    const char *place = strstr(text, old);
    assert_non_null(place);
    File file;
    text_format(file.text, sizeof file.text, "%.*s%s%s", (int)(place - text), text, new, place + strlen(old));
    return file;
}

static File with_quotes(const char *text) {
    File file = edited(text, "", "");
    for (char *quote = strchr(file.text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return file;
}

static void expect_bonus(StatBonus bonus, Stat stat, double value) {
    assert_int_equal(bonus.stat, stat);
    assert_exactly(bonus.value, value);
}

static void expect_bytes(const char *data, size_t size, const char *profile, InventoryFormat format) {
    Inventory inventory = {0};
    Error error;
    if (!export_parse(data, size, (ExportOptions){.profile = profile}, &inventory, &error)) {
        fail_msg("%s", error.message);
    }
    const Mod *mods = inventory.mods;
    assert_int_equal(inventory.formats, 1U << format);
    assert_int_equal(inventory.mod_count, 2);
    assert_string_equal(inventory.ids[0].text, "-a");
    assert_string_equal(inventory.ids[1].text, "7");
    assert_true(mods[0].shape == SHAPE_SQUARE && mods[0].set == SET_CRIT_DAMAGE);
    assert_true(mods[0].level == 15 && mods[0].pips == 5 && mods[0].secondary_count == 3);
    expect_bonus(mods[0].primary, STAT_OFFENSE_PCT, 5.88);
    expect_bonus(mods[0].secondaries[0], STAT_OFFENSE, 40);
    expect_bonus(mods[0].secondaries[1], STAT_OFFENSE_PCT, 0.5);
    expect_bonus(mods[0].secondaries[2], STAT_POTENCY_PCT, 2.25);
    assert_true(mods[1].shape == SHAPE_ARROW && mods[1].set == SET_HEALTH);
    assert_true(mods[1].level == 1 && mods[1].pips == 6 && mods[1].secondary_count == 0);
    expect_bonus(mods[1].primary, STAT_SPEED, 4);
    assert_int_equal(inventory.toons.count, 1);
    assert_string_equal(inventory.toons.names[0].text, "Zoë");
    assert_true(inventory.characters[0].worn.mods[SHAPE_SQUARE] == 0 &&
                inventory.characters[0].worn.mods[SHAPE_ARROW] == NO_MOD);
    inventory_free(&inventory);
}

static void expect_usual(const char *text, const char *profile, InventoryFormat format) {
    expect_bytes(with_quotes(text).text, strlen(text), profile, format);
}

static void expect_error(const char *text, const char *profile, const char *part) {
    Inventory inventory = {0};
    Error error;
    assert_false(export_parse(with_quotes(text).text, strlen(text), (ExportOptions){.profile = profile},
                              &inventory, &error));
    inventory_free(&inventory);
    assert_contains(error.message, part);
}

TEST(the_three_formats_read_alike) {
    expect_usual(RANCOR, NULL, FORMAT_RANCOR);
    expect_usual(edited("{'profiles': [@]}", "@", PROFILE).text, NULL, FORMAT_GRANDIVORY);
    expect_usual(SWGOH_GG, NULL, FORMAT_SWGOH_GG);
}

TEST(hotutils_names_are_read) {
    const char *const slots[] = {"Transmitter", "Receiver", "Processor",
                                 "Holo-Array",  "Data-Bus", "Multiplexer"};
    const char *const sets[][2] = {{"Speedpercentadditive", "speed"},
                                   {"Resistance", "tenacity"},
                                   {"Crit Chance", "critchance"},
                                   {"Crit Damage", "critdamage"}};
    const char *const stats[][2] = {{"Resistance %", "tenacity_pct"},
                                    {"Crit Chance %", "crit_chance_pct"},
                                    {"Crit Damage %", "crit_damage_pct"},
                                    {"Crit Avoidance %", "crit_avoidance_pct"}};
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int i = shape % COUNT_OF(sets);
        char text[400];
        text_format(
            text, sizeof text,
            "{'profiles': [{'mods': [{'mod_uid': 'a', 'slot': '%s', 'set': '%s', 'level': 15, 'pips': 5, "
            "'characterID': 'null', 'primaryBonusType': '%s', 'primaryBonusValue': '+24'}]}]}",
            slots[shape], sets[i][0], stats[i][0]);
        Inventory inventory = {0};
        Error error;
        assert_true(
            export_parse(with_quotes(text).text, strlen(text), (ExportOptions){0}, &inventory, &error));
        assert_int_equal(inventory.formats, 1U << FORMAT_HOTUTILS);
        assert_int_equal(inventory.mods[0].shape, shape);
        assert_string_equal(SET_IDS[inventory.mods[0].set], sets[i][1]);
        assert_string_equal(STAT_IDS[inventory.mods[0].primary.stat], stats[i][1]);
        assert_int_equal(inventory.toons.count, 0);
        inventory_free(&inventory);
    }
}

TEST(numbers_and_text_stand_for_each_other) {
    const char *const edits[][2] = {{"'15'", "15"},           {"'7'", "7"},
                                    {"'15'", "'１５'"},       {"unassigned", "(Unassigned)"},
                                    {"'+40'", "40"},          {"'+5.88%'", "5.88"},
                                    {"'+2.25%'", "2.25"},     {"'+0.5'", "'0,5'"},
                                    {"'square'", "'Square'"}, {"'critdamage'", "'Critical Damage'"},
                                    {"{", "\xEF\xBB\xBF{"}};
    for (int i = 0; i < COUNT_OF(edits); i++) {
        expect_usual(edited(RANCOR, edits[i][0], edits[i][1]).text, NULL, FORMAT_RANCOR);
    }
    expect_usual(edited(edited(SWGOH_GG, "588", "'588'").text, "48", "'48'").text, NULL, FORMAT_SWGOH_GG);
}

TEST(it_reads_utf16) {
    const File file = with_quotes(RANCOR);
    char wide[2 * sizeof file.text] = "\xFE\xFF";
    size_t size = 2;
    for (const char *cursor = file.text; *cursor != '\0'; size += 2) {
        wide[size + 1] = (char)text_next(&cursor);
    }
    expect_bytes(wide, size, NULL, FORMAT_RANCOR);
}

TEST(several_profiles_need_a_choice) {
    const File file =
        edited("{'profiles': [{'allyCode': 999, 'playerName': 'Bo', 'mods': []}, @]}", "@", PROFILE);
    expect_error(file.text, NULL, "choose one with --profile: 1 (Bo, 999), 2 (Ann, 012345678)");
    expect_error(file.text, "Cy", "there is no profile \"Cy\"");
    expect_usual(file.text, "2", FORMAT_GRANDIVORY);
    expect_usual(file.text, "ann", FORMAT_GRANDIVORY);
    expect_usual(file.text, "012-345-678", FORMAT_GRANDIVORY);
}

TEST(an_error_names_the_place_and_the_cause) {
    const char *const cases[][4] = {
        {RANCOR, "'Potency'", "'Luck'", "all_mods[0].secondaryType_3: unknown stat \"Luck\""},
        {RANCOR, "'Potency'", "null", "all_mods[0].secondaryType_3: missing"},
        {RANCOR, "'7'", "'-a'", "all_mods[1].mod_uid: repeated id \"-a\": mod [0] has it too"},
        {RANCOR, "'mod_uid': '7', ", "", "all_mods[1].mod_uid: missing"},
        {RANCOR, "'15'", "'16'", "all_mods[0].level: expected a number from 1 to 15, not \"16\""},
        {RANCOR, "'15'", "'1.5'", "all_mods[0].level: expected a whole number"},
        {RANCOR, "'+40'", "'lots'", "all_mods[0].secondaryValue_1: expected a number"},
        {RANCOR, "'+40'", "'+1,040'", "could be a fraction or thousands"},
        {RANCOR, "'arrow'", "'star'", "all_mods[1].slot: expected one of square, arrow"},
        {RANCOR, "[", "[3, ", "all_mods[0]: expected an object"},
        {RANCOR, "all_mods", "items", "unknown format"},
        {SWGOH_GG, "17", "99", "mods[0].secondary_stats[2].stat_id: unknown stat 99"},
        {SWGOH_GG, "'set': 6", "'set': 9", "mods[0].set: expected a number from 1 to 8"},
        {"{'mods': [{'name': 'a'}]}", "", "", "unknown format"},
        {"{'rosterUnit': [{'definitionId': 'A:B', 'equippedStatMod': [{'definitionId': '457'}]}]}", "", "",
         "rosterUnit[0].equippedStatMod[0].definitionId: expected three digits"},
        {"{'rosterUnit': [{}]}", "", "", "rosterUnit[0].definitionId: missing"},
        {"{'inventory': {'unequippedMod': [{'definitionId': 456, 'level': 1}]}}", "", "",
         "inventory.unequippedMod[0].primaryStat: missing"},
        {"{'profiles': [{'mods': [], 'characters': {'A': {'optimizerSettings': {'isLocked': 'maybe'}}}}]}",
         "", "", "characters.A.optimizerSettings.isLocked: expected true or false"},
        {"[]", "", "", "unknown format"},
        {"{'profiles': []}", "", "", "there is no profile"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect_error(edited(cases[i][0], cases[i][1], cases[i][2]).text, NULL, cases[i][3]);
    }
    expect_error(edited(edited(RANCOR, "arrow", "square").text, "unassigned", "ZOË").text, NULL,
                 "all_mods[1].characterName: Zoë wears two mods in the square slot");
}

TEST(a_file_cut_off_anywhere_says_so) {
    for (size_t size = 1; size < sizeof RANCOR - 1; size++) {
        File file = edited(RANCOR, "", "");
        file.text[size] = '\0';
        expect_error(file.text, NULL, "cut off");
    }
}

TEST(too_many_mods_are_refused) {
    char *text = alloc_zeroed(PROBLEM_MAX_MODS + 10, 3);
    char *end = stpcpy(text, "{\"all_mods\": [{}");
    for (int mod = 0; mod < PROBLEM_MAX_MODS; mod++) {
        end = stpcpy(end, ",{}");
    }
    end = stpcpy(end, "]}");
    Inventory inventory = {0};
    Error error;
    assert_false(export_parse(text, (size_t)(end - text), (ExportOptions){0}, &inventory, &error));
    inventory_free(&inventory);
    assert_contains(error.message, "50001 entries are more than the limit of 50000");
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_three_formats_read_alike),
        cmocka_unit_test(hotutils_names_are_read),
        cmocka_unit_test(numbers_and_text_stand_for_each_other),
        cmocka_unit_test(it_reads_utf16),
        cmocka_unit_test(several_profiles_need_a_choice),
        cmocka_unit_test(an_error_names_the_place_and_the_cause),
        cmocka_unit_test(a_file_cut_off_anywhere_says_so),
        cmocka_unit_test(too_many_mods_are_refused),
    };
    return cmocka_run_group_tests_name("inventory", tests, NULL, NULL);
}
