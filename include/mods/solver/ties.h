/* What the buyers who have had their turn can do without. It keeps the search in `seating` small. */
#ifndef PAYDIRT_MODS_SOLVER_TIES_H
#define PAYDIRT_MODS_SOLVER_TIES_H

#include "mods/solver/seating.h"

/* At the end of the buyer's turn: lists its ties, and makes it the owner of each item that it must have. */
void ties_list(Seating *seating, int buyer);
/* Closes to later ranks each item from which no chain of ties leads to a free item or an empty slot. Five
 * buyers who tie on five items need them all (Hall's theorem), which a search would take long to prove. */
void ties_close_items(Seating *seating, int next_rank);

#endif
