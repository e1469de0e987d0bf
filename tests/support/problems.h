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
/* Makes the Speed on its mods whole, as in real inventories, and so brings ties. */
void problems_round_speeds(MadeUp *made_up);
/* Small enough for brute force, with few sets so that they matter. By chance it has mixed levels, negative
 * weights, locks, filtered mods, a move cost, missing shapes, like toons, or more toons than mods. */
MadeUp problems_tiny(uint64_t seed);
/* Those, with gear, upgrades, and restrictions of every kind, of which many cannot be met. */
MadeUp problems_tiny_restricted(uint64_t seed);
/* Those, with ties, toons who fill their slots, goals, and limits that refer to other toons. */
MadeUp problems_tiny_ordered(uint64_t seed);
void problems_free(MadeUp *made_up);

/* These change `toons`, which are the problem's, where their priority is above 0. */

/* The same priority, and the first toon's weights, each give or take a tenth. */
void problems_make_nearly_equal(const Problem *problem, Toon *toons);
/* Primaries, sets and ranges of speed that describe the best assignment for other weights, so all can be met.
 */
void problems_restrict_like(const Problem *problem, Toon *toons);
/* What players wish for: Speed arrows, a few popular sets and high speeds, more than any inventory has. */
void problems_restrict_greedily(const Problem *problem, Toon *toons);
/* Few weights, and so many ties; speeds in turn order; and now and then a least health or potency. */
void problems_aim_like_players(const Problem *problem, Toon *toons);

/* The highest net score of any legal assignment that meets what is `kept`, by toon, or -INFINITY. NULL keeps
 * nothing. */
double problems_brute_force(const Problem *problem, const RestrictionSet *kept);
/* The same where each toon that is not locked has a loadout which `allows` passes. */
typedef bool (*LoadoutTest)(const void *context, int toon, const Loadout *loadout);
double problems_brute_force_if(const Problem *problem, LoadoutTest allows, const void *context);
/* With no loadouts, how many restrictions there are. */
int problems_count_unmet(const Problem *problem, const Loadout *loadouts);

typedef struct {
    double score;
    int unmet;
} Greedy;

/* Each toon in turn takes its best loadout, the highest priority first. */
Greedy problems_greedy(const Problem *problem);

/* What is wrong with the outfit, or NULL: it is legal, rightly scored, no worse than as worn unless to meet a
 * restriction, within its bound, and reached by following its moves. */
const char *problems_find_fault(const Problem *problem, const Outfit *outfit);
/* The same, but that in strict order the sum may fall. */
const char *problems_find_fault_in_order(const Problem *problem, const Outfit *outfit);
/* Whether a little work gives an outfit with no such fault, jointly and in strict order. */
bool problems_solves_soundly(const Problem *problem);

/* A real inventory with its weights, from ../shared/mods. */
typedef struct {
    const char *inventory;
    const char *weights;
    double score_before;
    double best_known;
    double known_bound;
} Reference;

enum { REFERENCE_COUNT = 4 };
extern const Reference REFERENCES[REFERENCE_COUNT];

#ifndef REFERENCE_FOLDER
#define REFERENCE_FOLDER PAYDIRT_ROOT "/../shared/mods"
#endif

bool problems_have_references(void);
/* Without its locks and gear levels, as the reference results are. Aborts where it cannot. */
void problems_load_reference(const Reference *reference, Job *job);

#endif
