#include "game/engine/automation.h"

#include "base/amount.h"
#include "game/engine/commands.h"
#include "game/engine/policy.h"
#include "game/model/queries.h"
#include "game/systems/bounds.h"
#include "game/systems/charters.h"
#include "game/systems/claim.h"
#include "game/systems/foremen.h"
#include "game/systems/perks.h"

#include <math.h>

enum { MOST_PURCHASES_A_SECOND = 25 };

/* Until upgrades have a foreman they are the player's to buy, so the money for the best of them is left. */
static double reserve_for_upgrade(const Game *game) {
    if (foreman_is_hired(game, FOREMAN_UPGRADES)) {
        return 0;
    }
    const Purchase best = policy_choose(game, (Buyer){true, true, 0});
    return best.kind == PURCHASE_UPGRADE ? best.price : 0;
}

Purchase foremen_plan(Game *game) {
    Caches *caches = &game->caches;
    if (caches->plan_revision != game->rates.revision) {
        const Buyer buyer = {foreman_is_working(game, FOREMAN_RIGS),
                             foreman_is_working(game, FOREMAN_UPGRADES), 0};
        caches->plan = policy_choose(game, buyer);
        caches->plan.reserve = buyer.rigs ? reserve_for_upgrade(game) : 0;
        caches->plan_revision = game->rates.revision;
    }
    return caches->plan;
}

static bool would_sell_claim(const Game *game) {
    return foreman_is_working(game, FOREMAN_CLAIM) && game->state.features[FEATURE_CLAIM];
}

/* He sells once in a shift at most. A sale brings a parcel and a charter to choose, and without this an
 * evening away would use up a world's choices. */
static double wait_to_sell(const Game *game) {
    return fmax(0, CLAIM_FOREMAN_SHIFT_SECONDS - game_seconds_since(game, game->state.claim_started_at));
}

static void make_purchases(Game *game) {
    Activity *activity = &game->activity;
    for (int i = 0; i < MOST_PURCHASES_A_SECOND; i++) {
        const Purchase plan = foremen_plan(game);
        if (plan.kind == PURCHASE_NONE || game->state.money < plan.price + plan.reserve ||
            !command_do(game, policy_command(plan)).allowed) {
            return;
        }
        amount_add(&activity->foremen_spent, plan.price);
        if (plan.kind == PURCHASE_RIG) {
            activity->rigs += plan.count;
        } else {
            activity->upgrades++;
        }
    }
}

static int perk_to_buy_again(const Game *game) {
    for (int perk = 0; perk < game->content->perk_count && foreman_is_working(game, FOREMAN_PERKS); perk++) {
        if (game->state.perks_known[perk] && !game->state.perks[perk] && !perk_is_displaced(game, perk) &&
            perk_price(game, perk) <= renown_unspent(game) &&
            command_check(game, (Command){.kind = COMMAND_BUY_PERK, .subject = perk}).allowed) {
            return perk;
        }
    }
    return NONE;
}

void foremen_act(Game *game) {
    game->foremen_acting = true;
    if (foreman_is_working(game, FOREMAN_SHAFT)) {
        game->activity.shafts += command_do(game, (Command){.kind = COMMAND_SINK_SHAFT}).allowed;
    }
    if (would_sell_claim(game) && wait_to_sell(game) == 0 &&
        claim_earnings_to_go(game, game->state.sale_factor) == 0) {
        command_do(game, (Command){.kind = COMMAND_SELL_CLAIM, .subject = NONE});
        command_try(game, COMMAND_SIGN_CHARTER, charter_preferred_offer(game), 0);
    }
    for (int perk; (perk = perk_to_buy_again(game)) != NONE;) {
        command_try(game, COMMAND_BUY_PERK, perk, 0);
    }
    make_purchases(game);
    game->foremen_acting = false;
}

static bool has_work_waiting(const Game *game) {
    return perk_to_buy_again(game) != NONE ||
           (foreman_is_working(game, FOREMAN_SHAFT) &&
            command_check(game, (Command){.kind = COMMAND_SINK_SHAFT}).allowed);
}

/* The ore system already stops at the moment when the shaft's ore is complete. */
double foremen_next_change(Game *game) {
    const Purchase plan = foremen_plan(game);
    if (has_work_waiting(game) ||
        (plan.kind != PURCHASE_NONE && game->state.money >= plan.price + plan.reserve)) {
        return 0;
    }
    double next = INFINITY;
    if (plan.kind != PURCHASE_NONE) {
        next =
            metric_earliest(game, (Metric){METRIC_MONEY, 0}, plan.price + plan.reserve - game->state.money);
    }
    if (would_sell_claim(game)) {
        const double to_go = claim_earnings_to_go(game, game->state.sale_factor);
        const bool out_of_reach = game->state.tallies[TALLY_EARNED] >= AMOUNT_MAX;
        next = to_go == 0 ? fmin(next, wait_to_sell(game))
               : out_of_reach
                   ? next
                   : fmin(next, metric_earliest(game, (Metric){METRIC_TALLY, TALLY_EARNED}, to_go));
    }
    return next;
}

void policy_spend(Game *game, double clicks_per_second) {
    enum { MOST_PURCHASES = 400 };
    for (int i = 0; i < MOST_PURCHASES; i++) {
        const Purchase best = policy_choose(game, (Buyer){true, true, clicks_per_second});
        if (best.kind == PURCHASE_NONE || !command_do(game, policy_command(best)).allowed) {
            return;
        }
    }
}
