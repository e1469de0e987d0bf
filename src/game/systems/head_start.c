#include "game/systems/head_start.h"

#include "base/amount.h"
#include "game/model/queries.h"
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

static void give_money_upgrades_and_depth(Game *game, double money_given) {
    GameState *state = &game->state;
    const int kept = int_min((int)game_rule(game, TARGET_KEEP_UPGRADES), game->content->upgrade_count);
    for (int upgrade = 0; upgrade < kept; upgrade++) {
        state->upgrades[upgrade] |= state->upgrades_known[upgrade];
    }
    amount_add(&state->money, fmax(0, game_rule(game, TARGET_START_MONEY) - money_given));
    const double depth = fmin(1 + game_rule(game, TARGET_START_DEPTH), state->tallies[TALLY_BEST_DEPTH]);
    state->depth = int_max(state->depth, (int)depth);
}

void head_start_give(Game *game, double money_given) {
    give_free_rigs(game);
    give_money_upgrades_and_depth(game, money_given);
    const int cart = upgrade_with_cart(game->content);
    if (cart != NONE) {
        game->state.upgrades[cart] = true;
    }
    game_refresh(game);
}

bool head_start_is_among(EffectList effects) {
    return effects_touch(effects, TARGET_FREE_RIGS) || effects_touch(effects, TARGET_START_MONEY) ||
           effects_touch(effects, TARGET_START_DEPTH) || effects_touch(effects, TARGET_KEEP_UPGRADES);
}
