#include "game/engine/start.h"

#include "game/engine/systems.h"
#include "game/model/fields.h"
#include "game/rates/profile.h"

#include <string.h>

static void begin(Game *game) {
    game->state.tallies[TALLY_BEST_DEPTH] = game->state.travels.records[EARTH].best_depth = 1;
    game_refresh(game);
}

void game_start(Game *game, const Content *content, uint64_t seed) {
    memset(game, 0, sizeof *game);
    game->content = content;
    fields_reset(&STATE_FIELDS, &game->state, RESET_NEVER);
    game->state.rng = rng_seeded(seed);
    game->state.time_rng = rng_seeded(rng_next(&game->state.rng));
    begin(game);
}

void game_start_over(Game *game) {
    fields_reset(&STATE_FIELDS, &game->state, RESET_BY_NEW_GAME);
    game->events = (EventLog){0};
    game->last = (LastResults){0};
    game->activity = (Activity){0};
    game->caches = (Caches){0};
    game->stamped_clock = 0;
    profiles_derive(game);
    begin(game);
}

bool game_settle(Game *game, Error *error) {
    if (!fields_check(&STATE_FIELDS, &game->state, game->content, error)) {
        return false;
    }
    FOR_EACH_SYSTEM (system) {
        if (system->after_load != NULL && !system->after_load(game, error)) {
            return false;
        }
    }
    game->stamped_clock = game->state.clock;
    profiles_refresh(game);
    systems_catch_up(game);
    return true;
}
