/* A charter, perk or right is judged by the pace of the game with it, over the pace without.
 *
 * Pace starts as income. A change of rig prices is turned into rigs: as many more, or fewer, as bring the
 * next one's price back to what it was. To that comes what attention earns, for the share of the time that
 * the player is there: swings, glints and nights, each in seconds of income. Some rules earn nothing and only
 * save time, and each of those multiplies the pace by a power of its value. */
#include "sim/choices.h"

#include "game/engine/commands.h"
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "game/systems/charters.h"
#include "game/systems/perks.h"
#include "game/systems/rigs.h"
#include "game/systems/worlds.h"
#include "game/words/goal.h"
#include "sim/board.h"

#include <math.h>
#include <stdlib.h>

/* What a right is worth beyond what the judge can see in the rates. */
static const double LEAST_RIGHT_WORTH = 0.02;

/* The powers were fitted to simulated claims. */
static const struct {
    Target target;
    double power;
} SLOW_RULES[] = {
    {TARGET_SHAFT_COST, -0.14},    /* a tenth of the cost is worth 38% more income */
    {TARGET_UPGRADE_PRICE, -0.13}, /* a tenth of the price, 35% */
    {TARGET_FIGHT_STRENGTH, 0.2},  /* ranks pay the crystals that hire and promote */
    {TARGET_CREW_TRAINING, 0.02},  /* levels come soon enough in any case */
};

/* What a glint brings, in seconds of income. */
static const double GLINT_WORTH = 70;
/* What a careful night pays for each token, in stakes. */
static const double NIGHT_RETURN = 5.8;

/* As many of each rig as bring the next one's price to what it is in `game`. */
static Production at_equal_prices(const Game *game, const Game *changed) {
    const double step = log1p(game_rule(changed, TARGET_PRICE_GROWTH));
    int rigs[MAX_RIGS] = {0};
    for (int rig = 0; rig < game->content->rig_count; rig++) {
        const double more = log(rig_price(game, rig, 1) / rig_price(changed, rig, 1)) / step;
        const int owned = game->state.rigs[rig];
        rigs[rig] = owned > 0 ? (int)fmax(1, owned + fmin(round(more), rig_room(changed, rig))) : 0;
    }
    return production_with_counts(changed, rigs);
}

static double pace(const Game *game, Production production, double attention) {
    const double swings = PAID_CLICKS_PER_SECOND * production_swing_value(&production);
    const double glints =
        GLINT_WORTH * game_rule(game, TARGET_BUFF_LENGTH) / game_rule(game, TARGET_GLINT_SECONDS);
    const double nights = NIGHT_RETURN * game_rule(game, TARGET_NIGHT_PAY) *
                          game_rule(game, TARGET_TOKEN_STAKE) / game_rule(game, TARGET_TOKEN_SECONDS) *
                          (1 + 0.03 * game_rule(game, TARGET_NIGHT_COINS));
    double total =
        production.income + attention * (swings * (1 + glints) + production.income * (glints + nights));
    for (int i = 0; i < COUNT_OF(SLOW_RULES); i++) {
        total *= pow(game_rule(game, SLOW_RULES[i].target), SLOW_RULES[i].power);
    }
    return total;
}

/* The logarithm of how much faster `changed` would get on: a copy with another charter, right or perk. */
static double judge_change(const Game *game, Game *changed, double attention) {
    game_refresh(changed);
    const double before = pace(game, game->rates.steady, attention);
    return before > 0 ? log(pace(changed, at_equal_prices(game, changed), attention) / before) : 0;
}

static bool is_careless(const Bot *bot) {
    return bot->habits.skill == SKILL_CARELESS;
}

void choices_rank_charters(const Bot *bot, Game *game) {
    if (is_careless(bot)) {
        return;
    }
    const int count = game->content->charter_count;
    Game *trial = game_copy(game);
    double worths[MAX_CHARTERS];
    for (int charter = 0; charter < count; charter++) {
        trial->state.build.charter = charter;
        worths[charter] = judge_change(game, trial, bot->attention);
    }
    free(trial);
    for (int place = 0; place < count; place++) {
        int best = 0;
        for (int charter = 1; charter < count; charter++) {
            best = worths[charter] > worths[best] ? charter : best;
        }
        worths[best] = -INFINITY;
        command_try(game, COMMAND_RANK_CHARTER, best, place);
    }
}

static int better_of_pair(const Bot *bot, const Game *game, int perk) {
    const int pair[] = {perk, game->content->perks[perk].rival};
    if (pair[1] == NONE) {
        return perk;
    }
    double worths[2];
    Game *trial = game_copy(game);
    for (int i = 0; i < 2; i++) {
        trial->state.perks[pair[i]] = true;
        trial->state.perks[pair[1 - i]] = false;
        worths[i] = judge_change(game, trial, bot->attention);
    }
    free(trial);
    return pair[worths[1] > worths[0]];
}

static int buy_perks(const Bot *bot, Game *game) {
    int bought = 0;
    for (int perk = perk_advised(game); perk != NONE; perk = perk_advised(game), bought++) {
        if (!command_try(game, COMMAND_BUY_PERK, is_careless(bot) ? perk : better_of_pair(bot, game, perk),
                         0)) {
            command_try(game, COMMAND_BUY_PERK, perk, 0);
        }
    }
    return bought;
}

/* None of them is among its favourites. */
static bool offers_are_poor(const Game *game) {
    enum { FAVOURITES = 3 };
    int order[MAX_CHARTERS];
    charters_in_order(game, order);
    const int preferred = charter_preferred_offer(game);
    for (int place = 0; place < FAVOURITES; place++) {
        if (order[place] == game->state.build.charter_offers[preferred]) {
            return false;
        }
    }
    return true;
}

int choices_make(const Bot *bot, Game *game) {
    int made = bot->habits.ignores_perks ? 0 : buy_perks(bot, game);
    if (charter_is_due(game)) {
        while (!is_careless(bot) && offers_are_poor(game) &&
               command_try(game, COMMAND_REDRAW_CHARTERS, 0, 0)) {
        }
        made +=
            command_try(game, COMMAND_SIGN_CHARTER, is_careless(bot) ? 0 : charter_preferred_offer(game), 0);
    }
    return made;
}

int choices_next_world(const Bot *bot, const Game *game) {
    int open[MAX_WORLDS] = {EARTH};
    int count = 0;
    for (int world = 0; world < game->content->world_count; world++) {
        if (world_is_open(game, world)) {
            open[count++] = world;
        }
    }
    uint64_t route = bot->route;
    for (int choices = game->content->world_count - 1; choices > count; choices--) {
        route /= (uint64_t)choices;
    }
    return open[route % (uint64_t)int_max(1, count)];
}

static int best_right(const Bot *bot, const Game *game) {
    Game *trial = game_copy(game);
    int best = NONE;
    double best_worth = 0;
    for (int right = 0; right < game->content->right_count; right++) {
        if (command_check(game, (Command){.kind = COMMAND_BUY_RIGHT, .subject = right}).allowed) {
            *trial = *game;
            trial->state.travels.rights[right] = true;
            const double worth = is_careless(bot)
                                     ? -game->content->rights[right].price
                                     : (LEAST_RIGHT_WORTH + judge_change(game, trial, bot->attention)) /
                                           game->content->rights[right].price;
            if (best == NONE || worth > best_worth) {
                best = right;
                best_worth = worth;
            }
        }
    }
    free(trial);
    return best;
}

void choices_travel(Bot *bot, Game *game) {
    if (!game->state.features[FEATURE_DOOR]) {
        return;
    }
    if (!bot->habits.stays && goal_is_the_door(game)) {
        const int world = choices_next_world(bot, game);
        const int piece = board_bot_piece_to_carry(game, bot->habits.skill, world);
        command_do(game, (Command){.kind = COMMAND_LEAVE_WORLD,
                                   .subject = world,
                                   .detail = piece != NO_PIECE ? &piece : NULL});
    }
    /* Rights are judged by what they do for a mine, so it waits until there is one. */
    while (game->rates.steady.income > 0 && right_cheapest_affordable(game) != NONE) {
        command_try(game, COMMAND_BUY_RIGHT, best_right(bot, game), 0);
    }
}
