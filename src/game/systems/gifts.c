#include "game/systems/gifts.h"

#include "game/systems/crew/bag.h"
#include "game/systems/curios.h"

void gift_tokens(Game *game, int count) {
    const int given = int_min(count, MAX_TOKENS - game->state.parlour.token_count);
    game->state.parlour.token_count += given;
    game->activity.tokens += given;
}

void gift_mod(Game *game) {
    bag_receive(game, &game->state.time_rng);
}

void gift_props(Game *game, int count) {
    dig_add_props(&game->state.dig, count);
}

void gift_curio(Game *game) {
    enum { PROPS_INSTEAD = 10 };
    const int props = curio_find(game) ? 0 : PROPS_INSTEAD;
    gift_props(game, props);
    event_emit(game, EVENT_CURIO_FOUND, 0, props);
}
