#include "game/systems/claim.h"

#include "base/amount.h"
#include "game/model/fields.h"
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "game/systems/rigs.h"
#include "game/systems/upgrades.h"

#include <math.h>
#include <string.h>

/* The first sale waits longer, since it has the most to make up for. */
static const double GOOD_FIRST_FACTOR = 3;
static const double GOOD_FACTOR = 2;

ClaimOffer claim_offer(const Game *game) {
    const Tuning *tuning = &game->content->tuning;
    const double *tallies = game->state.tallies;
    const double owned = tallies[TALLY_RENOWN];
    const double deserved =
        floor(amount_clamp(pow(tallies[TALLY_EARNED] / tuning->renown_unit, 1 / tuning->renown_root)));
    const double before = renown_factor(game->content, owned);
    ClaimOffer offer = {
        .renown = amount_clamp(deserved - owned),
        .good_factor = tallies[TALLY_CLAIMS] < 1 ? GOOD_FIRST_FACTOR : GOOD_FACTOR,
    };
    offer.factor = renown_factor(game->content, owned + offer.renown) / before;
    const double good_renown = ceil((before * offer.good_factor - 1) / tuning->renown_bonus - 1e-9);
    offer.worth_it = deserved >= good_renown;
    const double good_earnings = tuning->renown_unit * pow(good_renown, tuning->renown_root);
    offer.earnings_to_go = offer.worth_it ? 0 : amount_clamp(good_earnings - tallies[TALLY_EARNED]);
    return offer;
}

bool hard_claim_is_open(const Game *game, int hard_claim) {
    const HardClaimInfo *info = &game->content->hard_claims[hard_claim];
    return game->state.features[FEATURE_HARD_CLAIMS] &&
           game->state.tallies[TALLY_CLAIMS] >= info->opens_after &&
           (!info->after_ending || game->state.ended_at != 0);
}

void hard_claim_judge(Game *game) {
    const int hard_claim = hard_claim_in_force(game);
    if (hard_claim != NONE && game->state.depth >= game->content->hard_claims[hard_claim].goal_depth) {
        game->state.hard_claims_done[hard_claim] = true;
        event_emit(game, EVENT_HARD_CLAIM_DONE, hard_claim, 0);
    }
}

static Verdict claim_check_sell(const Game *game, Command command) {
    const int next = command.subject;
    if (!game->state.features[FEATURE_CLAIM]) {
        return verdict_refuse("Nobody wants to buy the claim yet.");
    }
    if (next == NONE) {
        /* A hard claim can always be given up. */
        const bool has_point = claim_offer(game).renown >= 1 || hard_claim_in_force(game) != NONE;
        return has_point ? verdict_allow() : verdict_refuse("It would bring no renown yet.");
    }
    if (next < 0 || next >= game->content->hard_claim_count || !hard_claim_is_open(game, next)) {
        return verdict_refuse("That hard claim is not open yet.");
    }
    if (next == hard_claim_in_force(game)) {
        return verdict_refuse("That one is under way. Selling the claim gives it up.");
    }
    return game->state.hard_claims_done[next] ? verdict_refuse("You have won that one already.")
                                              : verdict_allow();
}

static void record_sale(Game *game) {
    GameState *state = &game->state;
    const double renown = claim_offer(game).renown;
    if (state->past_claim_count == MAX_PAST_CLAIMS) {
        memmove(state->past_claims, state->past_claims + 1,
                (size_t)--state->past_claim_count * sizeof(PastClaim));
    }
    state->past_claims[state->past_claim_count++] = (PastClaim){
        .seconds = fmax(0, game_seconds_since(game, state->claim_started_at)),
        .earned = state->claim_earned,
        .renown = renown,
        .depth = state->depth,
        .hard_claim = state->hard_claim,
    };
    amount_add(&state->tallies[TALLY_RENOWN], renown);
    state->tallies[TALLY_CLAIMS] += renown >= 1;
    event_emit(game, EVENT_CLAIM_SOLD, 0, renown);
}

static void give_free_rigs(Game *game) {
    GameState *state = &game->state;
    bool has_first = false;
    for (int rig = 0; rig < game->content->rig_count; rig++) {
        const int room = rig_room(game, rig);
        const int free_rigs = (int)modifiers_value_of(&game->rates.modifiers, TARGET_FREE_RIGS, rig);
        /* One of the cheapest kind that is allowed, so that the mine runs untouched. */
        state->rigs[rig] = int_min(room, free_rigs + !has_first);
        has_first = has_first || room > 0;
        state->rigs_seen = state->rigs[rig] > 0 ? int_max(state->rigs_seen, rig + 1) : state->rigs_seen;
    }
}

/* A hard claim starts from the surface with empty pockets, whatever the perks. */
static void give_head_start(Game *game, const bool *old_upgrades) {
    GameState *state = &game->state;
    const int kept = int_min((int)game_rule(game, TARGET_KEEP_UPGRADES), game->content->upgrade_count);
    memcpy(state->upgrades, old_upgrades, (size_t)kept * sizeof(bool));
    state->money = game_rule(game, TARGET_START_MONEY);
    state->depth = (int)fmin(1 + game_rule(game, TARGET_START_DEPTH), state->tallies[TALLY_BEST_DEPTH]);
}

static void claim_sell(Game *game, Command command) {
    GameState *state = &game->state;
    bool old_upgrades[MAX_UPGRADES];
    memcpy(old_upgrades, state->upgrades, sizeof old_upgrades);
    record_sale(game);
    fields_reset(&STATE_FIELDS, state, RESET_BY_NEW_CLAIM);
    state->claim_started_at = state->clock;
    state->hard_claim = command.subject;
    game->caches.forecast_depth = 0;
    game->caches.forecast_renown = 0;
    game_refresh(game);
    give_free_rigs(game);
    if (command.subject == NONE) {
        give_head_start(game, old_upgrades);
    }
    const int cart = upgrade_with_cart(game->content);
    if (cart != NONE) {
        state->upgrades[cart] = true;
    }
    game_refresh(game);
}

static void claim_chart_income(Game *game, double seconds) {
    (void)seconds;
    series_record(&game->state.incomes, game_seconds_since(game, game->state.claim_started_at),
                  game->rates.steady.income);
}

static bool claim_settle(Game *game, Error *error) {
    return game->state.claim_started_at <= game->state.clock ||
           error_set(error, "claim_started_at: is later than the game's clock");
}

static const CommandRule COMMANDS[] = {
    {.kind = COMMAND_SELL_CLAIM, .check = claim_check_sell, .act = claim_sell, .sequel = SEQUEL_SALE},
};

const System CLAIM_SYSTEM = {
    SYSTEM_COMMANDS(COMMANDS),
    .pass_seconds = claim_chart_income,
    .settle = claim_settle,
};
