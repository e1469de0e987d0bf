#include "night/score.h"

#include "base/common.h"

#include <math.h>
#include <stddef.h>

enum { BARS = 1 << SYMBOL_TRIPLE_BAR | 1 << SYMBOL_DOUBLE_BAR | 1 << SYMBOL_BAR };

/* A wild diamond is a seven or any bar, but a cherry only beside another. */
static PayLine best_line(const NightMachine *machine, Reels reels) {
    BitSet lines = set_of_first(SYMBOL_BLANK);
    int bars = 0;
    int cherries = 0;
    int wilds = 0;
    for (int reel = 0; reel < REEL_COUNT; reel++) {
        const BitSet own = machine->counts_as[reels.symbols[reel]];
        const bool wild = machine->wild && set_has(own, SYMBOL_DIAMOND);
        const BitSet taken_for = wild ? own | set_of(SYMBOL_SEVEN) | BARS : own;
        lines &= taken_for;
        bars += (taken_for & BARS) != 0;
        cherries += set_has(own, SYMBOL_CHERRY);
        wilds += wild && !set_has(own, SYMBOL_CHERRY);
    }
    cherries += cherries > 0 ? wilds : 0;
    lines |= (BitSet)((bars == REEL_COUNT) << PAY_ANY_BARS | (cherries >= 3) << PAY_CHERRIES |
                      (cherries >= 2) << PAY_TWO_CHERRIES | (cherries >= 1) << PAY_ONE_CHERRY);
    PayLine best = PAY_NOTHING;
    FOR_EACH_IN_SET (line, lines) {
        if (best == PAY_NOTHING || machine->prizes[line] > machine->prizes[best]) {
            best = (PayLine)line;
        }
    }
    return best;
}

static void step_to(Showing *showing, double chips, ScoreStep step, Explanation *explanation) {
    step.chips = chips < 0 ? 0 : chips < CHIP_LIMIT ? chips : CHIP_LIMIT;
    if (explanation != NULL && step.chips != showing->chips) {
        explanation->steps[explanation->count++] = step;
    }
    showing->chips = step.chips;
}

static void apply(const NightMachine *machine, const LiveClause *live, Showing *showing,
                  Explanation *explanation) {
    if (!clause_holds(machine, live, showing)) {
        return;
    }
    ScoreStep step = {STEP_TIMES, live->source->name, live->slot, clause_amount(machine, live, showing), 0};
    double chips = showing->chips * step.amount;
    if (live->clause->kind == CLAUSE_ADD) {
        step.kind = STEP_ADD;
        step.amount = round(step.amount);
        chips = showing->chips + step.amount;
    } else if (live->clause->kind == CLAUSE_LIMIT) {
        step.kind = STEP_LIMIT;
        step.amount = ceil(step.amount * machine->mark - 1e-9);
        chips = fmin(showing->chips, step.amount);
    }
    step_to(showing, chips, step, explanation);
}

static void multiply(Showing *showing, const char *name, int factor, Explanation *explanation) {
    step_to(showing, showing->chips * factor, (ScoreStep){STEP_TIMES, name, NIGHT_NONE, factor, 0},
            explanation);
}

Showing night_score(const NightMachine *machine, const int *places, Spins spins, Explanation *explanation) {
    Showing showing = {.spins = spins};
    int diamonds = 1;
    int gilding = 1;
    int wanted = 1;
    for (int reel = 0; reel < REEL_COUNT; reel++) {
        const Stop stop = machine->night->strip[places[reel]];
        showing.reels.symbols[reel] = stop.symbol;
        showing.gilded += stop.gilded;
        showing.wanted += stop.symbol == machine->wanted;
        wanted *= stop.symbol == machine->wanted ? machine->content->tuning.wanted_factor : 1;
        diamonds *= stop.symbol == SYMBOL_DIAMOND ? 2 : 1;
        gilding *= stop.gilded ? GILDED_FACTOR : 1;
    }
    showing.line = best_line(machine, showing.reels);
    if (showing.line != PAY_NOTHING) {
        const double prize = machine->prizes[showing.line];
        step_to(&showing, prize, (ScoreStep){STEP_LINE, PAY_TABLE[showing.line].label, NIGHT_NONE, prize, 0},
                explanation);
    }
    FOR_EACH_CLAUSE(live, machine, CLAUSE_ADD) {
        apply(machine, live, &showing, explanation);
    }
    if (showing.chips == 0) {
        return showing;
    }
    multiply(&showing, "Wanted", wanted, explanation);
    multiply(&showing, "Diamond", diamonds, explanation);
    multiply(&showing, "Gilded", gilding, explanation);
    for (int i = machine->starts[CLAUSE_TIMES]; i < machine->starts[CLAUSE_LIMIT + 1]; i++) {
        apply(machine, &machine->clauses[i], &showing, explanation);
    }
    showing.chips = whole_chips(showing.chips);
    return showing;
}

Showing night_showing(const NightMachine *machine, Explanation *explanation) {
    return night_score(machine, machine->night->places, machine_spins(machine), explanation);
}

Showing night_nudged(const NightMachine *machine, int reel) {
    const int *now = machine->night->places;
    int places[REEL_COUNT] = {now[0], now[1], now[2]};
    Spins spins = machine_spins(machine);
    places[reel] = strip_step(places[reel], 1);
    spins.nudges_left--;
    return night_score(machine, places, spins, NULL);
}

PullYield night_yield(const NightMachine *machine, const Showing *showing) {
    PullYield yield = {.chips = showing->chips,
                       .coins = showing->wanted * machine->content->tuning.wanted_coins +
                                machine_count(machine, CLAUSE_COINS, showing)};
    FOR_EACH_CLAUSE(live, machine, CLAUSE_GROW) {
        if (live->slot != NIGHT_NONE) {
            yield.growth[live->slot] += clause_count(machine, live, showing);
        }
    }
    return yield;
}

/* The sums are of whole numbers, over the 20 × 20 × 20 ways that the reels can stop, so they are exact. */
NightOdds night_odds(const NightMachine *machine, int held) {
    enum { ALL_WAYS = NIGHT_STOPS * NIGHT_STOPS * NIGHT_STOPS };
    const Night *night = machine->night;
    const StopClasses faces = strip_classes(night->strip, 0);
    const BitSet spun = held == FIRST_SPIN ? ALL_REELS : (BitSet)(ALL_REELS & ~held);
    Spins spins = machine_spins(machine);
    spins.respun = held == FIRST_SPIN ? 0 : set_size(spun);
    spins.respins_left = int_max(0, spins.respins_left - (held != FIRST_SPIN));
    NightOdds odds = {0};
    int outcomes = 1;
    FOR_EACH_IN_SET (reel, spun) {
        outcomes *= faces.count;
    }
    for (int outcome = 0; outcome < outcomes; outcome++) {
        int places[REEL_COUNT];
        int ways = 1;
        for (int reel = 0, rest = outcome; reel < REEL_COUNT; reel++) {
            const bool stands = !set_has(spun, reel);
            places[reel] = stands ? night->places[reel] : faces.first[rest % faces.count];
            ways *= stands ? NIGHT_STOPS : faces.sizes[rest % faces.count];
            rest /= stands ? 1 : faces.count;
        }
        const Showing showing = night_score(machine, places, spins, NULL);
        odds.pays += showing.chips > 0 ? ways : 0;
        odds.clears += night->chips + showing.chips >= machine->mark ? ways : 0;
        odds.mean += showing.chips * ways;
        odds.lines[showing.line] += ways;
    }
    odds.pays /= ALL_WAYS;
    odds.clears /= ALL_WAYS;
    odds.mean /= ALL_WAYS;
    for (PayLine line = 0; line <= PAY_NOTHING; line++) {
        odds.lines[line] /= ALL_WAYS;
    }
    return odds;
}
