#include "game/model/laws.h"

#include <math.h>

BitSet laws_in_force(const Game *game) {
    BitSet laws = 0;
    for (int world = 0; world < game->content->world_count; world++) {
        laws |= game->state.travels.laws[world] ? set_of(world) : 0;
    }
    return laws;
}

/* In whole seconds of the game's clock, which is when rules act. */
static int64_t seconds_into_seasons(const GameState *state, const Law *law) {
    const int64_t start = law->by_claim ? state->claim_started_at : state->travels.arrived_at;
    const int64_t seconds = state->clock / TICKS_PER_SECOND - start / TICKS_PER_SECOND + law->seconds_gone;
    int64_t round = 0;
    for (int season = 0; season < law->season_count; season++) {
        round += law->seasons[season].seconds;
    }
    return law->by_claim || round == 0 ? seconds : seconds % round;
}

SeasonNow law_season(const Game *game, int world) {
    const Law *law = &game->content->worlds[world].law;
    int64_t seconds = seconds_into_seasons(&game->state, law);
    for (int season = 0; season < law->season_count - law->by_claim; season++) {
        seconds -= law->seasons[season].seconds;
        if (seconds < 0) {
            return (SeasonNow){season, (double)-seconds};
        }
    }
    return (SeasonNow){law->season_count - 1, INFINITY};
}

double laws_next_season(const Game *game) {
    double next = INFINITY;
    const BitSet laws = laws_in_force(game);
    FOR_EACH_IN_SET (world, laws) {
        next = fmin(next, law_season(game, world).seconds_left);
    }
    return next;
}

bool laws_age_the_claim(const Game *game) {
    const BitSet laws = laws_in_force(game);
    FOR_EACH_IN_SET (world, laws) {
        if (game->content->worlds[world].law.by_claim) {
            return true;
        }
    }
    return false;
}

bool law_counts(const Law *law, MetricKind kind) {
    for (int i = 0; i < law->effects.count; i++) {
        if (law->effects.rows[i].scale.kind == kind) {
            return true;
        }
    }
    return false;
}

bool laws_count(const Game *game, MetricKind kind) {
    const BitSet laws = laws_in_force(game);
    FOR_EACH_IN_SET (world, laws) {
        if (law_counts(&game->content->worlds[world].law, kind)) {
            return true;
        }
    }
    return false;
}

double law_factor(const Game *game, int world, MetricKind kind) {
    const EffectList effects = game->content->worlds[world].law.effects;
    double factor = 1;
    for (int i = 0; i < effects.count; i++) {
        const Effect *effect = &effects.rows[i];
        if (effect->scale.kind == kind && effect->operation == OPERATION_MULTIPLY &&
            effect->target == TARGET_OUTPUT && condition_holds(game, &effect->condition)) {
            factor *= effect_amount(effect, metric_value(game, effect->scale));
        }
    }
    return factor;
}
