#include "cli/simulate/games.h"

void simulate_night(const Content *content, GameTrial trial) {
    (void)content;
    (void)trial;
}
