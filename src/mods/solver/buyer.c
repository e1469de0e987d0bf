#include "mods/solver/buyer.h"

#include <string.h>

static unsigned bits_from(RestrictionSet kept, int first, int count) {
    return (unsigned)(kept >> first) & ((1U << count) - 1);
}

static void add_gauge(Buyer *buyer, Gauge gauge) {
    Needs *needs = &buyer->needs;
    for (int set = 0; set < SET_COUNT; set++) {
        const double points = gauge.rates.of[SET_RULES[set].stat] * SET_RULES[set].bonus[buyer->rules];
        gauge.per_set[set] = points;
        needs->risky |= (uint8_t)((points < 0 || (points > 0 && gauge.points.max < INFINITY)) << set);
    }
    needs->impossible |= gauge.points.min > gauge.points.max || gauge.points.min == INFINITY;
    buyer->gauges[needs->gauge_count++] = gauge;
}

static void add_gauges(Buyer *buyer) {
    const Restrictions *restrictions = &buyer->wearer->restrictions;
    const BaseStats *stats = &buyer->wearer->stats;
    for (FinalStat stat = 0; stat < FINAL_COUNT; stat++) {
        const Interval shown = restrictions_interval(restrictions, buyer->kept, stat);
        if (shown.min > -INFINITY || shown.max < INFINITY) {
            add_gauge(buyer, (Gauge){stat, shown, final_stat_points(stats, stat, shown),
                                     .rates = final_stat_rates(stats, stat)});
        }
    }
    if (restriction_in(buyer->kept, RESTRICTION_PLEDGE) && restrictions->pledge.least_score > -INFINITY) {
        const double least = restrictions->pledge.least_score / buyer->score_per_worth / (double)WORTH_UNIT;
        Gauge gauge = {GAUGE_SCORE, .points = {least, INFINITY}};
        memcpy(gauge.rates.of, buyer->per_unit, sizeof gauge.rates.of);
        add_gauge(buyer, gauge);
    }
}

void buyer_restrict(Buyer *buyer, const Problem *problem, RestrictionSet kept) {
    const uint8_t barred = (uint8_t)bits_from(kept, RESTRICTION_NO_BONUS, SET_COUNT);
    buyer->kept = kept;
    buyer->needs = (Needs){.whole_sets_only = restriction_in(kept, RESTRICTION_WHOLE_SETS),
                           .filled = (uint8_t)bits_from(kept, RESTRICTION_PRIMARY, SHAPE_COUNT),
                           .barred = barred,
                           .risky = barred};
    Needs *needs = &buyer->needs;
    for (int shape = 0; needs->whole_sets_only && shape < SHAPE_COUNT; shape++) {
        needs->filled |= (uint8_t)(problem_has_shape(problem, shape) << shape);
    }
    add_gauges(buyer);
    int slots = 0;
    for (int set = 0; set < SET_COUNT; set++) {
        needs->risky |= (uint8_t)((buyer->bonus[set] < 0) << set);
        for (int count = restrictions_set_count(kept, set); count > 0; count--) {
            slots += SET_RULES[set].size;
            if (slots <= SHAPE_COUNT) {
                needs->sets[needs->set_count++] = (uint8_t)set;
            }
        }
    }
    needs->impossible |= slots > SHAPE_COUNT;
    needs->any = needs->whole_sets_only || needs->filled != 0 || slots > 0 || barred != 0 ||
                 needs->gauge_count > 0 || buyer->dislikes_a_set;
}

bool buyer_is_choosy(const Buyer *buyer) {
    return !toon_may_take(buyer->wearer, MOD_MAX_PIPS) || buyer->kept != 0;
}

bool buyer_may_take(const Buyer *buyer, int item) {
    const Restrictions *restrictions = &buyer->wearer->restrictions;
    const ItemStats *facts = &buyer->view.stats[item];
    const int kind = buyer->view.kinds[item];
    const int shape = kind_shape(kind);
    return (toon_may_take(buyer->wearer, facts->pips) || buyer->worn.mods[shape] == item) &&
           !(restriction_in(buyer->kept, RESTRICTION_MIN_PIPS) && facts->pips < restrictions->min_pips) &&
           !(restriction_in(buyer->kept, RESTRICTION_PRIMARY + shape) &&
             facts->stats[0] != restrictions->primaries[shape]) &&
           !restriction_in(buyer->kept, RESTRICTION_NO_SET + kind_set(kind));
}

SetTally buyer_tally_sets(const Buyer *buyer, const Loadout *loadout) {
    SetTally tally = {.worn = {0}};
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (loadout->mods[shape] == NO_MOD) {
            continue;
        }
        const int kind = buyer->view.kinds[loadout->mods[shape]];
        const int set = kind_set(kind);
        const int below_size = SET_RULES[set].size - 1; /* a mask, as sizes are 2 and 4 */
        tally.bonuses[set] += (++tally.worn[set] & below_size) == 0;
        if (kind_tier(kind) == 1) {
            tally.bonuses[set] += (++tally.maxed[set] & below_size) == 0;
        }
    }
    return tally;
}

static bool gauge_fits(const Buyer *buyer, const Gauge *gauge, const StatTotals *mods) {
    if (gauge->stat != GAUGE_SCORE) {
        return interval_holds(gauge->shown, final_stat(&buyer->wearer->stats, gauge->stat, mods));
    }
    double points = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        points += gauge->rates.of[stat] * mods->of[stat];
    }
    return points >= gauge->points.min;
}

bool buyer_keeps_limits(const Buyer *buyer, const Loadout *loadout) {
    if (buyer->needs.gauge_count == 0 && buyer->needs.barred == 0) {
        return true;
    }
    const SetTally tally = buyer_tally_sets(buyer, loadout);
    StatTotals mods = {{0}};
    bool keeps = true;
    for (int set = 0; set < SET_COUNT; set++) {
        mods.of[SET_RULES[set].stat] = tally.bonuses[set] * SET_RULES[set].bonus[buyer->rules];
        keeps &= tally.bonuses[set] == 0 || (buyer->needs.barred >> set & 1) == 0;
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        for (int i = 0; loadout->mods[shape] != NO_MOD && i <= MOD_MAX_SECONDARIES; i++) {
            const ItemStats *item = &buyer->view.stats[loadout->mods[shape]];
            mods.of[item->stats[i]] += item->amounts[i];
        }
    }
    for (int i = 0; keeps && i < buyer->needs.gauge_count; i++) {
        keeps = gauge_fits(buyer, &buyer->gauges[i], &mods);
    }
    return keeps;
}

bool buyer_accepts(const Buyer *buyer, const Loadout *loadout) {
    if (!buyer_is_choosy(buyer)) {
        return true;
    }
    const Needs *needs = &buyer->needs;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int item = loadout->mods[shape];
        if (item == NO_MOD ? (needs->filled >> shape & 1) != 0 : !buyer_may_take(buyer, item)) {
            return false;
        }
    }
    SetTally tally = buyer_tally_sets(buyer, loadout);
    for (int i = 0; i < needs->set_count; i++) {
        tally.worn[needs->sets[i]] -= SET_RULES[needs->sets[i]].size;
    }
    for (int set = 0; set < SET_COUNT; set++) {
        if (tally.worn[set] < 0 ||
            (needs->whole_sets_only && (tally.worn[set] & (SET_RULES[set].size - 1)) != 0)) {
            return false;
        }
    }
    return !needs->impossible && buyer_keeps_limits(buyer, loadout);
}
