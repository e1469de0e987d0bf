#include "game/systems/ore.h"

#include "base/amount.h"
#include "game/model/queries.h"

#include <math.h>
#include <string.h>

static const double RECENT_SECONDS = 30;

double ore_shaft_share(const Game *game, int ore) {
    const bool wanted = ore == game->rates.shaft_ore && game->state.features[FEATURE_SHAFT];
    return wanted && game->rates.shaft_cost < AMOUNT_MAX ? game->rates.shaft_cost : 0;
}

double ore_held(const Game *game, int ore) {
    return fmin(game->state.ores[ore].stock, ore_shaft_share(game, ore));
}

double ore_needed(const Game *game, int ore) {
    return fmax(0, ore_shaft_share(game, ore) - game->state.ores[ore].stock);
}

static double hold_share(const Game *game) {
    return game->state.hold_percent / 100.0;
}

bool ore_is_carted(const Game *game, int ore) {
    return !game->state.ores[ore].keep && game_allows(game, TARGET_CART);
}

/* The carry makes the share come out the same however the ore is split into loads. */
static double hold_back(Game *game, int ore, double amount, double needed) {
    OreState *state = &game->state.ores[ore];
    const double exact = amount * hold_share(game) + state->hold_carry;
    const double whole = fmin(floor(exact + 1e-6), amount);
    state->hold_carry = whole < needed ? fmin(fmax(exact - whole, 0), 1) : 0;
    return fmin(whole, needed);
}

static void ore_receive_money(Game *game, double money) {
    amount_add(&game->state.money, money);
    amount_add(&game->activity.sales, money);
}

void ore_mine_table(Game *game, double rock, MineMethod method, const double *chances, double *amounts) {
    const Content *content = game->content;
    Ore table[MAX_ORES];
    int count = 0;
    FOR_EACH_IN_SET (ore, game->rates.basis.ores) {
        if (chances[ore] > 0) {
            table[count++] = (Ore){content->ores[ore].entry.name, chances[ore], ore};
        }
    }
    if (amounts != NULL) {
        memset(amounts, 0, (size_t)content->ore_count * sizeof *amounts);
    }
    if (count == 0) {
        return;
    }
    double mined[MAX_ORES];
    mine(rock, method, table, count, mined);

    const bool has_cart = game_allows(game, TARGET_CART);
    double value = 0;
    double money = 0;
    for (int i = 0; i < count; i++) {
        const int ore = table[i].slot;
        const double price = game->rates.basis.ore_prices[ore];
        if (amounts != NULL) {
            amounts[ore] = mined[i];
        }
        amount_add(&game->state.ores[ore].mined, mined[i]);
        amount_add(&game->activity.ores[ore], mined[i]);
        value += amount_times(mined[i], price);
        if (!has_cart || game->state.ores[ore].keep) {
            amount_add(&game->state.ores[ore].stock, mined[i]);
            continue;
        }
        double sold = mined[i];
        if (ore == game->rates.shaft_ore && mined[i] > 0) {
            const double held = hold_back(game, ore, mined[i], ore_needed(game, ore));
            amount_add(&game->state.ores[ore].stock, held);
            sold -= held * (1 - game_rule(game, TARGET_HELD_PAY));
        }
        money += amount_times(sold, price);
    }
    amount_add(&game->state.tallies[TALLY_EARNED], value);
    amount_add(&game->state.claim_earned, value);
    amount_add(&game->activity.earned, value);
    ore_receive_money(game, money);
}

void ore_mine(Game *game, double rock, MineMethod method, double *amounts) {
    ore_mine_table(game, rock, method, game->rates.now.chances, amounts);
}

bool ore_is_shown(const Game *game, int ore) {
    return game->rates.now.chances[ore] > 0 || game->state.ores[ore].stock > 0;
}

double ore_rate(const Game *game, int ore) {
    return game->rates.now.rock * game->rates.now.chances[ore];
}

double ore_saved_share(const Game *game, int ore) {
    return ore_is_carted(game, ore) ? hold_share(game) : 1;
}

double ore_cash_rate_of(const Game *game, const Production *production, int ore, bool holding) {
    const double unpaid = holding ? hold_share(game) * (1 - game_rule(game, TARGET_HELD_PAY)) : 0;
    return amount_times(production->rock * production->chances[ore] * (1 - unpaid),
                        game->rates.basis.ore_prices[ore]);
}

double ore_cash_rate(const Game *game) {
    double total = 0;
    for (int ore = 0; ore < game->content->ore_count && game_allows(game, TARGET_CART); ore++) {
        if (!game->state.ores[ore].keep) {
            total += ore_cash_rate_of(game, &game->rates.now, ore, ore_needed(game, ore) > 0);
        }
    }
    return amount_clamp(total);
}

double ore_earliest_unit(const Game *game, int ore) {
    return earliest_seconds(0.5 - game->state.ores[ore].remainder, 1e-9, ore_rate(game, ore));
}

/* Until the cart may have covered the shaft's need. */
static double ore_next_change(const Game *game) {
    const int ore = game->rates.shaft_ore;
    const double needed = ore_needed(game, ore);
    const double by_rate =
        earliest_seconds(needed, ORE_ROUNDING_UNITS, ore_rate(game, ore) * ore_saved_share(game, ore));
    return needed > 0 ? fmax(by_rate, ore_earliest_unit(game, ore)) : INFINITY;
}

void ore_rest_pick(Game *game, int64_t ticks) {
    const double credit =
        game->state.click_credit + (double)ticks * PAID_CLICKS_PER_SECOND / TICKS_PER_SECOND;
    game->state.click_credit = credit < PAID_CLICKS_PER_SECOND ? credit : PAID_CLICKS_PER_SECOND;
}

void ore_swing_at(Game *game, const double *chances) {
    GameState *state = &game->state;
    double exact = game->rates.now.click_rock + state->click_carry;
    if (state->click_credit >= 1) {
        state->click_credit--;
        exact += game->rates.now.click_bonus_rock;
    }
    const double rock = floor(exact);
    state->click_carry = exact - rock;
    state->tallies[TALLY_CLICKS]++;
    state->play.swings++;
    game->recent_swings += 1 / RECENT_SECONDS;
    ore_mine_table(game, rock, mine_random(&state->rng), chances, game->last.swing);
}

static void ore_swing(Game *game, Command command) {
    (void)command;
    ore_swing_at(game, game->rates.now.chances);
}

static double for_sale(const Game *game, int ore) {
    return game->state.ores[ore].keep ? 0 : game->state.ores[ore].stock - ore_held(game, ore);
}

double ore_sale_value(const Game *game) {
    double value = 0;
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        value += amount_times(for_sale(game, ore), game->rates.basis.ore_prices[ore]);
    }
    return amount_clamp(value);
}

static Verdict ore_check_sell(const Game *game, Command command) {
    (void)command;
    return verdict_require(ore_sale_value(game) > 0,
                           game_allows(game, TARGET_CART)
                               ? "Nothing to sell: the cart sells all that is not kept or held."
                               : "Nothing to sell: swing the pick first.");
}

void ore_sell_stock(Game *game) {
    ore_receive_money(game, ore_sale_value(game));
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        if (for_sale(game, ore) > 0) {
            game->state.ores[ore].stock = ore_held(game, ore);
        }
    }
}

static void ore_sell(Game *game, Command command) {
    (void)command;
    ore_sell_stock(game);
    game->state.tallies[TALLY_SALES]++;
}

static Verdict ore_check_set_keep(const Game *game, Command command) {
    return verdict_require(command.subject >= 0 && command.subject < game->content->ore_count,
                           "There is no such ore.");
}

static void ore_set_keep(Game *game, Command command) {
    game->state.ores[command.subject].keep = command.count != 0;
}

static Verdict ore_check_set_hold(const Game *game, Command command) {
    (void)game;
    const bool in_range = command.count >= HOLD_PERCENT_LOW && command.count <= HOLD_PERCENT_HIGH;
    return verdict_require(in_range, "The cart holds back from 10% to 90%.");
}

static void ore_set_hold(Game *game, Command command) {
    game->state.hold_percent = command.count;
}

static void ore_pass_seconds(Game *game, double seconds) {
    game->recent_swings *= fmax(0, 1 - seconds / RECENT_SECONDS);
}

const System ORE_SYSTEM = {
    .commands = {{COMMAND_SWING, NULL, ore_swing},
                 {COMMAND_SELL, ore_check_sell, ore_sell},
                 {COMMAND_SET_KEEP, ore_check_set_keep, ore_set_keep},
                 {COMMAND_SET_HOLD, ore_check_set_hold, ore_set_hold}},
    .pass_seconds = ore_pass_seconds,
    .next_change = ore_next_change,
};
