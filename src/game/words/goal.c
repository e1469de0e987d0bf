#include "game/words/goal.h"

#include "base/text.h"
#include "game/engine/policy.h"
#include "game/model/queries.h"
#include "game/systems/claim.h"
#include "game/systems/foremen.h"
#include "game/systems/ore.h"
#include "game/systems/rigs.h"
#include "game/systems/shaft.h"
#include "game/systems/upgrades.h"
#include "game/systems/waits.h"
#include "game/words/describe.h"

#include <ctype.h>
#include <math.h>

/* A goal this near is worth waiting for: a new depth comes before selling the claim. */
static const double NEAR_SECONDS = 600;
/* Times that of the best buy. */
static const double FAIR_PAYBACK = 2;

static Goal priced_goal(const Game *game, GoalKind kind, int subject, const char *verb, const char *name,
                        Price price) {
    Goal goal = {kind, subject, "", fmin(1, price_balance(game, price) / price.amount),
                 price_wait(game, price)};
    char cost[64];
    price_describe(game, price, cost, sizeof cost);
    text_format(goal.text, sizeof goal.text, "%s %s, %s", verb, name, cost);
    return goal;
}

static Goal rig_goal(const Game *game, int rig) {
    return priced_goal(game, GOAL_RIG, rig, "buy a", game->content->rigs[rig].entry.name,
                       price_in_money(rig_price(game, rig, 1)));
}

static Goal feature_goal(const Game *game, GoalKind kind, Feature feature) {
    const FeatureInfo *info = &game->content->features[feature];
    Goal goal = {kind, (int)feature, "", condition_progress(game, &info->needs),
                 condition_wait(game, &info->needs)};
    describe_condition(game, &info->needs, goal.text, sizeof goal.text);
    if (kind == GOAL_FEATURE) {
        const char *name = info->entry.name;
        text_append(goal.text, sizeof goal.text, " to open %c%s", tolower((unsigned char)name[0]), name + 1);
    }
    return goal;
}

static Goal claim_goal(const Game *game) {
    const ClaimOffer offer = claim_offer(game);
    Goal goal = {GOAL_CLAIM, NONE, "", 1, 0};
    if (!offer.worth_it) {
        goal.progress = fmin((offer.factor - 1) / (offer.good_factor - 1), 0.999);
        goal.seconds = earliest_seconds(offer.earnings_to_go, 0, game->rates.steady.income);
        text_format(goal.text, sizeof goal.text, "grow the claim's worth: ×%.2f of ×%g",
                    floor(offer.factor * 100) / 100, offer.good_factor);
        return goal;
    }
    text_format(goal.text, sizeof goal.text, "sell the claim: ×%s output",
                format_amount(offer.factor, game->state.settings.notation).text);
    if (game->caches.forecast_depth == game->state.depth && isfinite(game->caches.forecast_seconds)) {
        text_append(goal.text, sizeof goal.text, ", back here in %s",
                    format_duration_short(game->caches.forecast_seconds).text);
    }
    return goal;
}

/* Before the cart, money comes only by selling. */
static Goal by_hand(const Game *game, Goal goal, double price) {
    const double within_reach = game->state.money + ore_sale_value(game, NONE);
    if (goal.progress < 1 && within_reach >= price) {
        const Goal wanted = goal;
        goal.kind = GOAL_SELL;
        text_format(goal.text, sizeof goal.text, "sell ore to %s", wanted.text);
    }
    goal.progress = fmin(1, within_reach / price);
    return goal;
}

static bool opening_goal(const Game *game, Goal *goal) {
    const GameState *state = &game->state;
    const int cart = upgrade_with_cart(game->content);
    if (!state->features[FEATURE_SELLING]) {
        *goal = feature_goal(game, GOAL_SWING, FEATURE_SELLING);
    } else if (!state->features[FEATURE_RIGS]) {
        *goal = feature_goal(game, GOAL_SELL, FEATURE_RIGS);
    } else if (game_allows(game, TARGET_CART) || cart == NONE) {
        return false;
    } else if (!upgrade_is_for_sale(game, cart)) {
        *goal = by_hand(game, rig_goal(game, 0), rig_price(game, 0, 1));
    } else {
        const double price = upgrade_price(game, cart);
        const char *name = game->content->upgrades[cart].entry.name;
        *goal = by_hand(game, priced_goal(game, GOAL_UPGRADE, cart, "buy the", name, price_in_money(price)),
                        price);
    }
    return true;
}

static void keep_nearer(Goal *best, Goal other) {
    if (other.seconds < best->seconds || best->text[0] == '\0') {
        *best = other;
    }
}

/* A new kind of rig is affordable well before it is worth buying. */
static bool is_a_fair_buy(const Game *game, int rig) {
    const int best = policy_best_rig(game, LOT_ONE);
    return rig_room(game, rig) > 0 && best != NONE &&
           rig_quote(game, rig, LOT_ONE).payback <= FAIR_PAYBACK * rig_quote(game, best, LOT_ONE).payback;
}

/* Something to look forward to, while the great goals are far off. */
static void keep_nearer_upgrade(const Game *game, Goal *best) {
    for (int i = 0; i < game->content->upgrade_count && !foreman_is_working(game, FOREMAN_UPGRADES); i++) {
        if (upgrade_is_offered(game, i)) {
            keep_nearer(best, priced_goal(game, GOAL_UPGRADE, i, "buy", game->content->upgrades[i].entry.name,
                                          price_in_money(upgrade_price(game, i))));
            return;
        }
    }
}

Goal goal_next(const Game *game) {
    const GameState *state = &game->state;
    Goal best = {.seconds = INFINITY};
    if (opening_goal(game, &best)) {
        return best;
    }
    if (state->features[FEATURE_SHAFT] && !shaft_is_at_end(game)) {
        keep_nearer(&best, priced_goal(game, GOAL_SHAFT, NONE, "sink", "the shaft", shaft_price(game)));
        if (hard_claim_in_force(game) != NONE) {
            return best;
        }
    }
    const bool near_new_depth =
        best.seconds < NEAR_SECONDS && state->depth >= state->tallies[TALLY_BEST_DEPTH];
    if (state->features[FEATURE_CLAIM] && !near_new_depth) {
        keep_nearer(&best, claim_goal(game));
    }
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        if (!state->features[feature]) {
            keep_nearer(&best, feature_goal(game, GOAL_FEATURE, feature));
        }
    }
    const int newest = state->rigs_seen - 1;
    if (newest >= 0 && state->rigs[newest] == 0 && is_a_fair_buy(game, newest)) {
        keep_nearer(&best, rig_goal(game, newest));
    }
    if (best.seconds > NEAR_SECONDS) {
        keep_nearer_upgrade(game, &best);
    }
    return best.text[0] != '\0' ? best : claim_goal(game);
}
