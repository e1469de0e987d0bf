/* Large neighbourhood search: picks some buyers who want each other's items, to be solved again together. */
#ifndef PAYDIRT_MODS_SOLVER_NEIGHBOURHOOD_H
#define PAYDIRT_MODS_SOLVER_NEIGHBOURHOOD_H

#include "mods/solver/auction.h"
#include "mods/solver/incumbent.h"

/* Puts `count` such buyers first in the auction's order. */
void neighbourhood_pick(Auction *auction, const Incumbent *incumbent, int count);

#endif
