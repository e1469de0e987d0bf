#include "support/probes.h"

#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/bag.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/crew/roster.h"
#include "game/systems/foremen.h"
#include "game/systems/gifts.h"
#include "game/systems/glints.h"
#include "game/systems/ore.h"
#include "game/systems/parlour.h"
#include "game/systems/perks.h"
#include "game/systems/rigs.h"
#include "game/systems/shaft.h"
#include "game/systems/upgrades.h"
#include "support/check.h"
#include "support/games.h"

static Verdict check(const Game *game, CommandKind kind, int subject, int count) {
    return command_check(game, (Command){kind, subject, count, NULL});
}

static const GameState *after_sale(Game *game) {
    game->state.tallies[TALLY_EARNED] = 1e60;
    ASSERT_DONE(game, .kind = COMMAND_SELL_CLAIM, .subject = NONE);
    return &game->state;
}

static double upgrades_after_sale(Game *game) {
    memset(game->state.upgrades, true, (size_t)game->content->upgrade_count);
    after_sale(game);
    return metric_value(game, (Metric){METRIC_UPGRADES, 0});
}

static double redraws_after_sale(Game *game) {
    int redraws = 0;
    for (after_sale(game); command_try(game, COMMAND_REDRAW_CHARTERS, 0, 0);) {
        redraws++;
    }
    return redraws;
}

static double wait_for_glint(Game *game) {
    game->state.glints = MAX_GLINTS;
    ASSERT_DONE(game, .kind = COMMAND_TAKE_GLINT);
    return game_seconds_until(game, game->state.next_glint_at);
}

static double buff_length(Game *game) {
    while (buffs_seconds_left(game) == 0) {
        glints_reward_meter(game);
    }
    return buffs_seconds_left(game);
}

static double cash_share(Game *game) {
    game->state.upgrades[upgrade_with_cart(game->content)] = true;
    game_refresh(game);
    game->state.ores[game->rates.shaft_ore].stock = 0;
    return ore_cash_rate(game) / game->rates.now.income;
}

static double probe_mine(Game *game, Target target, int subject) {
    const Production *now = &game->rates.now;
    switch (target) {
    case TARGET_RIG_OUTPUT:
        return now->rig_rock[subject];
    case TARGET_RIG_PRICE:
        return check(game, COMMAND_BUY_RIG, subject, 1).price.amount;
    case TARGET_RIG_BANNED:
        return -rig_room(game, subject);
    case TARGET_FREE_RIGS:
        return after_sale(game)->rigs[subject];
    case TARGET_ORE_CHANCE:
        return now->chances[subject];
    case TARGET_ORE_PRICE:
        game->state.features[FEATURE_SHAFT] = false;
        for (int ore = 0; ore < game->content->ore_count; ore++) {
            game->state.ores[ore].stock = ore == subject ? 100 : 0;
        }
        return ore_sale_value(game);
    case TARGET_RARE_CHANCE:
    case TARGET_NEWEST_CHANCE:
        return now->chances[game->rates.shaft_ore];
    case TARGET_PICK_POWER:
        return now->click_rock;
    case TARGET_PICK_SHARE:
        return now->click_bonus_rock;
    case TARGET_MILESTONE_LEAD:
        return -rig_next_milestone(game, 0);
    case TARGET_PRICE_GROWTH:
        return rig_price(game, 0, 2) / rig_price(game, 0, 1);
    case TARGET_RIG_LIMIT:
        return -rig_room(game, 0);
    case TARGET_UPGRADE_PRICE:
        return upgrade_price(game, 0);
    case TARGET_SHAFT_COST:
        return shaft_price(game).amount;
    case TARGET_CART:
        return ore_cash_rate(game);
    case TARGET_HELD_PAY:
        return cash_share(game);
    default:
        return now->rock;
    }
}

static double probe_trade(Game *game, Target target) {
    ParlourState *parlour = &game->state.parlour;
    parlour->token_count = 0;
    parlour->token_progress = 0;
    switch (target) {
    case TARGET_PARCELS:
        return game->state.galleries.parcels_earned;
    case TARGET_GLINT_SECONDS:
        return wait_for_glint(game);
    case TARGET_BUFF_LENGTH:
        return buff_length(game);
    case TARGET_WILD:
        game->state.money = 1e200;
        for (int i = 0; i < 30; i++) {
            ASSERT_DONE(game, .kind = COMMAND_SPIN_MONEY, .count = 99);
        }
        return parlour->prizes;
    case TARGET_TOKEN_SECONDS:
        return parlour_next_token(game);
    case TARGET_TOKEN_CAP:
        PARLOUR_SYSTEM.pass_seconds(game, 1e6);
        return parlour->token_count;
    case TARGET_TOKEN_STAKE:
        gift_tokens(game, 1);
        ASSERT_DONE(game, .kind = COMMAND_SPIN_TOKENS, .count = 1);
        return game->last.spins[0].stake;
    default:
        return parlour_meter_size(game);
    }
}

static double probe_claims(Game *game, Target target) {
    switch (target) {
    case TARGET_START_MONEY:
        return after_sale(game)->money;
    case TARGET_START_DEPTH:
        return after_sale(game)->depth;
    case TARGET_RIG_FOREMAN:
        game->state.features[FEATURE_FOREMEN] = false;
        return foreman_is_hired(game, FOREMAN_RIGS);
    case TARGET_CHARTER_REDRAWS:
        return redraws_after_sale(game);
    case TARGET_PERK_PRICE:
        return perk_price(game, games_row(CONTENT_PERK, "claim_foreman"));
    case TARGET_KEEP_UPGRADES:
        return upgrades_after_sale(game);
    default:
        return foreman_is_hired(game, (Foreman)(FOREMAN_SHAFT + (target - TARGET_SHAFT_FOREMAN)));
    }
}

static double probe_crew(Game *game, Target target) {
    switch (target) {
    case TARGET_CREW_TRAINING:
        return 1 / recruit_seconds_to_level(game, 0);
    case TARGET_FIGHT_STRENGTH:
        return ladder_might(game, game->crew.of);
    case TARGET_LADDER_REST:
        return ladder_rest_seconds(game);
    case TARGET_CRYSTAL_RATE:
        return ladder_crystals_per_hour(game, 10);
    case TARGET_RECRUIT_PRICE:
        return recruit_price(game, game->content->crew.recruit_count - 1).amount;
    case TARGET_MOD_SECONDS:
        game->state.crew.finds = game->state.crew.seconds_searched = 0;
        return bag_next_find(game);
    case TARGET_MOD_PIPS:
        return bag_mean_pips(game);
    default:
        return check(game, COMMAND_SET_CLIMBING, 0, 1).allowed;
    }
}

double probe(Game *game, Target target, int subject) {
    return target < TARGET_GLINT_SECONDS   ? probe_mine(game, target, subject)
           : target < TARGET_START_MONEY   ? probe_trade(game, target)
           : target < TARGET_VEIN_STRENGTH ? probe_claims(game, target)
           : target < TARGET_NIGHT_PAY     ? probe_dig(game, target)
           : target < TARGET_CREW_TRAINING ? probe_night(game, target)
                                           : probe_crew(game, target);
}

bool probe_is_proportional(Target target) {
    return target != TARGET_MILESTONE_FACTOR;
}
