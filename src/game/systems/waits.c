#include "game/systems/waits.h"

#include "base/amount.h"
#include "game/model/queries.h"
#include "game/systems/bounds.h"
#include "game/systems/ore.h"

#include <math.h>

/* Until this much more of a needed ore is put by. */
static double ore_wait_for_saving(const Game *game, int ore, double amount) {
    const double timed_seconds = buffs_seconds_left(game);
    const double timed_rate = ore_rate(game, ore) * ore_saved_share(game, ore);
    const double steady_rate =
        game->rates.steady.rock * game->rates.steady.chances[ore] * ore_saved_share(game, ore);
    if (amount <= timed_rate * timed_seconds) {
        return amount > 0 ? amount / timed_rate : 0;
    }
    return steady_rate > 0 ? timed_seconds + (amount - timed_rate * timed_seconds) / steady_rate : INFINITY;
}

/* Until the cart has brought in `missing`. */
static double ore_wait_for_money(const Game *game, double missing) {
    const double timed_until = buffs_seconds_left(game);
    const int shaft_ore = game->rates.shaft_ore;
    const double holding_until = ore_wait_for_saving(game, shaft_ore, ore_needed(game, shaft_ore));
    /* The cart's pay changes only when the timed effects end, and when the shaft has its ore. */
    for (double start = 0; start < INFINITY;) {
        const bool timed = start < timed_until;
        const bool holding = start < holding_until;
        const double end = fmin(timed ? timed_until : INFINITY, holding ? holding_until : INFINITY);
        double rate = 0;
        FOR_EACH_IN_SET (ore, game->rates.basis.ores) {
            if (ore_is_carted(game, ore)) {
                rate += ore_cash_rate_of(game, timed ? &game->rates.now : &game->rates.steady, ore,
                                         holding && ore == shaft_ore);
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

double price_wait(const Game *game, Price price) {
    if (price.amount >= AMOUNT_MAX) {
        return INFINITY;
    }
    const double missing = price.amount - price_balance(game, price);
    if (missing <= 0) {
        return 0;
    }
    if (price.currency == CURRENCY_ORE) {
        const bool sold_first =
            ore_is_carted(game, price.ore) && price.amount > ore_shaft_share(game, price.ore);
        return sold_first ? INFINITY : ore_wait_for_saving(game, price.ore, missing);
    }
    return price.currency == CURRENCY_MONEY ? ore_wait_for_money(game, missing) : INFINITY;
}

double condition_wait(const Game *game, const Condition *condition) {
    const Metric metric = condition->metric;
    const double missing = condition->at_least - metric_value(game, metric);
    if (missing <= 0 || !metric_grows_with_ore(metric)) {
        return metric_earliest(game, metric, missing);
    }
    if (metric.kind == METRIC_MONEY) {
        return ore_wait_for_money(game, missing);
    }
    double rate = metric.kind == METRIC_TALLY ? game->rates.now.income : 0;
    FOR_EACH_IN_SET (ore, metric.kind == METRIC_MINED ? metric.subject : 0) {
        rate += ore_rate(game, ore);
    }
    return earliest_seconds(missing, 0, rate);
}
