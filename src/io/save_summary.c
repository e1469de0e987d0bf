#include "io/save_summary.h"

#include "base/text.h"
#include "game/model/depth.h"

Progress save_progress(const Game *game) {
    const double *tallies = game->state.tallies;
    return (Progress){tallies[TALLY_WORLDS_LEFT], tallies[TALLY_EARNED], tallies[TALLY_TICKS]};
}

SaveSummary save_summary(const Game *game) {
    const GameState *state = &game->state;
    SaveSummary summary = {.saved_at = state->saved_at,
                           .progress = save_progress(game),
                           .money = state->money,
                           .claim = state->tallies[TALLY_CLAIMS] + 1};
    text_copy(summary.world, sizeof summary.world, world_here(game)->entry.name);
    text_copy(summary.stratum, sizeof summary.stratum, depth_name(game, state->depth).text);
    return summary;
}

bool progress_is_further(Progress progress, Progress than) {
    return progress.worlds_left != than.worlds_left ? progress.worlds_left > than.worlds_left
                                                    : progress.earned > than.earned;
}

bool progress_falls_short(Progress progress, Progress of) {
    return progress_is_further(of, progress) || progress.ticks_played < of.ticks_played;
}
