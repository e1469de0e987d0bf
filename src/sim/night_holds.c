#include "sim/night_holds.h"

#include "base/set.h"
#include "night/score.h"

#include <math.h>
#include <string.h>

typedef struct {
    double of[SYMBOL_COUNT][SYMBOL_COUNT][SYMBOL_COUNT];
} Table;

typedef struct {
    const NightMachine *machine;
    double chances[SYMBOL_COUNT];
    bool by_respun;              /* without it, one table of scores stands for all four */
    Table taken[REEL_COUNT + 1]; /* by how many reels were respun */
} Worths;

#define FOR_EACH_SYMBOL(symbol) for (int(symbol) = 0; (symbol) < SYMBOL_COUNT; (symbol)++)

static double larger(double a, double b) {
    return a > b ? a : b;
}

/* Where the order of the reels plays no part, each set of three symbols is scored once. */
static void score_all(Worths *worths, int respun, bool ordered, double enough, double below_enough) {
    const double *chances = worths->chances;
    Table *table = &worths->taken[respun];
    FOR_EACH_SYMBOL(a) {
        FOR_EACH_SYMBOL(b) {
            FOR_EACH_SYMBOL(c) {
                double *worth = &table->of[a][b][c];
                if (!ordered && (a > b || b > c)) {
                    *worth = a > b ? table->of[b][a][c] : table->of[a][c][b];
                } else if (chances[a] * chances[b] * chances[c] == 0) {
                    *worth = 0;
                } else {
                    const Reels reels = {{(Symbol)a, (Symbol)b, (Symbol)c}};
                    const double chips = night_score(worths->machine, reels, respun, NULL).chips;
                    *worth = chips >= enough ? enough : chips * below_enough;
                }
            }
        }
    }
}

static void prepare(Worths *worths, const NightMachine *machine, double enough, double below_enough) {
    const BitSet gauges = machine_scoring_gauges(machine);
    const bool ordered = set_has(gauges, GAUGE_MIDDLE) || set_has(gauges, GAUGE_ENDS_MATCH);
    worths->machine = machine;
    worths->by_respun = set_has(gauges, GAUGE_RESPUN);
    FOR_EACH_SYMBOL(symbol) {
        worths->chances[symbol] = (double)machine->night->stops[symbol] / NIGHT_STOPS;
    }
    for (int respun = 0; respun <= (worths->by_respun ? REEL_COUNT : 0); respun++) {
        score_all(worths, respun, ordered, enough, below_enough);
    }
}

/* The mean after a respin, for each way to hold. */
typedef struct {
    double none;
    double one[REEL_COUNT][SYMBOL_COUNT];               /* by the held reel and its symbol */
    double two[REEL_COUNT][SYMBOL_COUNT][SYMBOL_COUNT]; /* by the reel that spins, and the other symbols */
} Means;

static Means means_of(const double *chances, const Table *table) {
    Means means = {0};
    FOR_EACH_SYMBOL(a) {
        FOR_EACH_SYMBOL(b) {
            FOR_EACH_SYMBOL(c) {
                means.two[0][b][c] += chances[a] * table->of[a][b][c];
                means.two[1][a][c] += chances[b] * table->of[a][b][c];
                means.two[2][a][b] += chances[c] * table->of[a][b][c];
            }
        }
    }
    FOR_EACH_SYMBOL(a) {
        FOR_EACH_SYMBOL(b) {
            means.one[0][a] += chances[b] * means.two[2][a][b];
            means.one[1][a] += chances[b] * means.two[2][b][a];
            means.one[2][a] += chances[b] * means.two[0][b][a];
        }
        means.none += chances[a] * means.one[0][a];
    }
    return means;
}

static double best_respin(const Means *means, int a, int b, int c) {
    const double one = larger(means->one[0][a], larger(means->one[1][b], means->one[2][c]));
    const double two = larger(means->two[0][b][c], larger(means->two[1][a][c], means->two[2][a][b]));
    return larger(means->none, larger(one, two));
}

/* Where the reels come to rest, and the player takes them or makes the best of `respins`. */
static Means means_with_choice(const Worths *worths, int respun, const Means *respins) {
    const Table *taken = &worths->taken[worths->by_respun ? respun : 0];
    if (respins == NULL) {
        return means_of(worths->chances, taken);
    }
    Table table;
    FOR_EACH_SYMBOL(a) {
        FOR_EACH_SYMBOL(b) {
            FOR_EACH_SYMBOL(c) {
                table.of[a][b][c] = larger(taken->of[a][b][c], best_respin(respins, a, b, c));
            }
        }
    }
    return means_of(worths->chances, &table);
}

/* Works back from the last respin. A hold that the house forbids is worth nothing. */
static Means respin_means(const Worths *worths, int respins) {
    Means means = {0};
    for (int i = 0; i < respins; i++) {
        const Means *later = i > 0 ? &means : NULL;
        Means now = means_with_choice(worths, 1, later);
        if (worths->by_respun) {
            const Means two_spun = means_with_choice(worths, 2, later);
            memcpy(now.one, two_spun.one, sizeof now.one);
            now.none = means_with_choice(worths, 3, later).none;
        }
        if (worths->machine->most_held < 2) {
            memset(now.two, 0, sizeof now.two);
        }
        if (worths->machine->most_held < 1) {
            memset(now.one, 0, sizeof now.one);
        }
        means = now;
    }
    return means;
}

static double mean_pull(const Worths *worths) {
    const Means respins = respin_means(worths, worths->machine->respins);
    return means_with_choice(worths, 0, &respins).none;
}

double holds_mean_pull(const NightMachine *machine, double enough) {
    Worths worths;
    prepare(&worths, machine, enough, 1);
    return mean_pull(&worths);
}

static void add_to_wins(Table *table, double bonus) {
    FOR_EACH_SYMBOL(a) {
        FOR_EACH_SYMBOL(b) {
            FOR_EACH_SYMBOL(c) {
                table->of[a][b][c] += table->of[a][b][c] > 0 ? bonus : 0;
            }
        }
    }
}

/* A bonus on every win, too small to change a hold, raises the mean by the chance to win times itself. */
PullOdds holds_pull_odds(const NightMachine *machine) {
    Worths worths;
    prepare(&worths, machine, CHIP_LIMIT, 1);
    const double mean = mean_pull(&worths);
    const double bonus = 1e-7 * (1 + mean);
    for (int respun = 0; respun <= (worths.by_respun ? REEL_COUNT : 0); respun++) {
        add_to_wins(&worths.taken[respun], bonus);
    }
    return (PullOdds){mean, fmin(1, (mean_pull(&worths) - mean) / bonus)};
}

int holds_best(const NightMachine *machine) {
    const Night *night = machine->night;
    const int pulls_left = machine_pulls_left(machine);
    Worths worths;
    /* The fewer pulls are left, the less it helps to fall short. */
    prepare(&worths, machine, larger(1, machine->mark - night->chips),
            pulls_left > 1 ? 1 - 0.5 / pulls_left : 1e-3);
    const Means means = respin_means(&worths, machine->respins - night->respins_used);
    const Symbol a = night->reels.symbols[0];
    const Symbol b = night->reels.symbols[1];
    const Symbol c = night->reels.symbols[2];
    const double by_hold[ALL_REELS + 1] = {
        means.none,         means.one[0][a],
        means.one[1][b],    means.two[2][a][b],
        means.one[2][c],    means.two[1][a][c],
        means.two[0][b][c], worths.taken[worths.by_respun ? night->respun : 0].of[a][b][c]};
    int best = ALL_REELS;
    for (int held = 0; held < ALL_REELS; held++) {
        best = by_hold[held] > by_hold[best] * (1 + 1e-9) ? held : best;
    }
    return best;
}
