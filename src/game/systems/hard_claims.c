#include "game/systems/hard_claims.h"

#include "game/rates/rates.h"

bool hard_claim_is_open(const Game *game, int hard_claim) {
    return game->state.hard_claims_done[hard_claim] ||
           (game->state.features[FEATURE_HARD_CLAIMS] &&
            condition_holds(game, &game->content->hard_claims[hard_claim].needs));
}

int hard_claim_waiting(const Game *game) {
    for (int i = 0; i < game->content->hard_claim_count; i++) {
        if (!game->state.hard_claims_done[i] && hard_claim_is_open(game, i)) {
            return i;
        }
    }
    return NONE;
}

static Verdict check_try(const Game *game, Command command) {
    if (command.subject < 0 || command.subject >= game->content->hard_claim_count || command.detail == NULL ||
        !hard_claim_is_open(game, command.subject)) {
        return verdict_refuse("That hard claim is not open yet.");
    }
    Kit kit;
    set_board_kit(&game->content->hard_claims[command.subject].board, &game->content->catalogue, &kit);
    return verdict_unless(layout_fault(command.detail, &kit));
}

static void try_layout(Game *game, Command command) {
    GameState *state = &game->state;
    const SetBoard *board = &game->content->hard_claims[command.subject].board;
    Kit kit;
    set_board_kit(board, &game->content->catalogue, &kit);
    state->attempted = command.subject;
    state->attempt = *(const BoardLayout *)command.detail;
    if (!state->hard_claims_done[command.subject] && set_board_is_won(board, &kit, &state->attempt)) {
        state->hard_claims_done[command.subject] = true;
        event_emit(game, EVENT_HARD_CLAIM_DONE, command.subject, 0);
        game_refresh(game);
    }
}

/* Changed content may have given the board other pieces. */
static bool hard_claims_after_load(Game *game, Error *error) {
    (void)error;
    GameState *state = &game->state;
    if (state->attempted != NONE) {
        Kit kit;
        set_board_kit(&game->content->hard_claims[state->attempted].board, &game->content->catalogue, &kit);
        layout_trim(&state->attempt, &kit);
    }
    return true;
}

const System HARD_CLAIMS_SYSTEM = {.commands = {{COMMAND_TRY_HARD_CLAIM, check_try, try_layout}},
                                   .after_load = hard_claims_after_load};
