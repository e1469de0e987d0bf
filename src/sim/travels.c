#include "sim/travels.h"

#include "base/alloc.h"
#include "game/engine/commands.h"
#include "game/systems/rights.h"
#include "game/systems/worlds.h"
#include "game/words/goal.h"
#include "sim/board.h"
#include "sim/judge.h"

#include <stdlib.h>

/* What a right is worth beyond what the judge can see in the rates. */
static const double LEAST_RIGHT_WORTH = 0.02;

int travels_next_world(const Bot *bot, const Game *game) {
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
    Game *trial = alloc_zeroed(1, sizeof *trial);
    int best = NONE;
    double best_worth = 0;
    for (int right = 0; right < game->content->right_count; right++) {
        if (command_check(game, (Command){.kind = COMMAND_BUY_RIGHT, .subject = right}).allowed) {
            *trial = *game;
            trial->state.travels.rights[right] = true;
            const double worth = bot->habits.skill == SKILL_CARELESS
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

void travels_play(Bot *bot, Game *game) {
    if (!game->state.features[FEATURE_DOOR]) {
        return;
    }
    if (!bot->habits.stays && goal_is_the_door(game)) {
        const int world = travels_next_world(bot, game);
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
