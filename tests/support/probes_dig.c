#include "support/probes.h"

double probe_dig(Game *game, Target target) {
    return game_rule(game, target);
}
