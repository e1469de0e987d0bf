#include "game/economy/foremen.h"

#include "base/amount.h"
#include "game/economy/claim.h"
#include "game/economy/ore.h"
#include "game/economy/policy.h"
#include "game/economy/shaft.h"
#include "game/price.h"

#include <math.h>

enum { MOST_PURCHASES_A_SECOND = 25 };

const ForemanInfo FOREMEN[FOREMAN_COUNT] = {
    [FOREMAN_RIGS] = {"Rig foreman", "Buys the rigs that are soonest saved for and paid back.",
                      "selling a claim"},
    [FOREMAN_UPGRADES] = {"Upgrade foreman", "Buys upgrades by the same measure.", "selling a claim"},
    [FOREMAN_SHAFT] = {"Shaft foreman", "Sinks the shaft as soon as the ore is there.", "a perk"},
    [FOREMAN_CONTRACTS] = {"Contract foreman", "Accepts every offer.", "a perk"},
    [FOREMAN_CLAIM] = {"Claim foreman", "Sells the claim when that doubles output, but never a hard one.",
                       "a perk"},
};

bool foreman_is_hired(const Game *game, Foreman foreman) {
    switch (foreman) {
    case FOREMAN_SHAFT:
        return game_allows(game, TARGET_SHAFT_FOREMAN);
    case FOREMAN_CONTRACTS:
        return game_allows(game, TARGET_CONTRACT_FOREMAN);
    case FOREMAN_CLAIM:
        return game_allows(game, TARGET_CLAIM_FOREMAN);
    default:
        return game->state.features[FEATURE_FOREMEN];
    }
}

bool foreman_is_working(const Game *game, Foreman foreman) {
    return game->state.foreman_on[foreman] && foreman_is_hired(game, foreman);
}

Purchase foremen_plan(Game *game) {
    Notes *notes = &game->notes;
    if (notes->planned_at != notes->refreshes) {
        const Buyer buyer = {foreman_is_working(game, FOREMAN_RIGS),
                             foreman_is_working(game, FOREMAN_UPGRADES), 0};
        notes->plan = policy_choose(game, buyer);
        notes->planned_at = notes->refreshes;
    }
    return notes->plan;
}

static bool would_sell_claim(const Game *game) {
    return foreman_is_working(game, FOREMAN_CLAIM) && game->state.features[FEATURE_CLAIM] &&
           hard_claim_in_force(game) == NONE;
}

static void make_purchases(Game *game) {
    Activity *activity = &game->notes.activity;
    for (int i = 0; i < MOST_PURCHASES_A_SECOND; i++) {
        const Purchase plan = foremen_plan(game);
        if (plan.kind == PURCHASE_NONE || game->state.money < plan.price ||
            !command_do(game, policy_command(plan)).allowed) {
            return;
        }
        amount_add(&activity->foremen_spent, plan.price);
        if (plan.kind == PURCHASE_RIG) {
            activity->rigs[plan.index] += plan.count;
        } else {
            activity->upgrades++;
        }
    }
}

void foremen_act(Game *game) {
    game->notes.foremen_acting = true;
    if (foreman_is_working(game, FOREMAN_SHAFT)) {
        game->notes.activity.shafts += command_do(game, (Command){.kind = COMMAND_SINK_SHAFT}).allowed;
    }
    if (would_sell_claim(game) && claim_offer(game).worth_it) {
        command_do(game, (Command){.kind = COMMAND_SELL_CLAIM, .subject = NONE});
    }
    make_purchases(game);
    for (int slot = 0; slot < CONTRACT_SLOTS && foreman_is_working(game, FOREMAN_CONTRACTS); slot++) {
        command_do(game, (Command){.kind = COMMAND_ACCEPT_CONTRACT, .subject = slot});
    }
    game->notes.foremen_acting = false;
}

static bool has_work_waiting(const Game *game) {
    for (int slot = 0; slot < CONTRACT_SLOTS && foreman_is_working(game, FOREMAN_CONTRACTS); slot++) {
        if (command_check(game, (Command){.kind = COMMAND_ACCEPT_CONTRACT, .subject = slot}).allowed) {
            return true;
        }
    }
    return foreman_is_working(game, FOREMAN_SHAFT) &&
           command_check(game, (Command){.kind = COMMAND_SINK_SHAFT}).allowed;
}

/* The moment when the shaft's ore is all there is one of ore_next_change's. */
double foremen_next_change(Game *game) {
    const Purchase plan = foremen_plan(game);
    if (has_work_waiting(game) || (plan.kind != PURCHASE_NONE && game->state.money >= plan.price)) {
        return 0;
    }
    double next = INFINITY;
    if (plan.kind != PURCHASE_NONE) {
        next =
            earliest_seconds(plan.price - game->state.money, ore_rounding_value(game), ore_cash_rate(game));
    }
    if (would_sell_claim(game)) {
        const ClaimOffer offer = claim_offer(game);
        const bool out_of_reach = game->state.tallies[TALLY_EARNED] >= AMOUNT_MAX;
        next = offer.worth_it ? 0
               : out_of_reach ? next
                              : fmin(next, ore_earliest_earning(game, offer.earnings_to_go));
    }
    return next;
}

Verdict foreman_check_set(const Game *game, Command command) {
    if (command.subject < 0 || command.subject >= FOREMAN_COUNT ||
        !foreman_is_hired(game, (Foreman)command.subject)) {
        return verdict_refuse("That foreman is not hired yet.");
    }
    return verdict_allow();
}

void foreman_set(Game *game, Command command) {
    game->state.foreman_on[command.subject] = command.count != 0;
    game_refresh_rigs(game);
}
