#include "game/systems/head_start.h"

#include "base/amount.h"
#include "game/rates/rates.h"
#include "game/systems/rigs.h"
#include "game/systems/upgrades.h"

#include <math.h>

static void give_free_rigs(Game *game) {
    GameState *state = &game->state;
    bool has_first = false;
    for (int rig = 0; rig < game->content->rig_count; rig++) {
        const int most = state->rigs[rig] + rig_room(game, rig);
        const int free_rigs = (int)modifiers_value_of(&game->rates.modifiers, TARGET_FREE_RIGS, rig);
        /* One of the cheapest kind that is allowed, so that the mine runs untouched. */
        state->rigs[rig] = int_max(state->rigs[rig], int_min(most, free_rigs + !has_first));
        has_first = has_first || most > 0;
        state->rigs_seen = state->rigs[rig] > 0 ? int_max(state->rigs_seen, rig + 1) : state->rigs_seen;
    }
}

void head_start_give(Game *game, double money_given) {
    GameState *state = &game->state;
    give_free_rigs(game);
    const int kept = int_min((int)game_rule(game, TARGET_KEEP_UPGRADES), game->content->upgrade_count);
    for (int upgrade = 0; upgrade < kept; upgrade++) {
        state->upgrades[upgrade] |= state->upgrades_known[upgrade];
    }
    const int cart = upgrade_with_cart(game->content);
    if (cart != NONE) {
        state->upgrades[cart] = true;
    }
    amount_add(&state->money, fmax(0, game_rule(game, TARGET_START_MONEY) - money_given));
    const double depth = fmin(1 + game_rule(game, TARGET_START_DEPTH), state->tallies[TALLY_BEST_DEPTH]);
    state->depth = int_max(state->depth, (int)depth);
    game_refresh(game);
}

void head_start_follow(Game *game, EffectList gained) {
    const double money_given = game_rule(game, TARGET_START_MONEY);
    game_refresh(game);
    if (effects_touch(gained, TARGET_FREE_RIGS) || effects_touch(gained, TARGET_START_MONEY) ||
        effects_touch(gained, TARGET_START_DEPTH) || effects_touch(gained, TARGET_KEEP_UPGRADES)) {
        head_start_give(game, money_given);
    }
}
