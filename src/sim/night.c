#include "sim/night.h"

#include "game/engine/commands.h"
#include "game/systems/back_room.h"
#include "game/systems/parlour.h"
#include "night/shop.h"
#include "sim/night_careful.h"

/* What Space does while no reel is held. */
static NightChoice careless_hold(const NightMachine *machine) {
    const bool takes = night_showing(machine, NULL).chips > 0 || machine_spins(machine).respins_left == 0;
    return (NightChoice){takes ? NIGHT_TAKE : NIGHT_HOLD, 0};
}

/* The dearest offer that it can pay for, where the shop suggests, until there is none. It parts with no
 * charm. */
static NightChoice careless_purchase(const NightMachine *machine) {
    const NightContent *content = machine->content;
    const Night *night = machine->night;
    NightChoice choice = {NIGHT_LEAVE_SHOP, 0};
    int dearest = -1;
    for (int offer = 0; offer < SHOP_OFFERS; offer++) {
        const int deal = deal_pack((Deal){offer, shop_first_target(night, offer)});
        const ShopOffer *wares = &night->shelf[offer];
        if (night_objection(content, night, NIGHT_BUY, deal) == NULL &&
            shop_price(machine, wares) > dearest && !shop_replaces_charm(night, wares)) {
            choice = (NightChoice){NIGHT_BUY, deal};
            dearest = shop_price(machine, wares);
        }
    }
    return choice;
}

/* A choice of NIGHT_HOLD stands for the hold and the respin that follows it. */
static NightChoice choose(const NightContent *content, const Night *night, Skill skill) {
    if (night->phase == NIGHT_READY) {
        return (NightChoice){NIGHT_PULL, 0};
    }
    if (skill == SKILL_CAREFUL) {
        return night->phase == NIGHT_HOLDING ? holds_choose(content, night) : shopping_choose(content, night);
    }
    const NightMachine machine = machine_of(content, night);
    return night->phase == NIGHT_HOLDING ? careless_hold(&machine) : careless_purchase(&machine);
}

/* How long a person takes over a move: to think, to press its keys and to watch it. */
static int seconds_for(NightMove move, Skill skill) {
    const bool shops = move >= NIGHT_BUY;
    return skill != SKILL_CAREFUL ? 2 + shops : shops ? 5 : move == NIGHT_PULL ? 1 : 3;
}

static bool start_night(Game *game) {
    const int tokens = game->state.parlour.token_count;
    /* A night takes minutes whatever its stake, so after the first it waits for a large one. It cannot wait
     * for the most, since a perk spins what does not fit. */
    const int wanted =
        game->state.tallies[TALLY_NIGHTS] > 0 ? parlour_token_cap(game) * 3 / 4 : TOKENS_FOR_PRIZES;
    if (tokens < wanted) {
        return false;
    }
    command_try(game, COMMAND_NIGHT, NIGHT_CHOOSE_LEVEL, 0);
    return command_try(game, COMMAND_NIGHT, NIGHT_START, tokens);
}

bool night_bot_play(Game *game, NightBot *bot, Skill skill) {
    const Night *night = &game->state.back_room.night;
    if (skill == SKILL_ADVISED) {
        return false;
    }
    if (bot->seconds_left > 0) {
        bot->seconds_left--;
        return true;
    }
    if (!night_is_on(night)) {
        return start_night(game);
    }
    const NightChoice choice = choose(&game->content->night, night, skill);
    bot->seconds_left = seconds_for(choice.move, skill) - 1;
    return command_try(game, COMMAND_NIGHT, (int)choice.move, choice.argument) &&
           (choice.move != NIGHT_HOLD || command_try(game, COMMAND_NIGHT, NIGHT_RESPIN, 0));
}

static void play_out(const NightContent *content, Night *night, Skill skill, NightTrial *trial) {
    while (night_is_on(night)) {
        const NightChoice choice = choose(content, night, skill);
        NightReport report = night_play(content, night, choice.move, choice.argument);
        if (choice.move == NIGHT_HOLD) {
            report = night_play(content, night, NIGHT_RESPIN, 0);
        }
        trial->seconds += seconds_for(choice.move, skill);
        trial->pulls += report.scored;
        trial->paying_pulls += report.scored && report.showing.chips > 0;
        if (report.cleared && night->cleared == NIGHT_ROUNDS) {
            trial->wins++;
            for (int slot = 0; slot < night->charm_count; slot++) {
                trial->wins_with[night->charms[slot].charm]++;
            }
        }
    }
}

NightTrial night_trial(const NightContent *content, NightSetup setup, Skill skill, int nights) {
    NightTrial trial = {.nights = nights};
    Rng seeds = rng_seeded(setup.seed);
    for (int i = 0; i < nights; i++) {
        Night night;
        setup.seed = rng_next(&seeds);
        night_begin(content, &night, setup);
        play_out(content, &night, skill, &trial);
        trial.lost_first_round += night.cleared == 0;
        trial.rounds += night.cleared;
        const int paid = night.phase == NIGHT_WON ? night.cleared : int_min(night.cleared, NIGHT_ROUNDS);
        trial.pay += night_pay_share(content, paid) * content->levels[setup.level].pay;
    }
    return trial;
}
