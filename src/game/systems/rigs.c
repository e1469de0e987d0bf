#include "game/systems/rigs.h"

#include "base/amount.h"
#include "game/rates/rates.h"
#include "game/systems/waits.h"

#include <math.h>

static double next_price(const Game *game, int rig) {
    const double base =
        game->content->rigs[rig].price * modifiers_value_of(&game->rates.modifiers, TARGET_RIG_PRICE, rig);
    return amount_times(base, pow(1 + game_rule(game, TARGET_PRICE_GROWTH), game->state.rigs[rig]));
}

static double series_price(double first, double rise, int count) {
    return count == 1 ? first : amount_times(first, expm1(count * log1p(rise)) / rise);
}

double rig_price(const Game *game, int rig, int count) {
    return series_price(next_price(game, rig), game_rule(game, TARGET_PRICE_GROWTH), count);
}

static bool is_banned(const Game *game, int rig) {
    return modifiers_value_of(&game->rates.modifiers, TARGET_RIG_BANNED, rig) > 0;
}

int rig_room(const Game *game, int rig) {
    const int limit = (int)game_rule(game, TARGET_RIG_LIMIT);
    return is_banned(game, rig) ? 0
                                : int_max(0, (limit > 0 ? limit : RIG_COUNT_LIMIT) - game->state.rigs[rig]);
}

int rig_most_for(const Game *game, int rig, double money) {
    const double first = next_price(game, rig);
    const double rise = game_rule(game, TARGET_PRICE_GROWTH);
    const int room = rig_room(game, rig);
    if (!amount_covers(money, first)) {
        return 0;
    }
    /* The logarithm can be off by one at a price's edge, so the price itself has the last word. */
    int count = (int)fmin(log1p(fmin(money / first * rise, 1e308)) / log1p(rise) + 1, room);
    while (count > 0 && !amount_covers(money, series_price(first, rise, count))) {
        count--;
    }
    return count;
}

int rig_next_milestone(const Game *game, int rig) {
    const int lead = game->rates.basis.milestone_lead;
    const int counted = game->state.rigs[rig] + lead;
    return (counted < 10 ? 10 : counted < 25 ? 25 : (counted / 50 + 1) * 50) - lead;
}

int rig_lot_size(const Game *game, int rig, Lot lot) {
    int count = 1;
    if (lot == LOT_TEN) {
        count = 10;
    } else if (lot == LOT_MILESTONE) {
        count = rig_next_milestone(game, rig) - game->state.rigs[rig];
    } else if (lot == LOT_MOST) {
        count = rig_most_for(game, rig, game->state.money);
    }
    return int_max(1, int_min(count, rig_room(game, rig)));
}

static Verdict rig_check_buy(const Game *game, Command command) {
    const int rig = command.subject;
    if (rig < 0 || rig >= game->state.rigs_seen || command.count < 1) {
        return verdict_refuse("No such rig is for sale yet.");
    }
    if (is_banned(game, rig)) {
        return verdict_refuse("This claim's rule forbids it.");
    }
    if (command.count > rig_room(game, rig)) {
        return verdict_refuse("This claim has no room for more of them.");
    }
    return verdict_at_price(game, price_in_money(rig_price(game, rig, command.count)));
}

RigQuote rig_quote(const Game *game, int rig, Lot lot) {
    RigQuote quote = {.count = rig_lot_size(game, rig, lot)};
    quote.price = rig_price(game, rig, quote.count);
    quote.gain =
        amount_clamp(production_with_rigs(game, rig, quote.count).income - game->rates.steady.income);
    quote.payback = quote.gain > 0 ? quote.price / quote.gain : INFINITY;
    quote.wait = price_wait(game, price_in_money(quote.price));
    quote.verdict =
        rig_check_buy(game, (Command){.kind = COMMAND_BUY_RIG, .subject = rig, .count = quote.count});
    return quote;
}

static void rig_buy(Game *game, Command command) {
    const int rig = command.subject;
    const bool reaches_milestone = game->state.rigs[rig] + command.count >= rig_next_milestone(game, rig);
    game->state.rigs[rig] += command.count;
    game_refresh_rigs(game);
    if (reaches_milestone && !game->foremen_acting) {
        event_emit(game, EVENT_MILESTONE, rig, game->state.rigs[rig]);
    }
}

/* Content may have gained or lost rigs since the save was written. */
static bool rigs_after_load(Game *game, Error *error) {
    (void)error;
    GameState *state = &game->state;
    state->rigs_seen = int_min(state->rigs_seen, game->content->rig_count);
    for (int rig = state->rigs_seen; rig < game->content->rig_count; rig++) {
        state->rigs_seen = state->rigs[rig] > 0 ? rig + 1 : state->rigs_seen;
    }
    return true;
}

const System RIGS_SYSTEM = {
    .commands = {{COMMAND_BUY_RIG, rig_check_buy, rig_buy}},
    .after_load = rigs_after_load,
};
