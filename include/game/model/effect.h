/* Upgrades, perks, charters, twists and timed effects are all rows of this one kind.
 * A target's value is (its base + every add) × every multiply. */
#ifndef PAYDIRT_GAME_MODEL_EFFECT_H
#define PAYDIRT_GAME_MODEL_EFFECT_H

#include "game/model/metric.h"

enum { MAX_RIGS = 16, MAX_ORES = 60, MAX_RIG_SCALED_EFFECTS = 128 };

typedef enum {
    /* One value for each rig. */
    TARGET_RIG_OUTPUT,
    TARGET_RIG_PRICE,
    TARGET_RIG_BANNED,
    TARGET_FREE_RIGS, /* that a new claim starts with */
    /* One value for each ore. */
    TARGET_ORE_CHANCE,
    TARGET_ORE_PRICE,
    /* The mine. */
    TARGET_OUTPUT,
    TARGET_RARE_CHANCE,
    TARGET_NEWEST_CHANCE,
    TARGET_PICK_POWER,
    TARGET_PICK_SHARE, /* seconds of rig output in a swing */
    TARGET_AUTO_SWINGS,
    TARGET_MILESTONE_FACTOR,
    TARGET_MILESTONE_LEAD,
    TARGET_PRICE_GROWTH,
    TARGET_RIG_LIMIT,
    TARGET_UPGRADE_PRICE,
    TARGET_SHAFT_COST,
    TARGET_CART,
    TARGET_HELD_PAY, /* the share of its price that held-back ore is paid all the same */
    TARGET_ACHIEVEMENT_BONUS,
    /* Glints and the parlour. */
    TARGET_GLINT_SECONDS,
    TARGET_BUFF_LENGTH,
    TARGET_WILD,
    TARGET_TOKEN_SECONDS,
    TARGET_TOKEN_CAP,
    TARGET_TOKEN_STAKE, /* in seconds of income */
    TARGET_METER_SIZE,
    TARGET_PARCELS, /* in each world, besides those that its conditions earn */
    /* New claims and foremen. */
    TARGET_START_MONEY,
    TARGET_START_DEPTH,
    TARGET_KEEP_UPGRADES, /* how many of the cheapest */
    TARGET_CHARTER_REDRAWS,
    TARGET_PERK_PRICE,
    TARGET_RIG_FOREMAN,
    TARGET_SHAFT_FOREMAN,
    TARGET_CLAIM_FOREMAN,
    /* The dig. */
    TARGET_VEIN_STRENGTH, /* multiplies what a cut vein adds to its ore's chance */
    TARGET_LUMP_SIZE,
    TARGET_SECTION_PRICE,
    TARGET_SURVEYOR,
    /* The back room. */
    TARGET_NIGHT_PAY,
    TARGET_NIGHT_COINS, /* that a night starts with */
    TARGET_NIGHT_PULLS, /* added to each round's */
    TARGET_CHARM_SLOTS,
    TARGET_AUTO_SPIN,
    /* The crew. */
    TARGET_CREW_TRAINING, /* multiplies how fast they level */
    TARGET_FIGHT_STRENGTH,
    TARGET_LADDER_REST,
    TARGET_CRYSTAL_RATE,
    TARGET_RECRUIT_PRICE,
    TARGET_MOD_SECONDS,
    TARGET_MOD_PIPS, /* added to a new mod's pips, on average */
    TARGET_AUTO_LADDER,
    TARGET_COUNT
} Target;

enum {
    RIG_TARGET_COUNT = TARGET_ORE_CHANCE,
    ORE_TARGET_COUNT = TARGET_OUTPUT - TARGET_ORE_CHANCE,
    MODIFIER_COUNT = TARGET_COUNT + RIG_TARGET_COUNT * MAX_RIGS + ORE_TARGET_COUNT * MAX_ORES
};

typedef enum { OPERATION_ADD, OPERATION_MULTIPLY } Operation;

typedef struct {
    Target target;
    Operation operation;
    BitSet subjects; /* the set of rigs or ores, where the target has a value for each */
    double value;
    /* With a scale that reads n: adds value × n, or multiplies by 1 + value × n. */
    Metric scale;
    double scale_cap; /* the most that n counts for */
    Condition condition;
} Effect;

typedef struct {
    const Effect *rows;
    int count;
} EffectList;

typedef enum { UNIT_FACTOR, UNIT_NUMBER, UNIT_PERCENT, UNIT_SECONDS, UNIT_MONEY, UNIT_SWITCH } TargetUnit;

typedef struct {
    const char *id;
    const char *words; /* for a switch, the whole sentence */
    TargetUnit unit;
    double base, low, high;
} TargetInfo;

extern const TargetInfo TARGETS[TARGET_COUNT];

/* Effects, stacked. Those that scale with rig counts stay apart, so that trying a purchase is cheap. */
typedef struct {
    double added[MODIFIER_COUNT];
    double multiplied[MODIFIER_COUNT];
    int rig_scaled_count;
    const Effect *rig_scaled[MAX_RIG_SCALED_EFFECTS];
} Modifiers;

bool target_is_per_rig(Target target);
bool effects_touch(EffectList effects, Target target);

void modifiers_clear(Modifiers *modifiers);
void modifiers_stack(Modifiers *modifiers, const Game *game, EffectList effects);
double modifiers_value(const Modifiers *modifiers, Target target);
/* For a target with a value for each rig or ore. */
double modifiers_value_of(const Modifiers *modifiers, Target target, int subject);
void modifiers_multiply(Modifiers *modifiers, Target target, int subject, double factor);

/* What the effect adds or multiplies by, where its scale reads `scale`. */
double effect_amount(const Effect *effect, double scale);

#endif
