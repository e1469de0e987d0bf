#include "sim/crew.h"

#include "game/engine/commands.h"
#include "game/model/queries.h"
#include "game/systems/crew/bag.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/crew/outfit.h"
#include "game/systems/crew/workshop.h"

enum {
    TEND_SECONDS_PER_RECRUIT = 45, /* a larger crew is looked over less often */
    HOPELESS_SECONDS = 900,
    DRESS_UP_SECONDS = 3 * 3600,
    FORGE_INCOME_SECONDS = 45 /* the most that it gives up for one forged mod */
};

static const double FAIR_CHANCE = 0.15;

static bool act_with(Game *game, CommandKind kind, const void *detail) {
    return command_do(game, (Command){.kind = kind, .detail = detail}).allowed;
}

static int cheapest_recruit(const Game *game) {
    const RecruitInfo *recruits = game->content->crew.recruits;
    int cheapest = NONE;
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        if (!roster_has(game, recruit) && recruits[recruit].price > 0 &&
            (cheapest == NONE || recruits[recruit].price < recruits[cheapest].price)) {
            cheapest = recruit;
        }
    }
    return cheapest;
}

/* Recruits come first, unless half of the crew's slots are bare. */
static void spend_crystals(Game *game) {
    for (bool bought = true; bought;) {
        const int recruit = cheapest_recruit(game);
        const bool bare = 2 * game->state.crew.item_count < SHAPE_COUNT * roster_size(game);
        bought = recruit == NONE || (bare && game->state.features[FEATURE_LADDER])
                     ? command_try(game, COMMAND_OPEN_CRATES, 0, 1)
                     : command_try(game, COMMAND_HIRE, recruit, 0);
    }
}

static void work_the_forge(Game *game) {
    const Command forge = {.kind = COMMAND_FORGE, .subject = ITEM_ANY, .count = ITEM_ANY};
    Verdict verdict = command_do(game, forge);
    while (verdict.allowed) {
        verdict = command_do(game, forge);
    }
    const double worth = verdict.price.amount * game->rates.basis.ore_prices[verdict.price.ore];
    const bool saving = verdict.too_dear && worth <= FORGE_INCOME_SECONDS * game->rates.steady.income;
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        const bool keep = saving && ore == verdict.price.ore;
        if (game->state.ores[ore].keep != keep) {
            command_try(game, COMMAND_SET_KEEP, ore, keep);
        }
    }
}

static bool outfit(Game *game, Aim aim) {
    OutfitPlan plan;
    outfit_find(game, aim, EFFORT_QUICK, &plan);
    return act_with(game, COMMAND_OUTFIT, &plan);
}

static void tend_with_outfit(Game *game) {
    act_with(game, COMMAND_SCRAP_ALL, &(BagFilter){.useless = true});
    LevelPlan plan;
    level_plan(game, &plan);
    act_with(game, COMMAND_LEVEL_BY_PLAN, &plan);
    if (!outfit_is_automatic(game)) {
        outfit(game, AIM_MINE);
    }
}

static int pips_in_slot(const Game *game, int recruit, Shape shape) {
    const int mod = game->crew.of[recruit].loadout.mods[shape];
    return mod == NO_MOD ? 0 : game->state.crew.items[mod].pips;
}

/* Each spare mod takes the place with the fewest pips, if it has more. The rest is scrapped for levels. */
static void tend_by_hand(Game *game) {
    const CrewState *crew = &game->state.crew;
    for (int mod = 0; mod < crew->item_count; mod++) {
        const Item *item = &crew->items[mod];
        int poorest = NONE;
        int fewest = item->pips;
        for (int recruit = 0; recruit < game->content->crew.recruit_count && item->wearer == NONE;
             recruit++) {
            if (roster_has(game, recruit) && pips_in_slot(game, recruit, item->shape) < fewest) {
                poorest = recruit;
                fewest = pips_in_slot(game, recruit, item->shape);
            }
        }
        if (poorest != NONE) {
            command_try(game, COMMAND_WEAR, mod, poorest);
        }
    }
    act_with(game, COMMAND_SCRAP_ALL, &(BagFilter){.spare = true});
    for (int pips = ITEM_MAX_PIPS; pips > 0; pips--) {
        for (int mod = 0; mod < crew->item_count; mod++) {
            if (crew->items[mod].pips == pips) {
                command_try(game, COMMAND_LEVEL_MOD, mod, MOD_MAX_LEVEL - crew->items[mod].level);
            }
        }
    }
}

static void tend_the_bag(Game *game, CrewBot *bot) {
    const CrewState *crew = &game->state.crew;
    if (game->state.clock < bot->tend_at ||
        (crew->last_serial == bot->tended_serial && crew->scrap == bot->tended_scrap && crew->waiting == 0)) {
        return;
    }
    command_try(game, COMMAND_COLLECT_MODS, 0, 0);
    (bot->uses_outfit ? tend_with_outfit : tend_by_hand)(game);
    bot->tended_serial = crew->last_serial;
    bot->tended_scrap = crew->scrap;
    bot->tend_at = game_clock_in(game, TEND_SECONDS_PER_RECRUIT * roster_size(game));
}

static void fight_until_beaten(Game *game) {
    while (command_try(game, COMMAND_FIGHT, 0, 0)) {
    }
}

/* Now and then it lends the five the best mods for a run of fights, and then undoes that. */
static void climb(Game *game, CrewBot *bot) {
    if (game->state.clock < bot->fight_at || !command_check(game, (Command){.kind = COMMAND_FIGHT}).allowed) {
        return;
    }
    command_try(game, COMMAND_CHOOSE_BEST_FIVE, 0, 0);
    if (!ladder_is_automatic(game) && ladder_rough_chance(game) >= FAIR_CHANCE) {
        fight_until_beaten(game);
        return;
    }
    bot->fight_at = game_clock_in(game, HOPELESS_SECONDS);
    if (bot->uses_outfit && game->state.clock >= bot->dress_up_at && outfit(game, AIM_LADDER)) {
        fight_until_beaten(game);
        command_try(game, COMMAND_UNDO_MODS, 0, 0);
        bot->dress_up_at = game_clock_in(game, DRESS_UP_SECONDS);
    }
}

void crew_bot_play(Game *game, CrewBot *bot) {
    if (!game->state.features[FEATURE_CREW]) {
        return;
    }
    if (!bot->uses_outfit && outfit_is_automatic(game)) {
        command_try(game, COMMAND_SET_OUTFITTING, 0, false);
    }
    spend_crystals(game);
    if (game->state.features[FEATURE_MODS]) {
        work_the_forge(game);
        tend_the_bag(game, bot);
    }
    climb(game, bot);
}
