#include "game/engine/away.h"

#include "game/engine/seconds.h"
#include "game/systems/ore.h"

#include <math.h>

static const double START_OF_2020 = 1577836800;

void away_step(Game *game, int64_t ticks) {
    GameState *state = &game->state;
    double remainders[MAX_ORES];
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        remainders[ore] = state->ores[ore].remainder;
    }
    ore_mine(game, game->rates.now.rock * ((double)ticks / TICKS_PER_SECOND), mine_pure(remainders), NULL);
    for (int ore = 0; ore < game->content->ore_count; ore++) {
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

/* Every step but the last ends on a whole second, and none passes a change. */
static int64_t next_step(Game *game, int64_t ticks_left) {
    const int64_t into_second = game->state.clock % TICKS_PER_SECOND;
    const int64_t whole_seconds_left = ticks_left / TICKS_PER_SECOND;
    if (into_second != 0 || whole_seconds_left == 0) {
        const int64_t to_next_second = TICKS_PER_SECOND - into_second;
        return to_next_second < ticks_left ? to_next_second : ticks_left;
    }
    const double seconds = fmax(1, ceil(game_next_change(game)));
    return (int64_t)fmin(seconds, (double)whole_seconds_left) * TICKS_PER_SECOND;
}

/* The report's running totals: with `sign` -1 before the absence and 1 after it, they become its own. */
static void add_totals(const Game *game, double sign, AwayReport *report) {
    const GameState *state = &game->state;
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        report->ores[ore] += sign * state->ores[ore].mined;
    }
    for (int tally = 0; tally < TALLY_COUNT; tally++) {
        report->tallies[tally] += sign * state->tallies[tally];
    }
    const Activity *activity = &game->activity;
    for (int rig = 0; rig < game->content->rig_count; rig++) {
        report->activity.rigs[rig] += sign * activity->rigs[rig];
    }
    report->activity.sales += sign * activity->sales;
    report->activity.foremen_spent += sign * activity->foremen_spent;
    report->activity.upgrades += sign * activity->upgrades;
    report->activity.shafts += sign * activity->shafts;
    report->activity.tokens += sign * activity->tokens;
    report->achievements += (int)(sign * metric_value(game, (Metric){METRIC_ACHIEVEMENTS, 0}));
    report->crystals += sign * state->crew.crystals;
}

static void run_ticks(Game *game, double seconds) {
    GameState *state = &game->state;
    const double exact = (seconds + state->away_carry) * TICKS_PER_SECOND;
    /* The slack keeps a tenth of a second, which no double holds exactly, a whole tick. */
    const double ticks = fmax(0, floor(exact + 1e-5));
    state->away_carry = fmax(-1, (exact - ticks) / TICKS_PER_SECOND);
    for (int64_t left = (int64_t)fmin(ticks, (double)(LAST_TICK - state->clock)); left > 0;) {
        const int64_t step = next_step(game, left);
        away_step(game, step);
        left -= step;
    }
}

void away_advance(Game *game, double seconds, AwayReport *report) {
    AwayReport unwanted;
    report = report != NULL ? report : &unwanted;
    *report = (AwayReport){
        .seconds = seconds > 0 ? fmin(seconds, LATEST_TIMESTAMP) : 0,
        .paid = game->state.settings.away_production,
        .money_before = game->state.money,
    };
    add_totals(game, -1, report);
    if (report->paid && report->seconds > 0) {
        run_ticks(game, report->seconds);
    }
    add_totals(game, 1, report);
    report->earned = report->tallies[TALLY_EARNED];
    report->money_after = game->state.money;
}

static bool clock_is_set(double now) {
    return now >= START_OF_2020 && now <= LATEST_TIMESTAMP;
}

void away_catch_up(Game *game, double now, AwayReport *report) {
    const double saved_at = game->state.saved_at;
    away_advance(game, clock_is_set(now) && clock_is_set(saved_at) ? now - saved_at : 0, report);
    away_stamp(game, now);
}

void away_stamp(Game *game, double now) {
    GameState *state = &game->state;
    if (clock_is_set(now)) {
        state->saved_at = now;
    } else if (clock_is_set(state->saved_at)) {
        /* Time played under an unset clock is paid already: it must not be paid again once the clock is set.
         */
        const double played = game_seconds_since(game, game->stamped_clock);
        state->saved_at = fmin(state->saved_at + fmax(0, played), LATEST_TIMESTAMP);
    }
    game->stamped_clock = state->clock;
}
