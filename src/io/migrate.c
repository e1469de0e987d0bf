#include "io/migrate.h"

#include "game/systems/foremen.h"

void migrate_fields(Node root, int format, GameState *state) {
    if (format == 1) {
        /* It kept a stake for each token. */
        state->parlour.token_count =
            node_array(node_key(node_key(root, "parlour"), "token_stakes"), MAX_TOKENS);
    }
}

void migrate_rules(int format, Game *game) {
    if (format == 1 && !foreman_is_hired(game, FOREMAN_CLAIM)) {
        game->state.foreman_on[FOREMAN_CLAIM] = false;
    }
}
