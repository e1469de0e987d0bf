#include "game/words/describe.h"
#include "io/assets.h"
#include "io/content.h"
#include "support/games.h"
#include "support/process.h"

#include <stdio.h>
#include <stdlib.h>

static Error error;

static Content *with(const char *name, const char *text) {
    return games_content_with(name, text, strlen(text), &error);
}

TEST(a_known_id_changes_only_the_keys_given_and_a_new_one_is_added) {
    Content *content = with("ores.json", "{\"ores\": [{\"id\": \"gold\", \"price\": 75},"
                                         "{\"id\": \"tin\", \"name\": \"tin\\u001b[2J\", \"price\": 3}]}");
    assert_non_null(content);
    assert_int_equal(content->ore_count, games_content()->ore_count + 1);
    assert_exactly(content->ores[2].price, 75);
    assert_string_equal(content->ores[2].entry.name, "gold");
    assert_int_equal(content->ores[2].colour, games_content()->ores[2].colour);
    assert_string_equal(content->ores[content->ore_count - 1].entry.name, "tin?[2J");
    content_free(content);
}

TEST(a_copy_of_every_embedded_file_loads_as_a_players_own) {
    for (const Asset *asset = EMBEDDED_ASSETS; asset->name != NULL; asset++) {
        if (strncmp(asset->name, "content/", 8) == 0) {
            Content *content = with(asset->name + 8, asset->text);
            if (content == NULL) {
                fail_msg("%s", error.message);
            }
            for (ContentKind kind = 0; kind < CONTENT_KIND_COUNT; kind++) {
                assert_int_equal(content_count(content, kind), content_count(games_content(), kind));
            }
            content_free(content);
        }
    }
}

TEST(errors_name_the_file_the_path_and_the_cause) {
#define UPGRADE(effect) \
    "{\"upgrades\": [{\"id\": \"a\", \"name\": \"A\", \"price\": 1, \"effects\": [" effect "]}]}"
    static const char *const CASES[][3] = {
        {"ores.json", "{\"ores\": [{\"id\": \"gold\", \"price\": -1}]}", "ores.json: ores[0].price: "},
        {"ores.json", "{\"ores\": [{\"id\": \"gold\", \"prize\": 1}]}", "ores[0].prize"},
        {"ores.json", "{\"ores\": [{\"id\": \"tin\", \"name\": \"tin\"}]}", "ores[0].price: missing"},
        {"ores.json", "{\"ores\": [{\"id\": \"tin\", \"name\": \"tin\", \"prize\": 1}]}",
         "ores[0].prize: unknown key; the known ones are id, price, name, text, like, colour"},
        {"pieces.json", "{\"words\": {\"speed\": {\"does\": [{\"where\": \"here\", \"maks\": \"wet\"}]}}}",
         "does[0].maks: unknown key"},
        {"ores.json", "{\"ore\": []}", "ore: unknown key; the known ones are about, ores"},
        {"upgrades.json", UPGRADE("{\"target\": \"output\", \"tims\": 2}"), "effects[0].tims: unknown key"},
        {"hard_claims.json", "{\"hard_claims\": [{\"id\": \"a\", \"name\": \"A\", \"goal_depth\": 3}]}",
         "hard_claims[0].goal_depth: 'goal_depth' is no longer in the game"},
        {"features.json", "{\"features\": [{\"id\": \"a\", \"name\": \"A\"}]}",
         "features[0]: there is room for only"},
        {"pieces.json", "{\"recruits\": {\"nobody\": {}}}", "recruits.nobody: unknown key"},
        {"ores.json", "{\"ores\": [{\"id\": \"Tin!\"}]}", "ores[0].id: an id is"},
        {"ores.json", "{\"ores\": [{\"id\": \"gold\"}, {\"id\": \"gold\"}]}",
         "ores[1].id: 'gold' is in this file twice"},
        {"ores.json", "{\"ores\": [", "ores.json: line 1"},
        {"ores.json", "[]", "ores.json: "},
        {"ore.json", "{}", "content files are named ores.json"},
        {"strata.json", "{\"strata\": [{\"id\": \"slate\", \"chances\": {\"tin\": 0.1}}]}",
         "strata[0].chances.tin: no ore"},
        {"strata.json", "{\"strata\": [{\"id\": \"slate\", \"chances\": {\"garnet\": 0}}]}",
         "the shaft takes garnet"},
        {"strata.json", "{\"strata\": [{\"id\": \"slate\", \"texture\": \"slat\"}]}",
         "strata[0].texture: assets/art/rock.txt has no texture named 'slat'"},
        {"worlds.json", "{\"worlds\": [{\"id\": \"moon\", \"scenery\": \"cheese\"}]}",
         "worlds[0].scenery: assets/art/surface.txt has no scenery named 'cheese'"},
        {"perks.json", "{\"perks\": [{\"id\": \"shaft_foreman\", \"parent\": \"surveyor\"}]}",
         "must be an earlier perk"},
        {"upgrades.json", UPGRADE("{\"target\": \"speed\", \"add\": 1}"), "upgrades[0].effects[0].target: "},
        {"upgrades.json", UPGRADE("{\"target\": \"output\"}"), "effects[0]: needs either 'add' or 'times'"},
        {"upgrades.json", UPGRADE("{\"target\": \"rig_output\", \"of\": \"ox\", \"times\": 2}"),
         "no rig has the id 'ox'"},
        {"upgrades.json", UPGRADE("{\"target\": \"output\", \"times\": 1, \"per\": {\"count\": \"money\"}}"),
         "per.count: changes all the time"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_null(with(CASES[i][0], CASES[i][1]));
        assert_contains(error.message, CASES[i][2]);
    }
}

/* Writes each JSON block of the manual's page to the file that the line before it names. */
static int write_examples(const char *page) {
    int count = 0;
    for (const char *block = strstr(page, ".json`:\n\n```json\n"); block != NULL; count++) {
        const char *name = block;
        while (name[-1] != '`') {
            name--;
        }
        const char *text = strchr(block, '{');
        sandbox_write(sandbox_format("%.*s.json", (int)(block - name), name),
                      sandbox_format("%.*s", (int)(strstr(text, "```") - text), text));
        block = strstr(text, ".json`:\n\n```json\n");
    }
    return count;
}

TEST(the_examples_in_the_manual_work) {
    assert_int_equal(write_examples(sandbox_read(PAYDIRT_ROOT "/docs/content.md")), 3);
    assert_run(PAYDIRT("simulate", "--assets", "my-content", "--hours", "0.3", "--write-save", SAVE), 0,
               "stratum_2");
    assert_true(process_status("mined.tin") > 0);
    assert_contains(sandbox_read(SAVE), "tin_whistles");
}

TEST(a_folder_that_is_missing_empty_or_misnamed_is_refused) {
    assert_run(PAYDIRT("simulate", "--assets", "nowhere"), 1, "nowhere: No such file");
    sandbox_write("own/notes.txt", "");
    assert_run(PAYDIRT("simulate", "--assets", "own"), 1, "own: content files are named");
    sandbox_write("own/upgrade.json", "{}");
    assert_run(PAYDIRT("simulate", "--assets", "own"), 1, "own/upgrade.json: content files are named");
}

TEST(effects_and_conditions_read_as_plain_words) {
    static const char *const CASES[][3] = {
        {"carrots", "Mule team output ×2", "own 15 Mule teams"},
        {"muleteers", "Mule team output +2% for each Hired hand", "own 10 Mule teams"},
        {"plumb_line", "Shaft cost -20%", "reach Slate Beds"},
        {"wild_diamonds", "Diamonds are wild in the parlour", "fill the parlour's meter 1 time"},
    };
    Game *game = games_new(1);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const UpgradeInfo *upgrade = &game->content->upgrades[games_row(CONTENT_UPGRADE, CASES[i][0])];
        assert_string_equal(describe_effects(game, upgrade->effects).text, CASES[i][1]);
        assert_string_equal(describe_condition(game, &upgrade->needs).text, CASES[i][2]);
    }
    free(game);
}

TEST(effects_read_as_plain_words) {
    static const char *const CASES[][2] = {
        {"{\"target\": \"rig_banned\", \"of\": \"hand\", \"add\": 1}, {\"target\": \"pick_share\", "
         "\"times\": 0}",
         "Hired hands cannot be bought; no share of rig output in a swing"},
        {"{\"target\": \"output\", \"times\": 0.02}, {\"target\": \"output\", \"times\": 0.12, "
         "\"per\": {\"count\": \"rigs\", \"of\": \"mule\", \"up_to\": 150}}",
         "All output ÷50; all output +12% for each Mule team (up to 150)"},
        {"{\"target\": \"rig_limit\", \"add\": 30}", "At most 30 of each rig"},
        {"{\"target\": \"milestone_lead\", \"add\": 2}", "Milestones come 2 rigs sooner"},
        {"{\"target\": \"held_pay\", \"add\": 0.5}", "Ore that is put by earns a further 50% of its price"},
    };
    Game *game = games_new(1);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[400];
        snprintf(text, sizeof text, "{\"charters\": [{\"id\": \"ironworks\", \"effects\": [%s]}]}",
                 CASES[i][0]);
        Content *content = games_content_with("charters.json", text, strlen(text), &(Error){""});
        assert_string_equal(
            describe_effects(game, content->charters[games_row(CONTENT_CHARTER, "ironworks")].effects).text,
            CASES[i][1]);
        content_free(content);
    }
    free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_known_id_changes_only_the_keys_given_and_a_new_one_is_added),
        cmocka_unit_test(a_copy_of_every_embedded_file_loads_as_a_players_own),
        cmocka_unit_test(errors_name_the_file_the_path_and_the_cause),
        SANDBOXED(the_examples_in_the_manual_work),
        SANDBOXED(a_folder_that_is_missing_empty_or_misnamed_is_refused),
        cmocka_unit_test(effects_and_conditions_read_as_plain_words),
        cmocka_unit_test(effects_read_as_plain_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
