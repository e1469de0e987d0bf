#include "game/systems/crew/appraisal.h"

#include "game/model/crew/item.h"
#include "game/rates/profile.h"

#include <math.h>
#include <string.h>

/* Outfitting for the ladder gives the mine this much say, so that the others get the best of what is left. */
static const double MINE_SAY_IN_LADDER = 0.02;
static const double SMALL_STEP = 1e-4;
/* A rule that idles the crew for one claim must not make their mods look like scrap. */
static const double LEAST_SLOPE = 1e-3;

static double wished_per_unit(const Wishes *wishes, Stat stat) {
    return stat_per_unit(stat, wishes->priority, wishes->weights[stat]);
}

double aim_measure(const Game *game, Aim aim, const Profile *profiles) {
    if (aim == AIM_WISHES) {
        double score = 0;
        for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
            for (Stat stat = 0; stat < (Stat)GAME_STAT_COUNT; stat++) {
                score += wished_per_unit(&game->state.crew.members[recruit].wishes, stat) *
                         profiles[recruit].gear.of[stat];
            }
        }
        return score;
    }
    const double mine = log(shares_income_factor(game, shares_total(game, profiles)));
    return aim == AIM_MINE ? mine : log(ladder_might(game, profiles)) + MINE_SAY_IN_LADDER * mine;
}

/* All that the shares do to income is in proportion to this, but for luck. */
static double rock_factor(const Game *game, Shares shares) {
    const CrewEffects effects = shares_effects(shares, &game->rates.modifiers, game->state.depth);
    return effects.swings * effects.yield * effects.stamina;
}

/* What one more unit of each share adds to the logarithm of income. */
static Shares share_slopes(const Game *game, Shares total) {
    Shares slopes;
    for (int knack = 0; knack < KNACK_COUNT; knack++) {
        Shares more = total;
        more.of[knack] += SMALL_STEP;
        const double change = knack == KNACK_LUCK
                                  ? shares_income_factor(game, more) / shares_income_factor(game, total)
                                  : rock_factor(game, more) / rock_factor(game, total);
        slopes.of[knack] = fmax(LEAST_SLOPE, (change - 1) / SMALL_STEP);
    }
    return slopes;
}

static void derive_slopes(const Game *game, int recruit, const Profile *profile, Shares per_share,
                          double per_might, double *per_unit) {
    for (int stat = 0; stat < GAME_STAT_COUNT; stat++) {
        const double step = STAT_RULES[stat].ceiling * SMALL_STEP;
        StatTotals gear = profile->gear;
        gear.of[stat] += step;
        const Profile more = profile_with_gear(game, recruit, &gear);
        double gain = 0;
        for (int knack = 0; knack < KNACK_COUNT; knack++) {
            gain += per_share.of[knack] * (more.shares.of[knack] - profile->shares.of[knack]);
        }
        if (per_might > 0) {
            gain += per_might * (attributes_might(&more.attributes) - attributes_might(&profile->attributes));
        }
        per_unit[stat] = gain / step;
    }
}

void weights_derive(AimWeights *weights, const Game *game, Aim aim, const Profile *profiles) {
    memset(weights, 0, sizeof *weights);
    Shares per_share = share_slopes(game, shares_total(game, profiles));
    for (int knack = 0; knack < KNACK_COUNT && aim == AIM_LADDER; knack++) {
        per_share.of[knack] *= MINE_SAY_IN_LADDER;
    }
    const double per_might =
        aim == AIM_LADDER ? game_rule(game, TARGET_FIGHT_STRENGTH) / ladder_might(game, profiles) : 0;
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        const Member *member = &game->state.crew.members[recruit];
        if (member->joined && aim != AIM_WISHES) {
            derive_slopes(game, recruit, &profiles[recruit], per_share, member->fights ? per_might : 0,
                          weights->per_unit[recruit]);
        } else if (member->joined) {
            for (Stat stat = 0; stat < (Stat)GAME_STAT_COUNT; stat++) {
                weights->per_unit[recruit][stat] = wished_per_unit(&member->wishes, stat);
            }
        }
    }
}

Wishes wishes_for_mine(const Game *game, int recruit) {
    double worths[GAME_STAT_COUNT];
    derive_slopes(game, recruit, &game->crew.of[recruit], share_slopes(game, game->crew.total), 0, worths);
    double most = 0;
    for (int stat = 0; stat < GAME_STAT_COUNT; stat++) {
        worths[stat] *= STAT_RULES[stat].ceiling;
        most = fmax(most, worths[stat]);
    }
    Wishes wishes = {.priority = (MAX_PRIORITY + 1) / 2};
    for (int stat = 0; stat < GAME_STAT_COUNT && most > 0; stat++) {
        wishes.weights[stat] = (int)lround(MAX_WEIGHT * worths[stat] / most);
    }
    return wishes;
}

static double maxed_worth(const Appraisal *appraisal, int recruit, const Mod *maxed_mod,
                          double hidden_rolls) {
    return mod_score(maxed_mod, appraisal->weights.per_unit[recruit]) +
           hidden_rolls * appraisal->roll_worth[recruit];
}

static void appraise_slot(Appraisal *appraisal, const Game *game, int recruit, Shape shape) {
    const Loadout *loadout = &game->crew.of[recruit].loadout;
    const Item *items = game->state.crew.items;
    const double *per_unit = appraisal->weights.per_unit[recruit];
    int others[SET_COUNT] = {0};
    int maxed[SET_COUNT] = {0};
    for (Shape other = 0; other < SHAPE_COUNT; other++) {
        if (other != shape && loadout->mods[other] != NO_MOD) {
            const Item *item = &items[loadout->mods[other]];
            others[item->set]++;
            maxed[item->set] += item->level == MOD_MAX_LEVEL;
        }
    }
    for (ModSet set = 0; set < SET_COUNT; set++) {
        const SetRule *rule = &SET_RULES[set];
        const double bonus = rule->bonus[RULES_2017] * per_unit[rule->stat];
        double *worth = appraisal->set_worth[recruit][shape][set];
        worth[0] = others[set] % rule->size == rule->size - 1 ? bonus : 0;
        worth[1] = worth[0] + (maxed[set] % rule->size == rule->size - 1 ? bonus : 0);
    }
    if (loadout->mods[shape] != NO_MOD) {
        const Item *worn = &items[loadout->mods[shape]];
        const Mod mod = item_mod(worn);
        appraisal->slot_worth[recruit][shape] =
            mod_score(&mod, per_unit) +
            appraisal->set_worth[recruit][shape][mod.set][mod.level == MOD_MAX_LEVEL];
    }
}

void appraisal_begin(Appraisal *appraisal, const Game *game, Aim aim) {
    memset(appraisal, 0, sizeof *appraisal);
    weights_derive(&appraisal->weights, game, aim, game->crew.of);
    double rolls[GAME_STAT_COUNT];
    int kinds = 0;
    for (Stat stat = 0; stat < (Stat)GAME_STAT_COUNT; stat++) {
        rolls[stat] = secondary_mean_roll(stat);
        kinds += rolls[stat] > 0;
    }
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        const Member *member = &game->state.crew.members[recruit];
        if (!member->joined) {
            continue;
        }
        appraisal->in_use[recruit] = !member->pinned;
        for (int stat = 0; stat < GAME_STAT_COUNT; stat++) {
            appraisal->roll_worth[recruit] +=
                rolls[stat] * appraisal->weights.per_unit[recruit][stat] / kinds;
        }
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
            appraise_slot(appraisal, game, recruit, shape);
        }
    }
}

Fit appraisal_fit(const Appraisal *appraisal, const Item *item) {
    const Mod mod = item_mod(item);
    Fit best = {.recruit = NONE};
    for (int recruit = 0; recruit < MAX_RECRUITS; recruit++) {
        if (appraisal->in_use[recruit]) {
            const double gain =
                mod_score(&mod, appraisal->weights.per_unit[recruit]) +
                appraisal->set_worth[recruit][mod.shape][mod.set][mod.level == MOD_MAX_LEVEL] -
                appraisal->slot_worth[recruit][mod.shape];
            if (gain > best.gain) {
                best = (Fit){recruit, gain};
            }
        }
    }
    return best;
}

/* Each slot's best mod so far. A mod that is pushed out of a slot tries for another. */
typedef struct {
    int mods[MAX_RECRUITS][SHAPE_COUNT];
    double worths[MAX_RECRUITS][SHAPE_COUNT];
} SlotHolders;

static void take_slot(SlotHolders *holders, const Appraisal *appraisal, const Game *game, int mod) {
    while (mod != NO_MOD) {
        const Item *item = &game->state.crew.items[mod];
        const Shape shape = item->shape;
        double hidden_rolls;
        const Mod maxed_mod = item_at_max_level(item, &hidden_rolls);
        Fit best = {.recruit = NONE};
        double best_worth = 0;
        for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
            if (appraisal->in_use[recruit]) {
                const double worth = maxed_worth(appraisal, recruit, &maxed_mod, hidden_rolls) +
                                     appraisal->set_worth[recruit][shape][item->set][1];
                if (worth - holders->worths[recruit][shape] > best.gain) {
                    best = (Fit){recruit, worth - holders->worths[recruit][shape]};
                    best_worth = worth;
                }
            }
        }
        if (best.recruit == NONE) {
            return;
        }
        const int pushed_out = holders->mods[best.recruit][shape];
        holders->mods[best.recruit][shape] = mod;
        holders->worths[best.recruit][shape] = best_worth;
        mod = pushed_out;
    }
}

void appraisal_prospects(const Appraisal *appraisal, const Game *game, Fit *prospects) {
    const CrewState *crew = &game->state.crew;
    SlotHolders holders = {0};
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
            const int mod =
                crew->members[recruit].joined ? game->crew.of[recruit].loadout.mods[shape] : NO_MOD;
            holders.mods[recruit][shape] = mod;
            if (mod != NO_MOD) {
                double hidden_rolls;
                const Mod maxed_mod = item_at_max_level(&crew->items[mod], &hidden_rolls);
                holders.worths[recruit][shape] = maxed_worth(appraisal, recruit, &maxed_mod, hidden_rolls) +
                                                 appraisal->set_worth[recruit][shape][maxed_mod.set][1];
            }
        }
    }
    for (int mod = 0; mod < crew->item_count; mod++) {
        prospects[mod] = (Fit){.recruit = NONE};
        if (crew->items[mod].wearer == NONE) {
            take_slot(&holders, appraisal, game, mod);
        }
    }
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
            if (holders.mods[recruit][shape] != NO_MOD) {
                prospects[holders.mods[recruit][shape]] =
                    (Fit){recruit, holders.worths[recruit][shape] - appraisal->slot_worth[recruit][shape]};
            }
        }
    }
}

static double secondary_worth(Secondary secondary, const double *per_unit) {
    return secondary_bonus(secondary).value * per_unit[secondary.stat];
}

Reroll weights_best_reroll(const AimWeights *weights, const Item *item) {
    Reroll best = {.secondary = NONE};
    for (int i = 0; i < MOD_MAX_SECONDARIES && item->wearer != NONE && item->secondaries[i].amount > 0; i++) {
        const double *per_unit = weights->per_unit[item->wearer];
        Secondary outcomes[GAME_STAT_COUNT];
        const int count = item_reroll_outcomes(item, i, outcomes);
        double gain = -secondary_worth(item->secondaries[i], per_unit);
        for (int outcome = 0; outcome < count; outcome++) {
            gain += secondary_worth(outcomes[outcome], per_unit) / count;
        }
        best = gain > best.gain ? (Reroll){i, gain} : best;
    }
    return best;
}

static Profile profile_with_mod(const Game *game, int recruit, Shape shape, int mod, Shares *total) {
    const Profile *before = &game->crew.of[recruit];
    Loadout loadout = before->loadout;
    loadout.mods[shape] = mod;
    const Profile after = profile_with_loadout(game, recruit, &loadout);
    *total = shares_replace(*total, before->shares, after.shares);
    return after;
}

Fitting fitting_try(const Game *game, int mod, int recruit) {
    const Item *item = &game->state.crew.items[mod];
    Fitting fitting = {.shares = game->crew.total, .income = 1};
    if (recruit == item->wearer) {
        if (recruit != NONE) {
            fitting.taker = fitting.giver = game->crew.of[recruit];
        }
        return fitting;
    }
    if (item->wearer != NONE) {
        fitting.giver = profile_with_mod(game, item->wearer, item->shape, NO_MOD, &fitting.shares);
    }
    if (recruit != NONE) {
        fitting.taker = profile_with_mod(game, recruit, item->shape, mod, &fitting.shares);
    }
    const bool fills_a_slot = recruit != NONE && game->crew.of[recruit].loadout.mods[item->shape] == NO_MOD;
    const int worn = profiles_worn(game, game->crew.of);
    fitting.shares = shares_replace(fitting.shares, shares_of_kit(game, worn),
                                    shares_of_kit(game, worn + fills_a_slot - (item->wearer != NONE)));
    fitting.income = shares_income_change(game, fitting.shares);
    return fitting;
}
