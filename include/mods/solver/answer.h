/* Turns the buyers' items into every toon's loadout, and the moves that lead there. */
#ifndef PAYDIRT_MODS_SOLVER_ANSWER_H
#define PAYDIRT_MODS_SOLVER_ANSWER_H

#include "mods/moves.h"
#include "mods/solver/market.h"

typedef struct {
    Loadout *loadouts; /* by toon */
    ModMove *moves;
} Answer;

Answer answer_create(const Problem *problem);
void answer_free(Answer *answer);

/* Buyers get their `items`. Every other mod stays where it is, unless its slot is needed or it could break a
 * restriction. */
void answer_wear(Answer *answer, const Market *market, const Loadout *items);
/* Then this drops needless moves and fills empty slots. The outfit points at the answer's arrays. */
Outfit answer_finish(Answer *answer, const Problem *problem, double bound);

#endif
