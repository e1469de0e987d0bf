#include "sim/crew.h"

#include "game/engine/commands.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/advice.h"
#include "game/systems/crew/appraisal.h"
#include "game/systems/crew/bag.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/crew/outfit.h"
#include "game/systems/crew/workshop.h"
#include "game/systems/foremen.h"

#include <math.h>

enum {
    TEND_SECONDS_PER_RECRUIT = 45, /* a larger crew is looked over less often */
    HOPELESS_SECONDS = 900,
    DRESS_UP_SECONDS = 3 * 3600,
    SCRAP_IN_RESERVE = 400, /* for levelling the next good find */
    SCOUTING_FIGHTS = 12,
    FORGE_INCOME_SECONDS = 45 /* the most that it gives up for one forged mod */
};

static const double FAIR_CHANCE = 0.15;

static bool act_with(Game *game, CommandKind kind, const void *detail) {
    return command_do(game, (Command){.kind = kind, .detail = detail}).allowed;
}

/* For careless choices. It leaves the game's generator alone. */
static Rng whim(const Game *game) {
    Rng copy = game->state.rng;
    return rng_seeded(rng_next(&copy) + (uint64_t)game->state.clock + game->crew.revision);
}

/* Once more than a crate is affordable, any one of the things that are. */
static Outlay any_outlay(const Game *game) {
    Outlay outlays[MAX_OUTLAYS];
    const int count = outlays_list(game, outlays);
    int affordable = 0;
    for (int i = 0; i < count; i++) {
        if (outlays[i].price <= game->state.crew.crystals) {
            outlays[affordable++] = outlays[i];
        }
    }
    if (affordable == 0 || (count > 1 && outlays[0].kind == OUTLAY_CRATE)) {
        return (Outlay){.kind = OUTLAY_NONE};
    }
    Rng rng = whim(game);
    return outlays[rng_below(&rng, affordable)];
}

static void spend_crystals(Game *game, CrewBot *bot) {
    for (bool bought = true; bought;) {
        const Outlay outlay =
            bot->skill == SKILL_CARELESS ? any_outlay(game) : outlay_best(game, &bot->advice);
        bought = outlay.kind != OUTLAY_NONE && command_do(game, outlay_command(outlay)).allowed;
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

/* The reroll of a worn mod that gains most on average for its price. Its subject is NONE where none gains. */
static Command best_reroll(const Game *game, const AimWeights *weights) {
    Command best = {.kind = COMMAND_REROLL, .subject = NONE};
    double best_merit = 0;
    for (int mod = 0; mod < game->state.crew.item_count; mod++) {
        const Item *item = &game->state.crew.items[mod];
        const Reroll reroll =
            item->level == MOD_MAX_LEVEL ? weights_best_reroll(weights, item) : (Reroll){.secondary = NONE};
        const double merit = reroll.gain / reroll_price(game, item).amount;
        if (merit > best_merit) {
            best_merit = merit;
            best.subject = mod;
            best.count = reroll.secondary;
        }
    }
    return best;
}

static bool reroll_if_spare(Game *game, Command command) {
    const Verdict verdict = command_check(game, command);
    return verdict.allowed && verdict.price.amount + SCRAP_IN_RESERVE <= game->state.crew.scrap &&
           command_do(game, command).allowed;
}

static void spend_spare_scrap(Game *game, Skill skill) {
    const CrewState *crew = &game->state.crew;
    if (crew->scrap <= SCRAP_IN_RESERVE || crew->item_count == 0) {
        return;
    }
    if (skill == SKILL_CARELESS) {
        Rng rng = whim(game);
        const int mod = rng_below(&rng, crew->item_count);
        reroll_if_spare(
            game,
            (Command){.kind = COMMAND_REROLL, .subject = mod, .count = rng_below(&rng, MOD_MAX_SECONDARIES)});
        return;
    }
    AimWeights weights;
    weights_derive(&weights, game, AIM_MINE, game->crew.of);
    while (reroll_if_spare(game, best_reroll(game, &weights))) {
    }
}

static int pips_in_slot(const Game *game, int recruit, Shape shape) {
    const int mod = game->crew.of[recruit].loadout.mods[shape];
    return mod == NO_MOD ? 0 : game->state.crew.items[mod].pips;
}

/* Each spare mod takes the place with the fewest pips, if it has more. The rest is scrapped for levels. */
static void tend_by_hand(Game *game) {
    const CrewState *crew = &game->state.crew;
    command_try(game, COMMAND_COLLECT_MODS, 0, 0);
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
    if (!bot->uses_outfit) {
        tend_by_hand(game);
    } else if (!foreman_is_working(game, FOREMAN_KIT)) {
        command_try(game, COMMAND_TIDY, 0, 0);
    }
    spend_spare_scrap(game, bot->skill);
    bot->tended_serial = crew->last_serial;
    bot->tended_scrap = crew->scrap;
    bot->tend_at = game_clock_in(game, TEND_SECONDS_PER_RECRUIT * roster_size(game));
}

/* Of a side's health and protection, the share that each has left, in all. */
static double share_left(const Fight *fight, Side side) {
    double left = 0;
    for (int slot = 0; slot < fight->teams[side].count; slot++) {
        const double *of = fight->teams[side].fighters[slot].attributes.of;
        const Standing *standing = &fight->standings[side][slot];
        left += fmin(1, (standing->health + standing->protection) /
                            (of[ATTRIBUTE_HEALTH] + of[ATTRIBUTE_PROTECTION]));
    }
    return left;
}

/* By how much a five leads at the end. Unlike a count of wins, it ranks hopeless fives too. */
static double scout(const Game *game, uint32_t five, const Team *rivals) {
    const Team crew = ladder_team_of(game, game->crew.of, five);
    double lead = 0;
    for (uint64_t seed = 0; seed < SCOUTING_FIGHTS; seed++) {
        Fight fight;
        fight_begin(&fight, &crew, rivals, seed);
        fight_finish(&fight);
        lead += share_left(&fight, SIDE_CREW) - share_left(&fight, SIDE_RIVALS);
    }
    return lead;
}

uint32_t crew_bot_five_for(const Game *game, const Team *rivals) {
    uint32_t answers[MAX_TRICK_RULES] = {0};
    for (int rule = 0; rule < rivals->trick->rule_count; rule++) {
        answers[rule] = ladder_answers(game->content, &rivals->trick->rules[rule]);
    }
    uint32_t best = 0;
    uint32_t last = 0;
    double best_lead = -INFINITY;
    for (int first = 0; first <= TEAM_SIZE; first++) {
        for (int second = 0; first + second <= TEAM_SIZE; second++) {
            uint32_t five = ladder_mightiest(game, answers[0], first);
            five |= ladder_mightiest(game, answers[1] & ~five, second);
            five |= ladder_mightiest(game, ~five, TEAM_SIZE - set_size(five));
            const double lead = five != last ? scout(game, five, rivals) : -INFINITY;
            if (lead > best_lead) {
                best = five;
                best_lead = lead;
            }
            last = five;
        }
    }
    return best;
}

static uint32_t any_five(const Game *game) {
    Rng rng = whim(game);
    uint32_t five = 0;
    while (set_size(five) < int_min(TEAM_SIZE, roster_size(game))) {
        const int recruit = rng_below(&rng, game->content->crew.recruit_count);
        five |= (uint32_t)roster_has(game, recruit) << recruit;
    }
    return five;
}

static void send(Game *game, uint32_t five) {
    const uint32_t before = ladder_five(game);
    FOR_EACH_IN_SET (recruit, before & ~five) {
        command_try(game, COMMAND_CHOOSE_FIGHTER, recruit, false);
    }
    FOR_EACH_IN_SET (recruit, five & ~before) {
        command_try(game, COMMAND_CHOOSE_FIGHTER, recruit, true);
    }
}

static void fight_until_beaten(Game *game) {
    while (command_try(game, COMMAND_FIGHT, 0, 0)) {
    }
}

/* Where the mightiest five are unlikely to win, it picks others for a champion. Now and then it lends the
 * five the best mods for a run of fights, and then undoes that. */
static void climb(Game *game, CrewBot *bot) {
    if (game->state.clock < bot->fight_at || !command_check(game, (Command){.kind = COMMAND_FIGHT}).allowed) {
        return;
    }
    if (ladder_is_automatic(game) && !ladder_is_stuck(game) &&
        game->state.crew.ladder.climb_takes < HOPELESS_SECONDS) {
        return;
    }
    const Team rivals = ladder_rivals(game->content, ladder_rank(game) + 1);
    bool fair = ladder_rough_chance(game) >= FAIR_CHANCE;
    if (!fair && rivals.trick != NULL) {
        const uint32_t five =
            bot->skill == SKILL_CARELESS ? any_five(game) : crew_bot_five_for(game, &rivals);
        fair = ladder_chance_of(game, five) >= FAIR_CHANCE;
        if (fair) {
            send(game, five);
        }
    }
    if (fair) {
        fight_until_beaten(game);
        return;
    }
    command_try(game, COMMAND_CHOOSE_BEST_FIVE, 0, 0);
    bot->fight_at = game_clock_in(game, HOPELESS_SECONDS);
    if (bot->uses_outfit && bot->skill == SKILL_CAREFUL && game->state.clock >= bot->dress_up_at &&
        outfit(game, AIM_LADDER)) {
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
    if (!bot->uses_outfit && foreman_is_working(game, FOREMAN_KIT)) {
        command_try(game, COMMAND_SET_FOREMAN, FOREMAN_KIT, false);
    }
    spend_crystals(game, bot);
    if (game->state.features[FEATURE_MODS]) {
        work_the_forge(game);
        tend_the_bag(game, bot);
    }
    climb(game, bot);
}
