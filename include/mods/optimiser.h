/* Outfits all toons at once. It works in steps and reads no clock: the same problem and the same
 * total of work give the same answer, however the work is split. */
#ifndef PAYDIRT_MODS_OPTIMISER_H
#define PAYDIRT_MODS_OPTIMISER_H

#include "mods/moves.h"
#include "mods/problem.h"

/* Work that takes about a millisecond on a desktop processor. */
#define OPTIMISER_WORK_PER_MS INT64_C(1000000)

typedef struct Optimiser Optimiser;

typedef struct {
    const Loadout *loadouts; /* by toon; always legal */
    const ModMove *moves;
    int move_count;
    double score_before;
    double score;
    double
        net_score; /* the score less the cost of its moves; below score_before only to meet a restriction */
    double bound;  /* no legal assignment that meets the same restrictions has a higher net score */
} Outfit;

/* Copies the problem, so the caller's arrays need not outlive the call. */
Optimiser *optimiser_create(const Problem *problem);
void optimiser_free(Optimiser *optimiser);

/* Changes the problem, and goes on from the best so far. */
void optimiser_set_move_cost(Optimiser *optimiser, double cost);

void optimiser_step(Optimiser *optimiser, int64_t work);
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

/* (bound - net score) as a share of the larger of the two in size. */
double outfit_gap(const Outfit *outfit);

#endif
