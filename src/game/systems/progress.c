#include "game/systems/progress.h"

#include "game/rates/rates.h"
#include "game/systems/bounds.h"

#include <math.h>

/* A kind of rig can show once lifetime earnings are this share of its first price. */
static const double RIG_IN_SIGHT = 0.4;

static Condition next_rig_needs(const Game *game) {
    const int rig = game->state.rigs_seen;
    const double earnings = rig == 0 ? 0 : game->content->rigs[rig].price * RIG_IN_SIGHT;
    return (Condition){{METRIC_TALLY, TALLY_EARNED}, earnings};
}

static bool rigs_remain_unseen(const Game *game) {
    return game->state.features[FEATURE_RIGS] && game->state.rigs_seen < game->content->rig_count;
}

bool progress_open(Game *game, Feature feature) {
    if (game->state.features[feature] || !condition_holds(game, &game->content->features[feature].needs)) {
        return false;
    }
    game->state.features[feature] = true;
    event_emit(game, EVENT_FEATURE, (int)feature, 0);
    return true;
}

bool progress_rig_is_in_sight(const Game *game) {
    if (!rigs_remain_unseen(game)) {
        return false;
    }
    const Condition needs = next_rig_needs(game);
    return condition_holds(game, &needs);
}

void progress_show_rig(Game *game) {
    event_emit(game, EVENT_RIG_SEEN, game->state.rigs_seen++, 0);
    game_refresh_rigs(game);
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
    if (rigs_remain_unseen(game) && !progress_rig_is_in_sight(game)) {
        const Condition needs = next_rig_needs(game);
        next = fmin(next, condition_earliest(game, &needs));
    }
    return next;
}

const System PROGRESS_SYSTEM = {.next_change = progress_next_change};
