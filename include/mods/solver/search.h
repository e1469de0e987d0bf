/* The search for the best sum. It decides what to work on next, and keeps the best assignment and the lowest
 * bound. It counts work and reads no clock, so a seed and an amount of work always give the same answer.
 *
 * Toons are buyers and mods are items in a `market`. At given prices, one buyer's best loadout is quick to
 * find
 * (`best_loadout`; under restrictions `patterns`, `relaxation` and `restricted`). Any prices so give an upper
 * bound, which `prices` and `annealing` lower, and `branch_bound` closes on small problems. Good prices also
 * suggest an answer: `repair` turns them into an assignment by an `auction`, `polish` improves that a shape
 * at a time, and `neighbourhood` picks parts to solve again. Before all this, `admission` settles the
 * restrictions.
 *
 * Strict order shares the market and the best loadout, but not the search: see `turns`. */
#ifndef PAYDIRT_MODS_SOLVER_SEARCH_H
#define PAYDIRT_MODS_SOLVER_SEARCH_H

#include "mods/solver/admission.h"
#include "mods/solver/annealing.h"
#include "mods/solver/branch_bound.h"
#include "mods/solver/polish.h"
#include "mods/solver/repair.h"

/* After the first two, they come round in this order, with more effort each time. */
typedef enum {
    PHASE_ADMIT,  /* where there are restrictions: which of them are kept */
    PHASE_TIDY,   /* from a given start, or at a new move cost: a polish of the incumbent */
    PHASE_ANNEAL, /* at some levels: prices for the next round to try */
    PHASE_PRICE,  /* better prices, and so a lower bound */
    PHASE_LIST,   /* shortlists at those prices */
    PHASE_REPAIR, /* a draft, from the prices */
    PHASE_POLISH, /* a better draft */
    PHASE_PARTS,  /* new drafts of parts of the incumbent */
    PHASE_BRANCH
} Phase;

typedef struct {
    Market market;
    Admission *admission; /* NULL after its phase */
    Incumbent incumbent;
    Worth bound;
    Shortlists lists;
    Prices prices;
    Auction auction;
    Annealing annealing;
    Repair repair;
    Polish *polish;
    BranchBound *tree; /* NULL until the gap is narrow enough */
    Loadout *draft;    /* by buyer */
    Phase phase;
    int turn;                 /* the next buyer; among parts, 1 while one is being solved */
    int rounds;               /* of pricing, in this phase */
    int level;                /* of effort, which rises with each draft */
    int first_annealed_level; /* 0 until there is one */
    bool has_annealed;        /* and those prices are still to be tried */
    int64_t work_before;      /* the first level */
    int64_t parts_work;
    int64_t tree_work;
} Search;

/* The problem must outlive it. `start` is NULL, or loadouts by toon whose restrictions are kept. */
Search *search_create(const Problem *problem, const Loadout *start);
void search_free(Search *search);

/* Starts again from the best assignment and prices so far. */
void search_set_move_cost(Search *search, double cost);

bool search_finished(const Search *search);
/* Does a little, and adds it to the market's work. */
void search_step(Search *search);

#endif
