#include "game/systems/rights.h"

#include "game/rates/rates.h"
#include "game/systems/head_start.h"

static Verdict right_check_buy(const Game *game, Command command) {
    if (command.subject < 0 || command.subject >= game->content->right_count) {
        return verdict_refuse("There is no such right.");
    }
    const Price price = {.currency = CURRENCY_DEEDS, .amount = game->content->rights[command.subject].price};
    return game->state.travels.rights[command.subject] ? verdict_refuse("You have it already.")
                                                       : verdict_at_price(game, price);
}

static void right_buy(Game *game, Command command) {
    const double money_given = game_rule(game, TARGET_START_MONEY);
    game->state.travels.rights[command.subject] = true;
    game_refresh(game);
    if (head_start_is_among(game->content->rights[command.subject].effects)) {
        head_start_give(game, money_given);
    }
}

int right_cheapest_affordable(const Game *game) {
    const RightInfo *rights = game->content->rights;
    int cheapest = NONE;
    for (int right = 0; right < game->content->right_count && game->state.travels.deeds >= 1; right++) {
        if ((cheapest == NONE || rights[right].price < rights[cheapest].price) &&
            right_check_buy(game, (Command){.subject = right}).allowed) {
            cheapest = right;
        }
    }
    return cheapest;
}

static const CommandRule COMMANDS[] = {
    {.kind = COMMAND_BUY_RIGHT, .check = right_check_buy, .act = right_buy, .sequel = SEQUEL_DESCENT},
};

const System RIGHTS_SYSTEM = {SYSTEM_COMMANDS(COMMANDS)};
