#include "game/model/laws.h"

#include <math.h>

int conditions_held(const Game *game, const ConditionList *conditions) {
    int held = 0;
    for (int i = 0; i < conditions->count; i++) {
        held += condition_holds(game, &conditions->rows[i]);
    }
    return held;
}

int conditions_met_by_renown(const Game *game, const ConditionList *conditions, double renown) {
    const double owned = game->state.tallies[TALLY_RENOWN];
    int count = 0;
    for (const Condition *row = conditions->rows; row < conditions->rows + conditions->count; row++) {
        count += row->metric.kind == METRIC_TALLY && row->metric.subject == TALLY_RENOWN &&
                 owned < row->at_least && row->at_least <= owned + renown;
    }
    return count;
}

BitSet laws_in_force(const Game *game) {
    BitSet laws = 0;
    for (int world = 0; world < game->content->world_count; world++) {
        laws |= game->state.travels.laws[world] ? set_of(world) : 0;
    }
    return laws;
}

BoardLaws laws_of_board(const Game *game) {
    const GalleriesState *galleries = &game->state.galleries;
    const WorldInfo *worlds = game->content->worlds;
    const BitSet in_force = laws_in_force(game);
    BitSet stacked = 0;
    FOR_EACH_IN_SET (world, in_force) {
        stacked |= set_of((int)worlds[world].law.board);
    }
    BoardLaws laws = laws_begin(worlds[game->state.travels.world].law.board, stacked,
                                (uint64_t)galleries->seed, galleries->depth, galleries->marks);
    for (; laws.home == LAW_GULLET && laws.meals < galleries->meals; laws.meals++) {
        laws.swallowed[laws.meals] = galleries->swallowed[laws.meals];
    }
    return laws;
}

/* In whole seconds of the game's clock, which is when rules act. */
static int64_t seconds_since(const GameState *state, int64_t start) {
    return state->clock / TICKS_PER_SECOND - start / TICKS_PER_SECOND;
}

static int64_t seconds_into_seasons(const GameState *state, const Law *law) {
    const int64_t start = law->by_claim ? state->claim_started_at : state->travels.arrived_at;
    const int64_t seconds = seconds_since(state, start) + law->seconds_gone;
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

enum { DAY_SECONDS = 86400, FIRST_DAY = 2, WAGONS = 8 };

static int64_t seconds_in_world(const Game *game) {
    return seconds_since(&game->state, game->state.travels.arrived_at);
}

static int wagons_come(const Game *game) {
    const int64_t wagons = seconds_in_world(game) / DAY_SECONDS - FIRST_DAY + 1;
    return wagons < WAGONS ? int_max(0, (int)wagons) : WAGONS;
}

double settlers_factor(const Game *game) {
    return pow(game->content->tuning.settlers_factor, wagons_come(game));
}

double settlers_wait(const Game *game) {
    const int wagons = wagons_come(game);
    return wagons < WAGONS ? (double)((int64_t)(FIRST_DAY + wagons) * DAY_SECONDS - seconds_in_world(game))
                           : INFINITY;
}
