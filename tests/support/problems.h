/* Problems for the optimiser's tests and bench, and checks of its answers. */
#ifndef PAYDIRT_TESTS_SUPPORT_PROBLEMS_H
#define PAYDIRT_TESTS_SUPPORT_PROBLEMS_H

#include "base/rng.h"
#include "cli/optimize/job.h"
#include "mods/optimiser.h"

typedef struct {
    Problem problem; /* points at the arrays below */
    Mod *mods;
    bool *usable;
    Toon *toons;
} MadeUp;

/* Like a real roster: most mods at level 15, priorities from 1 to 20, and weights from 0 to 10. */
MadeUp problems_roster(uint64_t seed, int mod_count, int toon_count);
/* Small enough for brute force, with few sets so that they matter. By chance it has mixed levels, negative
 * weights, locks, filtered mods, a move cost, missing shapes, like toons, or more toons than mods. */
MadeUp problems_tiny(uint64_t seed);
void problems_free(MadeUp *made_up);

/* The highest net score of any legal assignment. */
double problems_brute_force(const Problem *problem);
/* The score when each toon in turn takes its best loadout, the highest of `priorities` first. */
double problems_greedy(const Problem *problem, const double *priorities);

/* What is wrong with the outfit, or NULL: it is legal, rightly scored, no worse than as worn, within its
 * bound, and reached by following its moves. */
const char *problems_find_fault(const Problem *problem, const Outfit *outfit);
/* Whether a little work gives an outfit with no such fault. */
bool problems_solves_soundly(const Problem *problem);

/* A real inventory with its weights, from ../shared/mods. */
typedef struct {
    const char *inventory;
    const char *weights;
    double score_before;
    double best_known;
    double known_bound; /* of prices alone */
} Reference;

enum { REFERENCE_COUNT = 4 };
extern const Reference REFERENCES[REFERENCE_COUNT];

#define REFERENCE_FOLDER PAYDIRT_ROOT "/../shared/mods"

bool problems_have_references(void);
/* Aborts where it cannot. */
void problems_load_reference(const Reference *reference, Job *job);

#endif
