#include "sim/night.h"

bool night_bot_play(Game *game, NightBot *bot, Skill skill) {
    (void)game;
    (void)bot;
    (void)skill;
    return false;
}
