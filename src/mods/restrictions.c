#include "mods/restrictions.h"

#include <stddef.h>

int restrictions_set_count(RestrictionSet asked, int set) {
    int count = MOST_SETS;
    while (count > 0 && !restriction_in(asked, restriction_of_sets(set, count))) {
        count--;
    }
    return count;
}

RestrictionSet restrictions_limits(RestrictionSet asked) {
    const RestrictionSet barred_sets = (restriction_bit(SET_COUNT) - 1) << RESTRICTION_NO_SET;
    return asked & (barred_sets | restriction_bit(RESTRICTION_MIN_PIPS) |
                    restriction_bit(RESTRICTION_MAX_SPEED) | restriction_bit(RESTRICTION_WHOLE_SETS));
}

static RestrictionSet bit_if(bool broken, int restriction) {
    return broken ? restriction_bit(restriction) : 0;
}

RestrictionSet restrictions_unmet(const Restrictions *restrictions, const WornMods *worn, double speed) {
    RestrictionSet unmet = bit_if(speed < restrictions->min_speed - SPEED_TOLERANCE, RESTRICTION_MIN_SPEED) |
                           bit_if(speed > restrictions->max_speed + SPEED_TOLERANCE, RESTRICTION_MAX_SPEED);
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
        unmet |= bit_if(count.worn % SET_RULES[set].size != 0, RESTRICTION_WHOLE_SETS);
    }
    return unmet & restrictions->asked;
}
