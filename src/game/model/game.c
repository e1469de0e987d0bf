#include "game/model/game.h"

#include "base/alloc.h"

#include <math.h>

Game *game_copy(const Game *game) {
    return alloc_copy(game, 1, sizeof *game);
}

double game_seconds_until(const Game *game, int64_t clock) {
    return (double)(clock - game->state.clock) / TICKS_PER_SECOND;
}

double game_seconds_since(const Game *game, int64_t clock) {
    return (double)(game->state.clock - clock) / TICKS_PER_SECOND;
}

int64_t game_clock_in(const Game *game, double seconds) {
    const double whole_seconds = ceil((double)game->state.clock / TICKS_PER_SECOND + seconds);
    return (int64_t)fmin(whole_seconds * TICKS_PER_SECOND, (double)LAST_TICK);
}

double game_rule(const Game *game, Target target) {
    return modifiers_value(&game->rates.modifiers, target);
}

bool game_allows(const Game *game, Target target) {
    return game_rule(game, target) > 0;
}
