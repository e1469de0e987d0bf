#include "game/rates/veins.h"

static int at_work(const Game *game, const Modifiers *modifiers) {
    return int_min(game->state.dig.vein_count, (int)modifiers_value(modifiers, TARGET_VEIN_SLOTS));
}

static double bonus(const Game *game, const Modifiers *modifiers, int blocks) {
    return blocks * game->content->dig.vein_bonus * modifiers_value(modifiers, TARGET_VEIN_STRENGTH);
}

/* Veins of one ore add up. */
static double factor(const Game *game, const Modifiers *modifiers, int ore) {
    int blocks = 0;
    for (int i = 0, count = at_work(game, modifiers); i < count; i++) {
        blocks += game->state.dig.veins[i].ore == ore ? game->state.dig.veins[i].blocks : 0;
    }
    return 1 + bonus(game, modifiers, blocks);
}

void veins_stack(const Game *game, Modifiers *modifiers) {
    BitSet done = 0;
    for (int i = 0, count = at_work(game, modifiers); i < count; i++) {
        const int ore = game->state.dig.veins[i].ore;
        if (!set_has(done, ore)) {
            modifiers_multiply(modifiers, TARGET_ORE_CHANCE, ore, factor(game, modifiers, ore));
            done |= set_of(ore);
        }
    }
}

int veins_at_work(const Game *game) {
    return at_work(game, &game->rates.modifiers);
}

double vein_bonus(const Game *game, int blocks) {
    return bonus(game, &game->rates.modifiers, blocks);
}

double veins_factor(const Game *game, int ore) {
    return factor(game, &game->rates.modifiers, ore);
}
