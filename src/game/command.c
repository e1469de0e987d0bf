#include "game/command.h"

#include "game/economy/claim.h"
#include "game/economy/contracts.h"
#include "game/economy/foremen.h"
#include "game/economy/glints.h"
#include "game/economy/ore.h"
#include "game/economy/parlour.h"
#include "game/economy/rigs.h"
#include "game/economy/shaft.h"
#include "game/economy/upgrades.h"
#include "game/price.h"
#include "game/progress.h"

typedef struct {
    Verdict (*check)(const Game *game, Command command);
    /* Runs after the price is paid, and refreshes the rates where it changes them. */
    void (*act)(Game *game, Command command);
    bool pays_itself; /* for one that must see the balance from before */
} Rule;

static const Rule RULES[COMMAND_KIND_COUNT] = {
    [COMMAND_SWING] = {.check = ore_check_swing, .act = ore_swing},
    [COMMAND_SELL] = {.check = ore_check_sell, .act = ore_sell},
    [COMMAND_SET_KEEP] = {.check = ore_check_set_keep, .act = ore_set_keep},
    [COMMAND_SET_HOLD] = {.check = ore_check_set_hold, .act = ore_set_hold},
    [COMMAND_BUY_RIG] = {.check = rig_check_buy, .act = rig_buy},
    [COMMAND_BUY_UPGRADE] = {.check = upgrade_check_buy, .act = upgrade_buy},
    [COMMAND_BUY_ALL_UPGRADES] = {.check = upgrade_check_buy_all,
                                  .act = upgrade_buy_all,
                                  .pays_itself = true},
    [COMMAND_SINK_SHAFT] = {.check = shaft_check_sink, .act = shaft_sink},
    [COMMAND_TAKE_GLINT] = {.check = glints_check_take, .act = glints_take},
    [COMMAND_STEP_STAKE] = {.check = parlour_check_step_stake, .act = parlour_step_stake},
    [COMMAND_SPIN_MONEY] = {.check = parlour_check_spin, .act = parlour_spin},
    [COMMAND_SPIN_TOKENS] = {.check = parlour_check_spin, .act = parlour_spin},
    [COMMAND_ACCEPT_CONTRACT] = {.check = contract_check_offer, .act = contract_accept},
    [COMMAND_DECLINE_CONTRACT] = {.check = contract_check_offer, .act = contract_decline},
    [COMMAND_SELL_CLAIM] = {.check = claim_check_sell, .act = claim_sell},
    [COMMAND_BUY_PERK] = {.check = perk_check_buy, .act = perk_buy},
    [COMMAND_SET_FOREMAN] = {.check = foreman_check_set, .act = foreman_set},
    [COMMAND_READ_PAGE] = {.check = story_check_read, .act = story_read},
};

Verdict command_check(const Game *game, Command command) {
    if ((unsigned)command.kind >= COMMAND_KIND_COUNT) {
        return verdict_refuse("There is no such command.");
    }
    return RULES[command.kind].check(game, command);
}

Verdict command_do(Game *game, Command command) {
    const Verdict verdict = command_check(game, command);
    if (verdict.allowed) {
        if (!RULES[command.kind].pays_itself) {
            price_pay(game, verdict.price);
        }
        RULES[command.kind].act(game, command);
        game_refresh_for_tallies(game);
        progress_open_features(game);
    }
    return verdict;
}
