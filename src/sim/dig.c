#include "sim/dig.h"

bool dig_bot_play(Game *game, DigBot *bot, Skill skill) {
    (void)game;
    (void)bot;
    (void)skill;
    return false;
}
