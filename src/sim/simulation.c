#include "sim/simulation.h"

#include "base/alloc.h"
#include "game/engine/away.h"
#include "game/engine/start.h"

#include <math.h>

enum { IDLE_PERIOD_SECONDS = 600 };

typedef struct {
    int sitting, period; /* in seconds: it plays for the first part of each period */
    double attention;    /* more than the share of the time, since a sitting starts each claim off */
} Schedule;

static const Schedule SCHEDULES[PLAYER_COUNT] = {
    [PLAYER_ACTIVE] = {1, 1, 1},
    [PLAYER_CASUAL] = {600, 8 * 3600, 0.04},
    [PLAYER_IDLE] = {1, 1, 0},
    [PLAYER_BRIEF] = {120, 12 * 3600, 0.01},
};

const char *const SKILL_IDS[SKILL_COUNT] = {"careful", "careless", "advised"};
const char *const PLAYER_IDS[PLAYER_COUNT] = {"active", "casual", "idle", "brief"};

Simulation *simulation_create(const Content *content, Player player, Habits habits, uint64_t seed) {
    Simulation *simulation = alloc_zeroed(1, sizeof *simulation);
    simulation->player = player;
    simulation->bot = bot_with(habits, SCHEDULES[player].attention, seed);
    game_start(&simulation->game, content, seed);
    timeline_observe(&simulation->timeline, &simulation->game, 0);
    return simulation;
}

/* Leaves the game alone until the next multiple of `period`, or until `end`. Says whether it was the former.
 */
static bool leave(Simulation *simulation, int64_t second, int64_t period, int64_t end) {
    const int64_t next = (second / period + 1) * period;
    away_advance(&simulation->game, (double)((next < end ? next : end) - second));
    return next <= end;
}

static void step(Simulation *simulation, int64_t second, int64_t end) {
    const Schedule *schedule = &SCHEDULES[simulation->player];
    Game *game = &simulation->game;
    Bot *bot = &simulation->bot;
    const int64_t into_period = second % schedule->period;
    double waited = 0;
    if (into_period >= schedule->sitting) {
        if (into_period == schedule->sitting) {
            bot_leave(bot, game);
        }
        leave(simulation, second, schedule->period, end);
    } else if (simulation->player == PLAYER_IDLE && game_allows(game, TARGET_CART)) {
        if (leave(simulation, second, IDLE_PERIOD_SECONDS, end)) {
            bot_look(bot, game);
        }
        waited = game_seconds_since(game, second * TICKS_PER_SECOND);
    } else {
        waited = bot_play_second(bot, game) ? 0 : 1;
    }
    timeline_observe(&simulation->timeline, game, waited);
    if (simulation->watch != NULL) {
        simulation->watch(simulation, waited);
    }
}

double simulation_run_to(Simulation *simulation, const char *milestone, double seconds) {
    const int64_t end = (int64_t)round(seconds);
    double reached = INFINITY;
    int milestones_seen = 0;
    for (;;) {
        if (milestones_seen != simulation->timeline.milestone_count) {
            milestones_seen = simulation->timeline.milestone_count;
            reached = timeline_seconds(&simulation->timeline, milestone);
        }
        const int64_t second = simulation->game.state.clock / TICKS_PER_SECOND;
        if (second >= end || isfinite(reached)) {
            return reached;
        }
        step(simulation, second, end);
    }
}

void simulation_run_until(Simulation *simulation, double seconds) {
    simulation_run_to(simulation, "", seconds);
}
