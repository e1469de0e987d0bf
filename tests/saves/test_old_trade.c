/* What becomes of an old save's contracts, works, scrap and mods, and of own content that names them. */
#include "game/systems/crew/bag.h"
#include "io/content.h"
#include "io/save.h"
#include "support/games.h"
#include "support/saves.h"

static SaveFacts facts;

static Game *opened(void) {
    Game *game = sandbox_keep(games_new(1));
    Error error;
    assert_int_equal(save_read(SAVE, games_content(), game, &facts, &error), SAVE_GOOD);
    assert_int_equal(facts.unknown_ids, 0);
    return game;
}

TEST(an_accepted_contract_pays_for_the_ore_that_was_delivered) {
    sandbox_write(SAVE, sandbox_read(SAMPLE_2_NEW));
    const double money = opened()->state.money;
    saves_edit(SAVE, "contracts",
               "[{\"phase\": \"accepted\", \"amount\": 40, \"delivered\": 10, \"money\": 2000},"
               " {\"phase\": \"offered\", \"amount\": 40, \"delivered\": 40, \"money\": 7}]");
    assert_exactly(opened()->state.money, money + 500);
    assert_contains(facts.conversions.text, "paid $500");
}

TEST(works_are_refunded_in_crystals) {
    sandbox_write(SAVE, sandbox_read(SAMPLE_LAST_WORLD));
    saves_edit(SAVE, "travels.works", "{}");
    const double crystals = opened()->state.crew.crystals;
    saves_edit(SAVE, "travels.works", "{\"wishing_well\": 2, \"thumb_works\": 1}");
    assert_near(opened()->state.crew.crystals, crystals + 500 + 800 + 500, 1e-6);
    assert_contains(facts.conversions.text, "Works are gone");
}

TEST(own_content_that_names_what_is_gone_is_sent_to_the_changelog) {
    static const char *const CASES[][3] = {
        {"works.json", "{}", "works.json"},
        {"upgrades.json",
         "{\"upgrades\": [{\"id\": \"carrots\", \"effects\": [{\"target\": \"contract_size\", \"add\": "
         "1}]}]}",
         "contract_size"},
        {"upgrades.json",
         "{\"upgrades\": [{\"id\": \"carrots\", \"needs\": {\"count\": \"contracts\", \"at_least\": 1}}]}",
         "contracts"},
        {"perks.json", "{\"perks\": [{\"id\": \"good_name\", \"price\": 1}]}", "good_name"},
        {"perks.json", "{\"perks\": [{\"id\": \"claim_foreman\", \"parent\": \"contract_foreman\"}]}",
         "contract_foreman"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        sandbox_write(sandbox_format("own%d/%s", i, CASES[i][0]), CASES[i][1]);
        Error error;
        assert_null(content_load(sandbox_format("own%d", i), &error));
        assert_contains(error.message,
                        sandbox_format("'%s' is no longer in the game: docs/changelog.md", CASES[i][2]));
    }
}

TEST(scrap_and_finds_that_waited_become_crystals) {
    sandbox_write(SAVE, sandbox_read(SAMPLE_2_NEW));
    const double crystals = opened()->state.crew.crystals;
    saves_edit(SAVE, "crew.scrap", "1234");
    saves_edit(SAVE, "crew.waiting", "3");
    assert_exactly(opened()->state.crew.crystals, crystals + 124 + 30);
    assert_contains(facts.conversions.text, "your scrap became 124 crystals");
}

TEST(a_heap_of_mods_keeps_the_worn_and_the_locked_and_pays_for_what_it_drops) {
    enum { AT_PIPS = 3, AT_WEARER = 14, AT_LOCK = 16 };
    sandbox_write(SAVE, sandbox_read(SAMPLE_LATE));
    json_t *root = json_loads(sandbox_read(SAVE), 0, NULL);
    json_t *rows = json_object_get(json_object_get(root, "crew"), "items");
    for (size_t row = 0; row < json_array_size(rows); row += 20) {
        json_array_set_new(json_array_get(rows, row), AT_LOCK, json_true());
    }
    saves_edit(SAVE, "crew.items", sandbox_keep(json_dumps(rows, 0)));
    saves_edit(SAVE, "crew.scrap", "0");
    saves_edit(SAVE, "crew.waiting", "0");
    saves_edit(SAVE, "crew.crystals", "0");
    const Game *game = opened();
    double crystals = 0;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const char *wearer = json_string_value(json_array_get(row, AT_WEARER));
        const int mod = bag_find(game, (int)json_integer_value(json_array_get(row, 0)));
        if (mod == NONE) {
            assert_true(wearer == NULL && json_is_false(json_array_get(row, AT_LOCK)));
            crystals += item_price(&(Item){.pips = (int)json_integer_value(json_array_get(row, AT_PIPS))});
        } else {
            assert_int_equal(game->state.crew.items[mod].wearer,
                             wearer != NULL ? games_row(CONTENT_RECRUIT, wearer) : NONE);
        }
    }
    json_decref(root);
    assert_true(crystals > 0);
    assert_exactly(game->state.crew.crystals, crystals);
    assert_contains(facts.conversions.text, "The bag keeps 240 mods");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(an_accepted_contract_pays_for_the_ore_that_was_delivered),
        SANDBOXED(works_are_refunded_in_crystals),
        SANDBOXED(own_content_that_names_what_is_gone_is_sent_to_the_changelog),
        SANDBOXED(scrap_and_finds_that_waited_become_crystals),
        SANDBOXED(a_heap_of_mods_keeps_the_worn_and_the_locked_and_pays_for_what_it_drops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
