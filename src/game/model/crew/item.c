#include "game/model/crew/item.h"

#include "base/common.h"
#include "game/model/content.h"
#include "mods/rules.h"

#include <math.h>

enum { LEVELS_PER_ROLL = 3, LAST_ROLL_LEVEL = 12, SPEED_ROLL_LOW = 3, SPEED_ROLL_HIGH = 6 };

/* Of a 5-pip mod's values. */
static const double PIP_SHARES[ITEM_MAX_PIPS + 1] = {0, 0.4, 0.55, 0.7, 0.85, 1};
static const double FIRST_LEVEL_SHARE = 0.125;
static const double PIP_SPREAD = 1.6;

typedef struct {
    int low, high;
} RollRange;

static double units_per_point(Stat stat) {
    return STAT_RULES[stat].percent ? 100 : 1;
}

static RollRange roll_range(Stat stat, int pips) {
    const double share = PIP_SHARES[pips];
    if (stat == STAT_SPEED) {
        return (RollRange){(int)lround(SPEED_ROLL_LOW * share), (int)lround(SPEED_ROLL_HIGH * share)};
    }
    const double best = STAT_RULES[stat].best_secondary * units_per_point(stat) * share;
    return (RollRange){(int)ceil(best / 10), (int)floor(best / 5)};
}

static double mean_roll(Stat stat, int pips) {
    const RollRange range = roll_range(stat, pips);
    return (range.low + range.high) / (2 * units_per_point(stat));
}

double secondary_mean_roll(Stat stat) {
    return mean_roll(stat, ITEM_MAX_PIPS);
}

static int rolls_by_level(int level) {
    return int_min(level, LAST_ROLL_LEVEL) / LEVELS_PER_ROLL;
}

static int secondary_count(const Item *item) {
    int count = 0;
    while (count < MOD_MAX_SECONDARIES && item->secondaries[count].amount > 0) {
        count++;
    }
    return count;
}

/* Whether the stat could be the secondary after the first `count`. */
static bool may_reveal(const Item *item, int count, Stat stat) {
    for (int i = 0; i < count; i++) {
        if (item->secondaries[i].stat == stat) {
            return false;
        }
    }
    return stat != item->primary && STAT_RULES[stat].best_secondary > 0;
}

static void roll_secondary(Item *item, Rng *rng) {
    const int count = secondary_count(item);
    Secondary *secondary = &item->secondaries[count < MOD_MAX_SECONDARIES ? count : rng_below(rng, count)];
    if (count < MOD_MAX_SECONDARIES) {
        do {
            secondary->stat = (Stat)rng_below(rng, GAME_STAT_COUNT);
        } while (!may_reveal(item, count, secondary->stat));
    }
    const RollRange range = roll_range(secondary->stat, item->pips);
    secondary->amount += range.low + rng_below(rng, range.high - range.low + 1);
}

double recipe_mean_pips(Recipe recipe) {
    double mean = 1;
    for (int pips = 2; pips <= ITEM_MAX_PIPS; pips++) {
        /* The chance of at least so many, by the triangle that item_make draws from. */
        const double lead = fmax(-1, fmin((recipe.pips - pips + 0.5) / PIP_SPREAD, 1));
        mean += 0.5 + lead - lead * fabs(lead) / 2;
    }
    return mean;
}

Item item_make(Rng *rng, Recipe recipe) {
    Item item = {.level = 1, .wearer = NONE, .last_wearer = NONE};
    item.shape = (Shape)(recipe.shape != ITEM_ANY ? recipe.shape : rng_below(rng, SHAPE_COUNT));
    item.set = (ModSet)(recipe.set != ITEM_ANY ? recipe.set : rng_below(rng, SET_COUNT));
    const double good_luck = rng_unit(rng);
    const double pips = recipe.pips + PIP_SPREAD * (good_luck - rng_unit(rng));
    item.pips = (int)lround(fmax(1, fmin(pips, ITEM_MAX_PIPS)));
    const ShapeRule *rule = &SHAPE_RULES[item.shape];
    item.primary = rule->primaries[rng_below(rng, rule->primary_count)];
    for (int count = rng_below(rng, MOD_MAX_SECONDARIES + 1); count > 0; count--) {
        roll_secondary(&item, rng);
    }
    return item;
}

void item_level_up(Item *item, Rng *rng) {
    item->level++;
    if (rolls_by_level(item->level) > rolls_by_level(item->level - 1)) {
        roll_secondary(item, rng);
    }
}

/* As large for the new stat as it was for the old, and within what the same number of rolls can give. */
static Secondary recast(Secondary old, Stat stat, int pips) {
    const RollRange from = roll_range(old.stat, pips);
    const RollRange to = roll_range(stat, pips);
    const int rolls = 1 + (old.amount - 1) / from.high;
    const int amount = (int)lround((double)old.amount * to.high / from.high);
    return (Secondary){
        stat, int_clamp(amount, int_max(rolls * to.low, (rolls - 1) * to.high + 1), rolls * to.high)};
}

int item_reroll_outcomes(const Item *item, int secondary, Secondary *outcomes) {
    const int shown = secondary_count(item);
    int count = 0;
    for (Stat stat = 0; stat < (Stat)GAME_STAT_COUNT; stat++) {
        if (may_reveal(item, shown, stat)) {
            outcomes[count++] = recast(item->secondaries[secondary], stat, item->pips);
        }
    }
    return count;
}

StatBonus secondary_bonus(Secondary secondary) {
    return (StatBonus){secondary.stat, secondary.amount / units_per_point(secondary.stat)};
}

int item_reveal_level(const Item *item, int secondary) {
    return LEVELS_PER_ROLL * (rolls_by_level(item->level) + 1 + secondary - secondary_count(item));
}

static double primary_value(const Item *item, int level) {
    const double grown = FIRST_LEVEL_SHARE + (1 - FIRST_LEVEL_SHARE) * (level - 1) / (MOD_MAX_LEVEL - 1);
    const double units = units_per_point(item->primary);
    return (int)(STAT_RULES[item->primary].best_primary * PIP_SHARES[item->pips] * grown * units + 0.5) /
           units;
}

Mod item_mod(const Item *item) {
    Mod mod = {.shape = item->shape,
               .set = item->set,
               .pips = item->pips,
               .level = item->level,
               .primary = {item->primary, primary_value(item, item->level)},
               .secondary_count = secondary_count(item)};
    for (int i = 0; i < mod.secondary_count; i++) {
        mod.secondaries[i] = secondary_bonus(item->secondaries[i]);
    }
    return mod;
}

Mod item_at_max_level(const Item *item, double *hidden_rolls) {
    Mod mod = item_mod(item);
    const int to_come = rolls_by_level(MOD_MAX_LEVEL) - rolls_by_level(item->level);
    const int reveals = int_min(to_come, MOD_MAX_SECONDARIES - mod.secondary_count);
    const double raises = (double)(to_come - reveals) / MOD_MAX_SECONDARIES; /* for each secondary */
    for (int i = 0; i < mod.secondary_count && raises > 0; i++) {
        mod.secondaries[i].value += raises * mean_roll(mod.secondaries[i].stat, item->pips);
    }
    mod.level = MOD_MAX_LEVEL;
    mod.primary.value = primary_value(item, MOD_MAX_LEVEL);
    *hidden_rolls = reveals * (1 + raises) * PIP_SHARES[item->pips];
    return mod;
}

const char *item_fault(const Item *item) {
    if (!shape_allows_primary(item->shape, item->primary)) {
        return "its shape never has that primary";
    }
    const int count = secondary_count(item);
    const int rolls = rolls_by_level(item->level);
    if (count < rolls) {
        return "it has too few secondaries for its level";
    }
    int raises = 0; /* the fewest that its amounts can have taken */
    for (int i = 0; i < MOD_MAX_SECONDARIES; i++) {
        const Secondary *secondary = &item->secondaries[i];
        if (secondary->amount == 0) {
            continue;
        }
        if (i >= count || !may_reveal(item, i, secondary->stat)) {
            return "a secondary is repeated, out of place or of a stat that is never one";
        }
        const RollRange range = roll_range(secondary->stat, item->pips);
        if (secondary->amount < range.low) {
            return "a secondary is smaller than one roll";
        }
        raises += (secondary->amount - 1) / range.high;
    }
    return raises > (count == MOD_MAX_SECONDARIES ? rolls : 0) ? "its secondaries are too large for its level"
                                                               : NULL;
}
