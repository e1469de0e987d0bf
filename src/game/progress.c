#include "game/progress.h"

#include "game/economy/glints.h"
#include "game/economy/parlour.h"
#include "game/price.h"

#include <math.h>

enum { OPENING_TOKENS = 5 };

/* A kind of rig shows once lifetime earnings are this share of its first price. */
static const double RIG_IN_SIGHT = 0.4;

static void open_feature(Game *game, Feature feature) {
    game->state.features[feature] = true;
    event_emit(game, EVENT_FEATURE, (int)feature, 0);
    if (feature == FEATURE_PARLOUR) {
        parlour_give_tokens(game, OPENING_TOKENS);
    } else if (feature == FEATURE_GLINTS) {
        glints_begin(game);
    }
    game_refresh(game);
}

static Condition next_rig_needs(const Game *game) {
    const int rig = game->state.rigs_seen;
    const double earnings = rig == 0 ? 0 : game->content->rigs[rig].price * RIG_IN_SIGHT;
    return (Condition){{METRIC_TALLY, TALLY_EARNED}, earnings};
}

static bool rigs_remain_unseen(const Game *game) {
    return game->state.features[FEATURE_RIGS] && game->state.rigs_seen < game->content->rig_count;
}

void progress_open_features(Game *game) {
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        if (!game->state.features[feature] &&
            condition_holds(game, &game->content->features[feature].needs)) {
            open_feature(game, feature);
        }
    }
    while (rigs_remain_unseen(game)) {
        const Condition needs = next_rig_needs(game);
        if (!condition_holds(game, &needs)) {
            break;
        }
        event_emit(game, EVENT_RIG_SEEN, game->state.rigs_seen++, 0);
        game_refresh_rigs(game);
    }
}

void progress_update(Game *game) {
    progress_open_features(game);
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

double progress_next_change(const Game *game) {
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
    if (rigs_remain_unseen(game)) {
        const Condition needs = next_rig_needs(game);
        next = fmin(next, condition_earliest(game, &needs));
    }
    return next;
}

int story_page_count(const Game *game) {
    return (int)fmin(game->state.tallies[TALLY_BEST_DEPTH], game->content->stratum_count + 1);
}

const Entry *story_page(const Game *game, int page) {
    const Content *content = game->content;
    return page > content->stratum_count ? &content->ending : &content->strata[int_max(page, 1) - 1].entry;
}

int story_unread_page(const Game *game) {
    const int next = int_max(game->state.pages_read, 1) + 1;
    return next <= story_page_count(game) ? next : 0;
}

Verdict story_check_read(const Game *game, Command command) {
    (void)command;
    return story_unread_page(game) != 0 ? verdict_allow() : verdict_refuse("There is no new page.");
}

void story_read(Game *game, Command command) {
    (void)command;
    game->state.pages_read = story_unread_page(game);
}
