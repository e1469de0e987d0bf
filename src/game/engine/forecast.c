#include "game/engine/forecast.h"

#include "base/alloc.h"
#include "game/engine/away.h"
#include "game/engine/commands.h"
#include "game/systems/claim.h"
#include "game/systems/shaft.h"
#include "game/systems/waits.h"

#include <math.h>
#include <stdlib.h>

static const double LONGEST_FORECAST = 365 * 86400.0;

static double play_back_to_depth(Game *trial, int depth) {
    const int64_t start = trial->state.clock;
    trial->state.settings.away_production = true;
    trial->state.foreman_on[FOREMAN_RIGS] = trial->state.foreman_on[FOREMAN_UPGRADES] = true;
    trial->state.foreman_on[FOREMAN_CLAIM] = false;
    if (!command_do(trial, (Command){.kind = COMMAND_SELL_CLAIM, .subject = NONE}).allowed) {
        return INFINITY;
    }
    for (double passed = 0; passed < LONGEST_FORECAST;) {
        while (trial->state.depth < depth &&
               command_do(trial, (Command){.kind = COMMAND_SINK_SHAFT}).allowed) {
        }
        if (trial->state.depth >= depth) {
            return game_seconds_since(trial, start);
        }
        /* Purchases bring the shaft nearer, so look again well before it would be ready without them. */
        const double step = ceil(fmax(1, fmin(price_wait(trial, shaft_price(trial)), passed / 20)));
        away_advance(trial, step, NULL);
        passed += step;
    }
    return INFINITY;
}

double claim_forecast(Game *game) {
    Caches *caches = &game->caches;
    const double renown = claim_offer(game).renown;
    if (renown < 1) {
        return INFINITY;
    }
    if (caches->forecast_depth != game->state.depth || renown < caches->forecast_renown ||
        renown > caches->forecast_renown * 1.1) {
        Game *trial = alloc_zeroed(1, sizeof *trial);
        *trial = *game;
        caches->forecast_seconds = play_back_to_depth(trial, game->state.depth);
        caches->forecast_renown = renown;
        caches->forecast_depth = game->state.depth;
        free(trial);
    }
    return caches->forecast_seconds;
}
