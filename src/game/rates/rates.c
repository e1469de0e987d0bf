#include "game/rates/rates.h"

#include "base/amount.h"
#include "galleries/run.h"
#include "game/model/depth.h"
#include "game/model/laws.h"
#include "game/model/queries.h"
#include "game/rates/haul.h"
#include "game/rates/veins.h"

#include <math.h>
#include <string.h>

static const double RARE_BELOW = 0.1;

static Factors derive_factors(const Game *game, const Modifiers *modifiers) {
    const double achievements = metric_value(game, (Metric){METRIC_ACHIEVEMENTS, 0});
    return (Factors){
        .haul = haul_factor(game->content, game->rates.haul),
        .renown = renown_factor(game->content, game->state.tallies[TALLY_RENOWN]),
        .achievements = 1 + achievements * modifiers_value(modifiers, TARGET_ACHIEVEMENT_BONUS),
        .settlers = settlers_factor(game),
        .depth = depth_yield(game, game->state.depth),
    };
}

static void derive_basis(const Game *game, const Modifiers *modifiers, Factors factors, Basis *basis) {
    const Content *content = game->content;
    const StratumInfo *stratum = depth_ore_stratum(game, game->state.depth);
    *basis = (Basis){.ores = world_here(game)->ores};
    for (int rig = 0; rig < content->rig_count; rig++) {
        basis->rig_swings[rig] =
            amount_times(content->rigs[rig].swings, modifiers_value_of(modifiers, TARGET_RIG_OUTPUT, rig));
    }
    FOR_EACH_IN_SET (ore, basis->ores) {
        const double newest =
            ore == stratum->newest_ore ? modifiers_value(modifiers, TARGET_NEWEST_CHANCE) : 1;
        basis->chances[ore] = amount_times(
            stratum->chances[ore] * modifiers_value_of(modifiers, TARGET_ORE_CHANCE, ore), newest);
        basis->ore_prices[ore] =
            amount_times(content->ores[ore].price, modifiers_value_of(modifiers, TARGET_ORE_PRICE, ore));
        basis->rare_ores |= (BitSet)(stratum->chances[ore] < RARE_BELOW) << ore;
    }
    basis->output =
        amount_times(amount_times(modifiers_value(modifiers, TARGET_OUTPUT), factors.depth * factors.haul),
                     amount_times(factors.renown, factors.achievements * factors.settlers));
    basis->luck = modifiers_value(modifiers, TARGET_RARE_CHANCE);
    basis->milestone_factor = modifiers_value(modifiers, TARGET_MILESTONE_FACTOR);
    basis->milestone_lead = (int)modifiers_value(modifiers, TARGET_MILESTONE_LEAD);
    basis->pick_power = modifiers_value(modifiers, TARGET_PICK_POWER);
    basis->pick_share = modifiers_value(modifiers, TARGET_PICK_SHARE);
    basis->auto_swings = modifiers_value(modifiers, TARGET_AUTO_SWINGS);
}

/* Output is multiplied by TARGET_MILESTONE_FACTOR at 10, 25 and every 50, less the lead. */
static int rig_milestones_passed(int owned, int lead) {
    const int counted = owned + lead;
    return (counted >= 10) + (counted >= 25) + counted / 50;
}

static double whole_power(double base, int exponent) {
    double result = 1;
    for (; exponent > 0; exponent >>= 1) {
        result = (exponent & 1) != 0 ? result * base : result;
        base *= base;
    }
    return result;
}

static Production produce(const Content *content, const Modifiers *modifiers, const Basis *basis,
                          const int *rigs) {
    Production production = {0};
    for (int rig = 0; rig < content->rig_count; rig++) {
        const int milestones = rig_milestones_passed(rigs[rig], basis->milestone_lead);
        production.rig_rock[rig] = amount_times(rigs[rig] * basis->rig_swings[rig],
                                                whole_power(basis->milestone_factor, milestones));
    }
    double output = basis->output;
    double luck = basis->luck;
    for (int i = 0; i < modifiers->rig_scaled_count; i++) {
        const Effect *effect = modifiers->rig_scaled[i];
        const double factor = effect_amount(effect, metric_rig_count(effect->scale, rigs));
        if (effect->target == TARGET_OUTPUT) {
            output *= factor;
        } else if (effect->target == TARGET_RARE_CHANCE) {
            luck *= factor;
        } else {
            FOR_EACH_IN_SET (rig, effect->subjects) {
                production.rig_rock[rig] *= factor;
            }
        }
    }
    double rig_rock = 0;
    for (int rig = 0; rig < content->rig_count; rig++) {
        production.rig_rock[rig] = amount_times(production.rig_rock[rig], output);
        rig_rock += production.rig_rock[rig];
    }
    FOR_EACH_IN_SET (ore, basis->ores) {
        const double chance = amount_times(basis->chances[ore], set_has(basis->rare_ores, ore) ? luck : 1);
        production.chances[ore] = chance < 1 ? chance : 1;
        production.rock_value += production.chances[ore] * basis->ore_prices[ore];
    }
    /* A swing always breaks a rock, so that no rule can leave a player stuck. */
    production.click_rock = fmax(1, amount_times(basis->pick_power, output));
    production.click_bonus_rock = amount_times(rig_rock, basis->pick_share);
    production.rock =
        amount_clamp(rig_rock + basis->auto_swings * (production.click_rock + production.click_bonus_rock));
    production.rock_value = amount_clamp(production.rock_value);
    production.income = amount_times(production.rock, production.rock_value);
    return production;
}

static Production produce_afresh(const Game *game, const Modifiers *modifiers, Factors factors) {
    Basis basis;
    derive_basis(game, modifiers, factors, &basis);
    return produce(game->content, modifiers, &basis, game->state.rigs);
}

static Production produce_with_timed_effects(const Game *game) {
    Modifiers modifiers;
    bool any = false;
    for (int kind = 0; kind < game->content->glint_count; kind++) {
        if (game->state.buff_ends_at[kind] != 0) {
            if (!any) {
                modifiers = game->rates.modifiers;
                any = true;
            }
            modifiers_stack(&modifiers, game, game->content->glints[kind].effects);
        }
    }
    return any ? produce_afresh(game, &modifiers, game->rates.factors) : game->rates.steady;
}

/* In the depth's newest ore. */
static double shaft_cost_at(const Game *game, int depth) {
    const Tuning *tuning = &game->content->tuning;
    const double past = depths_past_last(game, depth);
    double cost = depth_ore_stratum(game, depth)->shaft_cost * game_rule(game, TARGET_SHAFT_COST);
    if (past > 0) {
        cost *= pow(tuning->endless_cost, past) * pow(tuning->endless_growth, past * (past - 1) / 2);
    }
    return depth < DEPTH_LIMIT ? fmax(1, round(amount_clamp(cost))) : AMOUNT_MAX;
}

void game_refresh_rigs(Game *game) {
    Rates *rates = &game->rates;
    rates->steady = produce(game->content, &rates->modifiers, &rates->basis, game->state.rigs);
    rates->now = produce_with_timed_effects(game);
    rates->shaft_ore = depth_ore_stratum(game, game->state.depth)->newest_ore;
    rates->shaft_cost = shaft_cost_at(game, game->state.depth);
    game->rates.revision++;
}

static void stack_laws(const Game *game, Modifiers *modifiers) {
    const BitSet laws = laws_in_force(game);
    FOR_EACH_IN_SET (world, laws) {
        const Law *law = &game->content->worlds[world].law;
        const int season = law_season(game, world).season;
        modifiers_stack(modifiers, game, law->effects);
        if (season != NONE) {
            modifiers_stack(modifiers, game, law->seasons[season].effects);
        }
    }
}

/* Gathers the lasting effects in force, in the one order that seeded games depend on. */
static void stack_lasting(const Game *game, Modifiers *modifiers) {
    const Content *content = game->content;
    const GameState *state = &game->state;
    modifiers_clear(modifiers);
    for (int i = 0; i < content->upgrade_count; i++) {
        if (state->upgrades[i]) {
            modifiers_stack(modifiers, game, content->upgrades[i].effects);
        }
    }
    for (int i = 0; i < content->perk_count; i++) {
        if (state->perks[i]) {
            modifiers_stack(modifiers, game, content->perks[i].effects);
        }
    }
    for (int i = 0; i < content->hard_claim_count; i++) {
        if (state->hard_claims_done[i]) {
            modifiers_stack(modifiers, game, content->hard_claims[i].reward);
        }
    }
    modifiers_stack(modifiers, game, depth_stratum(game, state->depth)->twist);
    stack_laws(game, modifiers);
    for (int i = 0; i < content->right_count; i++) {
        if (state->travels.rights[i]) {
            modifiers_stack(modifiers, game, content->rights[i].effects);
        }
    }
    if (state->build.charter != NONE) {
        modifiers_stack(modifiers, game, content->charters[state->build.charter].effects);
        modifiers_stack(modifiers, game, content->charters[state->build.charter].drawbacks);
    }
    modifiers->added[TARGET_AUTO_SWINGS] += game->supposed_swings;
    veins_stack(game, modifiers);
}

void game_refresh(Game *game) {
    Rates *rates = &game->rates;
    kit_derive(game, &rates->kit);
    rates->kit_fingerprint = kit_fingerprint(&rates->kit);
    rates->haul = board_run(&rates->kit, &game->state.galleries.layout, NULL);
    stack_lasting(game, &rates->modifiers);
    rates->factors = derive_factors(game, &rates->modifiers);
    derive_basis(game, &rates->modifiers, rates->factors, &rates->basis);
    memcpy(rates->tallies, game->state.tallies, sizeof rates->tallies);
    for (int world = 0; world < game->content->world_count; world++) {
        rates->seasons[world] = game->state.travels.laws[world] ? law_season(game, world).season : NONE;
    }
    game_refresh_rigs(game);
}

void game_refresh_for_tallies(Game *game) {
    for (int tally = TALLY_FIRST_STEADY; tally < TALLY_COUNT; tally++) {
        if (game->rates.tallies[tally] != game->state.tallies[tally]) {
            game_refresh(game);
            return;
        }
    }
}

Production production_with_rigs(const Game *game, int rig, int more) {
    int rigs[MAX_RIGS];
    memcpy(rigs, game->state.rigs, sizeof rigs);
    rigs[rig] += more;
    return production_with_counts(game, rigs);
}

Production production_with_counts(const Game *game, const int *rigs) {
    return produce(game->content, &game->rates.modifiers, &game->rates.basis, rigs);
}

Production production_with_effects(const Game *game, EffectList effects) {
    Modifiers modifiers = game->rates.modifiers;
    modifiers_stack(&modifiers, game, effects);
    const bool moves_factors = effects_touch(effects, TARGET_ACHIEVEMENT_BONUS);
    const Factors factors = moves_factors ? derive_factors(game, &modifiers) : game->rates.factors;
    return produce_afresh(game, &modifiers, factors);
}
