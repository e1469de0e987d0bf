#include "sim/night.h"

#include "base/set.h"
#include "game/engine/commands.h"
#include "game/model/laws.h"
#include "game/systems/back_room.h"
#include "night/shop.h"
#include "sim/night_holds.h"
#include "sim/night_shopping.h"

/* It keeps a win, as the machine offers to, and otherwise holds at random. */
static int careless_hold(const NightMachine *machine, Rng *rng) {
    const Night *night = machine->night;
    if (night_score(machine, night->reels, night->respun, NULL).chips > 0) {
        return night->held;
    }
    int held = rng_below(rng, ALL_REELS);
    while (set_size((uint32_t)held) > machine->most_held) {
        held &= held - 1;
    }
    return held;
}

/* Any offer that it can pay for, each as likely as the next, until there is none. */
static NightChoice careless_purchase(const NightContent *content, const Night *night, Rng *rng) {
    NightChoice choice = {NIGHT_LEAVE_SHOP, 0};
    int offers = 0;
    for (int offer = 0; offer < SHOP_OFFERS; offer++) {
        int deals[SYMBOL_COUNT];
        int count = 0;
        for (Deal deal = {offer, 0}; deal.giving_way < SYMBOL_COUNT; deal.giving_way++) {
            deals[count] = deal_pack(deal);
            count += night_objection(content, night, NIGHT_BUY, deal_pack(deal)) == NULL;
        }
        if (count > 0 && rng_below(rng, ++offers) == 0) {
            choice = (NightChoice){NIGHT_BUY, deals[rng_below(rng, count)]};
        }
    }
    return choice;
}

/* A choice of NIGHT_HOLD stands for the hold and the respin that follows it. */
static NightChoice choose(const NightContent *content, const Night *night, Skill skill, Rng *rng) {
    if (night->phase == NIGHT_READY) {
        return (NightChoice){NIGHT_PULL, 0};
    }
    if (night->phase == NIGHT_SHOPPING) {
        return skill == SKILL_CAREFUL ? shopping_choose(content, night)
                                      : careless_purchase(content, night, rng);
    }
    NightMachine machine;
    machine_build(&machine, content, night);
    const int held = skill == SKILL_CAREFUL ? holds_best(&machine) : careless_hold(&machine, rng);
    return held == ALL_REELS ? (NightChoice){NIGHT_TAKE, 0} : (NightChoice){NIGHT_HOLD, held};
}

static bool plays_for_luck(const Game *game, const NightBot *bot, Skill skill) {
    return skill == SKILL_CAREFUL && !bot->ignores_laws && laws_count(game, METRIC_LUCK);
}

/* Each win opens higher stakes, and it works its way up to these before it settles for a near miss. */
bool night_bot_stands(const Game *game, const NightBot *bot, Skill skill) {
    enum { HIGH_STAKES = 5 };
    const Night *night = &game->state.back_room.night;
    return plays_for_luck(game, bot, skill) && !night_is_on(night) && night->cleared >= NIGHT_ROUNDS - 1 &&
           night->level >= HIGH_STAKES;
}

static bool start_night(Game *game, const NightBot *bot, Skill skill) {
    const int tokens = game->state.parlour.token_count;
    const bool for_luck = plays_for_luck(game, bot, skill);
    if (for_luck ? night_bot_stands(game, bot, skill) : tokens < TOKENS_FOR_PRIZES) {
        return false;
    }
    command_try(game, COMMAND_NIGHT, NIGHT_CHOOSE_LEVEL, for_luck ? back_room_top_level(game) : 0);
    return command_try(game, COMMAND_NIGHT, NIGHT_START, tokens);
}

bool night_bot_play(Game *game, NightBot *bot, Skill skill) {
    const Night *night = &game->state.back_room.night;
    if (skill == SKILL_ADVISED) {
        return false;
    }
    if (!night_is_on(night)) {
        return start_night(game, bot, skill);
    }
    bool moved = false;
    do {
        const NightChoice choice = choose(&game->content->night, night, skill, &bot->rng);
        moved = command_try(game, COMMAND_NIGHT, (int)choice.move, choice.argument) &&
                (choice.move != NIGHT_HOLD || command_try(game, COMMAND_NIGHT, NIGHT_RESPIN, 0));
    } while (moved && night->phase == NIGHT_HOLDING);
    return moved;
}

static void play_out(const NightContent *content, Night *night, Skill skill, Rng *rng, NightTrial *trial) {
    while (night_is_on(night)) {
        const NightChoice choice = choose(content, night, skill, rng);
        NightReport report;
        night_play(content, night, choice.move, choice.argument, &report);
        if (choice.move == NIGHT_HOLD) {
            night_play(content, night, NIGHT_RESPIN, 0, &report);
        }
        trial->pulls += report.scored;
        trial->paying_pulls += report.scored && report.showing.chips > 0;
    }
}

NightTrial night_trial(const NightContent *content, NightSetup setup, Skill skill, int nights) {
    NightTrial trial = {.nights = nights};
    Rng seeds = rng_seeded(setup.seed);
    Rng choices = rng_seeded(rng_next(&seeds));
    for (int i = 0; i < nights; i++) {
        Night night;
        setup.seed = rng_next(&seeds);
        night_begin(content, &night, setup);
        play_out(content, &night, skill, &choices, &trial);
        trial.wins += night.phase == NIGHT_WON;
        trial.lost_first_round += night.cleared == 0;
        trial.rounds += night.cleared;
        for (int slot = 0; night.phase == NIGHT_WON && slot < night.charm_count; slot++) {
            trial.wins_with[night.charms[slot].charm]++;
        }
    }
    return trial;
}
