/* Outfits all toons at once. It works in steps and reads no clock: the same problem and the same
 * total of work give the same answer, however the work is split. */
#ifndef PAYDIRT_MODS_OPTIMISER_H
#define PAYDIRT_MODS_OPTIMISER_H

#include "mods/moves.h"

/* Work that takes about a millisecond on a desktop processor. */
#define OPTIMISER_WORK_PER_MS INT64_C(1000000)

typedef struct Optimiser Optimiser;

/* It copies the problem's toons, but the mods must outlive it. A limit that refers to another toon goes by
 * what that toon wears now, so unless it is locked, see `strict`. */
Optimiser *optimiser_create(const Problem *problem);
/* Starts from these loadouts, by toon, and keeps every restriction that they meet. */
Optimiser *optimiser_create_from(const Problem *problem, const Loadout *start);
void optimiser_free(Optimiser *optimiser);

/* Changes the problem, and goes on from the best so far. */
void optimiser_set_move_cost(Optimiser *optimiser, double cost);

/* Whether more work can change nothing. Large problems seldom finish: stop on time or on the gap. */
bool optimiser_finished(const Optimiser *optimiser);
/* Of the best so far, but for rounding. Cheap. */
double optimiser_net_score(const Optimiser *optimiser);
/* How far the net score may be below the best possible, as a share of the bound. Infinite until it is
 * settled which restrictions are kept. Cheap. */
double optimiser_gap(const Optimiser *optimiser);
/* Steps until the gap is at most `gap`, it has finished, or `work` is spent. */
void optimiser_run(Optimiser *optimiser, int64_t work, double gap);

/* The best so far. Its arrays last until the next call of this function or of optimiser_free. */
Outfit optimiser_best(Optimiser *optimiser);

/* How far the score is below the bound, as a share of the larger of the two in size. */
double gap_between(double score, double bound);

#endif
