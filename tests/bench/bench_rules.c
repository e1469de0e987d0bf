/* What the rules cost, in processor time. */
#include "base/text.h"
#include "game/engine/away.h"
#include "game/engine/forecast.h"
#include "game/model/depth.h"
#include "game/systems/rigs.h"
#include "sim/simulation.h"
#include "support/games.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { TICKS = 300000, LOTS = 100000 };

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static void time_ticks(const char *name, const Game *from) {
    Game *game = games_copy(from);
    games_dismiss_foremen(game);
    const double rock = game->rates.now.rock;
    const double start = cpu_seconds();
    games_run_live(game, (double)TICKS / TICKS_PER_SECOND);
    printf("  a tick, %-34s %7.2f us  (%.0e rock a second; target 2 us)\n", name,
           (cpu_seconds() - start) / TICKS * 1e6, rock);
    free(game);
}

static void time_ten_years(const char *name, const Game *from, const char *target) {
    Game *game = games_copy(from);
    AwayReport report;
    const double start = cpu_seconds();
    games_report_away(game, 10 * SECONDS_PER_YEAR, &report);
    printf("  ten years away, %-26s %7.2f ms  (%.0f claims sold; target %s)\n", name,
           (cpu_seconds() - start) * 1e3, report.tallies[TALLY_CLAIMS], target);
    free(game);
}

static void time_buying_most(Game *game) {
    game->state.money = 1e299;
    double rigs = 0;
    const double start = cpu_seconds();
    for (int i = 0; i < LOTS; i++) {
        rigs += rig_lot_size(game, i % game->content->rig_count, LOT_MOST);
    }
    printf("  %-42s %7.2f us  (%.0f rigs)\n", "the most affordable, with $1e299",
           (cpu_seconds() - start) / LOTS * 1e6, rigs / LOTS);
}

static void time_forecast(Game *game) {
    const double start = cpu_seconds();
    game->caches = (Caches){0};
    forecast_sale(game);
    printf("  %-42s %7.2f ms\n", "the forecast for selling the claim", (cpu_seconds() - start) * 1e3);
}

static void time_simulation(const char *name, Player player, double hours, const char *target) {
    Simulation *simulation = simulation_create(games_content(), player, (Habits){0}, 1);
    const double start = cpu_seconds();
    simulation_run_until(simulation, hours * 3600);
    printf("  %-42s %7.2f s   (target %s)\n", name, cpu_seconds() - start, target);
    free(simulation);
}

/* The seeds whose routes end in each world. */
static void time_last_worlds(void) {
    static const uint64_t SEEDS[] = {23, 20, 13, 0};
    for (int i = 0; i < COUNT_OF(SEEDS); i++) {
        Simulation *simulation = simulation_create(games_content(), PLAYER_CASUAL, (Habits){0}, SEEDS[i]);
        simulation_run_until(simulation, simulation_run_to(simulation, "world_5", 1e7) + 3 * 86400);
        Game *game = &simulation->game;
        char name[64];
        text_format(name, sizeof name, "%s, all automation", world_here(game)->entry.name);
        games_automate(game);
        time_ten_years(name, game, "1 s");
        text_format(name, sizeof name, "%s, no foremen", world_here(game)->entry.name);
        games_dismiss_foremen(game);
        game->state.crew.ladder.climbing = false;
        time_ten_years(name, game, "100 ms");
        free(simulation);
    }
}

int main(void) {
    puts("\nThe rules");
    Game *young = games_played(0.1);
    Game *middle = games_played(3);
    Game *late = games_played(30);
    time_ticks("minute 6", young);
    time_ticks("hour 3", middle);
    time_ticks("hour 30", late);
    Game *vast = games_copy(late);
    vast->state.tallies[TALLY_RENOWN] = 1e250;
    time_ticks("at a vast count", vast);

    time_ten_years("minute 6", young, "100 ms");
    time_ten_years("hour 3, with foremen", middle, "100 ms");
    games_automate(middle);
    games_automate(late);
    time_ten_years("hour 3, all automation", middle, "1 s");
    time_ten_years("hour 30, all automation", late, "1 s");
    time_last_worlds();
    time_forecast(late);
    time_buying_most(late);
    time_simulation("50 hours of active play", PLAYER_ACTIVE, 50, "10 s");
    time_simulation("60 days of casual play", PLAYER_CASUAL, 60 * 24, "30 s");
    free(young);
    free(middle);
    free(late);
    free(vast);
    return 0;
}
