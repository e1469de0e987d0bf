#include "night/play.h"

#include "base/common.h"
#include "base/set.h"
#include "night/shop.h"

#include <math.h>
#include <string.h>

NightSetup night_plain_setup(uint64_t seed) {
    return (NightSetup){.seed = seed, .charm_slots = 4};
}

static void draw_house_rules(const NightContent *content, Night *night) {
    Rng rng = night_draw(night);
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
            const int drawn = rng_below(&rng, count);
            night->house_rules[i] = pool[drawn];
            pool[drawn] = pool[--count];
        }
    }
}

void night_begin(const NightContent *content, Night *night, NightSetup setup) {
    memset(night, 0, sizeof *night);
    night->phase = NIGHT_READY;
    night->seed = (int64_t)(setup.seed % (UINT64_C(1) << 52));
    night->cabinet = setup.cabinet;
    night->level = setup.level;
    night->standing = setup.standing;
    night->pull_bonus = setup.pull_bonus;
    night->charm_slots = int_clamp(setup.charm_slots, 1, MAX_CHARM_SLOTS);
    night->reels = (Reels){{SYMBOL_SEVEN, SYMBOL_SEVEN, SYMBOL_SEVEN}};
    night_add_coins(night, setup.coins);
    memcpy(night->stops, content->cabinets[setup.cabinet].stops, sizeof night->stops);
    for (int charm = 0; charm < content->charm_count; charm++) {
        night->withheld[charm] = content->charms[charm].reserved &&
                                 (setup.reserved_charms == NULL || !setup.reserved_charms[charm]);
    }
    for (int slot = 0; slot < MAX_CHARM_SLOTS; slot++) {
        night->charms[slot].charm = NIGHT_NONE;
    }
    for (int i = 0; i < SHOP_OFFERS; i++) {
        night->offers[i].charm = NIGHT_NONE;
    }
    draw_house_rules(content, night);
}

static const char *object_in_hold(const NightMachine *machine, NightMove move, int argument) {
    const int held = machine->night->held;
    if (move == NIGHT_HOLD) {
        return argument >= 0 && argument <= ALL_REELS ? NULL : "There are three reels.";
    }
    if (move == NIGHT_RESPIN && held == ALL_REELS) {
        return "All three reels are held.";
    }
    return move == NIGHT_RESPIN && set_size((uint32_t)held) > machine->most_held
               ? "The house lets you hold fewer reels than that."
               : NULL;
}

static const char *object_in_shop(const NightMachine *machine, NightMove move, int argument) {
    const Night *night = machine->night;
    int cost = move == NIGHT_REDRAW ? shop_redraw_price(machine) : 0;
    if (move == NIGHT_SELL && (argument < 0 || argument >= night->charm_count)) {
        return "There is no charm there.";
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
    if (!night_is_on(night)) {
        return "No night is under way.";
    }
    if (move > NIGHT_GIVE_UP ||
        (argument != 0 && move != NIGHT_HOLD && move != NIGHT_BUY && move != NIGHT_SELL)) {
        return "There is no such move.";
    }
    if (move == NIGHT_GIVE_UP) {
        return NULL;
    }
    if (move == NIGHT_PULL) {
        return night->phase == NIGHT_READY ? NULL : "It is not the time for a pull.";
    }
    NightMachine machine;
    machine_build(&machine, content, night);
    if (move <= NIGHT_TAKE) {
        return night->phase == NIGHT_HOLDING ? object_in_hold(&machine, move, argument) : "Pull first.";
    }
    return night->phase == NIGHT_SHOPPING ? object_in_shop(&machine, move, argument)
                                          : "The shop opens between rounds.";
}

static void spin(Night *night, int reels, NightReport *report) {
    Rng rng = night_draw(night);
    FOR_EACH_IN_SET (reel, (uint32_t)reels) {
        Symbol symbol = 0;
        for (int stop = rng_below(&rng, NIGHT_STOPS); stop >= night->stops[symbol]; symbol++) {
            stop -= night->stops[symbol];
        }
        night->reels.symbols[reel] = symbol;
    }
    report->spun = reels;
}

static void grow(Night *night, const NightMachine *machine, ClauseKind kind, const Showing *showing) {
    FOR_EACH_CLAUSE(live, machine, kind) {
        if (live->slot != NIGHT_NONE) {
            int *growth = &night->charms[live->slot].growth;
            *growth = int_clamp(*growth + clause_count(machine, live, showing), 0, NIGHT_COUNT_LIMIT);
        }
    }
}

/* The last of the clause's symbols gives way first, which is the least of them. */
static void change_stops(Night *night, const NightMachine *machine) {
    FOR_EACH_CLAUSE(live, machine, CLAUSE_CHANGE) {
        int left = clause_count(machine, live, NULL);
        for (int from = SYMBOL_COUNT - 1; from >= 0; from--) {
            if (set_has(live->clause->symbols, from)) {
                left -= night_change_stops(night, (Symbol)from, (Symbol)set_next(live->clause->as, 0), left);
            }
        }
    }
}

void night_ripen(Night *night, const NightMachine *machine) {
    grow(night, machine, CLAUSE_RIPEN, NULL);
    change_stops(night, machine);
}

static void clear_round(Night *night, const NightMachine *machine, NightReport *report) {
    const NightTuning *tuning = &machine->content->tuning;
    report->cleared = true;
    if (night->cleared + 1 >= NIGHT_ROUNDS) {
        night->cleared = NIGHT_ROUNDS;
        night->phase = NIGHT_WON;
        return;
    }
    const Wages wages = {
        .wage = tuning->wage,
        .pulls_left = machine_pulls_left(machine) - 1,
        .tip = (int)fmin(floor(night->chips / machine->mark) - 1, tuning->most_tip),
        .extra = machine_count(machine, CLAUSE_WAGE),
    };
    report->wages = wages;
    night_add_coins(night, wages.wage + wages.pulls_left + wages.tip + wages.extra);
    night_ripen(night, machine);
    night->cleared++;
    night->chips = night->last_win = 0;
    night->pulls_used = night->pulls_given = night->losses = night->wins = night->redraws = 0;
    night->phase = NIGHT_SHOPPING;
    shop_stock(machine->content, night);
}

static void miss_mark(Night *night, const NightMachine *machine, NightReport *report) {
    FOR_EACH_CLAUSE(live, machine, CLAUSE_RESCUE) {
        const int pulls = clause_count(machine, live, NULL);
        if (live->slot != NIGHT_NONE && pulls > 0) {
            night->pulls_given = int_min(night->pulls_given + pulls, NIGHT_COUNT_LIMIT);
            report->rescuer = live->source;
            night_drop_charm(night, live->slot);
            return;
        }
    }
    night->phase = NIGHT_LOST;
}

static void take(const NightContent *content, Night *night, NightReport *report) {
    /* Every clause reads the night as it stood before the pull paid. */
    const Night before = *night;
    NightMachine machine;
    machine_build(&machine, content, &before);
    report->scored = true;
    report->showing = night_score(&machine, night->reels, night->respun, &report->explanation);
    FOR_EACH_CLAUSE(live, &machine, CLAUSE_COINS) {
        report->coins += clause_count(&machine, live, &report->showing);
    }
    night_add_coins(night, report->coins);
    grow(night, &machine, CLAUSE_GROW, &report->showing);

    const double chips = report->showing.chips;
    night->chips = fmin(night->chips + chips, CHIP_LIMIT);
    night->total_chips = fmin(night->total_chips + chips, CHIP_LIMIT);
    night->best_pull = fmax(night->best_pull, chips);
    night->last_win = chips;
    night->wins = chips > 0 ? int_min(night->wins + 1, NIGHT_COUNT_LIMIT) : 0;
    night->losses = chips > 0 ? 0 : int_min(night->losses + 1, NIGHT_COUNT_LIMIT);
    night->pulls_used = int_min(night->pulls_used + 1, NIGHT_COUNT_LIMIT);
    night->held = night->respins_used = night->respun = 0;
    night->phase = NIGHT_READY;
    if (night->chips >= machine.mark) {
        clear_round(night, &machine, report);
    } else if (machine_pulls_left(&machine) == 1) {
        miss_mark(night, &machine, report);
    }
}

/* A win starts out held, so that a hasty respin cannot throw it away. */
static void come_to_rest(const NightMachine *machine, Night *night, NightReport *report) {
    if (night->respins_used >= machine->respins) {
        take(machine->content, night, report);
        return;
    }
    const int winning = night_winning_reels(machine);
    night->held = winning != 0 ? winning : night->held;
    night->phase = NIGHT_HOLDING;
}

void night_play(const NightContent *content, Night *night, NightMove move, int argument,
                NightReport *report) {
    NightReport unwanted;
    NightMachine machine;
    report = report != NULL ? report : &unwanted;
    *report = (NightReport){0};
    machine_build(&machine, content, night);
    switch (move) {
    case NIGHT_PULL:
        spin(night, ALL_REELS, report);
        come_to_rest(&machine, night, report);
        break;
    case NIGHT_HOLD:
        night->held = argument;
        break;
    case NIGHT_RESPIN:
        spin(night, ALL_REELS & ~night->held, report);
        night->respun = set_size((uint32_t)report->spun);
        night->respins_used = int_min(night->respins_used + 1, NIGHT_COUNT_LIMIT);
        come_to_rest(&machine, night, report);
        break;
    case NIGHT_TAKE:
        take(content, night, report);
        break;
    case NIGHT_BUY:
        night_add_coins(night, -shop_cost(&machine, deal_unpack(argument)));
        shop_fit(night, deal_unpack(argument));
        break;
    case NIGHT_SELL:
        night_add_coins(night, shop_resale(content, night->charms[argument].charm));
        night_drop_charm(night, argument);
        break;
    case NIGHT_REDRAW:
        night_add_coins(night, -shop_redraw_price(&machine));
        night->redraws = int_min(night->redraws + 1, NIGHT_COUNT_LIMIT);
        shop_stock(content, night);
        break;
    case NIGHT_LEAVE_SHOP:
        night->phase = NIGHT_READY;
        break;
    case NIGHT_GIVE_UP:
        night->phase = NIGHT_LOST;
        break;
    case NIGHT_START:
    case NIGHT_CHOOSE_CABINET:
    case NIGHT_CHOOSE_LEVEL:
    case NIGHT_MOVE_COUNT:
        break;
    }
}
