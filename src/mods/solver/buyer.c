#include "mods/solver/buyer.h"

void buyer_restrict(Buyer *buyer, RestrictionSet kept) {
    const Restrictions *restrictions = &buyer->restrictions;
    Needs needs = {.whole_sets_only = restriction_in(kept, RESTRICTION_WHOLE_SETS),
                   .filled = (uint8_t)(kept >> RESTRICTION_PRIMARY & ((1U << SHAPE_COUNT) - 1)),
                   .min_speed = -INFINITY,
                   .max_speed = INFINITY};
    if (restriction_in(kept, RESTRICTION_MIN_SPEED)) {
        needs.min_speed = restrictions->min_speed - buyer->unmodded_speed - SPEED_TOLERANCE;
    }
    if (restriction_in(kept, RESTRICTION_MAX_SPEED)) {
        needs.max_speed = restrictions->max_speed - buyer->unmodded_speed + SPEED_TOLERANCE;
    }
    int slots = 0;
    for (int set = 0; set < SET_COUNT; set++) {
        for (int count = restrictions_set_count(kept, set); count > 0; count--) {
            slots += SET_RULES[set].size;
            if (slots <= SHAPE_COUNT) {
                needs.sets[needs.set_count++] = (uint8_t)set;
            }
        }
    }
    needs.impossible = slots > SHAPE_COUNT || needs.min_speed > needs.max_speed;
    needs.any = needs.whole_sets_only || needs.filled != 0 || slots > 0 || needs_limit_speed(&needs);
    buyer->restrictions.asked = kept;
    buyer->needs = needs;
}

bool buyer_is_choosy(const Buyer *buyer) {
    return buyer->low_gear || buyer->restrictions.asked != 0;
}

bool buyer_may_take(const Buyer *buyer, int item) {
    const Restrictions *restrictions = &buyer->restrictions;
    const ItemFacts *facts = &buyer->view.facts[item];
    const int kind = buyer->view.kinds[item];
    const int shape = kind_shape(kind);
    return !(buyer->low_gear && facts->pips == MOD_MAX_PIPS && buyer->worn.mods[shape] != item) &&
           !(restriction_in(restrictions->asked, RESTRICTION_MIN_PIPS) &&
             facts->pips < restrictions->min_pips) &&
           !(restriction_in(restrictions->asked, RESTRICTION_PRIMARY + shape) &&
             facts->primary != restrictions->primaries[shape]) &&
           !restriction_in(restrictions->asked, RESTRICTION_NO_SET + kind_set(kind));
}

SetTally buyer_tally_sets(const Buyer *buyer, const Loadout *loadout) {
    SetTally tally = {{0}, {0}};
    int maxed[SET_COUNT] = {0};
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (loadout->mods[shape] == NO_MOD) {
            continue;
        }
        const int kind = buyer->view.kinds[loadout->mods[shape]];
        const int set = kind_set(kind);
        const int below_size = SET_RULES[set].size - 1; /* a mask, as sizes are 2 and 4 */
        tally.bonuses[set] += (++tally.worn[set] & below_size) == 0;
        if (kind_tier(kind) == 1) {
            tally.bonuses[set] += (++maxed[set] & below_size) == 0;
        }
    }
    return tally;
}

bool buyer_speed_fits(const Buyer *buyer, const Loadout *loadout) {
    if (!needs_limit_speed(&buyer->needs)) {
        return true;
    }
    double speed = buyer->set_speed * buyer_tally_sets(buyer, loadout).bonuses[SET_SPEED];
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        speed += loadout->mods[shape] != NO_MOD ? buyer_item_speed(buyer, loadout->mods[shape]) : 0;
    }
    return speed >= buyer->needs.min_speed && speed <= buyer->needs.max_speed;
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
    return !needs->impossible && buyer_speed_fits(buyer, loadout);
}
