#include "slots/slots.h"

const char *const SYMBOL_NAMES[SYMBOL_COUNT] = {"DD", "7", "BBB", "BB", "B", "C", "0"};
const int SYMBOL_PERCENTS[SYMBOL_COUNT] = {3, 3, 6, 10, 25, 1, 52};

const PayRow PAY_TABLE[PAY_LINE_COUNT] = {
    [PAY_DIAMONDS] = {"DD DD DD", 100},
    [PAY_SEVENS] = {"7 7 7", 80},
    [PAY_TRIPLE_BARS] = {"BBB BBB BBB", 40},
    [PAY_DOUBLE_BARS] = {"BB BB BB", 25},
    [PAY_BARS] = {"B B B", 10},
    [PAY_CHERRIES] = {"C C C", 10},
    [PAY_ANY_BARS] = {"any 3 bars", 5},
    [PAY_TWO_CHERRIES] = {"2 cherries", 5},
    [PAY_ONE_CHERRY] = {"1 cherry", 2},
};

#define BIT(symbol) (1U << (symbol))
#define BAR_BITS (BIT(SYMBOL_TRIPLE_BAR) | BIT(SYMBOL_DOUBLE_BAR) | BIT(SYMBOL_BAR))

/* Counts the symbols that lie wholly below the stop, since branches on random numbers are slow. */
static inline Symbol draw_symbol(Rng *rng) {
    const int stop = (int)((rng_next(rng) >> 8) * 100 >> 56);
    int symbol = 0;
    int below = 0;
#pragma GCC unroll 6
    for (int i = 0; i < SYMBOL_COUNT - 1; i++) {
        below += SYMBOL_PERCENTS[i];
        symbol += stop >= below;
    }
    return (Symbol)symbol;
}

static inline Reels draw_reels(Rng *rng) {
    const Symbol first = draw_symbol(rng);
    const Symbol second = draw_symbol(rng);
    return (Reels){{first, second, draw_symbol(rng)}};
}

Reels slots_draw(Rng *rng) {
    return draw_reels(rng);
}

static int count_symbol(Reels reels, Symbol symbol) {
    return (reels.symbols[0] == symbol) + (reels.symbols[1] == symbol) + (reels.symbols[2] == symbol);
}

static PayLine winning_line(Reels reels, Machine machine, int diamonds) {
    const int wilds = machine == MACHINE_WILD && diamonds < REEL_COUNT ? diamonds : 0;
    const unsigned shown = BIT(reels.symbols[0]) | BIT(reels.symbols[1]) | BIT(reels.symbols[2]);
    const unsigned kinds = wilds > 0 ? shown & ~BIT(SYMBOL_DIAMOND) : shown;
    if ((kinds & (BIT(SYMBOL_BLANK) | BIT(SYMBOL_CHERRY))) == BIT(SYMBOL_BLANK)) {
        return PAY_NOTHING;
    }
    for (Symbol symbol = 0; symbol < SYMBOL_BLANK; symbol++) {
        if (kinds == BIT(symbol)) {
            return (PayLine)symbol;
        }
    }
    if ((kinds & ~BAR_BITS) == 0) {
        return PAY_ANY_BARS;
    }
    const int cherries = count_symbol(reels, SYMBOL_CHERRY);
    return cherries == 0 ? PAY_NOTHING : cherries + wilds == 2 ? PAY_TWO_CHERRIES : PAY_ONE_CHERRY;
}

SlotScore slots_score(Reels reels, Machine machine) {
    const int diamonds = count_symbol(reels, SYMBOL_DIAMOND);
    const PayLine line = winning_line(reels, machine, diamonds);
    return (SlotScore){line == PAY_NOTHING ? 0 : PAY_TABLE[line].prize << diamonds, line, diamonds};
}

enum { OUTCOME_COUNT = SYMBOL_COUNT * SYMBOL_COUNT * SYMBOL_COUNT };

static Reels outcome_reels(int outcome) {
    return (Reels){{(Symbol)(outcome / SYMBOL_COUNT / SYMBOL_COUNT),
                    (Symbol)(outcome / SYMBOL_COUNT % SYMBOL_COUNT), (Symbol)(outcome % SYMBOL_COUNT)}};
}

/* The sums are whole millionths, so the results are exact. */
SlotOdds slots_odds(Machine machine) {
    int paid = 0;
    int wins = 0;
    int lines[PAY_LINE_COUNT + 1] = {0};
    for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        const Reels reels = outcome_reels(outcome);
        const SlotScore score = slots_score(reels, machine);
        const int millionths = SYMBOL_PERCENTS[reels.symbols[0]] * SYMBOL_PERCENTS[reels.symbols[1]] *
                               SYMBOL_PERCENTS[reels.symbols[2]];
        paid += millionths * score.prize;
        wins += score.prize > 0 ? millionths : 0;
        lines[score.line] += millionths;
    }
    SlotOdds odds = {.payback = paid / 1e6, .win_chance = wins / 1e6};
    for (int line = 0; line < PAY_LINE_COUNT; line++) {
        odds.line_chances[line] = lines[line] / 1e6;
    }
    return odds;
}

/* Every spin is drawn. Each outcome is then scored once, for all the times that it came up. */
double slots_simulate(Rng *rng, Machine machine, uint64_t spins) {
    uint64_t seen[OUTCOME_COUNT] = {0};
    Rng local = *rng; /* a copy can stay in registers */
    for (uint64_t spin = 0; spin < spins; spin++) {
        const Reels reels = draw_reels(&local);
        seen[(reels.symbols[0] * SYMBOL_COUNT + reels.symbols[1]) * SYMBOL_COUNT + reels.symbols[2]]++;
    }
    *rng = local;
    double paid = 0;
    for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        paid += (double)seen[outcome] * slots_score(outcome_reels(outcome), machine).prize;
    }
    return spins > 0 ? paid / (double)spins : 0;
}
