/* The optimiser's score and bound over processor time, beside outfitting one toon at a time. */
#include "base/alloc.h"
#include "support/problems.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

typedef struct {
    double score;
    double bound;
} Goal;

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

/* Prints a row at each of two times, or sooner where it finishes. Returns when it met the goal, or -1. */
static double measure(const char *name, const Problem *problem, const double *priorities, double first,
                      double second, Goal goal) {
    const double greedy = problems_greedy(problem, priorities);
    const double start = cpu_seconds();
    const double limits[] = {first, second};
    double met = -1;
    Optimiser *optimiser = optimiser_create(problem);
    for (int i = 0; i < COUNT_OF(limits) && !optimiser_finished(optimiser); i++) {
        while (cpu_seconds() - start < limits[i] && !optimiser_finished(optimiser)) {
            optimiser_step(optimiser, OPTIMISER_WORK_PER_MS / 2);
            const double score = optimiser_net_score(optimiser);
            if (met < 0 && score >= goal.score && score / (1 - optimiser_gap(optimiser)) <= goal.bound) {
                met = cpu_seconds() - start;
            }
        }
        const Outfit outfit = optimiser_best(optimiser);
        printf("  %-24s %10.2f %10.2f %10.2f %10.2f %7.3f%% %7.3f%s\n", i == 0 ? name : "",
               outfit.score_before, greedy, outfit.score, outfit.bound, 100 * outfit_gap(&outfit),
               cpu_seconds() - start, optimiser_finished(optimiser) ? " proven" : "");
    }
    optimiser_free(optimiser);
    return met;
}

static void measure_reference(const Reference *reference, double share_of_best) {
    Job job;
    problems_load_reference(reference, &job);
    double *priorities = alloc_zeroed((size_t)job.problem.toon_count, sizeof *priorities);
    for (int toon = 0; toon < job.weights.toons.count; toon++) {
        priorities[toon] = job.weights.rows[toon].priority;
    }
    const Goal goal = {share_of_best * reference->best_known, 1.001 * reference->known_bound};
    const double met = measure(reference->inventory, &job.problem, priorities, 0.4, 2, goal);
    printf("    target, in 0.4 s: a score of %.2f and a bound of %.2f; ", goal.score, goal.bound);
    if (met >= 0) {
        printf("met after %.3f s\n", met);
    } else {
        puts("MISSED");
    }
    free(priorities);
    job_free(&job);
}

static void measure_made_up(const char *name, int mods, int toons, double first, double second) {
    MadeUp made_up = problems_roster(1, mods, toons);
    double *priorities = alloc_zeroed((size_t)toons, sizeof *priorities);
    for (int toon = 0; toon < toons; toon++) {
        for (int stat = 0; stat < STAT_COUNT; stat++) {
            priorities[toon] += made_up.toons[toon].per_unit[stat] * STAT_RULES[stat].ceiling;
        }
    }
    measure(name, &made_up.problem, priorities, first, second, (Goal){0});
    free(priorities);
    problems_free(&made_up);
}

int main(void) {
    printf("\nThe optimiser\n  %-24s %10s %10s %10s %10s %8s %7s\n", "", "as worn", "greedy", "score",
           "bound", "gap", "seconds");
    for (int i = 0; problems_have_references() && i < REFERENCE_COUNT; i++) {
        measure_reference(&REFERENCES[i], i == 0 ? 1 : 0.999);
    }
    measure_made_up("1,000 mods, 24 toons", 1000, 24, 0.002, 0.1);
    measure_made_up("1,000 mods, 150 toons", 1000, 150, 0.4, 2);
    measure_made_up("10,000 mods, 1,000 toons", 10000, 1000, 2, 6);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("    target: within 1%% in 30 s and 500 MiB; it took %ld MiB\n", usage.ru_maxrss / 1024);
    return 0;
}
