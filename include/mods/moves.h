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

/* Lists the moves toon by toon, to be followed in order. `moves` needs room for SHAPE_COUNT a toon. */
int moves_list(const Problem *problem, const Loadout *loadouts, ModMove *moves);

/* Undoes every move that can be left out at no loss. */
void moves_drop_needless(const Problem *problem, Loadout *loadouts);

#endif
