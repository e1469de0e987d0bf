/* The optimiser's score and bound over processor time, beside outfitting one toon at a time.
 * An argument keeps to the problems whose name holds it. */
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
            optimiser_step(optimiser, OPTIMISER_WORK_PER_MS / 2);
        }
        outfit = optimiser_best(optimiser);
        printf("%s  %-30s %10.2f %10.2f %10.2f %10.2f %7.3f%% %7.3f%s", i == 0 ? "" : "\n",
               i == 0 ? name : "", outfit.score_before, greedy.score, outfit.score, outfit.bound,
               100 * outfit_gap(&outfit), cpu_seconds() - start,
               optimiser_finished(optimiser) ? " proven" : "");
    }
    printf("  target %g%%%s\n", target, 100 * outfit_gap(&outfit) <= target ? "" : " MISSED");
    const int asked = problems_count_unmet(problem, NULL);
    if (asked > 0) {
        printf("    of %d restrictions, greedy leaves %d unmet and the optimiser %d\n", asked, greedy.unmet,
               problems_count_unmet(problem, outfit.loadouts));
    }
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
    return 0;
}
