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
    const char *fault = layout_fault(command.detail, &kit);
    return fault != NULL ? verdict_refuse(fault) : verdict_allow();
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
static bool hard_claims_settle(Game *game, Error *error) {
    (void)error;
    GameState *state = &game->state;
    if (state->attempted != NONE) {
        Kit kit;
        set_board_kit(&game->content->hard_claims[state->attempted].board, &game->content->catalogue, &kit);
        layout_trim(&state->attempt, &kit);
    }
    return true;
}

static const CommandRule COMMANDS[] = {
    {.kind = COMMAND_TRY_HARD_CLAIM, .check = check_try, .act = try_layout},
};

const System HARD_CLAIMS_SYSTEM = {SYSTEM_COMMANDS(COMMANDS), .after_load = hard_claims_settle};
