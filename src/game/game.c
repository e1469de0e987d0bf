#include "game/game.h"

#include "game/economy/contracts.h"
#include "game/economy/ore.h"
#include "game/economy/shaft.h"
#include "game/fields.h"
#include "game/seconds.h"

#include <math.h>
#include <string.h>

static void begin(Game *game) {
    game->state.tallies[TALLY_BEST_DEPTH] = 1;
    game_refresh(game);
}

void game_start(Game *game, const Content *content, uint64_t seed) {
    memset(game, 0, sizeof *game);
    game->content = content;
    fields_reset(&STATE_FIELDS, &game->state, RESET_NEVER);
    game->state.rng = rng_seeded(seed);
    game->state.timetable = rng_seeded(rng_next(&game->state.rng));
    begin(game);
}

void game_start_over(Game *game) {
    fields_reset(&STATE_FIELDS, &game->state, RESET_BY_NEW_GAME);
    game->notes = (Notes){.refreshes = game->notes.refreshes};
    profiles_derive(game);
    begin(game);
}

bool game_settle(Game *game, Error *error) {
    GameState *state = &game->state;
    if (!fields_check(&STATE_FIELDS, state, game->content, error) || !crew_settle(game, error)) {
        return false;
    }
    if (state->claim_started_at > state->clock) {
        return error_set(error, "claim_started_at: is later than the game's clock");
    }
    state->rigs_seen = int_min(state->rigs_seen, game->content->rig_count);
    for (int rig = state->rigs_seen; rig < game->content->rig_count; rig++) {
        state->rigs_seen = state->rigs[rig] > 0 ? rig + 1 : state->rigs_seen;
    }
    state->tallies[TALLY_BEST_DEPTH] =
        fmin(fmax(state->tallies[TALLY_BEST_DEPTH], state->depth), DEPTH_LIMIT);
    game->notes.stamped_clock = state->clock;
    game_refresh(game);
    contracts_settle(game);
    return true;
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

double game_seconds_until(const Game *game, int64_t clock) {
    return (double)(clock - game->state.clock) / TICKS_PER_SECOND;
}

int64_t game_clock_in(const Game *game, double seconds) {
    const double whole_seconds = ceil((double)game->state.clock / TICKS_PER_SECOND + seconds);
    return (int64_t)fmin(whole_seconds * TICKS_PER_SECOND, (double)LAST_TICK);
}
