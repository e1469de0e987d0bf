/* Repairs the relaxed solution, in which buyers share items, into a legal assignment. An auction leaves few
 * items shared. Buyers with Needs play on in overtime until they share none. Then each buyer settles on the
 * best of what it holds and what is free, and one who is left with too little is rescued. */
#ifndef PAYDIRT_MODS_SOLVER_REPAIR_H
#define PAYDIRT_MODS_SOLVER_REPAIR_H

#include "mods/solver/auction.h"

typedef struct {
    Auction *auction;
    const Loadout *legal; /* by buyer, as the next two are: the best assignment so far */
    Loadout *draft;       /* the result */
    bool *has_lost;       /* during the rescue */
    int *holders;         /* by item, during the rescue */
    int *needy_demand;    /* by good: of the buyers with Needs */
    int overtime_left;
    int next_to_settle;
} Repair;

Repair repair_create(Auction *auction, const Loadout *legal, Loadout *draft);
/* More sweeps give a better result. */
void repair_start(Repair *repair, Manner manner, int sweeps);
/* Does a little, and says whether there is more to do. */
bool repair_step(Repair *repair);

#endif
