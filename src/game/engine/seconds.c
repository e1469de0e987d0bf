#include "game/engine/seconds.h"

#include "game/engine/automation.h"
#include "game/engine/systems.h"
#include "game/rates/rates.h"
#include "game/systems/ore.h"
#include "game/systems/progress.h"

#include <math.h>

void game_pass_seconds(Game *game, double seconds) {
    FOR_EACH_SYSTEM (system) {
        if (system->pass_seconds != NULL) {
            system->pass_seconds(game, seconds);
        }
    }
    game_refresh_for_tallies(game);
    foremen_act(game);
    systems_unfold(game);
    progress_award_achievements(game);
}

double game_next_change(Game *game) {
    double next = foremen_next_change(game);
    FOR_EACH_SYSTEM (system) {
        /* No step is shorter than a second, so the rest need not be asked. */
        if (next > 1 && system->next_change != NULL) {
            next = fmin(next, system->next_change(game));
        }
    }
    return next;
}

void game_tick(Game *game) {
    GameState *state = &game->state;
    const double exact = game->rates.now.rock / TICKS_PER_SECOND + state->swing_carry;
    const double rock = floor(exact);
    state->swing_carry = exact - rock;
    if (rock > 0) {
        ore_mine(game, rock, mine_batch(&state->rng), NULL);
    }
    ore_rest_pick(game, 1);
    state->tallies[TALLY_TICKS]++;
    state->clock += state->clock < LAST_TICK;
    if (state->clock % TICKS_PER_SECOND == 0) {
        game_pass_seconds(game, 1);
    }
}
