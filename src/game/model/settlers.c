#include "game/model/settlers.h"

#include <math.h>

enum { DAY_SECONDS = 86400, FIRST_DAY = 2, WAGONS = 8 };

/* In whole seconds of the game's clock, which is when rules act. */
static int64_t seconds_in_world(const Game *game) {
    return game->state.clock / TICKS_PER_SECOND - game->state.travels.arrived_at / TICKS_PER_SECOND;
}

static int wagons_come(const Game *game) {
    const int64_t wagons = seconds_in_world(game) / DAY_SECONDS - FIRST_DAY + 1;
    return wagons < WAGONS ? int_max(0, (int)wagons) : WAGONS;
}

double settlers_factor(const Game *game) {
    return pow(game->content->tuning.settlers_factor, wagons_come(game));
}

double settlers_wait(const Game *game) {
    const int wagons = wagons_come(game);
    return wagons < WAGONS ? (double)((int64_t)(FIRST_DAY + wagons) * DAY_SECONDS - seconds_in_world(game))
                           : INFINITY;
}
