/* Reels at rest are worth the most of three things: taking them; a nudge, which leads to other reels with one
 * nudge less; and a respin, whose mean comes from all reels with one respin less. So the worths are worked
 * out for all reels at once, from nothing left upward. */
#include "night/pull.h"

#include "base/alloc.h"
#include "base/set.h"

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
    HoldMeans means[2][MOST_NUDGES + 1]; /* by whether the respins left are odd, and the nudges left */
    HoldMeans fresh;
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

static int *endings_for(const PullTable *table, Spins spins) {
    const int offset = spins.respun * table->respun_stride + spins.respins_left * table->respin_stride +
                       spins.nudges_left * table->nudge_stride;
    return table->endings + offset;
}

/* Where the order of the reels plays no part, each set of three is scored once. */
static void score_all(PullTable *table, const NightMachine *machine, Spins spins, bool ordered) {
    const StopClasses *faces = &table->classes[0];
    const int count = faces->count;
    int *endings = endings_for(table, spins);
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

void pull_table_build(PullTable *table, const NightMachine *machine, int respins, int nudges) {
    const BitSet read = machine_gauges(machine, CLAUSE_GROW);
    const Spins apart = {set_has(read, GAUGE_RESPUN) ? REEL_COUNT : 0,
                         set_has(read, GAUGE_RESPINS_LEFT) ? respins : 0,
                         set_has(read, GAUGE_NUDGES_LEFT) ? nudges : 0};
    *table = (PullTable){.most = {apart.respun, respins, nudges}, .most_held = machine->most_held};
    for (int left = 0; left <= nudges; left++) {
        table->classes[left] = strip_classes(machine->night->strip, left);
    }
    int size = table->classes[0].count * table->classes[0].count * table->classes[0].count;
    table->respun_stride = apart.respun > 0 ? size : 0;
    size *= apart.respun + 1;
    table->respin_stride = apart.respins_left > 0 ? size : 0;
    size *= apart.respins_left + 1;
    table->nudge_stride = apart.nudges_left > 0 ? size : 0;
    size *= apart.nudges_left + 1;
    table->endings = alloc_zeroed((size_t)size, sizeof *table->endings);
    Spins spins;
    for (spins.respun = 0; spins.respun <= apart.respun; spins.respun++) {
        for (spins.respins_left = 0; spins.respins_left <= apart.respins_left; spins.respins_left++) {
            for (spins.nudges_left = 0; spins.nudges_left <= apart.nudges_left; spins.nudges_left++) {
                score_all(table, machine, spins,
                          set_has(read, GAUGE_MIDDLE) || set_has(read, GAUGE_ENDS_MATCH));
            }
        }
    }
}

void pull_table_free(PullTable *table) {
    free(table->yields);
    free(table->endings);
}

/* Fills the cube with the better of taking the reels and respinning them. */
static void take_or_respin(Solver *solver, Spins spins) {
    static const HoldMeans NO_RESPIN = {0};
    const int nudges = spins.nudges_left;
    const StopClasses *faces = &solver->table->classes[0];
    const StopClasses *classes = &solver->table->classes[nudges];
    const HoldMeans *means =
        spins.respins_left > 0 ? &solver->means[(spins.respins_left - 1) % 2][nudges] : &NO_RESPIN;
    const int *endings = endings_for(solver->table, spins);
    int face[NIGHT_STOPS];
    for (int a = 0; a < classes->count; a++) {
        face[a] = faces->of[classes->first[a]];
    }
    for (int a = 0; a < classes->count; a++) {
        for (int b = 0; b < classes->count; b++) {
            const int *ending = &endings[(ptrdiff_t)(face[a] * faces->count + face[b]) * faces->count];
            const double without_last =
                larger(larger(means->none, means->two[2][a][b]), larger(means->one[0][a], means->one[1][b]));
            double *row = solver->cubes[nudges % 2].of[a][b];
            for (int c = 0; c < classes->count; c++) {
                const double with_last =
                    larger(means->one[2][c], larger(means->two[0][b][c], means->two[1][a][c]));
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

/* A hold that the house forbids keeps a mean of 0. */
static void keep_means(Solver *solver, Spins spins) {
    const PullTable *table = solver->table;
    HoldMeans *means = &solver->means[spins.respins_left % 2][spins.nudges_left];
    const bool all = table->most.respun == 0;
    if (spins.respun == 0) {
        solver->first_spin.left[spins.respins_left][spins.nudges_left] = solver->fresh.none;
        memset(means, 0, sizeof *means);
    }
    if ((all || spins.respun == 1) && table->most_held >= 2) {
        memcpy(means->two, solver->fresh.two, sizeof means->two);
    }
    if ((all || spins.respun == 2) && table->most_held >= 1) {
        memcpy(means->one, solver->fresh.one, sizeof means->one);
    }
    means->none = solver->fresh.none;
}

/* Works up to this many respins left. The caller frees the result. */
static Solver *solve(const PullTable *table, const Worth *worths, int respins) {
    Solver *solver = alloc_bytes(sizeof *solver);
    solver->table = table;
    solver->worths = worths;
    solver->first_spin = (Worth){0};
    Spins spins;
    for (spins.respins_left = 0; spins.respins_left <= respins; spins.respins_left++) {
        for (spins.respun = 0; spins.respun <= table->most.respun; spins.respun++) {
            for (spins.nudges_left = 0; spins.nudges_left <= table->most.nudges_left; spins.nudges_left++) {
                take_or_respin(solver, spins);
                if (spins.nudges_left > 0) {
                    allow_nudges(solver, spins.nudges_left);
                }
                average(&table->classes[spins.nudges_left], &solver->cubes[spins.nudges_left % 2],
                        &solver->fresh);
                keep_means(solver, spins);
            }
        }
    }
    return solver;
}

Worth pull_worth(const PullTable *table, const Worth *worths) {
    Solver *solver = solve(table, worths, table->most.respins_left);
    const Worth worth = solver->first_spin;
    free(solver);
    return worth;
}

/* Returns the best move's worth. Of two that are alike, the one that spends less is chosen. */
static double choose(const Solver *solver, const int *places, Spins spins, NightChoice *choice) {
    static const double CLEARLY_MORE = 1 + 1e-9;
    const StopClasses *faces = &solver->table->classes[0];
    const int shown =
        (faces->of[places[0]] * faces->count + faces->of[places[1]]) * faces->count + faces->of[places[2]];
    double best =
        solver->worths[endings_for(solver->table, spins)[shown]].left[spins.respins_left][spins.nudges_left];
    *choice = (NightChoice){NIGHT_TAKE, 0};
    for (int held = 0; held < ALL_REELS && spins.respins_left > 0; held++) {
        const HoldMeans *means = &solver->means[(spins.respins_left - 1) % 2][spins.nudges_left];
        const int *of = solver->table->classes[spins.nudges_left].of;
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

NightChoice pull_best_move(const PullTable *table, const Worth *worths, const Night *night) {
    Solver *solver = solve(table, worths, table->most.respins_left - 1);
    NightChoice choice;
    choose(solver, night->places, (Spins){night->respun, table->most.respins_left, table->most.nudges_left},
           &choice);
    free(solver);
    return choice;
}
