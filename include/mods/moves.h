/* The moves that lead from what is worn to a new assignment. */
#ifndef PAYDIRT_MODS_MOVES_H
#define PAYDIRT_MODS_MOVES_H

#include "mods/problem.h"

/* Putting a mod in a full slot makes the one that was there spare. */
typedef struct {
    int mod;
    int from;     /* who wears it when this move's turn comes, or NO_TOON if it is spare by then */
    int to;       /* NO_TOON takes it off */
    int replaces; /* the mod that this move makes spare, or NO_MOD */
} ModMove;

typedef struct {
    const Loadout *loadouts; /* by toon; always legal */
    const ModMove *moves;
    int move_count;
    double score_before;
    double score;
    double net_score; /* the score less the cost of its moves */
    double bound;     /* no legal assignment that meets the same restrictions has a higher net score */
} Outfit;

/* Makes advice of these loadouts, by toon. It undoes every move that can be left out at no loss, gives each
 * toon that `fills_slots` a spare for an empty slot where that loses nothing, and lists the moves toon by
 * toon, to be followed in order. `moves` needs room for SHAPE_COUNT a toon. The outfit points at both arrays.
 */
Outfit moves_plan(const Problem *problem, Loadout *loadouts, ModMove *moves, double bound);

#endif
