#include "game/economy/ore.h"

#include "base/amount.h"
#include "game/economy/contracts.h"
#include "game/economy/glints.h"
#include "game/price.h"

#include <math.h>

static double shaft_share_of(const Game *game, int ore) {
    const bool wanted = ore == game->rates.shaft_ore && game->state.features[FEATURE_SHAFT];
    return wanted && game->rates.shaft_cost < AMOUNT_MAX ? game->rates.shaft_cost : 0;
}

double ore_held(const Game *game, int ore) {
    return fmin(game->state.ores[ore].stock, shaft_share_of(game, ore));
}

double ore_needed(const Game *game, int ore) {
    const double for_shaft = shaft_share_of(game, ore) - game->state.ores[ore].stock;
    return contracts_need(game, ore) + (for_shaft > 0 ? for_shaft : 0);
}

/* The set of those that may be needed. */
static uint32_t wanted_ores(const Game *game) {
    return contracts_ores(game) | UINT32_C(1) << game->rates.shaft_ore;
}

static double hold_share(const Game *game) {
    return game->state.hold_percent / 100.0;
}

static bool cart_takes(const Game *game, int ore) {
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

static void store(Game *game, int ore, double amount) {
    amount_add(&game->state.ores[ore].stock, contracts_deliver(game, ore, amount));
}

void ore_receive_money(Game *game, double money) {
    amount_add(&game->state.money, money);
    amount_add(&game->notes.activity.sales, money);
}

void ore_count_earnings(Game *game, double value) {
    amount_add(&game->state.tallies[TALLY_EARNED], value);
    amount_add(&game->state.claim_earned, value);
}

void ore_mine(Game *game, double rock, MineMethod method, double *amounts) {
    const Content *content = game->content;
    Ore table[MAX_ORES];
    int count = 0;
    for (int ore = 0; ore < content->ore_count; ore++) {
        if (game->rates.now.chances[ore] > 0) {
            table[count++] = (Ore){content->ores[ore].entry.name, game->rates.now.chances[ore], ore};
        }
        if (amounts != NULL) {
            amounts[ore] = 0;
        }
    }
    if (count == 0) {
        return;
    }
    double mined[MAX_ORES];
    mine(rock, method, table, count, mined);

    const bool has_cart = game_allows(game, TARGET_CART);
    const uint32_t wanted = wanted_ores(game);
    double value = 0;
    double money = 0;
    for (int i = 0; i < count; i++) {
        const int ore = table[i].slot;
        const double price = game->rates.basis.ore_prices[ore];
        if (amounts != NULL) {
            amounts[ore] = mined[i];
        }
        amount_add(&game->state.ores[ore].mined, mined[i]);
        value += amount_times(mined[i], price);
        if (!has_cart || game->state.ores[ore].keep) {
            store(game, ore, mined[i]);
            continue;
        }
        double sold = mined[i];
        if (set_has(wanted, ore) && mined[i] > 0) {
            const double held = hold_back(game, ore, mined[i], ore_needed(game, ore));
            store(game, ore, held);
            sold -= held * (1 - game_rule(game, TARGET_HELD_PAY));
        }
        money += amount_times(sold, price);
    }
    ore_count_earnings(game, value);
    ore_receive_money(game, money);
}

bool ore_is_shown(const Game *game, int ore) {
    return game->rates.now.chances[ore] > 0 || game->state.ores[ore].stock > 0;
}

static double rate_in(const Production *production, int ore) {
    return production->rock * production->chances[ore];
}

double ore_rate(const Game *game, int ore) {
    return rate_in(&game->rates.now, ore);
}

static double saved_share(const Game *game, int ore) {
    return cart_takes(game, ore) ? hold_share(game) : 1;
}

double ore_saving_rate(const Game *game, int ore) {
    return ore_rate(game, ore) * saved_share(game, ore);
}

static double cash_rate_of(const Game *game, const Production *production, int ore, bool holding) {
    const double unpaid = holding ? hold_share(game) * (1 - game_rule(game, TARGET_HELD_PAY)) : 0;
    return amount_times(rate_in(production, ore) * (1 - unpaid), game->rates.basis.ore_prices[ore]);
}

double ore_cash_rate(const Game *game) {
    const uint32_t wanted = wanted_ores(game);
    double total = 0;
    for (int ore = 0; ore < game->content->ore_count && game_allows(game, TARGET_CART); ore++) {
        if (!game->state.ores[ore].keep) {
            total +=
                cash_rate_of(game, &game->rates.now, ore, set_has(wanted, ore) && ore_needed(game, ore) > 0);
        }
    }
    return amount_clamp(total);
}

double ore_rounding_value(const Game *game) {
    double total = 0;
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        total +=
            game->rates.now.chances[ore] > 0 ? ORE_ROUNDING_UNITS * game->rates.basis.ore_prices[ore] : 0;
    }
    return total;
}

double ore_earliest_earning(const Game *game, double value) {
    return earliest_seconds(value, ore_rounding_value(game), game->rates.now.income);
}

double ore_next_change(const Game *game) {
    double next = INFINITY;
    FOR_EACH_IN_SET (ore, wanted_ores(game)) {
        const double needed = ore_needed(game, ore);
        if (needed > 0) {
            next = fmin(next, earliest_seconds(needed, ORE_ROUNDING_UNITS, ore_saving_rate(game, ore)));
        }
    }
    return next;
}

double ore_wait_for_saving(const Game *game, int ore, double amount) {
    const double timed_seconds = buffs_seconds_left(game);
    const double timed_rate = ore_saving_rate(game, ore);
    const double steady_rate = rate_in(&game->rates.steady, ore) * saved_share(game, ore);
    if (amount <= timed_rate * timed_seconds) {
        return amount > 0 ? amount / timed_rate : 0;
    }
    return steady_rate > 0 ? timed_seconds + (amount - timed_rate * timed_seconds) / steady_rate : INFINITY;
}

double ore_wait_for_stock(const Game *game, int ore, double amount) {
    if (cart_takes(game, ore) && amount > shaft_share_of(game, ore)) {
        return INFINITY;
    }
    return ore_wait_for_saving(game, ore, contracts_need(game, ore) + amount - game->state.ores[ore].stock);
}

double ore_wait_for_money(const Game *game, double missing) {
    const int ore_count = game->content->ore_count;
    const double timed_until = buffs_seconds_left(game);
    double holding_until[MAX_ORES];
    for (int ore = 0; ore < ore_count; ore++) {
        holding_until[ore] = ore_wait_for_saving(game, ore, ore_needed(game, ore));
    }
    /* The cart's pay is steady between the moments when a timed effect ends or a need is covered. */
    for (double start = 0; start < INFINITY;) {
        const bool timed = start < timed_until;
        double end = timed ? timed_until : INFINITY;
        double rate = 0;
        for (int ore = 0; ore < ore_count; ore++) {
            const bool holding = start < holding_until[ore];
            if (cart_takes(game, ore)) {
                rate += cash_rate_of(game, timed ? &game->rates.now : &game->rates.steady, ore, holding);
                end = holding ? fmin(end, holding_until[ore]) : end;
            }
        }
        if (rate > 0 && missing / rate <= end - start) {
            return start + missing / rate;
        }
        missing -= rate > 0 ? rate * (end - start) : 0;
        start = end;
    }
    return INFINITY;
}

void ore_rest_pick(Game *game, int64_t ticks) {
    const double credit =
        game->state.click_credit + (double)ticks * PAID_CLICKS_PER_SECOND / TICKS_PER_SECOND;
    game->state.click_credit = credit < PAID_CLICKS_PER_SECOND ? credit : PAID_CLICKS_PER_SECOND;
}

Verdict ore_check_swing(const Game *game, Command command) {
    (void)game;
    (void)command;
    return verdict_allow();
}

void ore_swing(Game *game, Command command) {
    (void)command;
    GameState *state = &game->state;
    double exact = game->rates.now.click_rock + state->click_carry;
    if (state->click_credit >= 1) {
        state->click_credit--;
        exact += game->rates.now.click_bonus_rock;
    }
    const double rock = floor(exact);
    state->click_carry = exact - rock;
    state->tallies[TALLY_CLICKS]++;
    ore_mine(game, rock, mine_random(&state->rng), game->notes.swing);
}

static bool is_ore(const Game *game, int ore) {
    return ore >= 0 && ore < game->content->ore_count;
}

/* `asked` is the ore that the player named, or NONE. */
static double for_sale(const Game *game, int ore, int asked) {
    const OreState *state = &game->state.ores[ore];
    return asked == ore || (asked == NONE && !state->keep) ? state->stock - ore_held(game, ore) : 0;
}

double ore_sale_value(const Game *game, int ore) {
    double value = 0;
    for (int i = 0; i < game->content->ore_count; i++) {
        value += amount_times(for_sale(game, i, ore), game->rates.basis.ore_prices[i]);
    }
    return amount_clamp(value);
}

Verdict ore_check_sell(const Game *game, Command command) {
    if (command.subject != NONE && !is_ore(game, command.subject)) {
        return verdict_refuse("There is no such ore.");
    }
    if (ore_sale_value(game, command.subject) > 0) {
        return verdict_allow();
    }
    if (command.subject != NONE && ore_held(game, command.subject) > 0) {
        return verdict_refuse("All of it is held back for the shaft.");
    }
    return verdict_refuse(game_allows(game, TARGET_CART) ? "Nothing to sell: the cart sells ore as it comes."
                                                         : "Nothing to sell: swing the pick first.");
}

void ore_sell_stock(Game *game, int asked) {
    ore_receive_money(game, ore_sale_value(game, asked));
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        if (for_sale(game, ore, asked) > 0) {
            game->state.ores[ore].stock = ore_held(game, ore);
        }
    }
}

void ore_sell(Game *game, Command command) {
    ore_sell_stock(game, command.subject);
    game->state.tallies[TALLY_SALES]++;
}

Verdict ore_check_set_keep(const Game *game, Command command) {
    return is_ore(game, command.subject) ? verdict_allow() : verdict_refuse("There is no such ore.");
}

void ore_set_keep(Game *game, Command command) {
    game->state.ores[command.subject].keep = command.count != 0;
}

Verdict ore_check_set_hold(const Game *game, Command command) {
    (void)game;
    const bool in_range = command.count >= HOLD_PERCENT_LOW && command.count <= HOLD_PERCENT_HIGH;
    return in_range ? verdict_allow() : verdict_refuse("The cart holds back from 10% to 90%.");
}

void ore_set_hold(Game *game, Command command) {
    game->state.hold_percent = command.count;
}
