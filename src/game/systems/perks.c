#include "game/systems/perks.h"

#include "base/amount.h"
#include "game/model/queries.h"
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
        return verdict_require(charter_is_due(game),
                               "You have the other of this pair. You can change at a sale.");
    }
    return verdict_at_price(
        game, (Price){.currency = CURRENCY_RENOWN, .amount = perk_price(game, command.subject)});
}

static void perk_buy(Game *game, Command command) {
    const PerkInfo *perk = &game->content->perks[command.subject];
    const bool is_change = perk_is_displaced(game, command.subject);
    if (is_change) {
        game->state.perks[perk->rival] = false;
    }
    game->state.perks[command.subject] = true;
    head_start_follow(game, is_change ? (EffectList){0} : perk->effects);
}

bool perk_is_automation(const PerkInfo *perk) {
    static const Target AUTOMATION[] = {TARGET_RIG_FOREMAN, TARGET_SHAFT_FOREMAN, TARGET_CLAIM_FOREMAN,
                                        TARGET_SURVEYOR,    TARGET_AUTO_SPIN,     TARGET_AUTO_LADDER};
    for (int i = 0; i < COUNT_OF(AUTOMATION); i++) {
        if (effects_touch(perk->effects, AUTOMATION[i])) {
            return true;
        }
    }
    return false;
}

int perk_advised(const Game *game) {
    const PerkInfo *perks = game->content->perks;
    const double renown = renown_unspent(game);
    int advised = NONE;
    for (int perk = 0; perk < game->content->perk_count; perk++) {
        if (game->state.perks[perk] || perk_price(game, perk) > renown || perk_is_displaced(game, perk) ||
            !perk_check_buy(game, (Command){.subject = perk}).allowed) {
            continue;
        }
        if (effects_touch(perks[perk].effects, TARGET_SHAFT_FOREMAN)) {
            return perk;
        }
        advised = advised == NONE || perks[perk].price < perks[advised].price ? perk : advised;
    }
    return advised;
}

const System PERKS_SYSTEM = {.commands = {{COMMAND_BUY_PERK, perk_check_buy, perk_buy}}};
