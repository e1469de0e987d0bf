#include "game/systems/crew/workshop.h"

#include "base/amount.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/appraisal.h"
#include "game/systems/crew/bag.h"

#include <math.h>
#include <string.h>

enum { CRATE_CRYSTALS = 45, CRATES_IN_LOT = 10, FORGE_SECONDS = 120 };

static const double CRATE_PIPS = 0.6;
static const double FORGE_PIPS = 0.3;
static const double FORGE_GROWTH = 1.2; /* of its price, with each mod forged on one claim */
static const double CHOICE_PREMIUM = 1.5;

static Verdict check_room(const Game *game, int mods, Price price) {
    Verdict verdict = verdict_at_price(game, price);
    if (!game->state.features[FEATURE_MODS] || bag_room(game) < mods) {
        verdict = verdict_refuse(bag_room(game) < mods ? "The bag has no room: scrap some mods first."
                                                       : "The workshop is not open yet.");
        verdict.price = price;
    }
    return verdict;
}

Recipe crate_recipe(const Game *game) {
    return (Recipe){ITEM_ANY, ITEM_ANY, bag_mean_pips(game) + CRATE_PIPS};
}

double crate_price(const Game *game) {
    return ceil(CRATE_CRYSTALS * game_rule(game, TARGET_CRATE_PRICE));
}

int crates_in_lot(const Game *game) {
    const double affordable = floor(game->state.crew.crystals / fmax(1, crate_price(game)));
    return int_clamp(bag_room(game) / MODS_PER_CRATE, 1, (int)fmax(1, fmin(affordable, CRATES_IN_LOT)));
}

static Verdict crate_check_open(const Game *game, Command command) {
    if (command.count < 1 || command.count > MAX_CRATES_AT_ONCE) {
        return verdict_refuse("That is no number of crates.");
    }
    return check_room(
        game, command.count * MODS_PER_CRATE,
        (Price){.currency = CURRENCY_CRYSTALS, .amount = amount_times(crate_price(game), command.count)});
}

static void crate_open(Game *game, Command command) {
    for (int i = 0; i < command.count * MODS_PER_CRATE; i++) {
        bag_add(game, &game->state.rng, crate_recipe(game));
    }
    game_refresh(game);
}

Recipe forge_recipe(const Game *game, int shape, int set) {
    return (Recipe){shape, set, bag_mean_pips(game) + FORGE_PIPS};
}

int forge_ore(const Game *game) {
    const double *chances = game->rates.steady.chances;
    int commonest = 0;
    for (int ore = 1; ore < game->content->ore_count; ore++) {
        commonest = chances[ore] > chances[commonest] ? ore : commonest;
    }
    return commonest;
}

static Verdict forge_check(const Game *game, Command command) {
    if (command.subject < ITEM_ANY || command.subject >= SHAPE_COUNT || command.count < ITEM_ANY ||
        command.count >= SET_COUNT) {
        return verdict_refuse("The forge has no such mould.");
    }
    const Production *steady = &game->rates.steady;
    const int ore = forge_ore(game);
    /* The pick counts too, or a mine without rigs would forge for nothing. */
    const double rock = fmax(steady->rock, PAID_CLICKS_PER_SECOND * steady->click_rock);
    const int choices = (command.subject != ITEM_ANY) + (command.count != ITEM_ANY);
    const double seconds = FORGE_SECONDS * pow(CHOICE_PREMIUM, choices) *
                           pow(FORGE_GROWTH, game->state.crew.forgings) * game_rule(game, TARGET_FORGE_PRICE);
    const double amount = fmax(1, ceil(amount_times(rock * steady->chances[ore], seconds)));
    return check_room(game, 1, (Price){.currency = CURRENCY_ORE, .amount = amount, .ore = ore});
}

static void forge_mod(Game *game, Command command) {
    bag_add(game, &game->state.rng, forge_recipe(game, command.subject, command.count));
    game->state.crew.forgings++;
    game->state.tallies[TALLY_MODS_FORGED]++;
    game_refresh(game);
}

static Verdict verdict_in_scrap(const Game *game, double scrap) {
    return verdict_at_price(game, (Price){.currency = CURRENCY_SCRAP, .amount = scrap});
}

static Verdict level_check_mod(const Game *game, Command command) {
    const Verdict verdict = bag_check_mod(game, command);
    if (!verdict.allowed) {
        return verdict;
    }
    const Item *item = &game->state.crew.items[command.subject];
    if (command.count < 1 || command.count > MOD_MAX_LEVEL - item->level) {
        return verdict_refuse("Level 15 is as far as a mod goes.");
    }
    return verdict_in_scrap(game, level_price(game, item->pips, item->level, item->level + command.count));
}

static void raise_levels(Game *game, Rng *rng, Item *item, int levels) {
    for (int i = 0; i < levels; i++) {
        item_level_up(item, rng);
        game->state.tallies[TALLY_MODS_MAXED] += item->level == MOD_MAX_LEVEL;
    }
}

static void level_mod(Game *game, Command command) {
    Item *item = &game->state.crew.items[command.subject];
    raise_levels(game, &game->state.rng, item, command.count);
    profiles_refresh(game);
    outfit_consider(game, item);
}

/* As far as the scrap goes. A mod that only pays once it is at level 15 goes all the way or waits. */
static void plan_mod(const Game *game, int mod, double gain, bool pays_now, LevelPlan *plan) {
    const Item *item = &game->state.crew.items[mod];
    int level = MOD_MAX_LEVEL;
    while (level > item->level &&
           !amount_covers(game->state.crew.scrap,
                          plan->scrap + level_price(game, item->pips, item->level, level))) {
        level--;
    }
    const double part = gain * (level - item->level) / (MOD_MAX_LEVEL - item->level);
    const bool whole = level == MOD_MAX_LEVEL;
    if (whole || (pays_now && part >= LEAST_GAIN)) {
        plan->levels[mod] = level - item->level;
        plan->scrap += level_price(game, item->pips, item->level, level);
        plan->gain += part;
        plan->mod_count++;
    }
    plan->next_price =
        whole ? 0 : level_price(game, item->pips, item->level + plan->levels[mod], MOD_MAX_LEVEL);
}

/* Whole mods go to level 15, those that gain most for their price first. */
void level_plan(const Game *game, LevelPlan *plan) {
    const CrewState *crew = &game->state.crew;
    Appraisal appraisal;
    Fit prospects[BAG_CAPACITY];
    appraisal_begin(&appraisal, game, crew->aim);
    /* No scrap is staked on secondaries that have yet to show. */
    memset(appraisal.roll_worth, 0, sizeof appraisal.roll_worth);
    appraisal_prospects(&appraisal, game, prospects);
    double merits[BAG_CAPACITY];
    for (int mod = 0; mod < crew->item_count; mod++) {
        const Item *item = &crew->items[mod];
        merits[mod] =
            prospects[mod].gain >= LEAST_GAIN && item->level < MOD_MAX_LEVEL
                ? prospects[mod].gain / (1 + level_price(game, item->pips, item->level, MOD_MAX_LEVEL))
                : 0;
    }
    memset(plan, 0, sizeof *plan);
    while (plan->next_price == 0) {
        int best = NONE;
        for (int mod = 0; mod < crew->item_count; mod++) {
            best = merits[mod] > (best == NONE ? 0 : merits[best]) ? mod : best;
        }
        if (best == NONE) {
            return;
        }
        merits[best] = 0;
        const Item *item = &crew->items[best];
        const bool pays_now = item->wearer != NONE || appraisal_fit(&appraisal, item).recruit != NONE;
        plan_mod(game, best, prospects[best].gain, pays_now, plan);
    }
}

void level_as_planned(Game *game, const LevelPlan *plan, Rng *rng) {
    CrewState *crew = &game->state.crew;
    for (int mod = 0; mod < crew->item_count; mod++) {
        raise_levels(game, rng, &crew->items[mod], plan->levels[mod]);
    }
    profiles_refresh(game);
}

Price reroll_price(const Game *game, const Item *item) {
    const CrewTuning *tuning = &game->content->crew.tuning;
    const double price =
        amount_times(tuning->reroll_price * item->pips, pow(tuning->reroll_growth, item->rerolls));
    return (Price){.currency = CURRENCY_SCRAP, .amount = ceil(price)};
}

double reroll_income_factor(const Game *game, const Item *item, int secondary, Secondary outcome) {
    const Profile *before = &game->crew.of[item->wearer];
    StatTotals gear = before->gear;
    gear.of[item->secondaries[secondary].stat] -= secondary_bonus(item->secondaries[secondary]).value;
    gear.of[outcome.stat] += secondary_bonus(outcome).value;
    const Shares after = profile_with_gear(game, item->wearer, &gear).shares;
    return shares_income_change(game, shares_replace(game->crew.total, before->shares, after));
}

static Verdict reroll_check(const Game *game, Command command) {
    const Verdict verdict = bag_check_mod(game, command);
    if (!verdict.allowed) {
        return verdict;
    }
    const Item *item = &game->state.crew.items[command.subject];
    if (command.count < 0 || command.count >= MOD_MAX_SECONDARIES ||
        item->secondaries[command.count].amount == 0) {
        return verdict_refuse("Only a secondary that shows can be rerolled.");
    }
    return verdict_at_price(game, reroll_price(game, item));
}

static void reroll(Game *game, Command command) {
    Item *item = &game->state.crew.items[command.subject];
    Secondary outcomes[GAME_STAT_COUNT];
    const int count = item_reroll_outcomes(item, command.count, outcomes);
    item->secondaries[command.count] = outcomes[rng_below(&game->state.rng, count)];
    item->rerolls = int_min(item->rerolls + 1, MAX_REROLLS);
    profiles_refresh(game);
    outfit_consider(game, item);
}

static const CommandRule COMMANDS[] = {
    {.kind = COMMAND_OPEN_CRATES, .check = crate_check_open, .act = crate_open},
    {.kind = COMMAND_FORGE, .check = forge_check, .act = forge_mod},
    {.kind = COMMAND_LEVEL_MOD, .check = level_check_mod, .act = level_mod},
    {.kind = COMMAND_REROLL, .check = reroll_check, .act = reroll},
};

const System WORKSHOP_SYSTEM = {SYSTEM_COMMANDS(COMMANDS)};
