#include "game/systems/perks.h"

#include "game/rates/rates.h"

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
    return verdict_at_price(game, (Price){.currency = CURRENCY_RENOWN, .amount = perk->price});
}

static void perk_buy(Game *game, Command command) {
    game->state.perks[command.subject] = true;
    game_refresh(game);
}

static const CommandRule COMMANDS[] = {
    {.kind = COMMAND_BUY_PERK, .check = perk_check_buy, .act = perk_buy},
};

const System PERKS_SYSTEM = {SYSTEM_COMMANDS(COMMANDS)};
