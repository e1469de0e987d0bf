#include "game/systems/perks.h"

#include "base/amount.h"
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "game/systems/head_start.h"

#include <math.h>

bool perk_is_displaced(const Game *game, int perk) {
    const int rival = game->content->perks[perk].rival;
    return rival != NONE && game->state.perks[rival];
}

double perk_price(const Game *game, int perk) {
    return ceil(amount_times(game->content->perks[perk].price, game_rule(game, TARGET_PERK_PRICE)) - 1e-9);
}

static Verdict perk_check_buy(const Game *game, Command command) {
    if (command.subject < 0 || command.subject >= game->content->perk_count) {
        return verdict_refuse("There is no such perk.");
    }
    const PerkInfo *perk = &game->content->perks[command.subject];
    if (game->state.perks[command.subject]) {
        return verdict_refuse("You have it already.");
    }
    if (perk->parent != NONE && !game->state.perks[perk->parent]) {
        return verdict_refuse("The perk above it comes first.");
    }
    if (perk_is_displaced(game, command.subject)) {
        return charter_is_due(game)
                   ? verdict_allow()
                   : verdict_refuse("You have the other of this pair. You can change at a sale.");
    }
    return verdict_at_price(
        game, (Price){.currency = CURRENCY_RENOWN, .amount = perk_price(game, command.subject)});
}

static void perk_buy(Game *game, Command command) {
    const PerkInfo *perk = &game->content->perks[command.subject];
    const bool is_change = perk_is_displaced(game, command.subject);
    const double money_given = game_rule(game, TARGET_START_MONEY);
    if (is_change) {
        game->state.perks[perk->rival] = false;
    }
    game->state.perks[command.subject] = true;
    game_refresh(game);
    if (!is_change && head_start_is_among(perk->effects)) {
        head_start_give(game, money_given);
    }
}

int perk_cheapest_affordable(const Game *game) {
    const PerkInfo *perks = game->content->perks;
    const double renown = renown_unspent(game);
    int cheapest = NONE;
    for (int perk = 0; perk < game->content->perk_count; perk++) {
        if (!game->state.perks[perk] && perk_price(game, perk) <= renown && !perk_is_displaced(game, perk) &&
            (cheapest == NONE || perks[perk].price < perks[cheapest].price) &&
            perk_check_buy(game, (Command){.subject = perk}).allowed) {
            cheapest = perk;
        }
    }
    return cheapest;
}

static const CommandRule COMMANDS[] = {
    {.kind = COMMAND_BUY_PERK, .check = perk_check_buy, .act = perk_buy, .sequel = SEQUEL_DESCENT},
};

const System PERKS_SYSTEM = {SYSTEM_COMMANDS(COMMANDS)};
