#include "sim/choices.h"

#include "game/engine/commands.h"
#include "game/model/queries.h"
#include "game/systems/charters.h"
#include "game/systems/perks.h"
#include "sim/judge.h"

#include <math.h>
#include <stdlib.h>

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
