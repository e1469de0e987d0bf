#include "sim/simulation.h"

#include "base/alloc.h"
#include "game/engine/away.h"
#include "game/engine/commands.h"
#include "game/engine/seconds.h"
#include "game/engine/start.h"

#include <math.h>

enum {
    CLICKS_PER_SECOND = 5,
    SITTING_SECONDS = 600,
    CASUAL_PERIOD_SECONDS = 8 * 3600,
    IDLE_PERIOD_SECONDS = 600
};

const char *const PLAYER_IDS[PLAYER_COUNT] = {"active", "casual", "idle"};

Simulation *simulation_create(const Content *content, Player player, Habits habits, uint64_t seed) {
    Simulation *simulation = alloc_zeroed(1, sizeof *simulation);
    simulation->player = player;
    simulation->bot = bot_with(habits);
    game_start(&simulation->game, content, seed);
    timeline_observe(&simulation->timeline, &simulation->game, 0);
    return simulation;
}

static void play_a_second(Simulation *simulation) {
    Game *game = &simulation->game;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        if (tick % (TICKS_PER_SECOND / CLICKS_PER_SECOND) == 0) {
            command_do(game, (Command){.kind = COMMAND_SWING});
        }
        game_tick(game);
    }
    bot_decide(&simulation->bot, game, CLICKS_PER_SECOND);
    timeline_observe(&simulation->timeline, game, 1);
}

/* Leaves the game alone until the next multiple of `period`, or until `end`. Says whether it was the former.
 */
static bool leave(Simulation *simulation, int64_t second, int64_t period, int64_t end) {
    const int64_t next = (second / period + 1) * period;
    away_advance(&simulation->game, (double)((next < end ? next : end) - second), NULL);
    return next <= end;
}

static void step(Simulation *simulation, int64_t second, int64_t end) {
    Game *game = &simulation->game;
    if (simulation->player == PLAYER_CASUAL && second % CASUAL_PERIOD_SECONDS >= SITTING_SECONDS) {
        if (!game->state.foreman_on[FOREMAN_CLAIM]) {
            command_do(game, (Command){.kind = COMMAND_SET_FOREMAN, .subject = FOREMAN_CLAIM, .count = true});
        }
        leave(simulation, second, CASUAL_PERIOD_SECONDS, end);
        timeline_observe(&simulation->timeline, game, 0);
    } else if (simulation->player == PLAYER_IDLE && game_allows(game, TARGET_CART)) {
        if (leave(simulation, second, IDLE_PERIOD_SECONDS, end)) {
            bot_decide(&simulation->bot, game, 0);
        }
        timeline_observe(&simulation->timeline, game, game_seconds_since(game, second * TICKS_PER_SECOND));
    } else {
        play_a_second(simulation);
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
