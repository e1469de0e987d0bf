#include "game/rates/profile.h"

#include "game/model/crew/item.h"

/* How much of each kind of work a role does. */
static const double APTITUDES[ROLE_COUNT][KNACK_COUNT] = {
    [ROLE_DRILLER] = {1, 0.1, 0.1, 0.1},   [ROLE_BLASTER] = {0.1, 1, 0.1, 0.1},
    [ROLE_SURVEYOR] = {0.1, 0.1, 1, 0.1},  [ROLE_SHORER] = {0.1, 0.1, 0.1, 1},
    [ROLE_MEDIC] = {0.25, 0.25, 0.3, 0.5},
};

typedef struct {
    double growth;     /* with each level, as a share of the base */
    int flat, percent; /* the stats that add to it, or NONE. A percentage of a fraction adds points. */
} AttributeRule;

static const AttributeRule ATTRIBUTE_RULES[ATTRIBUTE_COUNT] = {
    [ATTRIBUTE_SPEED] = {0.004, STAT_SPEED, STAT_SPEED_PCT},
    [ATTRIBUTE_OFFENSE] = {0.007, STAT_OFFENSE, STAT_OFFENSE_PCT},
    [ATTRIBUTE_CRIT_CHANCE] = {0, NONE, STAT_CRIT_CHANCE_PCT},
    [ATTRIBUTE_CRIT_DAMAGE] = {0, NONE, STAT_CRIT_DAMAGE_PCT},
    [ATTRIBUTE_POTENCY] = {0.007, NONE, STAT_POTENCY_PCT},
    [ATTRIBUTE_HEALTH] = {0.007, STAT_HEALTH, STAT_HEALTH_PCT},
    [ATTRIBUTE_PROTECTION] = {0.007, STAT_PROTECTION, STAT_PROTECTION_PCT},
    [ATTRIBUTE_DEFENSE] = {0.007, STAT_DEFENSE, STAT_DEFENSE_PCT},
    [ATTRIBUTE_TENACITY] = {0, NONE, STAT_TENACITY_PCT},
};

/* A new specialist's, so that each kind of work starts near 1. */
static const double USUAL_SPEED = 110;
static const double USUAL_DAMAGE = 700;
static const double USUAL_POTENCY = 0.3;
static const double POTENCY_OFFSET = 0.15;
static const double USUAL_TOUGHNESS = 20000;

/* So many mods worn add half of the most that their number can. */
static const double USUAL_KIT = 20;

int64_t level_training(int level) {
    const int64_t gained = level - 1;
    return gained * gained * (30000 + 500 * gained);
}

static int level_at(int64_t training, int at_least) {
    int level = int_max(1, at_least);
    while (level < MAX_LEVEL && training >= level_training(level + 1)) {
        level++;
    }
    return level;
}

static StatTotals loadout_gear(const Game *game, const Loadout *loadout) {
    Mod mods[SHAPE_COUNT];
    WornMods worn = {{NULL}};
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (loadout->mods[shape] != NO_MOD) {
            mods[shape] = item_mod(&game->state.crew.items[loadout->mods[shape]]);
            worn.mods[shape] = &mods[shape];
        }
    }
    return worn_totals(&worn, RULES_2017);
}

static Profile profile_with(const Game *game, int recruit, const StatTotals *gear, int promotions) {
    const CrewTuning *tuning = &game->content->crew.tuning;
    const RecruitInfo *info = &game->content->crew.recruits[recruit];
    Profile profile = {
        .level = int_max(1, game->crew.of[recruit].level), .loadout = LOADOUT_EMPTY, .gear = *gear};
    double *of = profile.attributes.of;
    for (int attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        const AttributeRule *rule = &ATTRIBUTE_RULES[attribute];
        const double base = info->base.of[attribute] * (1 + rule->growth * (profile.level - 1));
        const double percent = gear->of[rule->percent] * 0.01;
        of[attribute] = rule->flat == NONE ? base + percent : base * (1 + percent) + gear->of[rule->flat];
    }
    /* Work grows faster than the stats behind it, so a mod does most on one who is good at its trade already.
     */
    const double speed = of[ATTRIBUTE_SPEED] / USUAL_SPEED;
    const double damage = attributes_mean_damage(&profile.attributes) / USUAL_DAMAGE;
    const double potency = (POTENCY_OFFSET + of[ATTRIBUTE_POTENCY]) / (POTENCY_OFFSET + USUAL_POTENCY);
    const double toughness =
        attributes_hit_points(&profile.attributes) * (1 + of[ATTRIBUTE_TENACITY]) / USUAL_TOUGHNESS;
    const double work[KNACK_COUNT] = {[KNACK_SWINGS] = speed * speed * speed,
                                      [KNACK_YIELD] = damage * damage,
                                      [KNACK_LUCK] = potency * potency,
                                      [KNACK_STAMINA] = toughness * toughness};
    for (int knack = 0; knack < KNACK_COUNT; knack++) {
        profile.shares.of[knack] = work[knack] * APTITUDES[info->role][knack] * tuning->knack_worth[knack] *
                                   (1 + promotions * tuning->promotion_work);
    }
    attributes_strengthen(&profile.attributes, 1 + promotions * tuning->promotion_strength);
    return profile;
}

Profile profile_with_gear(const Game *game, int recruit, const StatTotals *gear) {
    return profile_with(game, recruit, gear, game->state.crew.members[recruit].promotions);
}

Profile profile_promoted(const Game *game, int recruit) {
    const Profile *now = &game->crew.of[recruit];
    Profile profile =
        profile_with(game, recruit, &now->gear, game->state.crew.members[recruit].promotions + 1);
    profile.loadout = now->loadout;
    return profile;
}

Profile profile_with_loadout(const Game *game, int recruit, const Loadout *loadout) {
    const StatTotals gear = loadout_gear(game, loadout);
    Profile profile = profile_with_gear(game, recruit, &gear);
    profile.loadout = *loadout;
    return profile;
}

Shares shares_replace(Shares total, Shares before, Shares after) {
    for (int knack = 0; knack < KNACK_COUNT; knack++) {
        total.of[knack] += after.of[knack] - before.of[knack];
    }
    return total;
}

int profiles_worn(const Game *game, const Profile *profiles) {
    int worn = 0;
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        for (int shape = 0; shape < SHAPE_COUNT && profiles[recruit].level > 0; shape++) {
            worn += profiles[recruit].loadout.mods[shape] != NO_MOD;
        }
    }
    return worn;
}

/* A new mod's stats are too small to feel, so the first few count for being worn at all. */
Shares shares_of_kit(const Game *game, int worn) {
    return (Shares){{[KNACK_YIELD] = game->content->crew.tuning.kit_worth * worn / (worn + USUAL_KIT)}};
}

Shares shares_total(const Game *game, const Profile *profiles) {
    Shares total = shares_of_kit(game, profiles_worn(game, profiles));
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        total = shares_replace(total, (Shares){{0}}, profiles[recruit].shares);
    }
    return total;
}

/* From the value of a rock rather than from income, which is 0 in a mine without rigs. */
double shares_income_factor(const Game *game, Shares shares) {
    const CrewEffects effects = shares_effects(shares, &game->rates.modifiers, game->state.depth);
    const double plain = production_with_crew(game, (CrewEffects){1, 1, 1, 1}).rock_value;
    const double lucky = production_with_crew(game, effects).rock_value;
    return effects.swings * effects.yield * effects.stamina * (plain > 0 ? lucky / plain : 1);
}

double shares_income_change(const Game *game, Shares shares) {
    return shares_income_factor(game, shares) / shares_income_factor(game, game->crew.total);
}

uint32_t ladder_five(const Game *game) {
    uint32_t five = 0;
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        five |= (uint32_t)game->state.crew.members[recruit].fights << recruit;
    }
    return five;
}

uint32_t ladder_mightiest(const Game *game, uint32_t among, int count) {
    double mights[MAX_RECRUITS];
    uint32_t members = 0;
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        if (set_has(among, recruit) && game->state.crew.members[recruit].joined) {
            mights[recruit] = attributes_might(&game->crew.of[recruit].attributes);
            members |= UINT32_C(1) << recruit;
        }
    }
    uint32_t chosen = 0;
    for (; count > 0 && chosen != members; count--) {
        int best = NONE;
        FOR_EACH_IN_SET (recruit, members & ~chosen) {
            best = best == NONE || mights[recruit] > mights[best] ? recruit : best;
        }
        chosen |= UINT32_C(1) << int_max(0, best);
    }
    return chosen;
}

void ladder_muster(Game *game) {
    if (!game->state.crew.ladder.by_might) {
        return;
    }
    const uint32_t five = ladder_mightiest(game, EVERYONE, TEAM_SIZE);
    game->crew.revision += five != ladder_five(game);
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        game->state.crew.members[recruit].fights = set_has(five, recruit);
    }
}

static void derive_profile(Game *game, int recruit) {
    Profile *profile = &game->crew.of[recruit];
    const Loadout loadout = profile->loadout;
    profile->level = level_at(game->state.crew.members[recruit].training, profile->level);
    *profile = profile_with_loadout(game, recruit, &loadout);
}

void profiles_derive(Game *game) {
    const CrewState *crew = &game->state.crew;
    for (int recruit = 0; recruit < MAX_RECRUITS; recruit++) {
        game->crew.of[recruit] = (Profile){.loadout = LOADOUT_EMPTY};
    }
    for (int mod = 0; mod < crew->item_count; mod++) {
        if (crew->items[mod].wearer != NONE) {
            game->crew.of[crew->items[mod].wearer].loadout.mods[crew->items[mod].shape] = mod;
        }
    }
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        if (crew->members[recruit].joined) {
            derive_profile(game, recruit);
        }
    }
    game->crew.total = shares_total(game, game->crew.of);
    game->crew.revision++;
    ladder_muster(game);
}

void profiles_refresh(Game *game) {
    profiles_derive(game);
    game_refresh(game);
}

void profiles_derive_level(Game *game, int recruit) {
    const Profile before = game->crew.of[recruit];
    Profile *profile = &game->crew.of[recruit];
    profile->level = level_at(game->state.crew.members[recruit].training, before.level);
    *profile = profile_with_gear(game, recruit, &before.gear);
    profile->loadout = before.loadout;
    game->crew.total = shares_total(game, game->crew.of);
    ladder_muster(game);
}

double ladder_might(const Game *game, const Profile *profiles) {
    double might = 0;
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        if (game->state.crew.members[recruit].fights) {
            might += attributes_might(&profiles[recruit].attributes);
        }
    }
    return 1 + might * game_rule(game, TARGET_FIGHT_STRENGTH);
}
