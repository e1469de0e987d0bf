/* Repairs the relaxed solution, in which buyers share items, into an assignment. It runs an auction whose
 * surcharge grows with each sweep, until no item is shared. */
#ifndef PAYDIRT_MODS_SOLVER_REPAIR_H
#define PAYDIRT_MODS_SOLVER_REPAIR_H

#include "mods/solver/auction.h"

/* Gentle starts from a lower surcharge. It does better where weights are alike, and needs good prices. */
typedef enum { REPAIR_FIRM, REPAIR_GENTLE, REPAIR_MANNER_COUNT } RepairManner;

typedef struct {
    Auction *auction;
    Loadout *result;
    int *needy_demand; /* by good: of the buyers with Needs */
    RepairManner manner;
    int sweeps;
    int sweeps_left;
    int renewal_period;
    int overtime_left;
    int next_to_settle;
} Repair;

Repair repair_create(Auction *auction);
void repair_free(Repair *repair);

/* More sweeps give a better result, which is written to `loadouts`, by buyer. It gives no item to two buyers,
 * but may break a restriction. */
void repair_start(Repair *repair, RepairManner manner, int sweeps, Loadout *loadouts);
/* The same for the first `count` in the auction's order. `loadouts` is legal, and the others keep theirs. */
void repair_start_part(Repair *repair, RepairManner manner, int sweeps, int count, Loadout *loadouts);
/* Does a little, and says whether there is more to do. */
bool repair_step(Repair *repair);

#endif
