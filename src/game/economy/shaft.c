#include "game/economy/shaft.h"

#include "base/amount.h"
#include "base/text.h"
#include "game/economy/claim.h"
#include "game/economy/contracts.h"
#include "game/price.h"

#include <math.h>

static const double ENDLESS_METRES = 100000;

static int depths_past_last(const Content *content, int depth) {
    return int_max(0, depth - content->stratum_count);
}

static int first_twisted(const Content *content) {
    int first = 0;
    while (first < content->stratum_count - 1 && content->strata[first].twist.count == 0) {
        first++;
    }
    return first;
}

const StratumInfo *depth_seam(const Content *content, int depth) {
    return &content->strata[int_clamp(depth, 1, content->stratum_count) - 1];
}

/* The ending still lies in the last stratum, and the laps start below it. */
static int steps_into_laps(const Content *content, int depth) {
    return depth - content->stratum_count - 2;
}

const StratumInfo *depth_stratum(const Content *content, int depth) {
    const int steps = steps_into_laps(content, depth);
    if (steps < 0) {
        return depth_seam(content, depth);
    }
    const int first = first_twisted(content);
    return &content->strata[first + steps % (content->stratum_count - first)];
}

DepthName depth_name(const Content *content, int depth) {
    const int steps = steps_into_laps(content, depth);
    const Entry *entry = steps == -1 ? &content->ending : &depth_stratum(content, depth)->entry;
    DepthName name;
    text_copy(name.text, sizeof name.text, entry->name);
    if (steps >= 0) {
        text_append(name.text, sizeof name.text, ", lap %d",
                    2 + steps / (content->stratum_count - first_twisted(content)));
    }
    return name;
}

double depth_metres(const Content *content, int depth) {
    const int past = depths_past_last(content, depth);
    return past == 0 ? depth_seam(content, depth)->metres
                     : content->tuning.ending_metres + (past - 1) * ENDLESS_METRES;
}

double depth_yield(const Content *content, int depth) {
    return amount_clamp(pow(content->tuning.endless_yield, depths_past_last(content, depth)));
}

double shaft_cost_at(const Game *game, int depth) {
    const Tuning *tuning = &game->content->tuning;
    const double past = depths_past_last(game->content, depth);
    double cost = depth_seam(game->content, depth)->shaft_cost * game_rule(game, TARGET_SHAFT_COST);
    if (past > 0) {
        cost *= pow(tuning->endless_cost, past) * pow(tuning->endless_growth, past * (past - 1) / 2);
    }
    return depth < DEPTH_LIMIT ? fmax(1, round(amount_clamp(cost))) : AMOUNT_MAX;
}

Price shaft_price(const Game *game) {
    return (Price){CURRENCY_ORE, game->rates.shaft_cost, game->rates.shaft_ore};
}

Verdict shaft_check_sink(const Game *game, Command command) {
    (void)command;
    if (!game->state.features[FEATURE_SHAFT]) {
        return verdict_refuse("There is no shaft to sink yet.");
    }
    return verdict_at_price(game, shaft_price(game));
}

void shaft_sink(Game *game, Command command) {
    (void)command;
    GameState *state = &game->state;
    state->depth++;
    state->tallies[TALLY_BEST_DEPTH] = fmax(state->tallies[TALLY_BEST_DEPTH], state->depth);
    if (state->depth > game->content->stratum_count && state->ended_at == 0) {
        state->ended_at = state->clock > 0 ? state->clock : 1;
    }
    event_emit(game, EVENT_DEPTH, state->depth, 0);
    hard_claim_judge(game);
    game_refresh(game);
    contracts_settle(game);
}
