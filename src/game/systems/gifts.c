#include "game/systems/gifts.h"

#include "base/amount.h"
#include "game/systems/crew/bag.h"

#include <math.h>

double token_stake(const Game *game) {
    return fmax(1, round(amount_times(game->rates.steady.income, game_rule(game, TARGET_TOKEN_STAKE))));
}

void gift_tokens(Game *game, int count) {
    ParlourState *parlour = &game->state.parlour;
    for (; count > 0 && parlour->token_count < MAX_TOKENS; count--) {
        parlour->token_stakes[parlour->token_count++] = token_stake(game);
        game->activity.tokens++;
    }
}

void gift_mod(Game *game) {
    bag_receive(game, &game->state.time_rng);
}

void gift_crystals(Game *game, double crystals) {
    amount_add(&game->state.crew.crystals, crystals);
}
