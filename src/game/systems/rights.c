#include "game/systems/rights.h"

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
    game->state.travels.rights[command.subject] = true;
    head_start_follow(game, game->content->rights[command.subject].effects);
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

const System RIGHTS_SYSTEM = {.commands = {{COMMAND_BUY_RIGHT, right_check_buy, right_buy}}};
