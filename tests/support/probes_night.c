#include "support/probes.h"

double probe_night(Game *game, Target target) {
    return game_rule(game, target);
}
