/* Makes a draft meet every restriction, where there was too little left for some buyer. */
#ifndef PAYDIRT_MODS_SOLVER_RESCUE_H
#define PAYDIRT_MODS_SOLVER_RESCUE_H

#include "mods/solver/market.h"

/* Such a buyer goes back to its loadout in `legal`. Those who lose an item to it choose again from what is
 * free, or go back too. Both arrays are by buyer. */
void rescue_draft(Market *market, Loadout *draft, const Loadout *legal);

#endif
