/* Finds prices by an auction whose steps start large and shrink (an incremental subgradient method). Buyers
 * with similar weights all ask for the same items at fixed prices, which stalls the volume algorithm. Here
 * each sees what the others have just taken, and so they spread out. */
#ifndef PAYDIRT_MODS_SOLVER_ANNEALING_H
#define PAYDIRT_MODS_SOLVER_ANNEALING_H

#include "mods/solver/auction.h"

typedef struct {
    Auction *auction;
    Worth *prices; /* by good: the result, which is a bound only after a full round of pricing */
    int sweeps;
    int sweeps_left;
} Annealing;

Annealing annealing_create(Auction *auction);
void annealing_free(Annealing *annealing);

void annealing_start(Annealing *annealing, int sweeps);
/* Does a little, and says whether there is more to do. */
bool annealing_step(Annealing *annealing);

#endif
