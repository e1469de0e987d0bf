#include "game/systems/progress.h"

#include "game/rates/rates.h"
#include "game/systems/bounds.h"

#include <math.h>

/* A kind of rig can show once lifetime earnings are this share of its first price. */
static const double RIG_IN_SIGHT = 0.4;

/* Infinite where there is no next kind. */
static double earnings_to_sight(const Game *game) {
    const int rig = game->state.rigs_seen;
    if (!game->state.features[FEATURE_RIGS] || rig >= game->content->rig_count) {
        return INFINITY;
    }
    return (rig == 0 ? 0 : game->content->rigs[rig].price * RIG_IN_SIGHT) - game->state.tallies[TALLY_EARNED];
}

bool progress_rig_is_in_sight(const Game *game) {
    return earnings_to_sight(game) <= 0;
}

void progress_award_achievements(Game *game) {
    bool awarded = false;
    for (int i = 0; i < game->content->achievement_count; i++) {
        if (!game->state.achievements[i] && condition_holds(game, &game->content->achievements[i].goal)) {
            game->state.achievements[i] = awarded = true;
            event_emit(game, EVENT_ACHIEVEMENT, i, 0);
        }
    }
    if (awarded) {
        game_refresh(game);
    }
}

static double progress_next_change(const Game *game) {
    const Content *content = game->content;
    double next = INFINITY;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        if (!game->state.features[feature]) {
            next = fmin(next, condition_earliest(game, &content->features[feature].needs));
        }
    }
    for (int i = 0; i < content->achievement_count; i++) {
        if (!game->state.achievements[i]) {
            next = fmin(next, condition_earliest(game, &content->achievements[i].goal));
        }
    }
    const double to_sight = earnings_to_sight(game);
    if (to_sight > 0 && isfinite(to_sight)) {
        next = fmin(next, metric_earliest(game, (Metric){METRIC_TALLY, TALLY_EARNED}, to_sight));
    }
    return next;
}

const System PROGRESS_SYSTEM = {.next_change = progress_next_change};
