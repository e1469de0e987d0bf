#include "support/tour.h"

#include "base/alloc.h"
#include "base/text.h"
#include "galleries/search.h"
#include "game/engine/away.h"
#include "game/model/depth.h"
#include "game/rates/haul.h"
#include "support/watch.h"

#include <math.h>
#include <stdlib.h>

#define DAYS 86400.0

/* Seeds that differ by this take the worlds in the same order. */
enum { ORDERS = 24 };

static const double LONGEST_TOUR = 90 * DAYS;

const PacingTarget STAY_TARGETS[STAY_FIGURE_COUNT] = {
    [STAY_SECONDS] = {"time to the centre", 2.5 * DAYS, 4 * DAYS, true},
    [STAY_SALES] = {"sales", 6, 10, false},
    [STAY_BOARD_GAIN] = {"board's output over the foreman's", 1.4, 3, false},
};

const PacingTarget TOUR_TARGETS[TOUR_FIGURE_COUNT] = {
    [TOUR_LAST_ENDING] = {"last ending", 14 * DAYS, 24 * DAYS, true},
    [TOUR_LONGEST_STRATUM] = {"longest in one stratum", 0, 2 * DAYS, true},
    [TOUR_DULL_VISITS] = {"visits with no real choice", 0, 0, false},
    [TOUR_RIGHTS] = {"share of the rights owned", 0.1, 0.99, false},
    [TOUR_WEEK_AWAY] = {"share of a world sunk in a week away", 1, INFINITY, false},
    [TOUR_CARELESS] = {"careless over careful", 1.3, INFINITY, false},
    [TOUR_ADVISED] = {"advised over careful", 0, 2.5, false},
    [TOUR_OTHER_DICE] = {"careful on other dice, over careful", 0, INFINITY, false},
    [TOUR_LONGEST_STRATUM_OF_ANY] = {"longest in one stratum, any skill", 0, 2 * DAYS, true},
};

static void play_to_centre(Simulation *simulation, double *stay) {
    const Game *game = &simulation->game;
    const Travels *travels = &game->state.travels;
    while (!travels->at_centre && game_seconds_since(game, 0) < LONGEST_TOUR) {
        simulation_run_until(simulation, floor(game_seconds_since(game, 0)) + 600);
    }
    const BoardLayout foremans = foreman_layout(&game->rates.kit, layout_bare());
    stay[STAY_SECONDS] = game_seconds_since(game, travels->arrived_at);
    stay[STAY_SALES] = game->state.tallies[TALLY_CLAIMS] - travels->claims_before;
    stay[STAY_BOARD_GAIN] =
        game->rates.factors.haul / haul_factor(game->content, board_run(&game->rates.kit, &foremans, NULL));
}

/* From the first visit's end in a new world. */
static double share_sunk_in_a_week_away(const Simulation *simulation) {
    Simulation *copy = alloc_zeroed(1, sizeof *copy);
    *copy = *simulation;
    copy->watch = NULL;
    simulation_run_until(copy, floor(game_seconds_since(&copy->game, 0)) + 1200);
    away_advance(&copy->game, 7 * DAYS);
    const double share =
        (copy->game.state.tallies[TALLY_BEST_DEPTH] - 1) / world_here(&copy->game)->stratum_count;
    free(copy);
    return share;
}

static double time_to_last_ending(Skill skill, uint64_t seed, double *longest_stratum) {
    Watch *watch = watch_create(PLAYER_CASUAL, skill, seed);
    Simulation *simulation = &watch->simulation;
    const double seconds = simulation_run_to(simulation, "last_ending", LONGEST_TOUR);
    *longest_stratum = fmax(*longest_stratum, watch->longest_in_stratum);
    free(watch);
    return seconds;
}

Tour tour_measure(uint64_t seed, bool with_other_players) {
    Watch *watch = watch_create(PLAYER_CASUAL, SKILL_CAREFUL, seed);
    Simulation *simulation = &watch->simulation;
    const Game *game = &simulation->game;
    Tour tour = {0};
    double *figures = tour.figures;
    play_to_centre(simulation, tour.stays[EARTH]);
    for (int stop = 2; stop <= game->content->world_count; stop++) {
        char key[32];
        text_format(key, sizeof key, "world_%d", stop);
        simulation_run_to(simulation, key, LONGEST_TOUR);
        figures[TOUR_WEEK_AWAY] = stop == 2 ? share_sunk_in_a_week_away(simulation) : figures[TOUR_WEEK_AWAY];
        play_to_centre(simulation, tour.stays[game->state.travels.world]);
    }
    figures[TOUR_LAST_ENDING] = simulation_run_to(simulation, "last_ending", LONGEST_TOUR);
    figures[TOUR_LONGEST_STRATUM] = figures[TOUR_LONGEST_STRATUM_OF_ANY] = watch->longest_in_stratum;
    figures[TOUR_DULL_VISITS] = watch->dull_visits;
    figures[TOUR_RIGHTS] = metric_value(game, (Metric){METRIC_RIGHTS, 0}) / game->content->right_count;
    free(watch);
    if (with_other_players) {
        double *longest = &figures[TOUR_LONGEST_STRATUM_OF_ANY];
        figures[TOUR_CARELESS] =
            time_to_last_ending(SKILL_CARELESS, seed, longest) / figures[TOUR_LAST_ENDING];
        figures[TOUR_ADVISED] = time_to_last_ending(SKILL_ADVISED, seed, longest) / figures[TOUR_LAST_ENDING];
        figures[TOUR_OTHER_DICE] =
            time_to_last_ending(SKILL_CAREFUL, seed + ORDERS, longest) / figures[TOUR_LAST_ENDING];
    }
    return tour;
}
