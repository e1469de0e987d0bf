#include "game/seconds.h"

#include "game/economy/contracts.h"
#include "game/economy/foremen.h"
#include "game/economy/glints.h"
#include "game/economy/ore.h"
#include "game/economy/parlour.h"
#include "game/progress.h"

#include <math.h>

void game_pass_seconds(Game *game, double seconds) {
    GameState *state = &game->state;
    /* These two read the income that held through those seconds, so they come before all that changes it. */
    series_record(&state->incomes, -game_seconds_until(game, state->claim_started_at),
                  game->rates.steady.income);
    parlour_pass_seconds(game, seconds);

    glints_pass_second(game);
    crew_pass_seconds(game, seconds);
    contracts_pass_second(game);
    game_refresh_for_tallies(game);
    foremen_act(game);
    progress_update(game);
}

double game_next_change(Game *game) {
    double next = foremen_next_change(game);
    if (next <= 1) {
        return next;
    }
    next = fmin(next, fmin(glints_next_change(game), contracts_next_change(game)));
    next = fmin(next, fmin(ore_next_change(game), crew_next_change(game)));
    return fmin(next, progress_next_change(game));
}
