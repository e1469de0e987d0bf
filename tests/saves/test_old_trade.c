/* What becomes of an old save's contracts and works, and of own content that names them. */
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
        {"perks.json", "{\"perks\": [{\"id\": \"letters_of_credit\", \"parent\": \"contract_foreman\"}]}",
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

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(an_accepted_contract_pays_for_the_ore_that_was_delivered),
        SANDBOXED(works_are_refunded_in_crystals),
        SANDBOXED(own_content_that_names_what_is_gone_is_sent_to_the_changelog),
    };
    return cmocka_run_group_tests_name("old trade", tests, NULL, NULL);
}
