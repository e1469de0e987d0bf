#include "game/command.h"

#include "game/crew/bag.h"
#include "game/crew/outfit.h"
#include "game/crew/roster.h"
#include "game/crew/workshop.h"
#include "game/economy/claim.h"
#include "game/economy/contracts.h"
#include "game/economy/foremen.h"
#include "game/economy/glints.h"
#include "game/economy/ore.h"
#include "game/economy/parlour.h"
#include "game/economy/rigs.h"
#include "game/economy/shaft.h"
#include "game/economy/upgrades.h"
#include "game/fight/ladder.h"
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
    [COMMAND_HIRE] = {.check = roster_check_hire, .act = roster_hire},
    [COMMAND_PIN] = {.check = roster_check_member, .act = roster_pin},
    [COMMAND_SET_WISHES] = {.check = roster_check_wishes, .act = roster_set_wishes},
    [COMMAND_WEAR] = {.check = bag_check_wear, .act = bag_wear},
    [COMMAND_LOCK_MOD] = {.check = bag_check_mod, .act = bag_lock},
    [COMMAND_SCRAP] = {.check = bag_check_scrap, .act = bag_scrap},
    [COMMAND_SCRAP_ALL] = {.check = bag_check_scrap_all, .act = bag_scrap_all},
    [COMMAND_COLLECT_MODS] = {.check = bag_check_collect, .act = bag_collect},
    [COMMAND_UNDO_MODS] = {.check = bag_check_undo, .act = bag_undo},
    [COMMAND_OPEN_CRATES] = {.check = crate_check_open, .act = crate_open},
    [COMMAND_FORGE] = {.check = forge_check, .act = forge_mod},
    [COMMAND_LEVEL_MOD] = {.check = level_check_mod, .act = level_mod},
    [COMMAND_LEVEL_BY_PLAN] = {.check = level_check_plan, .act = level_by_plan},
    [COMMAND_OUTFIT] = {.check = outfit_check_apply, .act = outfit_apply},
    [COMMAND_SET_OUTFITTING] = {.check = outfit_check_switch, .act = outfit_switch},
    [COMMAND_CHOOSE_FIGHTER] = {.check = ladder_check_choose, .act = ladder_choose},
    [COMMAND_CHOOSE_BEST_FIVE] = {.check = ladder_check_choose_best, .act = ladder_choose_best},
    [COMMAND_FIGHT] = {.check = ladder_check_fight, .act = ladder_fight},
    [COMMAND_SET_CLIMBING] = {.check = ladder_check_switch, .act = ladder_switch},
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

bool command_try(Game *game, CommandKind kind, int subject, int count) {
    return command_do(game, (Command){.kind = kind, .subject = subject, .count = count}).allowed;
}
