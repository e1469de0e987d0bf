#include "game/model/effect.h"

#include "base/amount.h"
#include "game/model/game.h"

#define FACTOR(id, words) \
    { id, words, UNIT_FACTOR, 1, 0, AMOUNT_MAX }
#define COST(id, words) \
    { id, words, UNIT_FACTOR, 1, 1e-12, AMOUNT_MAX }
#define SWITCH(id, sentence) \
    { id, sentence, UNIT_SWITCH, 0, 0, 1 }

const TargetInfo TARGETS[TARGET_COUNT] = {
    [TARGET_RIG_OUTPUT] = FACTOR("rig_output", "output"),
    [TARGET_RIG_PRICE] = COST("rig_price", "price"),
    [TARGET_RIG_BANNED] = SWITCH("rig_banned", "cannot be bought"),
    [TARGET_FREE_RIGS] = {"free_rigs", "on a new claim", UNIT_NUMBER, 0, 0, 1000},
    [TARGET_ORE_CHANCE] = FACTOR("ore_chance", "chance"),
    [TARGET_ORE_PRICE] = FACTOR("ore_price", "price"),
    [TARGET_OUTPUT] = FACTOR("output", "all output"),
    [TARGET_RARE_CHANCE] = FACTOR("rare_chance", "rare ore chances"),
    [TARGET_NEWEST_CHANCE] = FACTOR("newest_chance", "chance of the shaft's ore"),
    [TARGET_PICK_POWER] = {"pick_power", "rock in a swing", UNIT_NUMBER, 1, 1, AMOUNT_MAX},
    [TARGET_PICK_SHARE] = {"pick_share", "share of rig output in a swing", UNIT_PERCENT, 0.1, 0, 100},
    [TARGET_AUTO_SWINGS] = {"auto_swings", "swings a second that the pick takes by itself", UNIT_NUMBER, 0, 0,
                            1000},
    [TARGET_MILESTONE_FACTOR] = {"milestone_factor", "milestone multiplier", UNIT_NUMBER, 2, 1, 10},
    [TARGET_MILESTONE_LEAD] = {"milestone_lead", "head start to each milestone, in rigs", UNIT_NUMBER, 0, 0,
                               9},
    [TARGET_PRICE_GROWTH] = {"price_growth", "price rise from rig to rig", UNIT_PERCENT, 0.15, 0.05, 10},
    [TARGET_RIG_LIMIT] = {"rig_limit", "limit on each kind of rig", UNIT_NUMBER, 0, 0, 100000},
    [TARGET_UPGRADE_PRICE] = COST("upgrade_price", "upgrade prices"),
    [TARGET_SHAFT_COST] = COST("shaft_cost", "shaft cost"),
    [TARGET_CART] = SWITCH("cart", "ore is sold as it is mined"),
    [TARGET_HELD_PAY] = {"held_pay", "pay for ore that the cart holds back", UNIT_PERCENT, 0, 0, 1},
    [TARGET_ACHIEVEMENT_BONUS] = {"achievement_bonus", "bonus for each achievement", UNIT_PERCENT, 0.01, 0,
                                  10},
    [TARGET_PARCELS] = {"parcels", "parcels from Odile", UNIT_NUMBER, 0, 0, 8},
    [TARGET_GLINT_SECONDS] = {"glint_seconds", "time between glints", UNIT_SECONDS, 180, 10, 1e9},
    [TARGET_BUFF_LENGTH] = {"buff_length", "length of frenzies and other glints", UNIT_FACTOR, 1, 0.1, 1000},
    [TARGET_WILD] = SWITCH("wild", "diamonds are wild in the parlour"),
    [TARGET_TOKEN_SECONDS] = {"token_seconds", "time between spin tokens", UNIT_SECONDS, 240, 5, 1e9},
    [TARGET_TOKEN_CAP] = {"token_cap", "room for spin tokens", UNIT_NUMBER, 10, 1, 99},
    [TARGET_TOKEN_STAKE] = {"token_stake", "income staked by a token", UNIT_SECONDS, 30, 0, 1e6},
    [TARGET_METER_SIZE] = {"meter_size", "length of the parlour's meter", UNIT_NUMBER, 16, 4, 1000},
    [TARGET_START_MONEY] = {"start_money", "money on a new claim", UNIT_MONEY, 0, 0, AMOUNT_MAX},
    [TARGET_START_DEPTH] = {"start_depth", "strata already dug on a new claim", UNIT_NUMBER, 0, 0, 100},
    [TARGET_KEEP_UPGRADES] = {"keep_upgrades", "cheapest upgrades kept for a new claim", UNIT_NUMBER, 0, 0,
                              1000},
    [TARGET_CHARTER_REDRAWS] = {"charter_redraws", "redraws of a claim's charters", UNIT_NUMBER, 0, 0, 9},
    [TARGET_PERK_PRICE] = COST("perk_price", "perk prices"),
    [TARGET_RIG_FOREMAN] = SWITCH("rig_foreman", "a foreman buys rigs, also while you are away"),
    [TARGET_SHAFT_FOREMAN] = SWITCH("shaft_foreman", "a foreman sinks the shaft"),
    [TARGET_CLAIM_FOREMAN] =
        SWITCH("claim_foreman", "a foreman can sell the claim for you, once you set him to work"),
    [TARGET_VEIN_STRENGTH] = {"vein_strength", "bonus from veins", UNIT_FACTOR, 1, 0, 100},
    [TARGET_LUMP_SIZE] = {"lump_size", "lumps from vein blocks", UNIT_FACTOR, 1, 0, 1000},
    [TARGET_SECTION_PRICE] = {"section_price", "tokens for a further section", UNIT_NUMBER, 4, 2, 99},
    [TARGET_SURVEYOR] = SWITCH("surveyor", "a surveyor finds half the vein in each stratum"),
    [TARGET_NIGHT_PAY] = {"night_pay", "pay for a night in the back room", UNIT_FACTOR, 1, 0, 1000},
    [TARGET_NIGHT_COINS] = {"night_coins", "coins to start a night with", UNIT_NUMBER, 0, 0, 50},
    [TARGET_NIGHT_PULLS] = {"night_pulls", "pulls in each round of a night", UNIT_NUMBER, 0, -3, 4},
    [TARGET_CHARM_SLOTS] = {"charm_slots", "room for charms", UNIT_NUMBER, 4, 1, 6},
    [TARGET_AUTO_SPIN] = SWITCH("auto_spin", "the classic machine spins the tokens that would pass the cap"),
    [TARGET_CREW_TRAINING] = {"crew_training", "speed of the crew's levelling", UNIT_FACTOR, 1, 0, 1000},
    [TARGET_FIGHT_STRENGTH] = {"fight_strength", "strength on the ladder", UNIT_FACTOR, 1, 0.01, 1000},
    [TARGET_LADDER_REST] = {"ladder_rest", "rest after a lost fight", UNIT_FACTOR, 1, 0.05, 1000},
    [TARGET_CRYSTAL_RATE] = {"crystal_rate", "crystals from rank", UNIT_FACTOR, 1, 0, 1000},
    [TARGET_RECRUIT_PRICE] = COST("recruit_price", "price of recruits"),
    [TARGET_MOD_SECONDS] = {"mod_seconds", "wait for the crew to find a mod", UNIT_SECONDS, 28800, 60, 1e8},
    [TARGET_MOD_PIPS] = {"mod_pips", "pips on a new mod, on average", UNIT_NUMBER, 0, 0, 5},
    [TARGET_AUTO_LADDER] = SWITCH("auto_ladder", "the crew climbs the ladder by itself"),
};

bool target_is_per_rig(Target target) {
    return target < TARGET_ORE_CHANCE;
}

bool effects_touch(EffectList effects, Target target) {
    for (int i = 0; i < effects.count; i++) {
        if (effects.rows[i].target == target) {
            return true;
        }
    }
    return false;
}

static int slot_of(Target target, int subject) {
    if (target_is_per_rig(target)) {
        return TARGET_COUNT + (int)target * MAX_RIGS + subject;
    }
    return TARGET_COUNT + RIG_TARGET_COUNT * MAX_RIGS + ((int)target - TARGET_ORE_CHANCE) * MAX_ORES +
           subject;
}

void modifiers_clear(Modifiers *modifiers) {
    for (int i = 0; i < MODIFIER_COUNT; i++) {
        modifiers->added[i] = 0;
        modifiers->multiplied[i] = 1;
    }
    modifiers->rig_scaled_count = 0;
}

double effect_amount(const Effect *effect, double scale) {
    if (effect->scale.kind == METRIC_NONE) {
        return effect->value;
    }
    const double scaled = effect->value * (scale < effect->scale_cap ? scale : effect->scale_cap);
    return effect->operation == OPERATION_ADD ? scaled : amount_clamp(1 + scaled);
}

static void apply(Modifiers *modifiers, int slot, Operation operation, double amount) {
    if (operation == OPERATION_ADD) {
        modifiers->added[slot] += amount;
    } else {
        modifiers->multiplied[slot] = amount_times(modifiers->multiplied[slot], amount);
    }
}

void modifiers_stack(Modifiers *modifiers, const Game *game, EffectList effects) {
    for (int i = 0; i < effects.count; i++) {
        const Effect *effect = &effects.rows[i];
        if (!condition_holds(game, &effect->condition)) {
            continue;
        }
        if (metric_counts_rigs(effect->scale)) {
            /* The loader refuses content with more of these than there is room for. */
            if (modifiers->rig_scaled_count < MAX_RIG_SCALED_EFFECTS) {
                modifiers->rig_scaled[modifiers->rig_scaled_count++] = effect;
            }
            continue;
        }
        const double amount = effect_amount(effect, metric_value(game, effect->scale));
        if (effect->target >= TARGET_OUTPUT) {
            apply(modifiers, (int)effect->target, effect->operation, amount);
            continue;
        }
        FOR_EACH_IN_SET (subject, effect->subjects) {
            apply(modifiers, slot_of(effect->target, subject), effect->operation, amount);
        }
    }
}

static double value_in(const Modifiers *modifiers, Target target, int slot) {
    const TargetInfo *info = &TARGETS[target];
    const double value = (info->base + modifiers->added[slot]) * modifiers->multiplied[slot];
    return value > info->low ? (value < info->high ? value : info->high) : info->low;
}

double modifiers_value(const Modifiers *modifiers, Target target) {
    return value_in(modifiers, target, (int)target);
}

double modifiers_value_of(const Modifiers *modifiers, Target target, int subject) {
    return value_in(modifiers, target, slot_of(target, subject));
}

void modifiers_multiply(Modifiers *modifiers, Target target, int subject, double factor) {
    apply(modifiers, slot_of(target, subject), OPERATION_MULTIPLY, factor);
}
