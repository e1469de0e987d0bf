/* Reels at rest are worth the most of three things: taking them; a nudge, which leads to other reels with one
 * nudge less; and a respin, whose mean comes from all reels with one respin less. So the worths are worked
 * out for all reels at once, from nothing left upward. */
#include "night/pull.h"

#include "base/alloc.h"
#include "base/common.h"

#include <stdlib.h>
#include <string.h>

/* The mean worth after a respin, for each way to hold. Indices are classes of stops. */
typedef struct {
    double none;
    double one[REEL_COUNT][NIGHT_STOPS];              /* by the held reel */
    double two[REEL_COUNT][NIGHT_STOPS][NIGHT_STOPS]; /* by the reel that spins, and the other two in order */
} HoldMeans;

typedef struct {
    double of[NIGHT_STOPS][NIGHT_STOPS][NIGHT_STOPS];
} Cube;

typedef struct {
    const PullTable *table;
    const Worth *worths;
    /* By whether the respins left are odd, the nudges left, and the reels that were respun. */
    HoldMeans means[2][MOST_NUDGES + 1][REEL_COUNT + 1];
    Cube cubes[2]; /* by whether the nudges left are odd */
    Worth first_spin;
} Solver;

static double larger(double a, double b) {
    return a > b ? a : b;
}

static int find_yield(PullTable *table, const PullYield *yield) {
    for (int i = 0; i < table->yield_count; i++) {
        const PullYield *known = &table->yields[i];
        if (known->chips == yield->chips && known->coins == yield->coins &&
            memcmp(known->growth, yield->growth, sizeof known->growth) == 0) {
            return i;
        }
    }
    table->yields = alloc_one_more(table->yields, table->yield_count, sizeof *yield);
    table->yields[table->yield_count] = *yield;
    return table->yield_count++;
}

/* Where the endings for these spins start. */
static int offset_of(const PullTable *table, Spins spins) {
    const Spins apart = table->apart;
    const int faces = table->classes[0].count;
    int index = int_min(spins.respun, apart.respun);
    index = index * (apart.respins_left + 1) + int_min(spins.respins_left, apart.respins_left);
    index = index * (apart.nudges_left + 1) + int_min(spins.nudges_left, apart.nudges_left);
    return index * faces * faces * faces;
}

/* Where the order of the reels plays no part, each set of three is scored once. */
static void score_all(PullTable *table, const NightMachine *machine, Spins spins, bool ordered) {
    const StopClasses *faces = &table->classes[0];
    const int count = faces->count;
    int *endings = table->endings + offset_of(table, spins);
    for (int a = 0, i = 0; a < count; a++) {
        for (int b = 0; b < count; b++) {
            for (int c = 0; c < count; c++, i++) {
                if (!ordered && (a > b || b > c)) {
                    endings[i] = endings[a > b ? (b * count + a) * count + c : (a * count + c) * count + b];
                    continue;
                }
                const int places[REEL_COUNT] = {faces->first[a], faces->first[b], faces->first[c]};
                const Showing showing = night_score(machine, places, spins, NULL);
                const PullYield yield = night_yield(machine, &showing);
                endings[i] = find_yield(table, &yield);
            }
        }
    }
}

PullTable pull_table_of(const NightMachine *machine, int respins, int nudges) {
    const BitSet read = machine_gauges(machine, CLAUSE_GROW);
    const Spins apart = {set_has(read, GAUGE_RESPUN) ? REEL_COUNT : 0,
                         set_has(read, GAUGE_RESPINS_LEFT) ? respins : 0,
                         set_has(read, GAUGE_NUDGES_LEFT) ? nudges : 0};
    PullTable table = {.most = {0, respins, nudges}, .apart = apart, .most_held = machine->most_held};
    for (int left = 0; left <= nudges; left++) {
        table.classes[left] = strip_classes(machine->night->strip, left);
    }
    const int faces = table.classes[0].count;
    const int size = offset_of(&table, apart) + faces * faces * faces;
    table.endings = alloc_zeroed((size_t)size, sizeof *table.endings);
    Spins spins;
    for (spins.respun = 0; spins.respun <= apart.respun; spins.respun++) {
        for (spins.respins_left = 0; spins.respins_left <= apart.respins_left; spins.respins_left++) {
            for (spins.nudges_left = 0; spins.nudges_left <= apart.nudges_left; spins.nudges_left++) {
                score_all(&table, machine, spins,
                          set_has(read, GAUGE_MIDDLE) || set_has(read, GAUGE_ENDS_MATCH));
            }
        }
    }
    return table;
}

void pull_table_free(PullTable *table) {
    free(table->yields);
    free(table->endings);
}

/* The means of a respin with so many reels held. They are 0 where it is not allowed. */
static const HoldMeans *means_of(const Solver *solver, Spins spins, int held) {
    static const HoldMeans FORBIDDEN = {0};
    const int respun = int_min(REEL_COUNT - held, solver->table->apart.respun);
    return spins.respins_left > 0 && held <= solver->table->most_held
               ? &solver->means[(spins.respins_left - 1) % 2][spins.nudges_left][respun]
               : &FORBIDDEN;
}

/* Fills the cube with the better of taking the reels and respinning them. */
static void take_or_respin(Solver *solver, Spins spins) {
    const int nudges = spins.nudges_left;
    const StopClasses *faces = &solver->table->classes[0];
    const StopClasses *classes = &solver->table->classes[nudges];
    const double none = means_of(solver, spins, 0)->none;
    const double(*one)[NIGHT_STOPS] = means_of(solver, spins, 1)->one;
    const double(*two)[NIGHT_STOPS][NIGHT_STOPS] = means_of(solver, spins, 2)->two;
    const int *endings = solver->table->endings + offset_of(solver->table, spins);
    int face[NIGHT_STOPS];
    for (int a = 0; a < classes->count; a++) {
        face[a] = faces->of[classes->first[a]];
    }
    for (int a = 0; a < classes->count; a++) {
        for (int b = 0; b < classes->count; b++) {
            const int *ending = &endings[(ptrdiff_t)(face[a] * faces->count + face[b]) * faces->count];
            const double without_last = larger(larger(none, two[2][a][b]), larger(one[0][a], one[1][b]));
            double *row = solver->cubes[nudges % 2].of[a][b];
            for (int c = 0; c < classes->count; c++) {
                const double with_last = larger(one[2][c], larger(two[0][b][c], two[1][a][c]));
                row[c] = larger(solver->worths[ending[face[c]]].left[spins.respins_left][nudges],
                                larger(without_last, with_last));
            }
        }
    }
}

static void allow_nudges(Solver *solver, int nudges) {
    const StopClasses *classes = &solver->table->classes[nudges];
    const StopClasses *after = &solver->table->classes[nudges - 1];
    const Cube *nudged = &solver->cubes[(nudges - 1) % 2];
    int here[NIGHT_STOPS];
    int next[NIGHT_STOPS];
    for (int a = 0; a < classes->count; a++) {
        here[a] = after->of[classes->first[a]];
        next[a] = after->of[strip_step(classes->first[a], 1)];
    }
    for (int a = 0; a < classes->count; a++) {
        for (int b = 0; b < classes->count; b++) {
            const double *first = nudged->of[next[a]][here[b]];
            const double *second = nudged->of[here[a]][next[b]];
            const double *third = nudged->of[here[a]][here[b]];
            double *row = solver->cubes[nudges % 2].of[a][b];
            for (int c = 0; c < classes->count; c++) {
                row[c] = larger(larger(row[c], third[next[c]]), larger(first[here[c]], second[here[c]]));
            }
        }
    }
}

static void average(const StopClasses *classes, const Cube *cube, HoldMeans *means) {
    const int count = classes->count;
    double chances[NIGHT_STOPS];
    for (int a = 0; a < count; a++) {
        chances[a] = (double)classes->sizes[a] / NIGHT_STOPS;
    }
    memset(means, 0, sizeof *means);
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < count; b++) {
            double last_spun = 0;
            for (int c = 0; c < count; c++) {
                const double worth = cube->of[a][b][c];
                means->two[0][b][c] += chances[a] * worth;
                means->two[1][a][c] += chances[b] * worth;
                last_spun += chances[c] * worth;
            }
            means->two[2][a][b] = last_spun;
            means->one[0][a] += chances[b] * last_spun;
            means->one[1][b] += chances[a] * last_spun;
        }
        for (int c = 0; c < count; c++) {
            means->one[2][c] += chances[a] * means->two[1][a][c];
        }
        means->none += chances[a] * means->one[0][a];
    }
}

/* Works up to this many respins and nudges left. The caller frees the result. */
static Solver *solve(const PullTable *table, const Worth *worths, int respins, int nudges) {
    Solver *solver = alloc_bytes(sizeof *solver);
    solver->table = table;
    solver->worths = worths;
    solver->first_spin = (Worth){0};
    for (int left = 0; left <= respins; left++) {
        for (int respun = 0; respun <= table->apart.respun; respun++) {
            for (int nudges_left = 0; nudges_left <= nudges; nudges_left++) {
                HoldMeans *means = solver->means[left % 2][nudges_left];
                take_or_respin(solver, (Spins){respun, left, nudges_left});
                if (nudges_left > 0) {
                    allow_nudges(solver, nudges_left);
                }
                average(&table->classes[nudges_left], &solver->cubes[nudges_left % 2], &means[respun]);
                solver->first_spin.left[left][nudges_left] = means[0].none;
            }
        }
    }
    return solver;
}

Worth pull_worth(const PullTable *table, const Worth *worths) {
    Solver *solver = solve(table, worths, table->most.respins_left, table->most.nudges_left);
    const Worth worth = solver->first_spin;
    free(solver);
    return worth;
}

/* Returns the best move's worth. Of two that are alike, the one that spends less is chosen. */
static double choose(const Solver *solver, const int *places, Spins spins, NightChoice *choice) {
    static const double CLEARLY_MORE = 1 + 1e-9;
    const PullTable *table = solver->table;
    const StopClasses *faces = &table->classes[0];
    const int shown =
        (faces->of[places[0]] * faces->count + faces->of[places[1]]) * faces->count + faces->of[places[2]];
    const Worth *taken = &solver->worths[table->endings[offset_of(table, spins) + shown]];
    double best = taken->left[spins.respins_left][spins.nudges_left];
    *choice = (NightChoice){NIGHT_TAKE, 0};
    for (int held = 0; held < ALL_REELS; held++) {
        const HoldMeans *means = means_of(solver, spins, set_size((BitSet)held));
        const int *of = table->classes[spins.nudges_left].of;
        const int a = of[places[0]];
        const int b = of[places[1]];
        const int c = of[places[2]];
        const double by_hold[ALL_REELS] = {means->none,         means->one[0][a], means->one[1][b],
                                           means->two[2][a][b], means->one[2][c], means->two[1][a][c],
                                           means->two[0][b][c]};
        if (by_hold[held] > best * CLEARLY_MORE) {
            best = by_hold[held];
            *choice = (NightChoice){NIGHT_HOLD, held};
        }
    }
    for (int reel = 0; reel < REEL_COUNT && spins.nudges_left > 0; reel++) {
        int nudged[REEL_COUNT] = {places[0], places[1], places[2]};
        NightChoice next;
        nudged[reel] = strip_step(nudged[reel], 1);
        const double worth =
            choose(solver, nudged, (Spins){spins.respun, spins.respins_left, spins.nudges_left - 1}, &next);
        if (worth > best * CLEARLY_MORE) {
            best = worth;
            *choice = (NightChoice){NIGHT_NUDGE, reel};
        }
    }
    return best;
}

NightChoice pull_best_move(const PullTable *table, const Worth *worths, const int *places, Spins spins) {
    Solver *solver = solve(table, worths, spins.respins_left - 1, spins.nudges_left);
    NightChoice choice;
    choose(solver, places, spins, &choice);
    free(solver);
    return choice;
}
