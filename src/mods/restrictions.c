#include "mods/restrictions.h"

#include <math.h>
#include <stddef.h>

_Static_assert(RESTRICTION_COUNT <= 64, "a RestrictionSet has a bit for each");

int restrictions_set_count(RestrictionSet asked, int set) {
    int count = MOST_SETS;
    while (count > 0 && !restriction_in(asked, restriction_of_sets(set, count))) {
        count--;
    }
    return count;
}

RestrictionSet restrictions_fragile(RestrictionSet asked) {
    return asked & ~(restriction_bit(RESTRICTION_NO_SET) - restriction_bit(RESTRICTION_PRIMARY));
}

static Interval interval_of(const Limit *limit) {
    return limit->is_max ? (Interval){-INFINITY, limit->value} : (Interval){limit->value, INFINITY};
}

Interval restrictions_interval(const Restrictions *restrictions, RestrictionSet asked, FinalStat stat) {
    const Pledge *pledge = &restrictions->pledge;
    Interval left = restriction_in(asked, RESTRICTION_PLEDGE) && (pledge->stats >> stat & 1U) != 0
                        ? (Interval){pledge->values[stat], pledge->values[stat]}
                        : (Interval){-INFINITY, INFINITY};
    for (int i = 0; i < restrictions->limit_count; i++) {
        const Limit *limit = &restrictions->limits[i];
        if (restriction_in(asked, RESTRICTION_LIMIT + i) && limit->stat == stat) {
            left = (Interval){fmax(left.min, interval_of(limit).min), fmin(left.max, interval_of(limit).max)};
        }
    }
    return left;
}

static RestrictionSet bit_if(bool broken, int restriction) {
    return broken ? restriction_bit(restriction) : 0;
}

static RestrictionSet unmet_by_stats(const Restrictions *restrictions, const BaseStats *stats,
                                     const StatTotals *mods) {
    RestrictionSet unmet = 0;
    for (int i = 0; i < restrictions->limit_count; i++) {
        const Limit *limit = &restrictions->limits[i];
        unmet |= bit_if(limit->basis != LIMIT_ABSOLUTE ||
                            !interval_holds(interval_of(limit), final_stat(stats, limit->stat, mods)),
                        RESTRICTION_LIMIT + i);
    }
    for (unsigned left = restrictions->pledge.stats; left != 0; left &= left - 1) {
        const FinalStat stat = (FinalStat)__builtin_ctz(left);
        const double value = restrictions->pledge.values[stat];
        unmet |= bit_if(!interval_holds((Interval){value, value}, final_stat(stats, stat, mods)),
                        RESTRICTION_PLEDGE);
    }
    return unmet;
}

RestrictionSet restrictions_unmet(const Restrictions *restrictions, const WornMods *worn,
                                  const BaseStats *stats, Rules rules) {
    const StatTotals totals = worn_totals(worn, rules);
    RestrictionSet unmet = unmet_by_stats(restrictions, stats, &totals);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const Mod *mod = worn->mods[shape];
        unmet |= bit_if(mod != NULL && mod->pips < restrictions->min_pips, RESTRICTION_MIN_PIPS);
        unmet |= bit_if(mod == NULL || mod->primary.stat != restrictions->primaries[shape],
                        RESTRICTION_PRIMARY + shape);
    }
    for (int set = 0; set < SET_COUNT; set++) {
        const SetCount count = worn_set_count(worn, (ModSet)set);
        for (int missing = count.bonuses + 1; missing <= MOST_SETS; missing++) {
            unmet |= restriction_bit(restriction_of_sets(set, missing));
        }
        unmet |= bit_if(count.worn > 0, RESTRICTION_NO_SET + set);
        unmet |= bit_if(count.bonuses > 0, RESTRICTION_NO_BONUS + set);
        unmet |= bit_if(count.worn % SET_RULES[set].size != 0, RESTRICTION_WHOLE_SETS);
    }
    return unmet & restrictions->asked;
}
