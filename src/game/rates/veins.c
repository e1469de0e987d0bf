#include "game/rates/veins.h"

static VeinBonuses bonuses_at(const Game *game, double strength, int site) {
    const DigState *dig = &game->state.dig;
    const DigContent *content = &game->content->dig;
    VeinBonuses bonuses = {{0}};
    const int first = site == ALL_SITES ? 1 : site;
    const int last = site == ALL_SITES ? dig->site_count : site;
    for (int at = first; at <= last; at++) {
        const double for_lamps = 1 + content->lamp_bonus * dig_site(dig, at)->best_lamps;
        for (int rank = 0; rank < SITE_ORES; rank++) {
            bonuses.of[dig_site(dig, at)->ores[rank]] +=
                dig_blocks_at(dig, content, at, rank) * content->vein_bonus * strength * for_lamps;
        }
    }
    return bonuses;
}

void veins_stack(const Game *game, Modifiers *modifiers) {
    const VeinBonuses bonuses = bonuses_at(game, modifiers_value(modifiers, TARGET_VEIN_STRENGTH), ALL_SITES);
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        if (bonuses.of[ore] > 0) {
            modifiers_multiply(modifiers, TARGET_ORE_CHANCE, ore, 1 + bonuses.of[ore]);
        }
    }
}

VeinBonuses veins_bonuses(const Game *game, int site) {
    return bonuses_at(game, game_rule(game, TARGET_VEIN_STRENGTH), site);
}
