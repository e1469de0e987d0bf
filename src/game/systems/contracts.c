#include "game/systems/contracts.h"

#include "base/amount.h"
#include "game/systems/curios.h"
#include "game/systems/delivery.h"
#include "game/systems/gifts.h"
#include "game/systems/ore.h"
#include "game/systems/waits.h"

#include <math.h>

enum { MOST_MODS = 3 };

static const double SMALLEST_ORDER_SECONDS = 45;
static const double LARGEST_ORDER_SECONDS = 180;
/* Orders grow as a claim fills them, so even years away are a few hundred contracts. */
static const double ORDER_GROWTH = 1.04;
/* On top of the ore's own value, as a share of all income over the order's seconds. */
static const double MONEY_PREMIUM = 0.8;
static const double SIDE_PREMIUM = 0.1;
/* One unit of a rarer ore could keep the only contract open for ever. */
static const double LEAST_CHANCE = 1e-4;

static double extra_for(const Game *game, const Contract *offer) {
    static const double PER_SIZE[REWARD_COUNT] = {
        [REWARD_TOKENS] = 2, [REWARD_CRYSTALS] = 16, [REWARD_MOD] = 1, [REWARD_PROPS] = 12};
    const double size = fmin(sqrt(offer->seconds / 100), 4) * game_rule(game, TARGET_CONTRACT_REWARD);
    const double most = offer->reward == REWARD_MOD ? MOST_MODS : MAX_CONTRACT_EXTRA;
    return offer->reward == REWARD_MONEY ? 0 : fmin(fmax(1, round(PER_SIZE[offer->reward] * size)), most);
}

static int count_in_phase(const Game *game, ContractPhase phase) {
    int count = 0;
    for (int slot = 0; slot < CONTRACT_SLOTS; slot++) {
        count += game->state.contracts[slot].phase == phase;
    }
    return count;
}

int contracts_room(const Game *game) {
    return int_max(0, (int)game_rule(game, TARGET_CONTRACT_LIMIT) - count_in_phase(game, CONTRACT_ACCEPTED));
}

static int find_offer(const Game *game, Reward reward) {
    for (int slot = 0; slot < CONTRACT_SLOTS; slot++) {
        if (game->state.contracts[slot].phase == CONTRACT_OFFERED &&
            game->state.contracts[slot].reward == reward) {
            return slot;
        }
    }
    return NONE;
}

int contract_preferred_offer(const Game *game) {
    const Reward preference = game->state.contract_preference;
    const BuildState *build = &game->state.build;
    const bool has_pocket = build->pocket_count + build->curios_waiting < curio_pockets(game);
    int slot = preference != REWARD_CURIO || has_pocket ? find_offer(game, preference) : NONE;
    for (Reward reward = 0; reward < REWARD_COUNT && slot == NONE; reward++) {
        slot = find_offer(game, reward);
    }
    return slot;
}

Contract contract_terms(const Game *game, int slot) {
    Contract terms = game->state.contracts[slot];
    if (terms.phase != CONTRACT_OFFERED) {
        return terms;
    }
    const Production *steady = &game->rates.steady;
    const double output = steady->rock * steady->chances[terms.ore] * terms.seconds;
    terms.amount = fmax(1, ceil(amount_times(output, game_rule(game, TARGET_CONTRACT_SIZE))));
    const double value = amount_times(terms.amount, game->rates.basis.ore_prices[terms.ore]);
    const double share = terms.reward == REWARD_MONEY ? MONEY_PREMIUM : SIDE_PREMIUM;
    const double premium = fmax(amount_times(steady->income, terms.seconds), value) * share;
    terms.money = amount_clamp(value + premium * game_rule(game, TARGET_CONTRACT_REWARD));
    terms.extra = extra_for(game, &terms);
    return terms;
}

static double spare_stock(const Game *game, int ore) {
    return game->state.ores[ore].stock - ore_held(game, ore);
}

double contract_wait(const Game *game, int slot) {
    const Contract terms = contract_terms(game, slot);
    if (terms.phase == CONTRACT_RESTING) {
        return fmax(0, game_seconds_until(game, terms.offer_at));
    }
    const double at_hand = terms.phase == CONTRACT_OFFERED ? spare_stock(game, terms.ore) : terms.delivered;
    return ore_wait_for_saving(game, terms.ore,
                               contracts_need_before(game, terms.ore, slot) + terms.amount - at_hand);
}

static void rest(Game *game, Contract *contract) {
    *contract = (Contract){.offer_at = game_clock_in(game, game_rule(game, TARGET_CONTRACT_REST)),
                           .customer = NONE,
                           .ore = NONE};
}

static void rest_all(Game *game, ContractPhase phase) {
    for (int slot = 0; slot < CONTRACT_SLOTS; slot++) {
        if (game->state.contracts[slot].phase == phase) {
            rest(game, &game->state.contracts[slot]);
        }
    }
}

static void give_extra(Game *game, Reward reward, double extra) {
    switch (reward) {
    case REWARD_TOKENS:
        gift_tokens(game, (int)extra);
        break;
    case REWARD_CRYSTALS:
        gift_crystals(game, extra);
        break;
    case REWARD_MOD:
        for (int i = 0; i < int_min((int)extra, MOST_MODS); i++) {
            gift_mod(game);
        }
        break;
    case REWARD_PROPS:
        gift_props(game, (int)extra);
        break;
    case REWARD_CURIO:
        gift_curio(game);
        break;
    case REWARD_MONEY:
    case REWARD_COUNT:
        break;
    }
}

/* The empty slots start their rest afresh, so that the next offers come together. */
static void pay(Game *game, Contract *contract) {
    const Contract done = *contract;
    contract->phase = CONTRACT_RESTING;
    rest_all(game, CONTRACT_RESTING);
    ore_receive_money(game, done.money);
    /* The ore's own value was counted when it was mined. */
    ore_count_earnings(game, amount_clamp(done.money - done.amount * game->rates.basis.ore_prices[done.ore]));
    event_emit(game, EVENT_CONTRACT_FILLED, done.customer, done.money);
    give_extra(game, done.reward, done.extra);
    game->state.contracts_filled = int_min(game->state.contracts_filled + 1, 1000000000);
    game->state.tallies[TALLY_CONTRACTS]++;
}

static bool is_on_the_board(const Game *game, int customer, int ore) {
    for (int slot = 0; slot < CONTRACT_SLOTS; slot++) {
        if (game->state.contracts[slot].customer == customer || game->state.contracts[slot].ore == ore) {
            return true;
        }
    }
    return false;
}

bool contract_can_pay(const Game *game, Reward reward) {
    static const Feature NEEDS[REWARD_COUNT] = {
        [REWARD_MONEY] = FEATURE_CONTRACTS, [REWARD_TOKENS] = FEATURE_PARLOUR,
        [REWARD_CRYSTALS] = FEATURE_CREW,   [REWARD_MOD] = FEATURE_CREW,
        [REWARD_PROPS] = FEATURE_DIG,       [REWARD_CURIO] = FEATURE_DIG};
    return game->state.features[NEEDS[reward]];
}

/* One offer always pays money, and the others each something else. */
static Reward draw_reward(Game *game) {
    static const double WEIGHTS[REWARD_COUNT] = {
        [REWARD_TOKENS] = 2, [REWARD_CRYSTALS] = 3, [REWARD_MOD] = 2, [REWARD_PROPS] = 2, [REWARD_CURIO] = 2};
    Reward drawn = REWARD_MONEY;
    double total = 0;
    for (Reward reward = REWARD_TOKENS; reward < REWARD_COUNT && find_offer(game, REWARD_MONEY) != NONE;
         reward++) {
        if (contract_can_pay(game, reward) && find_offer(game, reward) == NONE) {
            total += WEIGHTS[reward];
            drawn = rng_unit(&game->state.time_rng) * total < WEIGHTS[reward] ? reward : drawn;
        }
    }
    return drawn;
}

static void offer(Game *game, Contract *contract) {
    Rng *rng = &game->state.time_rng;
    int ores[MAX_ORES];
    int ore_count = 0;
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        if (game->rates.steady.chances[ore] >= LEAST_CHANCE) {
            ores[ore_count++] = ore;
        }
    }
    if (ore_count == 0) {
        contract->offer_at = game_clock_in(game, 3600);
        return;
    }
    Contract drawn = {.phase = CONTRACT_OFFERED, .reward = draw_reward(game)};
    for (int tries = 0; tries == 0 || (tries < 8 && is_on_the_board(game, drawn.customer, drawn.ore));
         tries++) {
        drawn.customer = rng_below(rng, game->content->customer_count);
        drawn.ore = ores[rng_below(rng, ore_count)];
    }
    drawn.seconds = amount_times(rng_between(rng, SMALLEST_ORDER_SECONDS, LARGEST_ORDER_SECONDS),
                                 pow(ORDER_GROWTH, game->state.contracts_filled));
    *contract = drawn;
}

static void contracts_pass_seconds(Game *game, double seconds) {
    (void)seconds;
    for (int slot = 0; slot < CONTRACT_SLOTS && game->state.features[FEATURE_CONTRACTS]; slot++) {
        Contract *contract = &game->state.contracts[slot];
        if (contract->phase == CONTRACT_ACCEPTED && contract->delivered >= contract->amount) {
            pay(game, contract);
        } else if (contract->phase == CONTRACT_RESTING && contract->offer_at <= game->state.clock &&
                   contracts_room(game) > 0) {
            offer(game, contract);
        }
    }
}

static double contracts_next_change(const Game *game) {
    double next = INFINITY;
    for (int slot = 0; slot < CONTRACT_SLOTS && game->state.features[FEATURE_CONTRACTS]; slot++) {
        const Contract *contract = &game->state.contracts[slot];
        if (contract->phase == CONTRACT_RESTING && contracts_room(game) > 0) {
            next = fmin(next, game_seconds_until(game, contract->offer_at));
        } else if (contract->phase == CONTRACT_ACCEPTED) {
            const double need = contracts_need_before(game, contract->ore, slot + 1);
            const double wait = ore_earliest_saving(game, contract->ore, need);
            next = fmin(next, contract->delivered < contract->amount ? wait : 0);
        }
    }
    return next;
}

/* Where an ore is no longer found, withdraws its offers and counts its accepted contracts as filled. */
static void contracts_fit_depth(Game *game) {
    for (int slot = 0; slot < CONTRACT_SLOTS; slot++) {
        Contract *contract = &game->state.contracts[slot];
        if (contract->phase == CONTRACT_RESTING) {
            continue;
        }
        contract->customer = int_max(contract->customer, 0);
        const bool run_out = contract->ore == NONE || game->rates.steady.chances[contract->ore] == 0;
        if (run_out && contract->phase == CONTRACT_ACCEPTED && contract->ore != NONE) {
            contract->delivered = contract->amount;
        } else if (run_out) {
            rest(game, contract);
        }
    }
}

static Verdict contract_check_offer(const Game *game, Command command) {
    if (command.subject < 0 || command.subject >= CONTRACT_SLOTS) {
        return verdict_refuse("There is no such contract.");
    }
    const ContractPhase phase = game->state.contracts[command.subject].phase;
    if (phase == CONTRACT_OFFERED && contract_terms(game, command.subject).amount >= AMOUNT_MAX) {
        return verdict_refuse("There is not that much ore in the world.");
    }
    if (phase == CONTRACT_OFFERED) {
        return contracts_room(game) > 0 ? verdict_allow()
                                        : verdict_refuse("Fill the contract in hand first.");
    }
    return verdict_refuse(phase == CONTRACT_ACCEPTED ? "It is accepted, and fills by itself."
                                                     : "No offer has come in yet.");
}

static void contract_accept(Game *game, Command command) {
    Contract *contract = &game->state.contracts[command.subject];
    *contract = contract_terms(game, command.subject);
    contract->phase = CONTRACT_ACCEPTED;
    contract->delivered = fmin(contract->amount, spare_stock(game, contract->ore));
    amount_add(&game->state.ores[contract->ore].stock, -contract->delivered);
    if (contracts_room(game) == 0) {
        rest_all(game, CONTRACT_OFFERED);
    }
}

static Verdict contract_check_prefer(const Game *game, Command command) {
    const bool known = command.subject >= 0 && command.subject < REWARD_COUNT;
    return known && contract_can_pay(game, (Reward)command.subject)
               ? verdict_allow()
               : verdict_refuse("No customer pays in that yet.");
}

static void contract_prefer(Game *game, Command command) {
    game->state.contract_preference = (Reward)command.subject;
}

/* Every slot rests, or giving up hard claims would be a way round the rest. */
static void contracts_close(Game *game) {
    for (int slot = 0; slot < CONTRACT_SLOTS; slot++) {
        rest(game, &game->state.contracts[slot]);
    }
}

static const CommandRule COMMANDS[] = {
    {.kind = COMMAND_PREFER_REWARD, .check = contract_check_prefer, .act = contract_prefer},
    {.kind = COMMAND_ACCEPT_CONTRACT, .check = contract_check_offer, .act = contract_accept},
};

const System CONTRACTS_SYSTEM = {
    SYSTEM_COMMANDS(COMMANDS),
    .pass_seconds = contracts_pass_seconds,
    .next_change = contracts_next_change,
    .fit_depth = contracts_fit_depth,
    .on_sale = contracts_close,
};
