#include "game/rates/veins.h"

static void add_bonuses(const Game *game, double strength, int first, int last, double *bonuses) {
    const DigState *dig = &game->state.dig;
    const DigContent *content = &game->content->dig;
    for (int site = first; site <= last; site++) {
        const double for_lamps = 1 + content->lamp_bonus * dig_site(dig, site)->best_lamps;
        for (int rank = 0; rank < SITE_ORES; rank++) {
            bonuses[dig_site(dig, site)->ores[rank]] +=
                dig_blocks_at(dig, content, site, rank) * content->vein_bonus * strength * for_lamps;
        }
    }
}

void veins_stack(const Game *game, Modifiers *modifiers) {
    double bonuses[MAX_ORES] = {0};
    add_bonuses(game, modifiers_value(modifiers, TARGET_VEIN_STRENGTH), 1, game->state.dig.site_count,
                bonuses);
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        if (bonuses[ore] > 0) {
            modifiers_multiply(modifiers, TARGET_ORE_CHANCE, ore, 1 + bonuses[ore]);
        }
    }
}

void veins_add_bonuses(const Game *game, int first_site, int last_site, double *bonuses) {
    add_bonuses(game, game_rule(game, TARGET_VEIN_STRENGTH), first_site, last_site, bonuses);
}

double veins_factor(const Game *game, int ore) {
    double bonuses[MAX_ORES] = {0};
    veins_add_bonuses(game, 1, game->state.dig.site_count, bonuses);
    return 1 + bonuses[ore];
}
