#include "game/systems/claim.h"

#include "base/amount.h"
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "game/systems/charters.h"
#include "game/systems/head_start.h"
#include "game/systems/letters.h"

#include <float.h>
#include <math.h>
#include <string.h>

static double renown_deserved(const Game *game) {
    const Tuning *tuning = &game->content->tuning;
    return floor(
        amount_clamp(pow(game->state.tallies[TALLY_EARNED] / tuning->renown_unit, 1 / tuning->renown_root)));
}

double claim_earnings_to_go(const Game *game, double factor) {
    const Tuning *tuning = &game->content->tuning;
    const double *tallies = game->state.tallies;
    const double renown = ceil(
        (factor * renown_factor(game->content, tallies[TALLY_RENOWN]) - 1) / tuning->renown_bonus - 1e-9);
    const double missing = tuning->renown_unit * pow(renown, tuning->renown_root) - tallies[TALLY_EARNED];
    return renown_deserved(game) >= renown ? 0 : fmax(DBL_MIN, amount_clamp(missing));
}

ClaimOffer claim_offer(const Game *game) {
    const double owned = game->state.tallies[TALLY_RENOWN];
    ClaimOffer offer = {.renown = amount_clamp(renown_deserved(game) - owned),
                        .earnings_to_go = claim_earnings_to_go(game, 2)};
    offer.factor = renown_factor(game->content, owned + offer.renown) / renown_factor(game->content, owned);
    offer.doubles = offer.earnings_to_go == 0;
    const double earned = game->state.claim_earned;
    offer.progress = offer.doubles ? 1
                     : earned > 0  ? fmin(earned / (earned + offer.earnings_to_go), 0.999)
                                   : 0;
    return offer;
}

static Verdict claim_check_sell(const Game *game, Command command) {
    (void)command;
    return verdict_require(claim_offer(game).renown >= 1, "It would bring no renown yet.");
}

static void remember_claim(Game *game, double renown) {
    GameState *state = &game->state;
    if (state->past_claim_count == MAX_PAST_CLAIMS) {
        memmove(state->history, state->history + 1, (size_t)--state->past_claim_count * sizeof(PastClaim));
    }
    state->history[state->past_claim_count++] = (PastClaim){
        .seconds = fmax(0, game_seconds_since(game, state->claim_started_at)),
        .earned = state->claim_earned,
        .renown = renown,
        .depth = state->depth,
        .charter = state->build.charter,
        .world = state->travels.world,
    };
}

/* A claim that came to nothing must not push a real one out of the history. */
void claim_close(Game *game, double renown, bool counts, FieldReset reset) {
    GameState *state = &game->state;
    if (counts) {
        remember_claim(game, renown);
    }
    for (int upgrade = 0; upgrade < game->content->upgrade_count; upgrade++) {
        state->upgrades_known[upgrade] |= state->upgrades[upgrade];
    }
    amount_add(&state->tallies[TALLY_RENOWN], renown);
    state->tallies[TALLY_CLAIMS] += counts;
    fields_reset(&STATE_FIELDS, state, reset);
}

void claim_begin(Game *game) {
    game->state.claim_started_at = game->state.clock;
    game->caches = (Caches){0};
    game_refresh(game);
    head_start_give(game, 0);
    charters_offer(game);
}

static void claim_sell(Game *game, Command command) {
    (void)command;
    const double renown = claim_offer(game).renown;
    claim_close(game, renown, true, RESET_BY_NEW_CLAIM);
    event_emit(game, EVENT_CLAIM_SOLD, 0, renown);
    /* Letters wait for a sale that the player is there to see. */
    if (!game->foremen_acting) {
        letters_note_sale(game);
    }
    claim_begin(game);
}

static void claim_chart_income(Game *game, double seconds) {
    (void)seconds;
    series_record(&game->state.incomes, game_seconds_since(game, game->state.claim_started_at),
                  game->rates.steady.income);
}

static bool claim_after_load(Game *game, Error *error) {
    return game->state.claim_started_at <= game->state.clock ||
           error_set(error, "claim_started_at: is later than the game's clock");
}

const System CLAIM_SYSTEM = {
    .commands = {{COMMAND_SELL_CLAIM, claim_check_sell, claim_sell}},
    .feature = FEATURE_CLAIM,
    .closed = "Nobody wants to buy the claim yet.",
    .pass_seconds = claim_chart_income,
    .after_load = claim_after_load,
};
