#include "io/save_summary.h"

#include "base/text.h"
#include "game/model/depth.h"
#include "game/model/queries.h"

SaveSummary save_summary(const Game *game) {
    const GameState *state = &game->state;
    SaveSummary summary = {.saved_at = state->saved_at,
                           .seconds = game_seconds_since(game, 0),
                           .earned = lifetime_earnings(game),
                           .money = state->money,
                           .claim = state->tallies[TALLY_CLAIMS] + 1};
    text_copy(summary.stratum, sizeof summary.stratum, depth_name(game, state->depth).text);
    return summary;
}
