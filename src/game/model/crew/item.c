#include "game/model/crew/item.h"

#include "game/model/content.h"
#include "mods/rules.h"

#include <math.h>

enum { CRYSTALS_PER_PIP = 3, SPEED_ROLL_LOW = 3, SPEED_ROLL_HIGH = 6 };

/* Of a 5-pip mod's values. */
static const double PIP_SHARES[ITEM_MAX_PIPS + 1] = {0, 0.4, 0.55, 0.7, 0.85, 1};
static const double PIP_SPREAD = 1.6;

static const double OWN_STAT_FACTOR = 3;

/* `to_double` is how much of the stat would double the strength of a recruit of another role. It is set so
 * that a roll of any stat is worth about the same. */
static const struct {
    Role role;
    double to_double;
} STAT_USES[GAME_STAT_COUNT] = {
    [STAT_SPEED] = {ROLE_DRILLER, 240},          [STAT_SPEED_PCT] = {ROLE_DRILLER, 160},
    [STAT_CRIT_CHANCE_PCT] = {ROLE_DRILLER, 93}, [STAT_OFFENSE] = {ROLE_BLASTER, 2000},
    [STAT_OFFENSE_PCT] = {ROLE_BLASTER, 64},     [STAT_CRIT_DAMAGE_PCT] = {ROLE_BLASTER, 290},
    [STAT_POTENCY_PCT] = {ROLE_SURVEYOR, 100},   [STAT_TENACITY_PCT] = {ROLE_SURVEYOR, 100},
    [STAT_DEFENSE] = {ROLE_SHORER, 500},         [STAT_DEFENSE_PCT] = {ROLE_SHORER, 200},
    [STAT_PROTECTION] = {ROLE_SHORER, 43000},    [STAT_PROTECTION_PCT] = {ROLE_SHORER, 330},
    [STAT_HEALTH] = {ROLE_MEDIC, 16000},         [STAT_HEALTH_PCT] = {ROLE_MEDIC, 50},
};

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

void item_roll(Item *item, Rng *rng) {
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

Item item_make(Rng *rng, ItemRecipe recipe) {
    Item item = {.wearer = NONE};
    item.shape = (Shape)(recipe.shape != ITEM_ANY ? recipe.shape : rng_below(rng, SHAPE_COUNT));
    item.set = (ModSet)(recipe.set != ITEM_ANY ? recipe.set : rng_below(rng, SET_COUNT));
    const double good_luck = rng_unit(rng);
    const double pips = recipe.pips + PIP_SPREAD * (good_luck - rng_unit(rng));
    item.pips = (int)lround(fmax(1, fmin(pips, ITEM_MAX_PIPS)));
    const ShapeRule *rule = &SHAPE_RULES[item.shape];
    item.primary = rule->primaries[rng_below(rng, rule->primary_count)];
    for (int rolls = ITEM_LEVEL_ROLLS + rng_below(rng, MOD_MAX_SECONDARIES + 1); rolls > 0; rolls--) {
        item_roll(&item, rng);
    }
    return item;
}

Mod item_mod(const Item *item) {
    const double units = units_per_point(item->primary);
    const double primary = round(STAT_RULES[item->primary].best_primary * PIP_SHARES[item->pips] * units);
    Mod mod = {.shape = item->shape,
               .set = item->set,
               .pips = item->pips,
               .level = MOD_MAX_LEVEL,
               .primary = {item->primary, primary / units},
               .secondary_count = MOD_MAX_SECONDARIES};
    for (int i = 0; i < MOD_MAX_SECONDARIES; i++) {
        const Secondary *secondary = &item->secondaries[i];
        mod.secondaries[i] =
            (StatBonus){secondary->stat, secondary->amount / units_per_point(secondary->stat)};
    }
    return mod;
}

const char *item_fault(const Item *item) {
    if (!shape_allows_primary(item->shape, item->primary)) {
        return "its shape never has that primary";
    }
    int raises = 0; /* the fewest that its amounts can have taken */
    for (int i = 0; i < MOD_MAX_SECONDARIES; i++) {
        const Secondary *secondary = &item->secondaries[i];
        if (!may_reveal(item, i, secondary->stat)) {
            return "a secondary is repeated, or of a stat that is never one";
        }
        const RollRange range = roll_range(secondary->stat, item->pips);
        if (secondary->amount < range.low) {
            return "a secondary is smaller than one roll";
        }
        raises += (secondary->amount - 1) / range.high;
    }
    return raises > ITEM_LEVEL_ROLLS ? "its secondaries are too large" : NULL;
}

Role stat_role(Stat stat) {
    return STAT_USES[stat].role;
}

double stat_worth(Stat stat, Role role) {
    return (STAT_USES[stat].role == role ? OWN_STAT_FACTOR : 1) / STAT_USES[stat].to_double;
}

double item_worth(const Item *item, Role role) {
    const Mod mod = item_mod(item);
    double worth = mod.primary.value * stat_worth(mod.primary.stat, role);
    for (int i = 0; i < MOD_MAX_SECONDARIES; i++) {
        worth += mod.secondaries[i].value * stat_worth(mod.secondaries[i].stat, role);
    }
    return worth;
}

double item_best_worth(const Item *item) {
    double best = 0;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        best = fmax(best, item_worth(item, role));
    }
    return best;
}

double item_price(const Item *item) {
    return CRYSTALS_PER_PIP * item->pips;
}
