#include "support/crew.h"

#include "base/alloc.h"
#include "game/engine/start.h"
#include "game/rates/profile.h"
#include "game/systems/crew/appraisal.h"
#include "game/systems/crew/bag.h"
#include "game/systems/crew/outfit.h"

enum { DEPTH = 6, RIG_KINDS = 5, RIGS_OF_EACH = 20 };

void crew_grant(Game *game, Target target) {
    for (int perk = 0; perk < game->content->perk_count; perk++) {
        const EffectList effects = game->content->perks[perk].effects;
        for (int i = 0; i < effects.count; i++) {
            game->state.perks[perk] |= effects.rows[i].target == target;
        }
    }
}

Game *crew_game(CrewSetup setup) {
    Game *game = alloc_zeroed(1, sizeof *game);
    game_start(game, games_content(), setup.seed);
    GameState *state = &game->state;
    state->depth = state->pages_read = DEPTH;
    state->tallies[TALLY_BEST_DEPTH] = DEPTH;
    state->tallies[TALLY_RECRUITS] = setup.recruits;
    state->tallies[TALLY_BEST_LEVEL] = setup.level;
    for (int rig = 0; rig < RIG_KINDS; rig++) {
        state->rigs[rig] = RIGS_OF_EACH;
    }
    state->rigs_seen = RIG_KINDS;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        state->features[feature] = true;
    }
    for (Foreman foreman = 0; foreman < FOREMAN_COUNT; foreman++) {
        state->foreman_on[foreman] = false;
    }
    for (int recruit = 0; recruit < setup.recruits; recruit++) {
        state->crew.members[recruit] = (Member){.joined = true,
                                                .training = level_training(int_max(1, setup.level)),
                                                .fights = recruit < TEAM_SIZE};
    }
    for (int mod = 0; mod < setup.mods; mod++) {
        bag_add(game, &state->rng, (Recipe){ITEM_ANY, ITEM_ANY, 4});
        const int level = int_min(MOD_MAX_LEVEL, 1 + rng_below(&state->rng, 2 * MOD_MAX_LEVEL));
        while (state->crew.items[mod].level < level) {
            item_level_up(&state->crew.items[mod], &state->rng);
        }
    }
    if (setup.automatic) {
        crew_grant(game, TARGET_AUTO_OUTFIT);
        crew_grant(game, TARGET_AUTO_LADDER);
    }
    games_settle(game);
    for (int recruit = 0; recruit < setup.recruits; recruit++) {
        state->crew.members[recruit].wishes = wishes_for_mine(game, recruit);
    }
    return game;
}

bool crew_do_with(Game *game, CommandKind kind, const void *detail) {
    return command_do(game, (Command){.kind = kind, .detail = detail}).allowed;
}

bool crew_outfit(Game *game, Aim aim) {
    OutfitPlan plan;
    outfit_find(game, aim, EFFORT_QUICK, &plan);
    return crew_do_with(game, COMMAND_OUTFIT, &plan);
}
