#include "night/score.h"

#include "base/common.h"
#include "base/set.h"

#include <math.h>
#include <stddef.h>

#define BIT(symbol) (UINT32_C(1) << (symbol))
#define BARS (BIT(SYMBOL_TRIPLE_BAR) | BIT(SYMBOL_DOUBLE_BAR) | BIT(SYMBOL_BAR))
#define WILD (BIT(SYMBOL_SEVEN) | BARS)

/* The lines that the reels fit, as a set. A wild diamond is a cherry only beside another. */
static uint32_t fitting_lines(const NightMachine *machine, Reels reels) {
    uint32_t in_all = BIT(SYMBOL_BLANK) - 1;
    int bars = 0;
    int cherries = 0;
    int wilds = 0;
    for (int reel = 0; reel < REEL_COUNT; reel++) {
        const uint32_t own = machine->counts_as[reels.symbols[reel]];
        const bool wild = machine->wild && set_has(own, SYMBOL_DIAMOND);
        const uint32_t taken_for = wild ? own | WILD : own;
        in_all &= taken_for;
        bars += (taken_for & BARS) != 0;
        cherries += set_has(own, SYMBOL_CHERRY);
        wilds += wild && !set_has(own, SYMBOL_CHERRY);
    }
    cherries += cherries > 0 ? wilds : 0;
    return in_all | (bars == REEL_COUNT ? BIT(PAY_ANY_BARS) : 0) | (cherries >= 3 ? BIT(PAY_CHERRIES) : 0) |
           (cherries >= 2 ? BIT(PAY_TWO_CHERRIES) : 0) | (cherries >= 1 ? BIT(PAY_ONE_CHERRY) : 0);
}

static PayLine best_line(const NightMachine *machine, Reels reels) {
    const uint32_t lines = fitting_lines(machine, reels);
    PayLine best = PAY_NOTHING;
    FOR_EACH_IN_SET (line, lines) {
        if (best == PAY_NOTHING || machine->prizes[line] > machine->prizes[best]) {
            best = (PayLine)line;
        }
    }
    return best;
}

/* Chips are whole after every step, so that the count on the screen adds up. */
static void step_to(Showing *showing, double chips, ScoreStep step, Explanation *explanation) {
    step.chips = chips > 0 ? (double)(int64_t)((chips < CHIP_LIMIT ? chips : CHIP_LIMIT) + 0.5 + 1e-9) : 0;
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
    ScoreStep step = {STEP_TIMES, live->source, live->slot, clause_amount(machine, live, showing), 0};
    double chips = showing->chips * step.amount;
    if (live->clause->kind == CLAUSE_ADD) {
        step.kind = STEP_ADD;
        chips = showing->chips + step.amount;
    } else if (live->clause->kind == CLAUSE_LIMIT) {
        step.kind = STEP_LIMIT;
        step.amount = ceil(step.amount * machine->mark - 1e-9);
        chips = fmin(showing->chips, step.amount);
    }
    step_to(showing, chips, step, explanation);
}

/* Names each clause without which the reels would not have made their line. */
static void explain_readings(const NightMachine *machine, const Showing *showing, Explanation *explanation) {
    FOR_EACH_CLAUSE(live, machine, CLAUSE_COUNTS_AS) {
        NightMachine without = *machine;
        FOR_EACH_IN_SET (symbol, live->clause->symbols) {
            without.counts_as[symbol] &= ~live->clause->as | BIT(symbol);
        }
        if (best_line(&without, showing->reels) != showing->line) {
            explanation->steps[explanation->count++] =
                (ScoreStep){STEP_READING, live->source, live->slot, 0, 0};
        }
    }
}

Showing night_score(const NightMachine *machine, Reels reels, int respun, Explanation *explanation) {
    Showing showing = {reels, respun, best_line(machine, reels), 0};
    if (explanation != NULL) {
        explanation->count = 0;
        explain_readings(machine, &showing, explanation);
    }
    if (showing.line != PAY_NOTHING) {
        const double prize = machine->prizes[showing.line];
        step_to(&showing, prize, (ScoreStep){STEP_LINE, NULL, NIGHT_NONE, prize, 0}, explanation);
    }
    FOR_EACH_CLAUSE(live, machine, CLAUSE_ADD) {
        apply(machine, live, &showing, explanation);
    }
    if (showing.chips == 0) {
        return showing;
    }
    int doubling = 1;
    for (int reel = 0; reel < REEL_COUNT; reel++) {
        doubling *= reels.symbols[reel] == SYMBOL_DIAMOND ? 2 : 1;
    }
    step_to(&showing, showing.chips * doubling, (ScoreStep){STEP_DIAMONDS, NULL, NIGHT_NONE, doubling, 0},
            explanation);
    for (int i = machine->starts[CLAUSE_TIMES]; i < machine->starts[CLAUSE_LIMIT + 1]; i++) {
        apply(machine, &machine->clauses[i], &showing, explanation);
    }
    return showing;
}

Reels night_outcome(int outcome) {
    return (Reels){{(Symbol)(outcome / SYMBOL_COUNT / SYMBOL_COUNT),
                    (Symbol)(outcome / SYMBOL_COUNT % SYMBOL_COUNT), (Symbol)(outcome % SYMBOL_COUNT)}};
}

/* In how many of the 20 × 20 × 20 ways that the reels can stop they come to show this. */
static int ways_to_show(const Night *night, Reels reels, int held) {
    int ways = 1;
    for (int reel = 0; reel < REEL_COUNT; reel++) {
        const Symbol symbol = reels.symbols[reel];
        ways *= !set_has((uint32_t)held, reel)         ? night->stops[symbol]
                : symbol == night->reels.symbols[reel] ? NIGHT_STOPS
                                                       : 0;
    }
    return ways;
}

/* The sums are of whole numbers, so the results are exact. */
static NightOdds odds_of(const NightMachine *machine, int held, int respun) {
    enum { ALL_WAYS = NIGHT_STOPS * NIGHT_STOPS * NIGHT_STOPS };
    const double needed = machine->mark - machine->night->chips;
    NightOdds odds = {0};
    for (int outcome = 0; outcome < NIGHT_OUTCOMES; outcome++) {
        const int ways = ways_to_show(machine->night, night_outcome(outcome), held);
        if (ways > 0) {
            const Showing showing = night_score(machine, night_outcome(outcome), respun, NULL);
            odds.pays += showing.chips > 0 ? ways : 0;
            odds.clears += machine->night->chips + showing.chips >= machine->mark ? ways : 0;
            odds.mean += showing.chips * ways;
            odds.useful += (showing.chips < needed ? showing.chips : needed) * ways;
            if (showing.line != PAY_NOTHING) {
                odds.lines[showing.line] += ways;
            }
        }
    }
    odds.pays /= ALL_WAYS;
    odds.clears /= ALL_WAYS;
    odds.mean /= ALL_WAYS;
    odds.useful /= ALL_WAYS;
    for (PayLine line = 0; line < PAY_LINE_COUNT; line++) {
        odds.lines[line] /= ALL_WAYS;
    }
    return odds;
}

NightOdds night_odds(const NightMachine *machine) {
    return odds_of(machine, 0, 0);
}

static int respun_with(const NightMachine *machine, int held) {
    return held == ALL_REELS ? machine->night->respun : REEL_COUNT - set_size((uint32_t)held);
}

NightOdds night_hold_odds(const NightMachine *machine, int held) {
    return odds_of(machine, held, respun_with(machine, held));
}

static bool can_fall_below(const NightMachine *machine, int held, double chips) {
    for (int outcome = 0; outcome < NIGHT_OUTCOMES; outcome++) {
        const Reels reels = night_outcome(outcome);
        if (ways_to_show(machine->night, reels, held) > 0 &&
            night_score(machine, reels, respun_with(machine, held), NULL).chips < chips) {
            return true;
        }
    }
    return false;
}

int night_winning_reels(const NightMachine *machine) {
    static const int FEWEST_FIRST[] = {1, 2, 4, 3, 5, 6};
    const double chips = night_score(machine, machine->night->reels, machine->night->respun, NULL).chips;
    if (chips == 0) {
        return 0;
    }
    for (int i = 0; i < COUNT_OF(FEWEST_FIRST); i++) {
        const int held = FEWEST_FIRST[i];
        if (set_size((uint32_t)held) <= machine->most_held && !can_fall_below(machine, held, chips)) {
            return held;
        }
    }
    return ALL_REELS;
}

double night_hold_shortfall(const NightMachine *machine) {
    const double own = night_hold_odds(machine, machine->night->held).useful;
    double best = own;
    for (int held = 0; held < ALL_REELS; held++) {
        if (set_size((uint32_t)held) <= machine->most_held) {
            best = fmax(best, night_hold_odds(machine, held).useful);
        }
    }
    return own > 0 ? best / own : 1;
}
