#include "game/rates/veins.h"

static double bonus_at(const Game *game, double strength, int site, int rank) {
    const DigState *dig = &game->state.dig;
    const DigContent *content = &game->content->dig;
    return dig_blocks_at(dig, content, site, rank) * content->vein_bonus * strength *
           (1 + content->lamp_bonus * dig_site(dig, site)->best_lamps);
}

/* Veins of one ore add up. Returns the ores that have any. */
static BitSet add_bonuses(const Game *game, double strength, double *bonuses) {
    const DigState *dig = &game->state.dig;
    BitSet ores = 0;
    for (int site = 1; site <= dig->site_count; site++) {
        for (int rank = 0; rank < SITE_ORES; rank++) {
            const int ore = dig_site(dig, site)->ores[rank];
            bonuses[ore] += bonus_at(game, strength, site, rank);
            ores |= bonuses[ore] > 0 ? set_of(ore) : 0;
        }
    }
    return ores;
}

void veins_stack(const Game *game, Modifiers *modifiers) {
    double bonuses[MAX_ORES] = {0};
    const BitSet ores = add_bonuses(game, modifiers_value(modifiers, TARGET_VEIN_STRENGTH), bonuses);
    FOR_EACH_IN_SET (ore, ores) {
        modifiers_multiply(modifiers, TARGET_ORE_CHANCE, ore, 1 + bonuses[ore]);
    }
}

double veins_bonus_at(const Game *game, int site, int rank) {
    return bonus_at(game, game_rule(game, TARGET_VEIN_STRENGTH), site, rank);
}

double veins_factor(const Game *game, int ore) {
    double bonuses[MAX_ORES] = {0};
    add_bonuses(game, game_rule(game, TARGET_VEIN_STRENGTH), bonuses);
    return 1 + bonuses[ore];
}
