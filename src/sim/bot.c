#include "sim/bot.h"

#include "game/engine/policy.h"
#include "game/model/queries.h"
#include "game/systems/claim.h"
#include "game/words/goal.h"

/* Some time after the ending, it turns to the hard claims that are left. */
enum { AFTER_ENDING_SECONDS = 1800 };
enum { CHORE_SECONDS = 20, MOST_PURCHASES_A_LOOK = 400 };

/* A hard claim is given up once selling would multiply output by this much. */
static const double GIVING_UP_FACTOR = 4;

Bot bot_with(Habits habits) {
    return (Bot){.habits = habits, .crew = {.uses_outfit = !habits.ignores_outfit}};
}

static void buy(Bot *bot, Game *game, double clicks_per_second) {
    for (int i = 0; i < MOST_PURCHASES_A_LOOK; i++) {
        if (bot->plan_revision != game->rates.revision) {
            bot->plan = policy_choose(game, (Buyer){true, true, clicks_per_second});
            bot->plan_revision = game->rates.revision;
        }
        if (bot->plan.kind == PURCHASE_NONE || game->state.money < bot->plan.price ||
            !command_do(game, policy_command(bot->plan)).allowed) {
            return;
        }
    }
}

static void buy_perks(Game *game) {
    for (;;) {
        int cheapest = NONE;
        for (int i = 0; i < game->content->perk_count; i++) {
            if (command_check(game, (Command){.kind = COMMAND_BUY_PERK, .subject = i}).allowed &&
                (cheapest == NONE || game->content->perks[i].price < game->content->perks[cheapest].price)) {
                cheapest = i;
            }
        }
        if (!command_try(game, COMMAND_BUY_PERK, cheapest, 0)) {
            return;
        }
    }
}

static int next_hard_claim(const Game *game) {
    for (int i = 0; i < game->content->hard_claim_count; i++) {
        if (hard_claim_is_open(game, i) && !game->state.hard_claims_done[i] && i != game->state.hard_claim &&
            game->content->hard_claims[i].goal_depth <= game->state.tallies[TALLY_BEST_DEPTH]) {
            return i;
        }
    }
    return NONE;
}

static bool wants_to_sell(const Game *game) {
    const ClaimOffer offer = claim_offer(game);
    if (hard_claim_in_force(game) != NONE) {
        return offer.factor >= GIVING_UP_FACTOR;
    }
    const int64_t ended_at = game->state.ended_at;
    if (ended_at != 0 && game_seconds_since(game, ended_at) > AFTER_ENDING_SECONDS &&
        next_hard_claim(game) != NONE) {
        return true;
    }
    return offer.worth_it && goal_next(game).kind != GOAL_SHAFT;
}

static void do_chores(Bot *bot, Game *game, bool attentive) {
    while (command_try(game, COMMAND_READ_PAGE, 0, 0)) {
    }
    if (game->state.foreman_on[FOREMAN_CLAIM] == attentive) {
        command_try(game, COMMAND_SET_FOREMAN, FOREMAN_CLAIM, !attentive);
    }
    command_try(game, COMMAND_SPIN_TOKENS, 0, game->state.parlour.token_count);
    if (bot->habits.gambles) {
        while (command_try(game, COMMAND_STEP_STAKE, 0, 1)) {
        }
        for (int spins = 0; spins < 10 && command_try(game, COMMAND_SPIN_MONEY, 0, 1); spins++) {
        }
    }
    if (wants_to_sell(game)) {
        command_try(game, COMMAND_SELL_CLAIM, next_hard_claim(game), 0);
    }
    if (!bot->habits.ignores_perks) {
        buy_perks(game);
    }
    for (int slot = 0; slot < CONTRACT_SLOTS; slot++) {
        command_try(game, COMMAND_ACCEPT_CONTRACT, slot, 0);
    }
    if (!bot->habits.ignores_crew) {
        crew_bot_play(game, &bot->crew);
    }
}

void bot_decide(Bot *bot, Game *game, double clicks_per_second) {
    const bool attentive = clicks_per_second > 0;
    if (!game_allows(game, TARGET_CART)) {
        command_try(game, COMMAND_SELL, NONE, 0);
    }
    while (command_try(game, COMMAND_SINK_SHAFT, 0, 0)) {
    }
    if (attentive) {
        command_try(game, COMMAND_TAKE_GLINT, 0, 0);
    }
    if (game->state.clock >= bot->chores_at) {
        bot->chores_at = game_clock_in(game, CHORE_SECONDS);
        do_chores(bot, game, attentive);
    }
    buy(bot, game, clicks_per_second);
}
