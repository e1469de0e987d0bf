#include "io/migrate/migrate.h"

#include "game/systems/foremen.h"
#include "io/migrate/dig.h"
#include "io/migrate/retired.h"

static void migrate_format_1(const Migration *migration) {
    GameState *state = &migration->game->state;
    /* It kept a stake for each token. */
    state->parlour.token_count =
        node_array(node_key(node_key(migration->root, "parlour"), "token_stakes"), MAX_TOKENS);
    state->play.last_command_at = state->clock;
    /* Dark was the default, and says nothing about the terminal. */
    if (state->settings.theme == THEME_DARK) {
        state->settings.theme = THEME_AUTO;
    }
}

void migrate_fields(const Migration *migration) {
    if (migration->format == 1) {
        migrate_format_1(migration);
    }
    if (migration->format < 3) {
        migrate_contracts(migration);
        migrate_works(migration);
        migrate_curios(migration);
        migrate_hard_claims(migration);
        migrate_crew(migration);
    }
    if (migration->format == 2) {
        migrate_night(migration);
    }
    retired_rows_refund(migration);
}

void migrate_rules(const Migration *migration) {
    Game *game = migration->game;
    if (migration->format == 1) {
        game->state.foreman_on[FOREMAN_CLAIM] &= foreman_is_hired(game, FOREMAN_CLAIM);
    }
    if (migration->format < 3) {
        migrate_board(migration);
        migrate_dig(migration);
    }
}
