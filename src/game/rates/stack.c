#include "game/rates/stack.h"

#include "game/model/depth.h"
#include "game/model/laws.h"
#include "game/model/queries.h"
#include "game/rates/veins.h"

static void stack_charter(const Game *game, Modifiers *modifiers) {
    const int charter = game->state.build.charter;
    if (charter != NONE) {
        modifiers_stack(modifiers, game, game->content->charters[charter].effects);
        modifiers_stack(modifiers, game, game->content->charters[charter].drawbacks);
    }
}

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

/* The parts that come before `end`. */
static void stack_travels(const Game *game, TravelPart end, Modifiers *modifiers) {
    const Content *content = game->content;
    const Travels *travels = &game->state.travels;
    if (end > TRAVEL_LAWS) {
        stack_laws(game, modifiers);
    }
    for (int i = 0; i < content->right_count && end > TRAVEL_RIGHTS; i++) {
        if (travels->rights[i]) {
            modifiers_stack(modifiers, game, content->rights[i].effects);
        }
    }
}

void stack_all_but_veins(const Game *game, int depth, TravelPart end, Modifiers *modifiers) {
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
    modifiers_stack(modifiers, game, depth_stratum(game, depth)->twist);
    stack_travels(game, end, modifiers);
    stack_charter(game, modifiers);
    modifiers->added[TARGET_AUTO_SWINGS] += game->supposed_swings;
}

void stack_lasting(const Game *game, int depth, Modifiers *modifiers) {
    stack_all_but_veins(game, depth, TRAVEL_PART_COUNT, modifiers);
    veins_stack(game, modifiers);
}
