#include "game/rates/profile.h"

#include "galleries/run.h"
#include "game/model/crew/item.h"
#include "game/model/queries.h"
#include "game/rates/haul.h"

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

/* Strength moves in whole steps, since each change sets the board's foreman thinking again. */
enum { LEVELS_PER_STEP = 20 };
static const double STRENGTH_PER_STEP = 0.03;

int64_t level_training(int level) {
    const int64_t gained = level - 1;
    return gained * gained * (30000 + 500 * gained);
}

/* A recruit's strength is their bare strength, from level and promotions, times a factor for their mods. That
 * factor is a straight sum of stats, so the optimiser's score for a recruit is exactly what they gain. */
double recruit_bare_strength(const Game *game, int recruit, int promotions) {
    const int steps = game->crew.of[recruit].level / LEVELS_PER_STEP;
    return (1 + STRENGTH_PER_STEP * steps) * (1 + promotions * game->content->crew.tuning.promotion_work);
}

/* Returns the profile with the attributes and the strength that its level and gear give. */
static Profile with_figures(const Game *game, int recruit, Profile profile, int promotions) {
    const RecruitInfo *info = &game->content->crew.recruits[recruit];
    const double *gear = profile.gear.of;
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        const AttributeRule *rule = &ATTRIBUTE_RULES[attribute];
        const double base = info->base.of[attribute] * (1 + rule->growth * (profile.level - 1));
        const double percent = gear[rule->percent] * 0.01;
        profile.attributes.of[attribute] =
            rule->flat == NONE ? base + percent : base * (1 + percent) + gear[rule->flat];
    }
    attributes_strengthen(&profile.attributes,
                          1 + promotions * game->content->crew.tuning.promotion_strength);
    profile.strength = 1;
    for (Stat stat = 0; stat < (Stat)GAME_STAT_COUNT; stat++) {
        profile.strength += gear[stat] * stat_worth(stat, info->role);
    }
    profile.strength *= recruit_bare_strength(game, recruit, promotions);
    return profile;
}

Profile profile_with_gear(const Game *game, int recruit, const StatTotals *gear) {
    const Profile profile = {
        .level = int_max(1, game->crew.of[recruit].level), .loadout = LOADOUT_EMPTY, .gear = *gear};
    return with_figures(game, recruit, profile, game->state.crew.members[recruit].promotions);
}

Profile profile_with_loadout(const Game *game, int recruit, const Loadout *loadout) {
    const int set = game->state.crew.members[recruit].set;
    Mod mods[SHAPE_COUNT];
    WornMods worn = {{NULL}};
    int of_the_set = 0;
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        if (loadout->mods[shape] != NO_MOD) {
            mods[shape] = item_mod(&game->state.crew.items[loadout->mods[shape]]);
            worn.mods[shape] = &mods[shape];
            of_the_set += (int)mods[shape].set == set;
        }
    }
    const StatTotals gear = worn_totals(&worn, RULES_2017);
    Profile profile = profile_with_gear(game, recruit, &gear);
    profile.loadout = *loadout;
    if (set != NO_SET && of_the_set >= SET_RULES[set].size) {
        profile.wears_set = true;
        profile.set = (ModSet)set;
    }
    return profile;
}

Profile profile_promoted(const Game *game, int recruit) {
    return with_figures(game, recruit, game->crew.of[recruit],
                        game->state.crew.members[recruit].promotions + 1);
}

int recruit_first_mod(const Game *game, int recruit) {
    int mod = NO_MOD;
    for (Shape shape = 0; shape < SHAPE_COUNT && mod == NO_MOD; shape++) {
        mod = game->crew.of[recruit].loadout.mods[shape];
    }
    return mod;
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

void ladder_update_five(Game *game) {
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
    const int64_t training = game->state.crew.members[recruit].training;
    while (profile->level < MAX_LEVEL && training >= level_training(profile->level + 1)) {
        profile->level++;
    }
    *profile = profile_with_loadout(game, recruit, &profile->loadout);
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
    game->crew.revision++;
    ladder_update_five(game);
}

void profiles_refresh(Game *game) {
    profiles_derive(game);
    game_refresh(game);
}

void profiles_derive_level(Game *game, int recruit) {
    derive_profile(game, recruit);
    ladder_update_five(game);
}

double ladder_might(const Game *game, const Profile *profiles) {
    const uint32_t five = ladder_five(game);
    double might = 0;
    FOR_EACH_IN_SET (recruit, five) {
        might += attributes_might(&profiles[recruit].attributes);
    }
    return 1 + might * game_rule(game, TARGET_FIGHT_STRENGTH);
}

uint32_t crew_on_board(const Game *game) {
    uint32_t standing = 0;
    for (int berth = 0; berth < MAX_BERTHS; berth++) {
        const int piece = game->state.galleries.layout.at[LAYER_PIECE][berth];
        if (piece != NO_PIECE && game->content->catalogue.pieces[piece].source == SOURCE_RECRUIT) {
            standing |= UINT32_C(1) << game->content->catalogue.pieces[piece].giver;
        }
    }
    return standing;
}

int recruit_piece(const Content *content, int recruit) {
    for (int piece = 0; piece < content->catalogue.piece_count; piece++) {
        const PieceInfo *info = &content->catalogue.pieces[piece];
        if (info->source == SOURCE_RECRUIT && info->giver == recruit) {
            return piece;
        }
    }
    return NO_PIECE;
}

double crew_haul(const Game *game, const Profile *profiles) {
    Kit kit = game->rates.kit;
    kit_take_crew(&kit, profiles);
    return board_run(&kit, &game->state.galleries.layout, NULL);
}
