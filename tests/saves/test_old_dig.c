/* What a save of format 2 gets for its props, its veins and its unfinished section. */
#include "game/rates/veins.h"
#include "game/systems/parlour.h"
#include "io/save.h"
#include "support/digging.h"
#include "support/saves.h"

/* The sample has an unfinished section. */
static Game *load_with(const char *props, const char *veins, const char *at_work) {
    sandbox_write(SAVE, sandbox_read(SAMPLE_2_NEW));
    saves_edit(SAVE, "parlour.tokens", "1");
    saves_edit(SAVE, "dig.props", props);
    saves_edit(SAVE, "dig.veins", veins);
    saves_edit(SAVE, "dig.veins_at_work", at_work);
    return saves_load(SAVE);
}

TEST(props_and_an_unfinished_section_buy_as_many_sections_as_they_did) {
    const Game *none = load_with("0", "[]", "0");
    const double price = command_check(none, dig_command(DIG_RENEW, FURTHER_SITE)).price.amount;
    assert_true(none->state.parlour.token_count >= 1 + price);
    assert_true(load_with("90", "[]", "0")->state.parlour.token_count >= 1 + 7 * price);
    const Game *full = load_with("999", "[]", "0");
    assert_int_equal(full->state.parlour.token_count, MAX_TOKENS);
    assert_close(full->state.money - none->state.money, (1 + 338 - MAX_TOKENS) * token_mean_prize(full),
                 1e-9);
}

TEST(veins_become_the_surveyors_share_and_their_earnings_are_paid) {
    const Game *none = load_with("0", "[]", "0");
    Game *game =
        load_with("0", "[[\"gold\", 7, 0, true], [\"gold\", 3, -1, false], [\"copper\", 6, -1, false]]", "2");
    const Series *incomes = &game->state.incomes;
    assert_true(veins_bonuses(game, ALL_SITES).of[games_row(CONTENT_ORE, "gold")] > 0);
    assert_close(game->state.money - none->state.money,
                 incomes->samples[incomes->count - 1] * 0.4 / 1.4 * HOUR, 1e-6);
    assert_int_equal(dig_site_waiting(game), 1);

    saves_write(SAVE, game);
    assert_exactly(saves_load(SAVE)->state.money, game->state.money);
}

TEST(a_section_that_no_play_could_make_is_refused) {
    Game *game = load_with("0", "[]", "0");
    ASSERT_DIG(game, DIG_GO_TO, 1);
    game->state.dig.sites[0].section.vein = (Blocks){0x55555555, 0};
    saves_write(SAVE, game);
    SaveFacts facts;
    Error error;
    assert_int_equal(save_read(SAVE, games_content(), game, &facts, &error), SAVE_DAMAGED);
    assert_contains(error.message, "dig: holds a section");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(props_and_an_unfinished_section_buy_as_many_sections_as_they_did),
        SANDBOXED(veins_become_the_surveyors_share_and_their_earnings_are_paid),
        SANDBOXED(a_section_that_no_play_could_make_is_refused),
    };
    return cmocka_run_group_tests_name("old dig", tests, NULL, NULL);
}
