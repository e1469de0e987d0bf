#include "game/rates/stack.h"

#include "game/model/depth.h"
#include "game/model/laws.h"
#include "game/model/queries.h"
#include "game/rates/veins.h"

static void stack_boon(const Game *game, const BoonInfo *boon, Modifiers *modifiers) {
    modifiers_stack(modifiers, game, boon->effects);
    modifiers_stack(modifiers, game, boon->drawbacks);
}

/* Where a pocket has been lost, the oldest curios lie idle. */
static void stack_build(const Game *game, Modifiers *modifiers) {
    const BuildState *build = &game->state.build;
    if (build->charter != NONE) {
        stack_boon(game, &game->content->charters[build->charter], modifiers);
    }
    const int first = build->pocket_count - (int)modifiers_value(modifiers, TARGET_POCKETS);
    for (int pocket = int_max(0, first); pocket < build->pocket_count; pocket++) {
        stack_boon(game, &game->content->curios[build->pockets[pocket]], modifiers);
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
    if (end > TRAVEL_TERMS) {
        modifiers_stack(modifiers, game, world_here(game)->terms);
    }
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
    const int hard_claim = hard_claim_in_force(game);
    if (hard_claim != NONE) {
        modifiers_stack(modifiers, game, content->hard_claims[hard_claim].rule);
    }
    modifiers_stack(modifiers, game, depth_stratum(game, depth)->twist);
    for (int i = 0; i < content->crew.recruit_count; i++) {
        if (state->crew.members[i].joined) {
            modifiers_stack(modifiers, game, content->crew.recruits[i].trait);
        }
    }
    stack_travels(game, end, modifiers);
    stack_build(game, modifiers);
    modifiers->multiplied[TARGET_OUTPUT] *= state->old_terms;
    modifiers->added[TARGET_AUTO_SWINGS] += game->supposed_swings;
}

void stack_lasting(const Game *game, int depth, Modifiers *modifiers) {
    stack_all_but_veins(game, depth, TRAVEL_PART_COUNT, modifiers);
    veins_stack(game, modifiers);
}
