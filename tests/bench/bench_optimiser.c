/* The optimiser's score and bound over processor time, beside outfitting one toon at a time.
 * An argument keeps to the problems whose name holds it. */
#include "base/text.h"
#include "mods/strict.h"
#include "support/problems.h"

#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

static const char *only = "";

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

/* Prints a row at each of two times, or sooner where it finishes. `target` is a gap in per cent. */
static void measure(const char *name, const Problem *problem, double first, double second, double target) {
    if (strstr(name, only) == NULL) {
        return;
    }
    const Greedy greedy = problems_greedy(problem);
    const double start = cpu_seconds();
    const double limits[] = {first, second};
    Optimiser *optimiser = optimiser_create(problem);
    Outfit outfit = {0};
    for (int i = 0; i < COUNT_OF(limits) && (i == 0 || !optimiser_finished(optimiser)); i++) {
        while (cpu_seconds() - start < limits[i] && !optimiser_finished(optimiser)) {
            optimiser_run(optimiser, OPTIMISER_WORK_PER_MS / 2, 0);
        }
        outfit = optimiser_best(optimiser);
        printf("%s  %-30s %10.2f %10.2f %10.2f %10.2f %7.3f%% %7.3f%s", i == 0 ? "" : "\n",
               i == 0 ? name : "", outfit.score_before, greedy.score, outfit.score, outfit.bound,
               100 * gap_between(outfit.net_score, outfit.bound), cpu_seconds() - start,
               optimiser_finished(optimiser) ? " proven" : "");
    }
    printf("  target %g%%%s\n", target,
           100 * gap_between(outfit.net_score, outfit.bound) <= target ? "" : " MISSED");
    const int asked = problems_count_unmet(problem, NULL);
    if (asked > 0) {
        printf("    of %d restrictions, greedy leaves %d unmet and the optimiser %d\n", asked, greedy.unmet,
               problems_count_unmet(problem, outfit.loadouts));
    }
    optimiser_free(optimiser);
}

/* By work, which is the same on every machine. */
static void reach_best_known(const Problem *problem, double best_known) {
    enum { MOST_STEPS = 4000 };
    Optimiser *optimiser = optimiser_create(problem);
    int steps = 0;
    for (; steps < MOST_STEPS && optimiser_net_score(optimiser) < best_known - 0.005; steps++) {
        optimiser_run(optimiser, OPTIMISER_WORK_PER_MS, 0);
    }
    printf("    %.2f after %d million units of work, target %.2f%s\n", optimiser_best(optimiser).score, steps,
           best_known, steps < MOST_STEPS ? "" : " MISSED");
    optimiser_free(optimiser);
}

static void measure_real(const char *name, const Reference *reference,
                         void (*change)(const Problem *, Toon *), double target) {
    Job job;
    problems_load_reference(reference, &job);
    if (change != NULL) {
        change(&job.problem, job.toons);
    }
    measure(name, &job.problem, 0.4, 2, target);
    if (change == NULL && strstr(name, only) != NULL) {
        reach_best_known(&job.problem, reference->best_known);
    }
    job_free(&job);
}

static void measure_made_up(const char *name, int mods, int toons, void (*change)(const Problem *, Toon *),
                            double target) {
    MadeUp made_up = problems_roster(1, mods, toons);
    if (change != NULL) {
        change(&made_up.problem, made_up.toons);
    }
    const double second = toons < 50 ? 0.1 : mods < 5000 ? 2 : 6;
    measure(name, &made_up.problem, toons < 50 ? 0.002 : second / 5, second, target);
    problems_free(&made_up);
}

/* Strict order until it has stopped as the command stops it, the sparing of moves, and then --trade 2. */
static void measure_order(const char *name, const Problem *problem) {
    enum { USUAL_SECONDS = 2, TARGET_SECONDS = 5, TRADE_SECONDS = 2 };
    if (strstr(name, only) == NULL) {
        return;
    }
    const double start = cpu_seconds();
    Strict *strict = strict_create(problem);
    while (!strict_finished(strict) &&
           (cpu_seconds() - start < USUAL_SECONDS || strict_gap(strict) >= 0.01)) {
        strict_step(strict, OPTIMISER_WORK_PER_MS);
    }
    Optimiser *trading = strict_trade(strict, 0.02);
    const Outfit pure = strict_best(strict);
    const int unmet = problems_count_unmet(problem, pure.loadouts);
    strict_spare_moves(strict, 0.001);
    const int moves = strict_best(strict).move_count;
    const double seconds = cpu_seconds() - start;
    while (!optimiser_finished(trading) && cpu_seconds() - start < seconds + TRADE_SECONDS) {
        optimiser_run(trading, OPTIMISER_WORK_PER_MS, 0);
    }
    const Outfit traded = optimiser_best(trading);
    printf("  %-36s %12.2f %7.3f%% %5d %5d %6d %7.2f %+8.3f%% %+8.3f%%%s%s\n", name, pure.score,
           100 * strict_gap(strict), unmet, pure.move_count, moves, seconds,
           100 * (traded.score / pure.score - 1), 100 * (traded.bound / pure.score - 1),
           strict_is_proven(strict) ? " proven" : "", seconds <= TARGET_SECONDS ? "" : " MISSED");
    optimiser_free(trading);
    strict_free(strict);
}

static void measure_orders(void) {
    static const struct {
        const char *name;
        void (*change)(const Problem *, Toon *);
    } KINDS[] = {{"", NULL},
                 {", restricted", problems_restrict_like},
                 {", overrestricted", problems_restrict_greedily},
                 {", as players aim", problems_aim_like_players}};
    printf("\nStrict order (target: 5 s), and what --trade 2 gains in 2 s\n  %-36s %12s %8s %5s %5s %6s %7s "
           "%9s %9s\n",
           "", "score", "gap", "unmet", "moves", "spared", "seconds", "trade", "at most");
    char name[64];
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        MadeUp made_up = problems_roster(1, 2200, 300);
        problems_round_speeds(&made_up);
        text_format(name, sizeof name, "order: 2,200 mods, 300%s", KINDS[i].name);
        if (KINDS[i].change != NULL && strstr(name, only) != NULL) {
            KINDS[i].change(&made_up.problem, made_up.toons);
        }
        measure_order(name, &made_up.problem);
        problems_free(&made_up);
    }
    for (int i = 0; problems_have_references() && i <= REFERENCE_COUNT; i++) {
        Job job;
        problems_load_reference(&REFERENCES[i < REFERENCE_COUNT ? i : 3], &job);
        text_format(name, sizeof name, "order: %s",
                    i < REFERENCE_COUNT ? REFERENCES[i].inventory : "1,097 real, as players aim");
        if (i == REFERENCE_COUNT) {
            problems_aim_like_players(&job.problem, job.toons);
        }
        measure_order(name, &job.problem);
        job_free(&job);
    }
}

int main(int argc, char **argv) {
    only = argc > 1 ? argv[1] : "";
    printf("\nThe optimiser\n  %-30s %10s %10s %10s %10s %8s %7s\n", "", "as worn", "greedy", "score",
           "bound", "gap", "seconds");
    if (problems_have_references()) {
        for (int i = 0; i < REFERENCE_COUNT; i++) {
            measure_real(REFERENCES[i].inventory, &REFERENCES[i], NULL, 0.02);
        }
        measure_real("547 real, near equals", &REFERENCES[1], problems_make_nearly_equal, 0.2);
        measure_real("1,187 real, near equals", &REFERENCES[2], problems_make_nearly_equal, 0.2);
        measure_real("1,097 real, near equals", &REFERENCES[3], problems_make_nearly_equal, 0.2);
        measure_real("1,187 real, 60 restricted", &REFERENCES[2], problems_restrict_like, 0.5);
        measure_real("1,187 real, 60 overrestricted", &REFERENCES[2], problems_restrict_greedily, 0.5);
    }
    measure_made_up("1,000 mods, 24 toons", 1000, 24, NULL, 0.1);
    measure_made_up("1,000 mods, 150 toons", 1000, 150, NULL, 0.2);
    measure_made_up("1,000 mods, 150 near equals", 1000, 150, problems_make_nearly_equal, 0.2);
    measure_made_up("1,000 mods, 60 restricted", 1000, 60, problems_restrict_like, 0.5);
    measure_made_up("1,000 mods, 60 overrestricted", 1000, 60, problems_restrict_greedily, 0.5);
    measure_made_up("10,000 mods, 1,000 toons", 10000, 1000, NULL, 1);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("  It took %ld MiB at most (target: 500).\n", usage.ru_maxrss / 1024);
    measure_orders();
    return 0;
}
