#include "cli/simulate/games.h"

void simulate_dig(const Content *content, GameTrial trial) {
    (void)content;
    (void)trial;
}
