#include "game/systems/waits.h"

#include "base/amount.h"
#include "game/model/queries.h"
#include "game/systems/delivery.h"
#include "game/systems/ore.h"

#include <math.h>

double ore_earliest_earning(const Game *game, double value) {
    return earliest_seconds(value, ore_rounding_value(game), game->rates.now.income);
}

double ore_wait_for_saving(const Game *game, int ore, double amount) {
    const double timed_seconds = buffs_seconds_left(game);
    const double timed_rate = ore_saving_rate(game, ore);
    const double steady_rate =
        game->rates.steady.rock * game->rates.steady.chances[ore] * ore_saved_share(game, ore);
    if (amount <= timed_rate * timed_seconds) {
        return amount > 0 ? amount / timed_rate : 0;
    }
    return steady_rate > 0 ? timed_seconds + (amount - timed_rate * timed_seconds) / steady_rate : INFINITY;
}

double ore_wait_for_stock(const Game *game, int ore, double amount) {
    if (ore_is_carted(game, ore) && amount > ore_shaft_share(game, ore)) {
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
            if (ore_is_carted(game, ore)) {
                rate += ore_cash_rate_of(game, timed ? &game->rates.now : &game->rates.steady, ore, holding);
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

double price_wait(const Game *game, Price price) {
    if (price.amount >= AMOUNT_MAX) {
        return INFINITY;
    }
    const double missing = price.amount - price_balance(game, price);
    if (missing <= 0) {
        return 0;
    }
    if (price.currency == CURRENCY_ORE) {
        return ore_wait_for_stock(game, price.ore, price.amount);
    }
    return price.currency == CURRENCY_MONEY ? ore_wait_for_money(game, missing) : INFINITY;
}

typedef struct {
    double rate;  /* a second, on average */
    double slack; /* how far rounding can put it ahead */
} Growth;

static Growth growth_of(const Game *game, Metric metric) {
    Growth growth = {0, 0};
    if (metric.kind == METRIC_SECONDS) {
        growth.rate = 1;
    } else if (metric.kind == METRIC_MONEY) {
        growth = (Growth){ore_cash_rate(game), ore_rounding_value(game)};
    } else if (metric.kind == METRIC_TALLY && metric.subject == TALLY_EARNED) {
        growth = (Growth){game->rates.now.income, ore_rounding_value(game)};
    } else if (metric.kind == METRIC_MINED) {
        FOR_EACH_IN_SET (ore, metric.subject) {
            growth.rate += ore_rate(game, ore);
            growth.slack += 1;
        }
    }
    return growth;
}

static double wait_for(const Game *game, const Condition *condition, bool at_the_earliest) {
    const double missing = condition->at_least - metric_value(game, condition->metric);
    if (missing <= 0) {
        return 0;
    }
    const Growth growth = growth_of(game, condition->metric);
    return earliest_seconds(missing, at_the_earliest ? growth.slack : 0, growth.rate);
}

double condition_wait(const Game *game, const Condition *condition) {
    return wait_for(game, condition, false);
}

double condition_earliest(const Game *game, const Condition *condition) {
    return wait_for(game, condition, true);
}
