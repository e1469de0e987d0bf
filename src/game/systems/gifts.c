#include "game/systems/gifts.h"

#include "game/systems/crew/bag.h"

void gift_tokens(Game *game, int count) {
    const int given = int_min(count, MAX_TOKENS - game->state.parlour.token_count);
    game->state.parlour.token_count += given;
    game->activity.tokens += given;
}

void gift_mod(Game *game) {
    bag_receive(game, &game->state.time_rng, 0);
}
