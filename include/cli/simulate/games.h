/* `simulate --game`: a bot plays one of the two games by itself, and the figures are printed. */
#ifndef PAYDIRT_CLI_SIMULATE_GAMES_H
#define PAYDIRT_CLI_SIMULATE_GAMES_H

#include "game/model/content.h"
#include "sim/skill.h"

typedef struct {
    Skill skill;
    int count;
    uint64_t seed;
    bool json;
} GameTrial;

void simulate_dig(const Content *content, GameTrial trial);
void simulate_night(const Content *content, GameTrial trial);

#endif
