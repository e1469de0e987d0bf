#include "support/tour.h"

#include "base/alloc.h"
#include "base/text.h"
#include "game/model/price.h"
#include "game/model/queries.h"
#include "support/games.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double VISIT = 600;
static const double VISIT_PERIOD = 8 * 3600;
static const double LONGEST_TOUR = 120 * 86400;

typedef struct {
    double last, gained, spent;
} Purse;

static void follow(Purse *purse, double balance) {
    *(balance > purse->last ? &purse->gained : &purse->spent) += fabs(balance - purse->last);
    purse->last = balance;
}

static double balance_of(const Game *game, Currency currency) {
    return price_balance(game, (Price){.currency = currency});
}

static Stay play_to_centre(Simulation *simulation, double limit) {
    const Game *game = &simulation->game;
    const int world = game->state.travels.world;
    const double *seconds = &game->state.travels.records[world].best_seconds[1];
    Purse crystals = {.last = balance_of(game, CURRENCY_CRYSTALS)};
    while (*seconds == 0 && game_seconds_since(game, game->state.travels.arrived_at) < limit) {
        /* Just before each visit and just after it, so that what comes in and what goes out are seen apart.
         */
        const double now = game_seconds_since(game, 0);
        const double visit = floor(now / VISIT_PERIOD) * VISIT_PERIOD;
        simulation_run_until(simulation, visit + (now < visit + VISIT ? VISIT : VISIT_PERIOD));
        follow(&crystals, balance_of(game, CURRENCY_CRYSTALS));
    }
    return (Stay){.seconds = *seconds > 0 ? *seconds : limit,
                  .spent_share = crystals.spent / crystals.gained};
}

Tour tour_measure(uint64_t seed, bool with_habits) {
    Simulation *simulation = simulation_create(games_content(), PLAYER_CASUAL, (Habits){0}, seed);
    Simulation *stubborn = alloc_zeroed(1, sizeof *stubborn);
    const Game *game = &simulation->game;
    Tour tour = {0};
    simulation_run_to(simulation, "ending", LONGEST_TOUR);
    for (int stop = 0; stop < game->content->world_count - 1; stop++) {
        char key[32];
        text_format(key, sizeof key, "world_%d", stop + 2);
        tour.arrivals[stop] = simulation_run_to(simulation, key, LONGEST_TOUR);
        *stubborn = *simulation;
        Stay *stay = &tour.stays[game->state.travels.world];
        *stay = play_to_centre(simulation, LONGEST_TOUR);
        if (with_habits) {
            stubborn->bot.habits.ignores_board = true;
            stay->habit_factor = play_to_centre(stubborn, 2 * stay->seconds).seconds / stay->seconds;
        }
    }
    tour.last_ending = simulation_run_to(simulation, "last_ending", LONGEST_TOUR);
    tour.longest_stale = simulation->timeline.longest_stale;
    tour.rights_share = metric_value(game, (Metric){METRIC_RIGHTS, 0}) / game->content->right_count;
    free(stubborn);
    free(simulation);
    return tour;
}
