#include "sim/choices.h"

#include "game/engine/commands.h"
#include "game/model/laws.h"
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "game/systems/charters.h"
#include "game/systems/curios.h"
#include "game/systems/perks.h"
#include "sim/judge.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool is_careless(const Bot *bot) {
    return bot->habits.skill == SKILL_CARELESS;
}

void choices_rank_charters(Bot *bot, Game *game) {
    if (bot->habits.ignores_laws && laws_in_force(game) != 0) {
        return;
    }
    const int count = game->content->charter_count;
    Game *trial = game_copy(game);
    double worths[MAX_CHARTERS];
    for (int charter = 0; charter < count; charter++) {
        trial->state.build.charter = charter;
        worths[charter] = is_careless(bot) ? rng_unit(&bot->rng) : judge_change(game, trial, bot->attention);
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

/* One that is new to the cabinet is worth a little more, and at a centre it collects them. */
static Command best_curio(const Bot *bot, const Game *game) {
    const double worth_of_new = game->state.travels.at_centre ? 1 : 0.01;
    const BuildState *build = &game->state.build;
    const bool full = curio_pockets_are_full(game);
    Command best = {.kind = COMMAND_TAKE_CURIO, .subject = NONE};
    double best_worth = full ? 0 : -INFINITY;
    Game *trial = game_copy(game);
    for (int offer = 0; offer < CURIO_OFFERS; offer++) {
        for (int pocket = full ? 0 : build->pocket_count; pocket < build->pocket_count + !full; pocket++) {
            trial->state.build = *build;
            trial->state.build.pocket_count += !full;
            trial->state.build.pockets[pocket] = build->curio_offers[offer];
            const double worth = judge_change(game, trial, bot->attention) +
                                 (build->cabinet[build->curio_offers[offer]] ? 0 : worth_of_new);
            if (worth > best_worth) {
                best_worth = worth;
                best.subject = offer;
                best.count = pocket;
            }
        }
    }
    free(trial);
    return best;
}

static Command best_curio_on_earth(const Bot *bot, const Game *game) {
    Game *lawless = game_copy(game);
    memset(lawless->state.travels.laws, false, sizeof lawless->state.travels.laws);
    game_refresh(lawless);
    const Command best = best_curio(bot, lawless);
    free(lawless);
    return best;
}

static void choose_curios(Bot *bot, Game *game) {
    const BuildState *build = &game->state.build;
    while (build->curios_waiting > 0) {
        if (is_careless(bot)) {
            const int offer = rng_below(&bot->rng, CURIO_OFFERS);
            command_try(game, COMMAND_TAKE_CURIO, offer,
                        rng_below(&bot->rng, int_max(1, build->pocket_count)));
        } else {
            command_do(game,
                       bot->habits.ignores_laws ? best_curio_on_earth(bot, game) : best_curio(bot, game));
        }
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

static int any_affordable_perk(Bot *bot, const Game *game) {
    int chosen = NONE;
    for (int perk = 0, seen = 0; perk < game->content->perk_count; perk++) {
        if (!perk_is_displaced(game, perk) &&
            command_check(game, (Command){.kind = COMMAND_BUY_PERK, .subject = perk}).allowed) {
            chosen = rng_below(&bot->rng, ++seen) == 0 ? perk : chosen;
        }
    }
    return chosen;
}

static void buy_perks(Bot *bot, Game *game) {
    for (int perk = perk_cheapest_affordable(game); perk != NONE; perk = perk_cheapest_affordable(game)) {
        if (!command_try(game, COMMAND_BUY_PERK,
                         is_careless(bot) ? any_affordable_perk(bot, game) : better_of_pair(bot, game, perk),
                         0)) {
            command_try(game, COMMAND_BUY_PERK, perk, 0);
        }
    }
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

void choices_make(Bot *bot, Game *game) {
    if (!bot->habits.ignores_perks) {
        buy_perks(bot, game);
    }
    if (charter_is_due(game)) {
        while (!is_careless(bot) && offers_are_poor(game) &&
               command_try(game, COMMAND_REDRAW_CHARTERS, 0, 0)) {
        }
        command_try(game, COMMAND_SIGN_CHARTER, charter_preferred_offer(game), 0);
    }
    choose_curios(bot, game);
}

bool choices_claim_is_precious(const Bot *bot, const Game *game) {
    static const double PRECIOUS_FACTOR = 3;
    if (is_careless(bot) || bot->habits.ignores_laws || laws_in_force(game) == 0) {
        return false;
    }
    Game *bare = game_copy(game);
    BuildState *build = &bare->state.build;
    build->pocket_count = int_min(build->pocket_count, (int)game_rule(game, TARGET_KEEP_CURIOS));
    for (int i = 0; i < bare->state.dig.vein_count; i++) {
        int *blocks = &bare->state.dig.veins[i].blocks;
        *blocks = int_min(*blocks, game->content->dig.surveyor_blocks);
    }
    const bool precious = -judge_change(game, bare, 0) > log(PRECIOUS_FACTOR);
    free(bare);
    return precious;
}
