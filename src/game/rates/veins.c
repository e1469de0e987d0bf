#include "game/rates/veins.h"

void veins_stack(const Game *game, int depth, Modifiers *modifiers) {
    (void)game;
    (void)depth;
    (void)modifiers;
}
