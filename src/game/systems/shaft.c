#include "game/systems/shaft.h"

#include "base/amount.h"
#include "game/rates/rates.h"
#include "game/systems/worlds.h"

#include <math.h>

bool shaft_is_at_end(const Game *game) {
    return game->rates.shaft_cost >= AMOUNT_MAX;
}

Price shaft_price(const Game *game) {
    return (Price){CURRENCY_ORE, game->rates.shaft_cost, game->rates.shaft_ore};
}

static Verdict shaft_check_sink(const Game *game, Command command) {
    (void)command;
    return shaft_is_at_end(game) ? verdict_refuse("The shaft can go no deeper.")
                                 : verdict_at_price(game, shaft_price(game));
}

static void shaft_sink(Game *game, Command command) {
    (void)command;
    GameState *state = &game->state;
    state->depth++;
    state->tallies[TALLY_BEST_DEPTH] = fmax(state->tallies[TALLY_BEST_DEPTH], state->depth);
    event_emit(game, EVENT_DEPTH, state->depth, 0);
    game_refresh(game);
    worlds_note_depth(game);
}

static bool shaft_after_load(Game *game, Error *error) {
    (void)error;
    double *best = &game->state.tallies[TALLY_BEST_DEPTH];
    *best = fmin(fmax(*best, game->state.depth), DEPTH_LIMIT);
    return true;
}

const System SHAFT_SYSTEM = {
    .commands = {{COMMAND_SINK_SHAFT, shaft_check_sink, shaft_sink}},
    .feature = FEATURE_SHAFT,
    .closed = "There is no shaft to sink yet.",
    .after_load = shaft_after_load,
};
