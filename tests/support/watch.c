#include "support/watch.h"

#include "base/alloc.h"
#include "game/engine/policy.h"
#include "game/systems/rigs.h"
#include "support/games.h"

#include <math.h>
#include <stdlib.h>

enum { ARRIVAL_SECONDS = 30 };

static const double NEAR_PRICE_SECONDS = 600;

static double now(const Game *game) {
    return game_seconds_since(game, 0);
}

static void follow_best_buys(Watch *watch, const Game *game) {
    const BitSet waiting = set_of_first(game->state.rigs_seen) & ~watch->best_buys;
    const int best = waiting != 0 ? policy_best_rig(game, LOT_ONE) : NONE;
    /* Two kinds can arrive together. */
    const bool best_is_new = best != NONE && game->state.rigs[best] == 0;
    /* Back from a long game, the cheap things that have piled up come first, whatever a new rig is worth. */
    const bool is_behind = best != NONE && rig_price(game, best, 1) <= game->state.money;
    FOR_EACH_IN_SET (rig, waiting) {
        const bool is_near = rig_price(game, rig, 1) <= NEAR_PRICE_SECONDS * game->rates.steady.income;
        /* Bots and foremen buy only the best, and may do so between two looks. */
        if ((best != NONE && rig == best) || game->state.rigs[rig] > 0) {
            watch->best_buys |= set_of(rig);
        } else if (is_near && rig_room(game, rig) > 0 && !is_behind && !best_is_new) {
            watch->late_rigs |= set_of(rig);
        }
    }
}

static void follow_lulls(Watch *watch, const Game *game, int novelties, bool is_choosing) {
    const double *tallies = game->state.tallies;
    if (game->state.travels.finished_at == 0) {
        watch->longest_stale = fmax(watch->longest_stale, now(game) - watch->new_at);
        watch->longest_in_stratum = fmax(watch->longest_in_stratum, now(game) - watch->deepest_at);
    }
    if (tallies[TALLY_BEST_DEPTH] != watch->deepest || game->state.travels.at_centre) {
        watch->deepest = tallies[TALLY_BEST_DEPTH];
        watch->deepest_at = now(game);
    }
    watch->new_at = novelties > 0 ? now(game) : watch->new_at;
    if (tallies[TALLY_CLAIMS] < 1) {
        const double finds =
            tallies[TALLY_VEINS] + tallies[TALLY_CURIOS] + tallies[TALLY_MODS_FOUND] + tallies[TALLY_NIGHTS];
        watch->longest_lull = fmax(watch->longest_lull, now(game) - watch->found_at);
        watch->found_at = novelties > 0 || is_choosing || finds > watch->finds ? now(game) : watch->found_at;
        watch->finds = finds;
    }
}

static void follow_first_claims(Watch *watch, const Timeline *timeline) {
    const ClaimRun *run = &timeline->runs[timeline->run_count - 1];
    if (timeline->run_count == 1 && run->depth > watch->first_depth) {
        watch->first_depth = run->depth;
        watch->first_deepest_after = run->seconds;
    } else if (timeline->run_count == 2 && watch->regained == 0 && run->depth >= watch->first_depth) {
        watch->regained = run->seconds;
    }
}

/* No tick runs in an absence. */
static void follow_visits(Watch *watch, const Game *game, const Bot *bot) {
    if (game->state.tallies[TALLY_TICKS] == watch->ticks) {
        watch->dull_visits +=
            watch->visit_seconds > 0 && bot->choices == watch->choices_before && !watch->was_finished;
        watch->visit_seconds = 0;
        watch->choices_before = bot->choices;
        watch->keys_before = bot->chore_keys;
    } else if (watch->visit_seconds++ == ARRIVAL_SECONDS && game->state.tallies[TALLY_CLAIMS] >= 2 &&
               game->state.ended_at == 0) {
        watch->visits++;
        watch->chore_keys += bot->chore_keys - watch->keys_before;
    }
    watch->ticks = game->state.tallies[TALLY_TICKS];
    watch->was_finished = game->state.travels.finished_at != 0;
}

static void look(Simulation *simulation, double waited) {
    Watch *watch = (Watch *)simulation;
    const Game *game = &simulation->game;
    if (watch->revision != game->rates.revision) {
        follow_best_buys(watch, game);
    }
    follow_lulls(watch, game, simulation->timeline.novelties - watch->novelties, waited == 0);
    follow_first_claims(watch, &simulation->timeline);
    follow_visits(watch, game, &simulation->bot);
    watch->revision = game->rates.revision;
    watch->novelties = simulation->timeline.novelties;
}

Watch *watch_create(Player player, Skill skill, uint64_t seed) {
    Simulation *simulation = simulation_create(games_content(), player, (Habits){.skill = skill}, seed);
    Watch *watch = alloc_zeroed(1, sizeof *watch);
    watch->simulation = *simulation;
    watch->simulation.watch = look;
    look(&watch->simulation, 0);
    free(simulation);
    return watch;
}
