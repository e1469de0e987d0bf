#include "game/engine/away.h"

#include "game/engine/seconds.h"
#include "game/systems/ore.h"

#include <math.h>

static const double START_OF_2020 = 1577836800;

void away_step(Game *game, int64_t ticks) {
    GameState *state = &game->state;
    double remainders[MAX_ORES];
    FOR_EACH_IN_SET (ore, game->rates.basis.ores) {
        remainders[ore] = state->ores[ore].remainder;
    }
    ore_mine(game, game->rates.now.rock * ((double)ticks / TICKS_PER_SECOND), mine_pure(remainders), NULL);
    FOR_EACH_IN_SET (ore, game->rates.basis.ores) {
        state->ores[ore].remainder = remainders[ore];
    }
    ore_rest_pick(game, ticks);

    const int64_t seconds_before = state->clock / TICKS_PER_SECOND;
    state->clock += ticks;
    const int64_t seconds = state->clock / TICKS_PER_SECOND - seconds_before;
    if (seconds > 0) {
        game_pass_seconds(game, (double)seconds);
    }
}

/* To the next change, but first to a whole second. */
static double ticks_to_change(Game *game) {
    const int64_t into_second = game->state.clock % TICKS_PER_SECOND;
    return into_second != 0 ? (double)(TICKS_PER_SECOND - into_second)
                            : fmax(1, ceil(game_next_change(game))) * TICKS_PER_SECOND;
}

int64_t away_begin(Game *game, double seconds) {
    GameState *state = &game->state;
    if (!state->settings.away_production || !(seconds > 0)) {
        return 0;
    }
    const double exact = (fmin(seconds, LATEST_TIMESTAMP) + state->away_carry) * TICKS_PER_SECOND;
    /* The slack keeps a tenth of a second, which no double holds exactly, a whole tick. */
    const double ticks = fmax(0, floor(exact + 1e-5));
    state->away_carry = fmax(-1, (exact - ticks) / TICKS_PER_SECOND);
    return (int64_t)fmin(ticks, (double)(LAST_TICK - state->clock));
}

bool away_to_next_change(Game *game, int64_t *ticks_left) {
    const double ticks = *ticks_left > 0 ? ticks_to_change(game) : INFINITY;
    if (ticks > (double)*ticks_left) {
        return false;
    }
    away_step(game, (int64_t)ticks);
    *ticks_left -= (int64_t)ticks;
    return true;
}

void away_finish(Game *game, int64_t ticks_left) {
    const int64_t fraction = ticks_left % TICKS_PER_SECOND;
    if (ticks_left > fraction) {
        away_step(game, ticks_left - fraction);
    }
    if (fraction > 0) {
        away_step(game, fraction);
    }
}

void away_advance(Game *game, double seconds) {
    int64_t ticks_left = away_begin(game, seconds);
    while (away_to_next_change(game, &ticks_left)) {
    }
    away_finish(game, ticks_left);
}

bool away_clock_is_set(double now) {
    return now >= START_OF_2020 && now <= LATEST_TIMESTAMP;
}

static double latest_moment_paid(const GameState *state) {
    return fmax(state->paid_until, state->saved_at);
}

/* A gap that ends well before the latest moment is paid whole, since that may have come from a clock that was
 * ahead. One that ends just before it is of a clock that has been put right, to within a few seconds. */
double away_seconds_unpaid(const Game *game, double from, double to) {
    const double latest = latest_moment_paid(&game->state);
    return fmax(0, to - (to > latest - AWAY_GAP_SECONDS ? fmax(from, latest) : from));
}

double away_seconds_owed(const Game *game, double now) {
    const double saved_at = game->state.saved_at;
    return away_clock_is_set(now) && away_clock_is_set(saved_at) ? away_seconds_unpaid(game, saved_at, now)
                                                                 : 0;
}

void away_stamp(Game *game, double now) {
    GameState *state = &game->state;
    const double latest = latest_moment_paid(state);
    if (away_clock_is_set(now)) {
        state->saved_at = now;
    } else if (away_clock_is_set(state->saved_at)) {
        /* Time played under an unset clock is paid already: it must not be paid again once the clock is set.
         */
        const double played = game_seconds_since(game, game->stamped_clock);
        state->saved_at = fmin(state->saved_at + fmax(0, played), LATEST_TIMESTAMP);
    }
    state->paid_until = latest > state->saved_at ? latest : 0;
    game->stamped_clock = state->clock;
}
