#include "game/systems/hard_claims.h"

#include "game/model/queries.h"

#include <math.h>

bool hard_claim_is_open(const Game *game, int hard_claim) {
    const HardClaimInfo *info = &game->content->hard_claims[hard_claim];
    return game->state.features[FEATURE_HARD_CLAIMS] && game->state.travels.world == EARTH &&
           game->state.tallies[TALLY_CLAIMS] >= info->opens_after &&
           (!info->after_ending || game->state.ended_at != 0);
}

int hard_claim_grades_won(const Game *game, int hard_claim) {
    int won = game->state.hard_claims_done[hard_claim];
    while (won > 0 && won < HARD_GRADES && game->state.hard_records[hard_claim].best_seconds[won] > 0) {
        won++;
    }
    return won;
}

int hard_claim_next_grade(const Game *game, int hard_claim) {
    return int_min(hard_claim_grades_won(game, hard_claim) + 1, HARD_GRADES);
}

Verdict hard_claim_check_start(const Game *game, int hard_claim, int grade) {
    if (hard_claim < 0 || hard_claim >= game->content->hard_claim_count ||
        !hard_claim_is_open(game, hard_claim)) {
        return verdict_refuse("That hard claim is not open yet.");
    }
    if (hard_claim == hard_claim_in_force(game)) {
        return verdict_refuse("That one is under way. Selling the claim gives it up.");
    }
    return grade >= 0 && grade <= hard_claim_next_grade(game, hard_claim)
               ? verdict_allow()
               : verdict_refuse("Win the grade before it first.");
}

void hard_claim_judge(Game *game) {
    GameState *state = &game->state;
    const int hard_claim = hard_claim_in_force(game);
    if (hard_claim == NONE || state->depth < game->content->hard_claims[hard_claim].goal_depth) {
        return;
    }
    const int grade = int_max(1, state->hard_grade);
    double *best = &state->hard_records[hard_claim].best_seconds[grade - 1];
    const double seconds = fmax(1, game_seconds_since(game, state->claim_started_at));
    *best = *best > 0 ? fmin(*best, seconds) : seconds;
    state->hard_claim_won = state->hard_claims_done[hard_claim] = true;
    event_emit(game, EVENT_HARD_CLAIM_DONE, hard_claim, grade);
}
