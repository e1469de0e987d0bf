#include "game/systems/bounds.h"

#include "base/amount.h"
#include "game/model/queries.h"
#include "game/systems/ore.h"

#include <math.h>

/* What each ore adds to a growing amount. */
typedef struct {
    double rates[MAX_ORES];  /* a second, on average */
    double slacks[MAX_ORES]; /* how far rounding can put it ahead */
} Growth;

static double earliest_from(const Growth *growth, BitSet ores, double missing) {
    double rate = 0;
    double slack = 0;
    FOR_EACH_IN_SET (ore, ores) {
        rate += growth->rates[ore];
        slack += growth->slacks[ore];
    }
    return missing > slack ? earliest_seconds(missing, slack, amount_clamp(rate)) : 0;
}

/* One unit of a very dear ore could cover it at any moment, by the rates alone. But an ore adds nothing
 * before its next unit is due, so until then the others can be counted without it. */
static double earliest(const Game *game, const Growth *growth, double missing) {
    BitSet ores = 0;
    FOR_EACH_IN_SET (ore, game->rates.basis.ores) {
        ores |= (BitSet)(growth->rates[ore] > 0) << ore;
    }
    double best = earliest_from(growth, ores, missing);
    FOR_EACH_IN_SET (rare, best <= 1 && missing > 0 ? ores : 0) {
        const double due = ore_earliest_unit(game, rare);
        BitSet sooner = 0;
        FOR_EACH_IN_SET (ore, due > 1 ? ores : 0) {
            sooner |= (BitSet)(ore_earliest_unit(game, ore) < due) << ore;
        }
        best = fmax(best, fmin(due, earliest_from(growth, sooner, missing)));
    }
    return best;
}

static Growth growth_of(const Game *game, Metric metric) {
    const Production *now = &game->rates.now;
    Growth growth = {{0}, {0}};
    FOR_EACH_IN_SET (ore, game->rates.basis.ores) {
        const double price = game->rates.basis.ore_prices[ore];
        growth.slacks[ore] = metric.kind == METRIC_MINED ? 1 : ORE_ROUNDING_UNITS * price;
        if (metric.kind == METRIC_MINED) {
            growth.rates[ore] = set_has(metric.subject, ore) ? ore_rate(game, ore) : 0;
        } else if (metric.kind == METRIC_TALLY) {
            growth.rates[ore] = amount_times(ore_rate(game, ore), price);
        } else if (ore_is_carted(game, ore)) {
            growth.rates[ore] = ore_cash_rate_of(game, now, ore, ore_needed(game, ore) > 0);
        }
    }
    return growth;
}

double metric_earliest(const Game *game, Metric metric, double missing) {
    if (!metric_grows_with_ore(metric)) {
        return missing <= 0 ? 0 : metric.kind == METRIC_SECONDS ? earliest_seconds(missing, 0, 1) : INFINITY;
    }
    const Growth growth = growth_of(game, metric);
    return earliest(game, &growth, missing);
}

double condition_earliest(const Game *game, const Condition *condition) {
    return metric_earliest(game, condition->metric,
                           condition->at_least - metric_value(game, condition->metric));
}
