#include "night/play.h"

#include "base/common.h"
#include "night/shop.h"

#include <math.h>
#include <string.h>

NightSetup night_plain_setup(uint64_t seed) {
    return (NightSetup){.seed = seed, .charm_slots = 4};
}

static void draw_house_rules(const NightContent *content, Night *night, Rng *rng) {
    int pool[MAX_HOUSE_RULES];
    int count = 0;
    for (int rule = 0; rule < content->house_rule_count; rule++) {
        if (!content->house_rules[rule].reserved) {
            pool[count++] = rule;
        }
    }
    for (int i = 0; i < NIGHT_HOUSE_RULES; i++) {
        night->house_rules[i] = NIGHT_NONE;
        if (count > 0) {
            const int drawn = rng_below(rng, count);
            night->house_rules[i] = pool[drawn];
            pool[drawn] = pool[--count];
        }
    }
}

void night_begin(const NightContent *content, Night *night, NightSetup setup) {
    memset(night, 0, sizeof *night);
    night->seed = (int64_t)(setup.seed % (UINT64_C(1) << 52));
    night->cabinet = setup.cabinet;
    night->level = setup.level;
    night->standing = setup.standing;
    night->pull_bonus = setup.pull_bonus;
    night->charm_slots = int_clamp(setup.charm_slots, 1, MAX_CHARM_SLOTS);
    night_add_coins(night, setup.coins);
    for (int charm = 0; charm < content->charm_count; charm++) {
        night->withheld[charm] = content->charms[charm].reserved &&
                                 (setup.reserved_charms == NULL || !setup.reserved_charms[charm]);
    }
    for (int slot = 0; slot < MAX_CHARM_SLOTS; slot++) {
        night->charms[slot].charm = NIGHT_NONE;
    }
    Rng rng = night_draw(night, DRAW_SETUP, 0);
    strip_shuffle(night->strip, content->cabinets[setup.cabinet].stops, &rng);
    draw_house_rules(content, night, &rng);
    night->phase = shop_stock_starters(content, night) ? NIGHT_CHOOSING : NIGHT_READY;
}

static const char *object_in_hold(const NightMachine *machine, NightMove move, int argument) {
    const Spins spins = machine_spins(machine);
    if (move == NIGHT_TAKE) {
        return NULL;
    }
    if (argument < 0 || argument > (move == NIGHT_NUDGE ? REEL_COUNT - 1 : ALL_REELS)) {
        return "There are three reels.";
    }
    if (move == NIGHT_NUDGE) {
        return spins.nudges_left > 0 ? NULL : "No nudge is left in this round.";
    }
    if (spins.respins_left == 0) {
        return "No respin is left.";
    }
    const int held = move == NIGHT_HOLD ? argument : machine->night->held;
    return set_size((uint32_t)held) <= machine->most_held ? NULL
           : held == ALL_REELS                            ? "To keep all three, take what shows."
                                                          : "The house lets you hold no more reels.";
}

static const char *object_in_shop(const NightMachine *machine, NightMove move, int argument) {
    const Night *night = machine->night;
    int cost = move == NIGHT_REDRAW ? shop_redraw_price(machine) : 0;
    if (move == NIGHT_SELL && (argument < 0 || argument >= night->charm_count)) {
        return "There is no charm there.";
    }
    if (move == NIGHT_LIFT_CHARM && (argument < 1 || argument >= night->charm_count)) {
        return "That charm goes no further.";
    }
    if (move == NIGHT_BUY) {
        const char *objection = shop_objection(night, deal_unpack(argument));
        if (objection != NULL) {
            return objection;
        }
        cost = shop_cost(machine, deal_unpack(argument));
    }
    return cost <= night->coins ? NULL : "Not enough coins.";
}

const char *night_objection(const NightContent *content, const Night *night, NightMove move, int argument) {
    const bool takes_argument =
        move == NIGHT_HOLD || move == NIGHT_NUDGE || (move >= NIGHT_BUY && move <= NIGHT_LIFT_CHARM);
    if (!night_is_on(night)) {
        return "No night is under way.";
    }
    if (move > NIGHT_GIVE_UP || (argument != 0 && !takes_argument)) {
        return "There is no such move.";
    }
    if (move == NIGHT_GIVE_UP) {
        return NULL;
    }
    if (move == NIGHT_PULL) {
        return night->phase == NIGHT_READY ? NULL : "It is not the time for a pull.";
    }
    const NightMachine machine = machine_of(content, night);
    if (move <= NIGHT_TAKE) {
        return night->phase == NIGHT_HOLDING ? object_in_hold(&machine, move, argument) : "Pull first.";
    }
    const bool open = night->phase == NIGHT_SHOPPING || (night->phase == NIGHT_CHOOSING && move == NIGHT_BUY);
    return open ? object_in_shop(&machine, move, argument) : "The shop opens between rounds.";
}

/* A held reel's draw is made and not used, so that holding it does not change where another lands. */
static void spin(Night *night, int reels, NightReport *report) {
    Rng rng = night_draw(night, DRAW_SPIN, night->pulls_used * (MOST_RESPINS + 1) + night->respins_used);
    for (int reel = 0; reel < REEL_COUNT; reel++) {
        const int place = rng_below(&rng, NIGHT_STOPS);
        night->places[reel] = set_has((uint32_t)reels, reel) ? place : night->places[reel];
    }
    report->spun = reels;
}

static void grow(Night *night, int slot, int growth) {
    night->charms[slot].growth = int_clamp(night->charms[slot].growth + growth, 0, NIGHT_COUNT_LIMIT);
}

void night_ripen(Night *night, const NightMachine *machine, const Showing *last) {
    FOR_EACH_CLAUSE(live, machine, CLAUSE_RIPEN) {
        if (live->slot != NIGHT_NONE) {
            grow(night, live->slot, clause_count(machine, live, last));
        }
    }
    FOR_EACH_CLAUSE(live, machine, CLAUSE_CHANGE) {
        strip_change(night->strip, live->clause->symbols, (Symbol)set_next(live->clause->as, 0),
                     clause_count(machine, live, last));
    }
    FOR_EACH_CLAUSE(live, machine, CLAUSE_GILD) {
        strip_gild(night->strip, live->clause->symbols, clause_count(machine, live, last));
    }
}

/* It pays the wage, a coin for each spare pull, and a tip for each whole mark beyond the first. */
static void clear_round(Night *night, const NightMachine *machine, NightReport *report) {
    const NightTuning *tuning = &machine->content->tuning;
    const int tip = (int)fmin(floor(night->chips / machine->mark) - 1, tuning->most_tip);
    report->cleared = true;
    report->wages = tuning->wage + machine_pulls_left(machine) - 1 + tip +
                    machine_count(machine, CLAUSE_WAGE, &report->showing);
    night_add_coins(night, report->wages);
    night_ripen(night, machine, &report->showing);
    night->cleared++;
    night->chips = night->last_win = 0;
    night->pulls_used = night->pulls_given = night->respins_used = night->nudges_used = 0;
    night->losses = night->wins = night->redraws = 0;
    night->phase = night->cleared < MOST_ROUNDS ? NIGHT_SHOPPING : NIGHT_WON;
    shop_stock(machine->content, night);
}

const Entry *night_fall_short(Night *night, const NightMachine *machine) {
    if (machine_pulls_left(machine) > 1) {
        return NULL;
    }
    FOR_EACH_CLAUSE(live, machine, CLAUSE_RESCUE) {
        const int pulls = clause_count(machine, live, NULL);
        if (live->slot != NIGHT_NONE && pulls > 0 && night->pulls_used < MOST_PULLS) {
            night->pulls_given = int_min(night->pulls_given + pulls, MOST_PULLS);
            night_drop_charm(night, live->slot);
            return live->source;
        }
    }
    night->phase = NIGHT_LOST;
    return NULL;
}

void night_count_pull(Night *night, const PullYield *yield) {
    const double chips = yield->chips;
    night_add_coins(night, yield->coins);
    for (int slot = 0; slot < night->charm_count; slot++) {
        grow(night, slot, yield->growth[slot]);
    }
    night->chips = fmin(night->chips + chips, CHIP_LIMIT);
    night->total_chips = fmin(night->total_chips + chips, CHIP_LIMIT);
    night->best_pull = fmax(night->best_pull, chips);
    night->last_win = chips;
    night->wins = chips > 0 ? int_min(night->wins + 1, NIGHT_COUNT_LIMIT) : 0;
    night->losses = chips > 0 ? 0 : int_min(night->losses + 1, NIGHT_COUNT_LIMIT);
    night->pulls_used = int_min(night->pulls_used + 1, NIGHT_COUNT_LIMIT);
    night->held = night->respun = 0;
    night->phase = NIGHT_READY;
}

static void take(const NightContent *content, Night *night, NightReport *report) {
    /* Every clause reads the night as it stood before the pull paid. */
    const Night before = *night;
    const NightMachine machine = machine_of(content, &before);
    report->scored = true;
    report->showing = night_showing(&machine, &report->explanation);
    const PullYield yield = night_yield(&machine, &report->showing);
    night_count_pull(night, &yield);
    if (night->chips >= machine.mark) {
        clear_round(night, &machine, report);
    } else {
        report->rescuer = night_fall_short(night, &machine);
    }
}

/* A loss that nothing can change passes by itself. A win always waits, so that one key always takes it. */
static void come_to_rest(const NightMachine *machine, Night *night, NightReport *report) {
    const Spins spins = machine_spins(machine);
    night->phase = NIGHT_HOLDING;
    night->held = spins.respins_left > 0 ? night->held : 0;
    if (spins.respins_left == 0 && spins.nudges_left == 0 && night_showing(machine, NULL).chips == 0) {
        take(machine->content, night, report);
    }
}

/* The holds stay for another try, but not after a good spin, which a hasty key would throw away. */
static void respin(const NightMachine *machine, Night *night, NightReport *report) {
    const double mean = night->held != 0 ? night_odds(machine, night->held).mean : 0;
    night->respins_used++;
    spin(night, ALL_REELS & ~night->held, report);
    night->respun = set_size((uint32_t)report->spun);
    const double chips = night_showing(machine, NULL).chips;
    if ((chips > 0 && chips >= mean) || night->chips + chips >= machine->mark) {
        night->held = 0;
    }
    come_to_rest(machine, night, report);
}

static void play_in_shop(const NightMachine *machine, Night *night, NightMove move, int argument) {
    if (move == NIGHT_BUY) {
        night_add_coins(night, -shop_cost(machine, deal_unpack(argument)));
        shop_fit(machine->content, night, deal_unpack(argument));
        night->phase = night->phase == NIGHT_CHOOSING ? NIGHT_READY : night->phase;
    } else if (move == NIGHT_SELL) {
        night_add_coins(night, shop_resale(night_charm(machine->content, night, argument)));
        night_drop_charm(night, argument);
    } else if (move == NIGHT_LIFT_CHARM) {
        const OwnedCharm lifted = night->charms[argument];
        night->charms[argument] = night->charms[argument - 1];
        night->charms[argument - 1] = lifted;
    } else if (move == NIGHT_REDRAW) {
        night_add_coins(night, -shop_redraw_price(machine));
        night->redraws = int_min(night->redraws + 1, NIGHT_COUNT_LIMIT);
        shop_stock(machine->content, night);
    } else if (move == NIGHT_LEAVE_SHOP) {
        night->phase = NIGHT_READY;
    }
}

NightReport night_play(const NightContent *content, Night *night, NightMove move, int argument) {
    const NightMachine machine = machine_of(content, night);
    NightReport report = {0};
    switch (move) {
    case NIGHT_PULL:
        /* Where a clause has taken back what was spent already, no debt is carried on. */
        night->respins_used = int_min(night->respins_used, machine.respins);
        night->nudges_used = int_min(night->nudges_used, machine.nudges);
        spin(night, ALL_REELS, &report);
        come_to_rest(&machine, night, &report);
        break;
    case NIGHT_HOLD:
        night->held = argument;
        break;
    case NIGHT_RESPIN:
        respin(&machine, night, &report);
        break;
    case NIGHT_NUDGE:
        night->places[argument] = strip_step(night->places[argument], 1);
        night->nudges_used++;
        night->held = 0;
        report.nudged = 1 << argument;
        come_to_rest(&machine, night, &report);
        break;
    case NIGHT_TAKE:
        take(content, night, &report);
        break;
    case NIGHT_GIVE_UP:
        night->phase = night->phase == NIGHT_SHOPPING && night_is_won(night) ? NIGHT_WON : NIGHT_LOST;
        break;
    default:
        play_in_shop(&machine, night, move, argument);
        break;
    }
    return report;
}
