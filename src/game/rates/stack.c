#include "game/rates/stack.h"

#include "game/model/depth.h"
#include "game/model/laws.h"
#include "game/rates/veins.h"

static void stack_laws(const Game *game, Modifiers *modifiers) {
    const BitSet laws = laws_in_force(game);
    FOR_EACH_IN_SET (world, laws) {
        const Law *law = &game->content->worlds[world].law;
        const int season = law_season(game, world).season;
        modifiers_stack(modifiers, game, law->effects);
        if (season != NONE) {
            modifiers_stack(modifiers, game, law->seasons[season].effects);
        }
    }
}

void stack_lasting(const Game *game, Modifiers *modifiers) {
    const Content *content = game->content;
    const GameState *state = &game->state;
    modifiers_clear(modifiers);
    for (int i = 0; i < content->upgrade_count; i++) {
        if (state->upgrades[i]) {
            modifiers_stack(modifiers, game, content->upgrades[i].effects);
        }
    }
    for (int i = 0; i < content->perk_count; i++) {
        if (state->perks[i]) {
            modifiers_stack(modifiers, game, content->perks[i].effects);
        }
    }
    for (int i = 0; i < content->hard_claim_count; i++) {
        if (state->hard_claims_done[i]) {
            modifiers_stack(modifiers, game, content->hard_claims[i].reward);
        }
    }
    modifiers_stack(modifiers, game, depth_stratum(game, state->depth)->twist);
    stack_laws(game, modifiers);
    for (int i = 0; i < content->right_count; i++) {
        if (state->travels.rights[i]) {
            modifiers_stack(modifiers, game, content->rights[i].effects);
        }
    }
    if (state->build.charter != NONE) {
        modifiers_stack(modifiers, game, content->charters[state->build.charter].effects);
        modifiers_stack(modifiers, game, content->charters[state->build.charter].drawbacks);
    }
    modifiers->added[TARGET_AUTO_SWINGS] += game->supposed_swings;
    veins_stack(game, modifiers);
}
