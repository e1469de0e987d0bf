/* Random commands, sensible or not, with the invariants checked as it goes. */
#include "base/amount.h"
#include "game/engine/away.h"
#include "game/engine/seconds.h"
#include "game/model/fields.h"
#include "game/systems/ore.h"
#include "game/systems/parlour.h"
#include "game/systems/rigs.h"
#include "game/words/events.h"
#include "game/words/goal.h"
#include "support/games.h"
#include "support/sandbox.h"

#include <limits.h>
#include <stdlib.h>

static void assert_amount(double amount) {
    assert_between(amount, 0, AMOUNT_MAX);
}

static void assert_sound(const Game *game) {
    Error error;
    if (!fields_check(&STATE_FIELDS, &game->state, game->content, &error)) {
        fail_msg("%s", error.message);
    }
    assert_amount(game->rates.now.income);
    assert_amount(ore_cash_rate(game));
    assert_amount(parlour_stake(game));
    assert_true(game->rates.now.click_rock >= 1 && game->rates.now.rock_value > 0);
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        assert_between(game->rates.now.chances[ore], 0, 1);
    }
    const RigQuote quote = rig_quote(game, 0, LOT_MOST);
    assert_amount(quote.gain);
    assert_between(quote.wait, 0, INFINITY);
    const Goal goal = goal_next(game);
    assert_between(goal.progress, 0, 1);
    assert_between(goal.seconds, 0, INFINITY);

    Game *fresh = games_copy(game);
    games_settle(fresh);
    assert_exactly(fresh->rates.now.income, game->rates.now.income);
    assert_exactly(fresh->rates.shaft_cost, game->rates.shaft_cost);
    free(fresh);
}

static int any_number(Rng *rng) {
    static const int ODD[] = {INT_MIN, -2, NONE, NONE, NONE, 99, 100, 1000, INT_MAX};
    const int kind = rng_below(rng, 10);
    return kind < 2 ? ODD[rng_below(rng, COUNT_OF(ODD))] : rng_below(rng, kind < 6 ? 3 : kind < 8 ? 14 : 150);
}

/* What a command brought in of its own currency: a spin's prizes, or a new cart's first load. */
static double takings(const Game *game, Currency currency) {
    return currency == CURRENCY_MONEY ? game->activity.sales + game->state.parlour.won : 0;
}

/* A refusal changes nothing at all, and anything else costs the price that the check named. */
static void do_as_checked(Game *game, Command command) {
    Game *before = games_copy(game);
    const Verdict checked = command_check(game, command);
    command_do(game, command);
    if (!checked.allowed) {
        assert_non_null(checked.reason);
        assert_memory_equal(&game->state, &before->state, sizeof game->state);
    } else if (checked.price.currency != CURRENCY_NONE) {
        const Price price = checked.price;
        const double had = price_balance(before, price);
        const double total = takings(game, price.currency);
        const double gained = total - takings(before, price.currency);
        assert_true(had >= price.amount);
        assert_near(price_balance(game, price), amount_clamp(had - price.amount + gained),
                    1e-9 * (had + total));
    }
    free(before);
}

static void act(Game *game, Rng *rng) {
    Command command = {(CommandKind)rng_below(rng, COMMAND_KIND_COUNT + 1), any_number(rng), any_number(rng),
                       NULL};
    if ((command.kind == COMMAND_SELL_CLAIM || command.kind == COMMAND_LEAVE_WORLD) &&
        rng_below(rng, 20) != 0) {
        command.kind = COMMAND_SWING;
    }
    if (rng_below(rng, 8) == 0) {
        do_as_checked(game, command);
    } else {
        command_do(game, command);
    }
    if (rng_below(rng, 4) == 0) {
        game_tick(game);
    } else if (rng_below(rng, 300) == 0) {
        away_advance(game, exp(rng_between(rng, -3, 9)));
    }
}

static void set_loose(Game *game, uint64_t seed) {
    Rng rng = rng_seeded(seed);
    uint64_t seen = game->events.total;
    for (int i = 0, count = sandbox_size(25000, 250000); i < count; i++) {
        act(game, &rng);
        for (const Event *event = event_next(game, &seen); event != NULL; event = event_next(game, &seen)) {
            assert_true(event_describe(game, event).text[0] != '\0');
        }
        if (i % 50 == 0) {
            assert_sound(game);
        }
    }
    free(game);
}

TEST(on_a_new_game) {
    set_loose(games_new(5), 1);
}

TEST(on_a_game_some_claims_in) {
    set_loose(games_played(4), 2);
}

TEST(with_every_automation) {
    Game *game = games_played(4);
    games_automate(game);
    set_loose(game, 3);
}

TEST(under_every_law_at_once) {
    const int moon = games_row(CONTENT_WORLD, "moon");
    Game *game =
        games_abroad(moon, set_of_first(games_content()->world_count) & ~set_of(EARTH) & ~set_of(moon));
    game->state.travels.deeds = 100;
    set_loose(game, 5);
}

TEST(at_the_limit_of_every_amount) {
    Game *game = games_played(4);
    GameState *saved = &game->state;
    saved->money = saved->claim_earned = saved->crew.crystals = AMOUNT_MAX;
    saved->tallies[TALLY_EARNED] = saved->tallies[TALLY_RENOWN] = AMOUNT_MAX;
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        saved->ores[ore].stock = saved->ores[ore].mined = AMOUNT_MAX;
    }
    games_automate(game);
    away_advance(game, 10 * SECONDS_PER_YEAR);
    assert_sound(game);
    set_loose(game, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_a_new_game),
        cmocka_unit_test(on_a_game_some_claims_in),
        cmocka_unit_test(with_every_automation),
        cmocka_unit_test(under_every_law_at_once),
        cmocka_unit_test(at_the_limit_of_every_amount),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
