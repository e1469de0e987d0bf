#include "game/engine/forecast.h"

#include "game/engine/automation.h"
#include "game/engine/away.h"
#include "game/engine/commands.h"
#include "game/model/laws.h"
#include "game/rates/rates.h"
#include "game/systems/claim.h"
#include "game/systems/foremen.h"
#include "game/systems/perks.h"
#include "game/systems/shaft.h"
#include "game/systems/waits.h"

#include <math.h>
#include <stdlib.h>

static const double LONGEST_SECONDS = 30 * 86400.0;
/* A sale is judged over as long again as the claim has lasted, within these. */
static const double SHORTEST_OUTLOOK = 1200;
static const double LONGEST_OUTLOOK = 86400;
/* Outside these factors the answer is never in doubt, unless a new claim is better for being new. */
static const double NEVER_SELL_BELOW = 1.25;
static const double ALWAYS_SELL_FROM = 4;
/* The forecast supposes that as good a build turns up again, so a sale for newness alone must win clearly. */
static const double RENEWAL_MARGIN = 1.6;
/* So short a wait gains little from buying. */
static const double PLAIN_WAIT_SECONDS = 60;

/* Free it. The board's and the crew's automation is slow and changes little, so it rests. */
static Game *begin_trial(const Game *game, double swings) {
    Game *trial = game_copy(game);
    GameState *state = &trial->state;
    state->settings.away_production = true;
    state->foreman_on[FOREMAN_BOARD] = state->foreman_on[FOREMAN_CLAIM] = false;
    state->crew.ladder.climbing = false;
    trial->supposed_swings = fmin(swings, PAID_CLICKS_PER_SECOND);
    game_refresh(trial);
    return trial;
}

static double usual_swings(const Game *game) {
    return game->state.play.swings / fmax(1, game_seconds_since(game, game->state.claim_started_at));
}

typedef struct {
    int depth;      /* to note the time of */
    double seconds; /* to note the earnings of */
    double gap;     /* between the player's looks */
} ForecastPlan;

typedef struct {
    double reached_after;
    double earned;
} Outcome;

static Outcome play_out(Game *trial, ForecastPlan plan) {
    const double earned_before = trial->state.tallies[TALLY_EARNED];
    Outcome outcome = {.reached_after = INFINITY};
    for (double passed = 0; passed < LONGEST_SECONDS;) {
        while (command_try(trial, COMMAND_SINK_SHAFT, 0, 0)) {
        }
        if (trial->state.depth >= plan.depth) {
            outcome.reached_after = fmin(outcome.reached_after, passed);
        }
        if (passed <= plan.seconds) {
            outcome.earned = trial->state.tallies[TALLY_EARNED] - earned_before;
        }
        if (passed >= plan.seconds && isfinite(outcome.reached_after)) {
            break;
        }
        policy_spend(trial, 0);
        /* Purchases bring the shaft nearer, so look again well before it would be ready without them. */
        const bool by_hand = !foreman_is_working(trial, FOREMAN_SHAFT);
        const double look = fmin(fmax(2, passed / 12), price_wait(trial, shaft_price(trial)));
        const double step = ceil(fmax(fmax(1, look), by_hand ? plan.gap : 0));
        const double next = passed < plan.seconds ? fmin(passed + step, plan.seconds) : passed + step;
        away_advance(trial, next - passed);
        passed = next;
    }
    return outcome;
}

static bool sell_and_rebuild(Game *trial) {
    if (!command_try(trial, COMMAND_SELL_CLAIM, 0, 0)) {
        return false;
    }
    while (command_try(trial, COMMAND_BUY_PERK, perk_advised(trial), 0)) {
    }
    return true;
}

static double outlook(const Game *game) {
    return ceil(fmin(fmax(game_seconds_since(game, game->state.claim_started_at), SHORTEST_OUTLOOK),
                     LONGEST_OUTLOOK));
}

static bool sale_is_fresh(const Game *game, double factor) {
    const SaleForecast *sale = &game->caches.sale;
    return sale->depth == game->state.depth && factor >= sale->factor && factor < 1.06 * sale->factor &&
           fabs(log(game->rates.haul / sale->haul)) < 0.2 && outlook(game) < 1.25 * sale->seconds;
}

SaleForecast forecast_sale(Game *game) {
    const double factor = claim_offer(game).factor;
    if (!sale_is_fresh(game, factor)) {
        const ForecastPlan plan = {game->state.depth, outlook(game), game->state.play.longest_gap};
        Game *kept = begin_trial(game, usual_swings(game));
        Game *sold = begin_trial(game, usual_swings(game));
        const Outcome selling = sell_and_rebuild(sold) ? play_out(sold, plan) : (Outcome){INFINITY, 0};
        const bool has_foreman = foreman_is_working(sold, FOREMAN_SHAFT);
        game->caches.sale =
            (SaleForecast){.depth = plan.depth,
                           .factor = factor,
                           .haul = game->rates.haul,
                           .seconds = plan.seconds,
                           .sold = selling.earned,
                           .kept = play_out(kept, plan).earned,
                           .back_after = selling.reached_after,
                           .hires_shaft_foreman = has_foreman && !foreman_is_working(game, FOREMAN_SHAFT),
                           .sinks_every = has_foreman ? 0 : plan.gap};
        free(kept);
        free(sold);
    }
    return game->caches.sale;
}

static bool sale_is_in_doubt(const Game *game, double factor) {
    return game->state.features[FEATURE_CLAIM] &&
           (factor >= NEVER_SELL_BELOW || (factor > 1 && laws_age_the_claim(game))) &&
           factor < ALWAYS_SELL_FROM;
}

bool forecast_favours_sale(const Game *game) {
    const ClaimOffer offer = claim_offer(game);
    if (!sale_is_in_doubt(game, offer.factor)) {
        return game->state.features[FEATURE_CLAIM] && offer.factor >= ALWAYS_SELL_FROM;
    }
    const double margin = offer.factor < NEVER_SELL_BELOW ? RENEWAL_MARGIN : 1;
    return sale_is_fresh(game, offer.factor) ? game->caches.sale.sold > margin * game->caches.sale.kept
                                             : offer.doubles;
}

static bool shaft_is_stale(const Game *game) {
    enum { LEAST_LIFE_SECONDS = 5 };
    const ShaftForecast *shaft = &game->caches.shaft;
    const double age = game_seconds_since(game, shaft->made_at);
    const bool changed = fabs(fmin(game->recent_swings, PAID_CLICKS_PER_SECOND) - shaft->swings) > 1 ||
                         game->rates.steady.income > 1.3 * shaft->income;
    return shaft->depth != game->state.depth ||
           (age >= LEAST_LIFE_SECONDS && (changed || age > fmin(shaft->seconds, LONGEST_SECONDS) / 10));
}

void forecast_shaft(Game *game) {
    if (game->state.features[FEATURE_SHAFT] && !shaft_is_at_end(game) && game_allows(game, TARGET_CART) &&
        shaft_is_stale(game)) {
        Game *trial = begin_trial(game, game->recent_swings);
        game->caches.shaft = (ShaftForecast){
            .depth = game->state.depth,
            .made_at = game->state.clock,
            .swings = trial->supposed_swings,
            .income = game->rates.steady.income,
            .seconds = play_out(trial, (ForecastPlan){game->state.depth + 1, 0, 0}).reached_after};
        free(trial);
    }
}

double forecast_shaft_wait(const Game *game) {
    const ShaftForecast *shaft = &game->caches.shaft;
    const double untouched = price_wait(game, shaft_price(game));
    if (shaft->depth != game->state.depth || untouched <= PLAIN_WAIT_SECONDS) {
        return untouched;
    }
    const double forecast = fmax(1, shaft->seconds - game_seconds_since(game, shaft->made_at));
    /* The untouched wait knows nothing of the next season. */
    return untouched <= laws_next_season(game) ? fmin(untouched, forecast) : forecast;
}

void forecast_sale_if_in_doubt(Game *game) {
    if (sale_is_in_doubt(game, claim_offer(game).factor)) {
        forecast_sale(game);
    }
}
